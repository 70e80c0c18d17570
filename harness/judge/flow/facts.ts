/** How one turn asks for the next line. */
export interface PromptFacts {
  isShown: boolean;
  isYesOrNo: boolean;
}
