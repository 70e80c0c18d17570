// Names for the drafted stages and checks. They quote the sample run, which every student has.
import { countDistinct } from '../../support/lists.js';
import { ANY_WORD } from '../../text/replies.js';
import { senseOf } from '../../text/tokens.js';
import { idFrom } from '../scenario-file.js';
import type { ReplyKind } from './reply-kinds.js';

const WORDS_OF_AN_ID = 2;
const LONGEST_QUOTE = 50;

/** Returns a function that gives each kind an id of its own. */
export function uniqueIds(reserved: string[]): (kind: ReplyKind) => string {
  const taken = new Set(reserved);
  return ({ shown: [line = ''] }) => {
    const stem = idFrom(line).split('-').filter(senseOf).slice(0, WORDS_OF_AN_ID).join('-') || 'reply';
    let id = stem;
    for (let nth = 2; taken.has(id); nth++) id = `${stem}-${nth}`;
    taken.add(id);
    return id;
  };
}

function quote(line: string): string {
  const text = line.replace(/\S*\[\.\.\]\S*/g, '…');
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/[\s…]*\S*$/, '')} …` : text}”`;
}

function quoted(lines: string[]): string {
  const [first, second, third] = new Set(lines.map(quote));
  if (third) return `${first}, ${second} or the like`;
  return second ? `${first} or ${second}` : `${first}`;
}

/** A line such as "Ticket price: 8" is called by its label. */
export function stageTitleOf({ shown }: ReplyKind): string {
  const labels = shown.map((line) => /^(\p{L}[\p{L} ]*?) ?[:=]/u.exec(line)?.[1]);
  return (countDistinct(labels) === 1 && labels[0]) || `Say ${quoted(shown.slice(0, 2))}`;
}

export const checkTitleOf = ({ shown, isRefusal }: ReplyKind): string =>
  !isRefusal && shown.some((line) => line.includes(ANY_WORD))
    ? `The line ${quoted(shown)} is right`
    : `The program says ${quoted(shown)} when it should`;

/** For the check that takes the rest. It names what the sample leaves to it, if that has words. */
export function titlesOfTheRest(rest: ReplyKind[]): { stage: string; check: string } {
  const named = rest.find(({ shown }) => shown.every((line) => /\p{L}{2}/u.test(line)));
  if (!named) return { stage: 'Other answers', check: 'All other answers are right' };
  return {
    stage: `${stageTitleOf(named)}, and other answers`,
    check: `${quoted(named.shown.slice(0, 1))} and all other answers are right`,
  };
}
