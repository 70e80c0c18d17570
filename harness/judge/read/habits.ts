import { wordsOf } from '../../text/words.js';

/** What a program prints as a matter of course. Whatever else it prints, it has *said*. */
export interface Habits {
  /** Signatures of the lines that it prints after a plain move. */
  routine: Set<string>;
  /** Signatures of the last line before each wait that is known to be a plain one. */
  prompts: Set<string>;
  /** Find a prompt that shares its line with a message. */
  glued: RegExp[];
}

export interface PlainTurn {
  typed: string;
  /** The lines outside the grid. */
  text: string[];
}

const MASK = '_';
const LONGEST_PROMPT = 120;

/** A line's words, with numbers, single letters and an echo of what was typed all masked alike. */
export function signature(line: string, typed = ''): string {
  const echoes = wordsOf(typed);
  return wordsOf(line)
    .map((word) => (word.length === 1 || /\d/.test(word) || echoes.includes(word) ? MASK : word))
    .filter((word, at, words) => word !== MASK || words[at - 1] !== MASK)
    .join(' ');
}

export function learnHabits(openingPrompt: string | undefined, turns: PlainTurn[]): Habits {
  const lastLines = [openingPrompt, ...turns.map(({ text }) => text.at(-1))].filter((line) => line !== undefined);
  const prompts = new Set(lastLines.map((line) => signature(line)));
  const routine = new Set(
    turns.flatMap(({ typed, text }) => text.flatMap((line) => [signature(line), signature(line, typed)])),
  );
  // A program that asks for two values in turn prints its second question just after the line is typed.
  const questions = turns.map(({ text }) => text[0] ?? '').filter((line) => /\w[:?>]/.test(line) && !/\d/.test(line));
  const pattern = (known: string) => known.replaceAll(' ', '\\W+').replaceAll(MASK, '(?:\\d{1,9}|\\b\\w\\b)');
  const isWorthFinding = (known: string) => known.length > 3 && known.length < LONGEST_PROMPT;
  const glued = [
    ...[...prompts].filter(isWorthFinding).map((known) => new RegExp(`\\b${pattern(known)}\\W*$`, 'i')),
    ...[...new Set(questions.map((line) => signature(line)))]
      .filter(isWorthFinding)
      .map((known) => new RegExp(`^\\W*${pattern(known)}[:?>]`, 'i')),
  ];
  return { routine: new Set([...routine, ...prompts]), prompts, glued };
}

export function saidIn({ typed, text }: PlainTurn, { routine, glued }: Habits): string[] {
  const isNews = (line: string) =>
    signature(line) !== '' && !routine.has(signature(line)) && !routine.has(signature(line, typed));
  return text
    .filter(isNews)
    .map((line) => glued.reduce((rest, prompt) => rest.replace(prompt, ''), line))
    .filter((line) => signature(line) !== '');
}
