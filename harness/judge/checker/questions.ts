// What a checker is asked. Those who play a program ask it, and the judge looks up what it said.
import type { Assignment } from '../../assignment/assignment.js';
import type { OwnFile } from '../../assignment/own-files.js';
import type { Check } from '../../assignment/schema.js';
import { END_OF_INPUT } from '../../model/transcript.js';
import { fingerprint } from '../../support/fingerprint.js';
import { readText } from '../../text/encoding.js';
import { screenLines } from '../../text/screen.js';
import type { PlayedScreen, Screen } from '../turn.js';
import { isFilter } from '../turns/screens.js';

/** What a checker reads, as JSON. */
export interface Question {
  args: string[];
  typed: string[];
  expected: string;
  actual: string;
}

export interface Inquiry {
  checker: OwnFile;
  question: Question;
  key: string;
}

/** It changes with the checker and with the question, so no verdict outlives either. */
export const keyOf = (checker: Uint8Array, question: Question): string => fingerprint(checker, question);

/** All of a filter's output is one answer, which stands at its last step. */
export const isBeforeTheAnswer = ({ scenario, index }: Screen): boolean =>
  isFilter(scenario) && index < scenario.steps.length;

/** Nothing where there is no answer to ask about. */
export function inquiryAt(check: Check, screen: PlayedScreen, { checkers }: Assignment): Inquiry | undefined {
  const checker = checkers.find(({ path }) => check.kind === 'checker' && path === check.checker);
  if (!checker || screen.cause || screen.lack || isBeforeTheAnswer(screen)) return undefined;
  const question = {
    args: screen.scenario.setup?.args ?? [],
    typed: typedBefore(screen),
    expected: asShown(screen.golden.output),
    actual: asShown(screen.output),
  };
  return { checker, question, key: keyOf(checker.bytes, question) };
}

const asShown = (output: string): string => screenLines(output).join('\n');

function typedBefore({ scenario: { steps, setup }, index }: Screen): string[] {
  const typed = steps.slice(0, index).map((step) => step.typed);
  if (typed.at(-1) !== END_OF_INPUT) return typed;
  if (!setup?.input) return typed.slice(0, -1);
  // The step that closes an input file gives all the rest of it.
  const lines = readText(setup.input.bytes).split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
