// Whether a program gives the case that a golden line gives: in the golden's words, in its own, or not at all.
import { maxBy, sameItems, shareOf } from '../../../support/lists.js';
import { isRule } from '../../../text/lines.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { GoldenLine } from '../facts.js';
import { lineKey } from '../learn/program.js';
import type { LineReading } from '../reading.js';
import type { Turn } from './turn.js';
import { isNearly, type Line, likeness, otherCase, says } from './wording.js';

export type Found = Pick<LineReading, 'wording'> & { lines: Line[] };

const found = (wording: Found['wording'], ...lines: Line[]): Found => ({ wording, lines });
const isAmong = (goldenLines: GoldenLine[], one?: GoldenLine) => goldenLines.some(({ kind }) => kind === one?.kind);

/** The line that has the goldenLine's own words, and is no other case's. */
export function claim(
  goldenLine: GoldenLine,
  { lines, used, language, located, goldenLines }: Turn,
): Found | undefined {
  const holds = (line: Line) => goldenLine.answers.some((answer) => located.get(answer)?.line === line.index);
  const isOwn = (line: Line) => {
    if (used.get(line)?.kind === goldenLine.kind || !says(line, goldenLine)) return false;
    const other = otherCase(line, language, goldenLine);
    return (goldenLine.words.length > 0 || holds(line)) && (!other || isAmong(goldenLines, other));
  };
  const line = maxBy(
    lines.filter(isOwn),
    (one) => likeness(one, goldenLine) + Number(!used.has(one)) + Number(holds(one)),
  );
  if (!line) return undefined;
  used.set(line, goldenLine);
  const rest = line.words.filter((word) => !goldenLines.some(({ words }) => words.includes(word)));
  const givesTwoCases = rest.length > 0 && language.goldenLines.some(({ words }) => sameItems(words, rest));
  return found(givesTwoCases ? UNREADABLE : known('golden'), line);
}

/** Right answers under another label pass. Another case's words do not, and nor does a verdict that is left out. */
export function labelOf(goldenLine: GoldenLine, holders: Line[], turn: Turn): Found {
  const { lines, language, goldenLines, style, screen } = turn;
  const clauses = holders.flatMap((holder) => holder.clauses);
  const line = {
    text: '',
    index: 0,
    comesWith: [],
    values: holders.flatMap(({ values }) => values),
    clauses,
    words: clauses.flat(),
  };
  const around = [line, ...lines].flatMap(({ words }) => words);
  const hasVerdict = goldenLine.conclusion.every((word) => around.includes(word));

  const other = otherCase(line, language, goldenLine);
  const isPart =
    other?.words.every((word) => goldenLine.words.includes(word)) && other.words.length < goldenLine.words.length;
  // Two of a turn's lines may be joined into one, but a bare row that has another row's mark is marked wrongly.
  const isMarked = goldenLine.isListed && goldenLine.words.length === 0 && other?.conclusion.length;
  const mayBeJoined = says(line, goldenLine) || !lines.some((one) => says(one, goldenLine));
  const isShared = isAmong(goldenLines, other) && mayBeJoined && !isMarked;
  if (other && other.kind !== goldenLine.kind && !(isPart && hasVerdict) && !isShared) {
    // A program that never has this line's words may have taken the other's for a label of its own.
    const isPlain = goldenLine.caseWords.length > 0 || style.comesWith.has(lineKey(goldenLine.line, screen));
    return found(isPlain ? known('other') : UNREADABLE, ...holders);
  }
  if (says(line, goldenLine)) return found(known('golden'), ...holders);
  if (!hasVerdict)
    return found(around.some((word) => !language.vocabulary.has(word)) ? UNREADABLE : ABSENT, ...holders);
  const negatesAlike = goldenLine.words.includes('not') ? around.includes('not') : !line.words.includes('not');
  return found(negatesAlike ? known('own') : UNREADABLE, ...holders);
}

/** A line with no computed answer is told by its words, and else by the turns that it comes with. */
export function messageOf(goldenLine: GoldenLine, { lines, used, style, language, located, screen }: Turn): Found {
  if (goldenLine.need === 'optional' || goldenLine.need === 'prompt') return found(ABSENT);
  // A line that stands for one goldenLine may say another too.
  const isSpare = (line: Line) =>
    used.has(line) ? line.words.some((word) => !used.get(line)?.words.includes(word)) : !isRule(line.text);
  const spare = lines.filter((line) => isSpare(line) && !style.constantLines.includes(line.text));
  const other = spare.find((line) => !used.has(line) && otherCase(line, language, goldenLine));
  const near = spare.find((line) => line !== other && isNearly(line.words, goldenLine));
  if (near) return found(known('own'), near);
  if (other) return found(known('other'), other);
  const together = spare.flatMap(({ words }) => words);
  if (isNearly(together, goldenLine)) return found(known('own'), ...spare);

  // A line that mostly comes with other cases does not tell this one.
  const key = lineKey(goldenLine.line, screen);
  const own = spare.filter(
    ({ comesWith }) => shareOf(comesWith, (cases) => cases.has(goldenLine.kind) || cases.has(key)) >= 0.5,
  );
  // "Hi, Al" is "Hello, Al" under another label. "7 is odd" is no label, but a verdict.
  const [echo] = goldenLine.answers;
  const label =
    echo?.gap.trim() && goldenLine.caseWords.length === 0 && own.find(({ index }) => index === located.get(echo)?.line);
  if (label && label.words.includes('not') === goldenLine.words.includes('not')) return found(known('own'), label);
  return found(own.length > 0 ? UNREADABLE : ABSENT, ...own);
}
