// Splits the first rubric's one check into a check for each kind of reply.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import { loadAssignment } from '../../assignment/load.js';
import { RUBRIC_FILE } from '../../assignment/locate.js';
import { goldensOf } from '../../judge/observe.js';
import { round, sum } from '../../model/result.js';
import { writeAtomically } from '../../support/atomic.js';
import { countDistinct } from '../../support/lists.js';
import { ANY_WORD } from '../../text/replies.js';
import { decimalsOf } from '../../text/tokens.js';
import { plural } from '../../text/words.js';
import { idFrom } from '../scenario-file.js';
import { type ReplyKind, replyKindsOf } from './reply-kinds.js';
import { ANSWERS_CHECK, type DraftStage, ENDS_CHECK, withStages } from './rubric.js';

/** Beside the checks that the program starts and ends. With more, a fault would cost next to nothing. */
const MOST_CHECKS = 6;
const MOST_REFUSAL_CHECKS = 2;
const WORDS_OF_AN_ID = 3;
const LONGEST_QUOTE = 40;

type Owned = ReplyKind & { patterns: string[] };

/** Rewrites the stages of a new assignment, and returns what to tell its author. */
export function draftRubric(folder: string): string[] {
  const assignment = loadAssignment(folder);
  const stages = stagesFor(assignment);
  const decimals = fixedDecimals(assignment);
  const file = join(folder, RUBRIC_FILE);
  writeAtomically(file, withStages(readFileSync(file, 'utf8'), stages, decimals));

  const listed = loadAssignment(folder).stages.map(({ title, points }) => `  ${`${points}`.padStart(5)}  ${title}`);
  const told = [`Wrote ${file}. Change its points and titles as you like:`, ...listed];
  if (decimals === undefined) return told;
  const free = `Every answer with a fraction has ${plural(decimals, 'decimal')}.`;
  return [...told, `${free} To require that, take the # from this line:  # compare: { exact: decimals }`];
}

function stagesFor(assignment: Assignment): DraftStage[] | undefined {
  const kinds = replyKindsOf(assignment);
  const isOwned = (kind: ReplyKind): kind is Owned => kind.patterns !== undefined;
  const refusals = joinedDownTo(
    MOST_REFUSAL_CHECKS,
    kinds.filter(isOwned).filter(({ isRefusal }) => isRefusal),
  );
  const replies = kinds.filter(({ isRefusal }) => !isRefusal);
  // The check that takes the rest keeps one kind at the least, or a program would earn it for nothing.
  const room = Math.min(replies.length - 1, MOST_CHECKS - 1 - refusals.length);
  const owned = replies.filter(isOwned).slice(0, room);
  const rest = replies.filter((kind) => !owned.some((one) => one === kind));
  if (rest.length === 0 || owned.length + refusals.length === 0) return undefined;

  const points = assignment.stages.find(({ id }) => id === ANSWERS_CHECK)?.points ?? 0;
  const share = roundedShare(points / (owned.length + refusals.length + 1), assignment.points);
  const idOf = uniqueIds(['start', 'asks', 'ending', 'refusals', ENDS_CHECK, ANSWERS_CHECK]);
  const checkOf = ({ shown, patterns }: Owned, title: string) => ({
    id: idOf(shown),
    title,
    points: share,
    lines: patterns,
  });

  const stages: DraftStage[] = owned.map((kind) => {
    const check = checkOf(kind, titleOf(kind));
    return { id: check.id, title: headingOf(kind), checks: [check] };
  });
  const ofRefusals = refusals.map((kind) => checkOf(kind, `The program says ${quoted(kind.shown)} when it should`));
  const left = round(points - sum([...stages.flatMap(({ checks }) => checks), ...ofRefusals].map((one) => one.points)));
  const named = rest.flatMap(({ shown }) => shown).find((line) => /\p{L}{2}/u.test(line) && !line.includes('\n'));
  const ofTheRest = named ? `${quoted([named])} and all other answers are right` : 'All other answers are right';
  stages.push({
    id: ANSWERS_CHECK,
    title: stages.length > 0 ? 'Other answers' : 'Answers',
    checks: [{ id: ANSWERS_CHECK, title: stages.length > 0 ? ofTheRest : 'The answers are right', points: left }],
  });
  return refusals.length > 0
    ? [...stages, { id: 'refusals', title: 'Refuse wrong input', checks: ofRefusals }]
    : stages;
}

function joinedDownTo(most: number, kinds: Owned[]): Owned[] {
  if (kinds.length <= most) return kinds;
  const last = kinds.slice(most - 1);
  const joined = { shown: last.flatMap(({ shown }) => shown), patterns: last.flatMap(({ patterns }) => patterns) };
  return [...kinds.slice(0, most - 1), { ...joined, isRefusal: true }];
}

/** Whole points out of 40 or more, halves out of 20, and hundredths below that. */
function roundedShare(share: number, fullMarks: number): number {
  const step = [1, 0.5].find((one) => fullMarks >= one * 40) ?? 0.01;
  return round(Math.floor(share / step) * step);
}

function uniqueIds(taken: string[]): (shown: string[]) => string {
  return ([line = '']) => {
    const stem = idFrom(line).split('-').slice(0, WORDS_OF_AN_ID).join('-') || 'reply';
    let id = stem;
    for (let nth = 2; taken.includes(id); nth++) id = `${stem}-${nth}`;
    taken.push(id);
    return id;
  };
}

function quoted(lines: string[]): string {
  const [first, second, third] = lines.map((line) => {
    const text = line.replaceAll(ANY_WORD, '…');
    return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\s*\S*$/, '')} …` : text}”`;
  });
  if (third) return `${first}, ${second} or the like`;
  return second ? `${first} or ${second}` : `${first}`;
}

const hasValues = ({ shown }: ReplyKind) => shown.some((line) => line.includes(ANY_WORD));

/** A line such as "Ticket price: 8" is called by its label. */
function headingOf(kind: ReplyKind): string {
  const labels = kind.shown.map((line) => /^(\p{L}[\p{L} ]*?) ?[:=]/u.exec(line)?.[1]);
  return (countDistinct(labels) === 1 && labels[0]) || `Say ${quoted(kind.shown.slice(0, 1))}`;
}

const titleOf = (kind: ReplyKind): string =>
  hasValues(kind) ? `The line ${quoted(kind.shown)} is right` : `The program says ${quoted(kind.shown)} when it should`;

/** The number of decimals, if it is the same in every answer that has a fraction. */
function fixedDecimals(assignment: Assignment): number | undefined {
  const turns = [...goldensOf(assignment, assignment.generated).turns.values()].flat();
  const answers = turns.flatMap(({ text }) => text.flatMap((line) => line.answers));
  const fractions = answers.filter(
    ({ kind, text, isOptional }) => kind === 'number' && !isOptional && decimalsOf(text) > 0,
  );
  const counts = [...new Set(fractions.map(({ text }) => decimalsOf(text)))];
  return counts.length === 1 ? counts[0] : undefined;
}
