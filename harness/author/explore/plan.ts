// A plan says what to type, by the question that it answers. So it still fits when a change makes the reference ask
// more questions, fewer or other ones.
import type { Scenario } from '../../assignment/assignment.js';
import type { Typist } from '../../drive/play.js';
import { END_OF_INPUT, outputsOf } from '../../model/transcript.js';
import { promptIn } from '../../text/screen.js';
import { wordsOf } from '../../text/words.js';
import type { SourceHints } from './source-hints.js';

/** The question of every argument. */
export const ARGUMENT = '(argument)';
/** So many lines may be typed beyond the plan, to bring a run to its end. */
const MOST_UNPLANNED = 40;

/** One argument or typed line. */
export interface Entry {
  /** The words of its prompt. It is empty where the reference just waits. */
  question: string;
  /** All that the reference had printed since the line before. */
  asked: string;
  text: string;
}

export interface Plan {
  from: Scenario;
  entries: Entry[];
  /** In place of its scenario's random draws. */
  random?: string[];
}

export const argumentsOf = ({ entries }: Plan): string[] =>
  entries.flatMap(({ question, text }) => (question === ARGUMENT ? text : []));

export const planKey = ({ from, entries, random }: Plan): string =>
  JSON.stringify([from.id, random, ...entries.map(({ text }) => text)]);

export function questionIn(output: string, { vocabulary }: SourceHints): string {
  const words = wordsOf(promptIn(output) ?? '');
  return words.filter((word) => vocabulary.has(word) && !/\d/.test(word)).join(' ');
}

/** Gives the nth line for a question of which the plan has no more, if any suits it. */
export type Filler = (question: string, asked: string, nth: number) => string | undefined;

export function typistFor({ from, entries }: Plan, hints: SourceHints, fill: Filler): Typist {
  const left = entries.filter(({ question }) => question !== ARGUMENT);
  const most = left.length + MOST_UNPLANNED;
  const closes = from.golden.turns.at(-1)?.typed === END_OF_INPUT;
  const isEndless = from.golden.ending.kind === 'waiting';
  const filled = new Map<string, number>();

  return (soFar) => {
    const asked = outputsOf(soFar).at(-1) ?? '';
    const question = questionIn(asked, hints);
    const at = left.findIndex((entry) => entry.question === question);
    if (at >= 0) return left.splice(at, 1)[0]?.text;
    const isWhereItStopped = question === questionIn(outputsOf(from.golden).at(closes ? -2 : -1) ?? '', hints);
    if (closes && (left.length === 0 || isWhereItStopped)) return END_OF_INPUT;
    if ((isEndless && (left.length === 0 || isWhereItStopped)) || soFar.turns.length >= most) return undefined;
    const nth = filled.get(question) ?? 0;
    filled.set(question, nth + 1);
    return fill(question, asked, nth);
  };
}
