// Splits the first rubric's one check into a check for each kind of reply.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import { loadAssignment } from '../../assignment/load.js';
import { RUBRIC_FILE } from '../../assignment/locate.js';
import { goldensOf } from '../../judge/observe.js';
import { round, sum } from '../../model/result.js';
import { writeAtomically } from '../../support/atomic.js';
import { decimalsOf } from '../../text/tokens.js';
import { plural } from '../../text/words.js';
import { type ReplyKind, replyKindsOf } from './reply-kinds.js';
import { ANSWERS_CHECK, type DraftStage, ENDS_CHECK, withStages } from './rubric.js';
import { checkTitleOf, stageTitleOf, titlesOfTheRest, uniqueIds } from './titles.js';

/** Beside the checks that the program starts and ends. With more, a fault would cost next to nothing. */
const MOST_CHECKS = 6;
const MOST_REFUSAL_CHECKS = 2;
/** Of full marks. Each check gets so much before the rest is shared out. */
const LEAST_SHARE = 1 / 8;

type Owned = ReplyKind & { patterns: string[] };
type Weighed = Pick<ReplyKind, 'turns'>;

const turnsOf = (kinds: Weighed[]) => sum(kinds.map(({ turns }) => turns));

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
  const pointsOf = sharing(points, [...owned, ...refusals, { turns: turnsOf(rest) }], assignment.points);
  const idOf = uniqueIds(['start', 'asks', 'ending', 'refusals', ENDS_CHECK, ANSWERS_CHECK]);
  const checkOf = (kind: Owned) => ({
    id: idOf(kind),
    title: checkTitleOf(kind),
    points: pointsOf(kind),
    lines: kind.patterns,
  });
  const stages = owned.map((kind) => {
    const check = checkOf(kind);
    return { id: check.id, title: stageTitleOf(kind), checks: [check] };
  });

  const titles = owned.length > 0 ? titlesOfTheRest(rest) : { stage: 'Answers', check: 'The answers are right' };
  const left = round(points - sum([...owned, ...refusals].map(pointsOf)));
  const answers = {
    id: ANSWERS_CHECK,
    title: titles.stage,
    checks: [{ id: ANSWERS_CHECK, title: titles.check, points: left }],
  };
  const refusing = { id: 'refusals', title: 'Refuse wrong input', checks: refusals.map(checkOf) };
  return [...stages, answers, ...(refusals.length > 0 ? [refusing] : [])];
}

function joinedDownTo(most: number, kinds: Owned[]): Owned[] {
  if (kinds.length <= most) return kinds;
  const last = kinds.slice(most - 1);
  const joined = { shown: last.flatMap(({ shown }) => shown), patterns: last.flatMap(({ patterns }) => patterns) };
  return [...kinds.slice(0, most - 1), { ...joined, isRefusal: true, turns: turnsOf(last) }];
}

/** A check is worth more, the more of the sample it is. Points are whole out of 40 or more, and halves out of 20. */
function sharing(points: number, checks: Weighed[], fullMarks: number): (check: Weighed) => number {
  const least = fullMarks * LEAST_SHARE;
  const perTurn = (points - least * checks.length) / turnsOf(checks);
  const step = [1, 0.5].find((one) => fullMarks >= one * 40) ?? 0.01;
  return ({ turns }) => round(Math.floor(round(least + perTurn * turns) / step) * step);
}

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
