// What a program's screen is asked for, both while its style is learned and while it is read.
import { tokensOf } from '../../../../text/tokens.js';
import { findPhrase, signature } from '../../../../text/words.js';
import { firstRule, type RuleList } from '../../../rule.js';
import type { PlayedScreen } from '../../../turn.js';
import { SUM_AND_PRODUCT } from '../../examples.js';
import type { Answer, GoldenLine } from '../../facts.js';

export const goldenLinesAt = ({ golden }: PlayedScreen): GoldenLine[] => golden.text;

export const answersAt = (screen: PlayedScreen): Answer[] => goldenLinesAt(screen).flatMap(({ answers }) => answers);

/** The golden's required lines, as one text. */
export const requiredTextAt = (screen: PlayedScreen): string =>
  goldenLinesAt(screen)
    .flatMap(({ need, line }) => (need === 'required' ? line : []))
    .join();

/** The kind of the golden's prompt. */
export const questionAt = (screen: PlayedScreen): string | undefined =>
  goldenLinesAt(screen).find(({ need }) => need === 'prompt')?.kind;

/** The signature of the program's last line, which may be its prompt. */
export const promptAt = ({ lines }: PlayedScreen): string => signature(lines.at(-1) ?? '');

/** The same for lines that differ only in their numbers, or in an echo of the input. */
export const lineKey = (line: string, { input }: PlayedScreen): string => signature(line, input) || line.trim();

const numbersAmong = (values: readonly { kind: string; key: string }[]): string[] =>
  values.flatMap(({ kind, key }) => (kind === 'number' ? key : []));

export const TYPED_LINE_RULES: RuleList<PlayedScreen, true> = {
  question: 'Is the typed line one value, where the program repeats it?',
  rules: [
    {
      name: 'typed-numbers-repeated-whole',
      reason:
        'Several numbers that were typed on one line, and that the golden does not repeat, are one echo. None of them is taken for an answer.',
      example: {
        goldens: SUM_AND_PRODUCT,
        program: ['Numbers: ⟦2 3⟧\nFor 2 3\nSum: 5\nProduct: 6\n', 'Numbers: ⟦4 7⟧\nFor 4 7\nSum: 11\nProduct: 28\n'],
        verdict: 'passed',
      },
      decide(screen) {
        const typed = numbersAmong(tokensOf(screen.input));
        if (typed.length < 2) return undefined;
        const isInGolden = findPhrase(numbersAmong(answersAt(screen)), typed, (a, b) => a === b) >= 0;
        return isInGolden ? undefined : true;
      },
    },
  ],
};

/** The texts that are each looked for as one value: the golden's answers in text, and perhaps the typed line. */
export function textsAt(screen: PlayedScreen): string[] {
  const texts = answersAt(screen).flatMap(({ kind, text }) => (kind === 'text' ? text : []));
  return firstRule(TYPED_LINE_RULES, screen) ? [...texts, screen.input] : texts;
}
