// Which of a golden's values a program may leave out. One that it prints must be right all the same.
import { everyReply, type Replies } from '../../../assignment/assignment.js';
import { ANY_NUMBER, fitsReply, isNumberPiece, pieceStarts, piecesOf } from '../../../text/replies.js';
import { textKey } from '../../../text/spelling.js';
import { tokensOf } from '../../../text/tokens.js';
import { wordsOf } from '../../../text/words.js';
import type { RuleList } from '../../rule.js';
import { type Answer, NUMBERS_THE_ROWS } from '../facts.js';
import { echoable } from '../notation.js';
import { type Slot, standsAlone, type Use } from './slots.js';

/** The number of a row has at most an indent or a bracket before it. */
const WIDEST_INDENT = 3;

export const OPTIONAL_VALUE_RULES: RuleList<Slot & Pick<Answer, 'exact'> & { explored?: Replies }, true> = {
  question: 'May a program leave out this value of the golden?',
  rules: [
    {
      name: 'value-in-a-prompt',
      reason: 'A program may ask in its own words, so it needs no value of the golden’s prompt.',
      example: {
        goldens: ['Spend: ⟦10⟧\nPaid.\nSpend (90 left): ⟦25⟧\nPaid.\nSpend (65 left): ⟦0⟧\n'],
        changes: [['Spend (65 left)', 'Go on']],
        verdict: 'passed',
      },
      decide: ({ first }) => first.sample.need === 'prompt' || undefined,
    },
    {
      name: 'value-echoes-the-input',
      reason:
        'A value that always repeats the same part of the input is an echo. It is none if exploring has shown that it is worked out, if its spelling is the task, or in a file, whose task is to keep what was typed.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice 3 is 6\n', 'Number: ⟦4⟧\nTwice 4 is 8\n'],
        changes: [['Twice 4 is', 'Twice that is']],
        verdict: 'passed',
      },
      decide({ uses, first, exact, explored }) {
        if (exact.length > 0 || isWorkedOut(first, explored) || uses.some(({ sample }) => sample.screen.step?.file))
          return undefined;
        return sourcesOf(first).some((source) => uses.every((use) => comesFrom(use, source))) || undefined;
      },
    },
    {
      name: NUMBERS_THE_ROWS,
      reason:
        'Numbers that count a turn’s rows from 1, and are not all that a row has, are layout. So is a 1 at the start of a line, where no turn has a second row.',
      example: {
        goldens: ['Number: ⟦7⟧\n1. Value 14\n2. Value 21\n', 'Number: ⟦5⟧\n1. Value 10\n2. Value 15\n'],
        changes: [
          ['1. ', ''],
          ['2. ', ''],
        ],
        verdict: 'passed',
      },
      decide({ uses, first, varies }) {
        const numbersSomething = ({ value, sample }: Use) => sample.line.trim() !== value.text;
        const countsRows = uses.every((use) => use.value.key === `${use.nthInTurn}` && numbersSomething(use));
        return (countsRows && (varies || first.value.at <= WIDEST_INDENT)) || undefined;
      },
    },
    {
      name: 'value-numbers-the-turns',
      reason:
        'A number that counts a scenario’s turns, as in "Round 2", is layout. It is an answer if it is all that follows a label, or comes after several words.',
      example: {
        goldens: ['Number: ⟦7⟧\nRound 1 gives 14\nNumber: ⟦5⟧\nRound 2 gives 10\n'],
        changes: [['Round 2', 'This round']],
        verdict: 'passed',
      },
      decide({ uses, first, varies }) {
        const followsSeveralWords = /\s.*\s/.test(first.value.gap);
        if (!varies || standsAlone(first) || followsSeveralWords) return undefined;
        return uses.every(({ value, nthInScenario }) => value.key === `${nthInScenario}`) || undefined;
      },
    },
    {
      name: 'value-never-changes',
      reason:
        'A value inside a sentence that is the same for different inputs, or in all explored runs, is part of the wording.',
      example: {
        goldens: ['Price: ⟦40⟧\nWith 10% tax: 44\n', 'Price: ⟦70⟧\nWith 10% tax: 77\n'],
        changes: [['10% ', '']],
        verdict: 'passed',
      },
      decide({ uses, first, varies, explored }) {
        if (varies || standsAlone(first) || isWorkedOut(first, explored)) return undefined;
        if (masksOf(first, everyReply(explored)).some(isNumberPiece)) return true;
        return uses.some(({ sample }) => sample.screen.input !== first.sample.screen.input) || undefined;
      },
    },
  ],
};

const isWorkedOut = (use: Use, explored?: Replies) => masksOf(use, explored?.computed ?? []).includes(ANY_NUMBER);

/** What those of the replies that fit its line have in the place of this number. */
function masksOf({ sample: { line }, value }: Use, replies: string[]): string[] {
  if (value.kind !== 'number') return [];
  const pieces = piecesOf(line);
  const at = pieceStarts(line).findIndex((start, nth) => start >= value.at && isNumberPiece(pieces[nth] ?? ''));
  return replies.map(piecesOf).flatMap((reply) => (fitsReply(reply, pieces) && reply[at]) || []);
}

/** Where a value was typed: in which line, as `at` counts, and as which of that line's numbers. */
interface Source {
  line: number;
  nth: number;
}

/** Each place is given twice, since an echo may always be of the first typed line, or always of the latest. */
function sourcesOf(use: Use): Source[] {
  const typed = echoable(use.sample.screen.given);
  return typed.flatMap((text, line) =>
    placesIn(text, use).flatMap((nth) => [
      { line: line - typed.length, nth },
      { line, nth },
    ]),
  );
}

function comesFrom(use: Use, { line, nth }: Source): boolean {
  const typed = echoable(use.sample.screen.given).at(line);
  return typed !== undefined && placesIn(typed, use).includes(nth);
}

const numbersIn = (text: string) => tokensOf(text).flatMap(({ kind, key }) => (kind === 'number' ? key : []));

/** Where a typed line has the value. One value picked out of several is an answer, so the others must come back too. */
function placesIn(typed: string, { value, sample }: Use): number[] {
  if (value.kind === 'text') {
    // The first word may be a command.
    const words = wordsOf(typed).slice(1);
    const isAllThere = words.every((word) => /\d/.test(word) || wordsOf(sample.line).includes(word));
    return isAllThere && ` ${textKey(typed)} `.includes(` ${value.key} `) ? [0] : [];
  }
  const numbers = numbersIn(typed);
  const places = [...numbers.keys()].filter((nth) => numbers[nth] === value.key);
  if (places.length === 0) return [];
  const shown = new Set(numbersIn(sample.line));
  return numbers.every((number) => shown.has(number)) ? places : [];
}
