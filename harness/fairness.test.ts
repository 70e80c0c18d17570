import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { observationOf, readFrozen, sourceFingerprint } from '../scripts/evidence/frozen.js';
import { ALL_SETS, exhibitsIn } from '../scripts/evidence/sets.js';
import { withLimits } from '../test-helpers/assignments.js';
import { checkJson, fixture, lacks, pointsOf, scratch } from '../test-helpers/helpers.js';
import { wrongFigures } from '../test-helpers/transcripts.js';
import { withVerdicts } from './course/decisions/verdicts.js';
import { check, loadAssignment } from './index.js';
import { takeIn } from './intake/intake.js';
import { readSubmission } from './intake/submission.js';
import { judge } from './judge/judge.js';
import { round, sum } from './model/result.js';
import { explainStage } from './report/explain.js';
import { questionsOf } from './report/review.js';
import { screenReport } from './report/screen.js';
import { checkSourceRules } from './source/rules.js';

/** For each set: how many programs it has, and the most that may go to review. */
const SETS = {
  submissions: [73, 1],
  'more-submissions': [283, 13],
  answers: [39, 1],
  games: [11, 1],
  running: [21, 1],
  machine: [20, 7],
  reading: [33, 4],
  exploring: [42, 0],
  rubric: [3, 0],
  term: [28, 4],
  courses: [720, 49],
};

const loaded = new Map();

async function judgeFrozen(frozen, { name, path, assignment: from }) {
  if (!loaded.has(from)) loaded.set(from, loadAssignment(from.name ? scratch(frozen.assignments[from.name]) : from));
  const [assignment, program] = [loaded.get(from), frozen.programs[name]];
  const typedIn = (id) => program.transcripts[id]?.turns.map(({ typed }) => typed) ?? [];
  const isCurrent = assignment.scenarios.every(({ id, steps }) =>
    steps.every(({ typed }, at) => typed === (typedIn(id)[at] ?? typed)),
  );
  expect(isCurrent && program.fingerprint, 'The stored transcripts are stale. Run: npm run freeze').toBe(
    sourceFingerprint(path),
  );
  const { findings } = await checkSourceRules(assignment, (await takeIn(assignment, readSubmission(path))).sources);
  return { assignment, result: judge(assignment, { ...observationOf(program), findings }) };
}

/** The stages whose explanations do not add up to what they lack. */
const unexplained = (result) =>
  result.stages.filter((stage) => {
    const figures = explainStage(stage, result).flatMap(
      ({ heading }) => heading.match(/[\d.]+(?= lost| for review)/g) ?? [],
    );
    return !result.problem && round(sum(figures.map(Number))) !== round(stage.max - stage.points);
  });

/** The failed checks whose waiver does anything but give their lost points, or lift the 0 of an essential stage. */
function wrongWaivers(result, assignment) {
  const isWrong = (stage, { id: check, lost }) => {
    const decisions = {
      overrides: [],
      rulings: [],
      variations: [],
      verdicts: [{ check, student: 'sample', verdict: 'waived', reason: 'r' }],
    };
    const { stages } = withVerdicts(result, 'sample', assignment, decisions);
    const mayLift = stage.points === 0 && assignment.stages.find(({ id }) => id === stage.id).essential;
    return result.stages.some(({ id, points }, at) => {
      const gain = round(stages[at].points - points);
      return id === stage.id ? gain !== lost : gain !== 0 && !(mayLift && gain > 0);
    });
  };
  return result.stages.flatMap((stage) =>
    stage.checks.filter((check) => check.verdict === 'failed' && isWrong(stage, check)),
  );
}

describe.each(ALL_SETS.map((set) => [basename(set), set]))('the stored transcripts of %s', (name, set) => {
  const [frozen, exhibits] = [readFrozen(set), exhibitsIn(set)];
  const reviewed = [];

  test.for(exhibits.map((exhibit) => [exhibit.name, exhibit]))('%s agrees with its label', async ([, exhibit]) => {
    const { assignment, result } = await judgeFrozen(frozen, exhibit);
    expect(exhibit.disagreements(result)).toEqual([]);
    expect(wrongFigures(result)).toEqual([]);
    expect(unexplained(result)).toEqual([]);
    if (!exhibit.assignment.name) expect(wrongWaivers(result, assignment)).toEqual([]);
    expect(questionsOf({ ...result, student: { id: 'sample' } }).length > 0, 'A review is in the queue').toBe(
      result.review,
    );
    expect(screenReport(result, { colour: false, replay: String }).trimEnd().split('\n').length).toBeLessThanOrEqual(
      40,
    );
    if (result.undecided > 0) reviewed.push(exhibit.name);
  });

  test('few go to review', () => {
    expect(exhibits).toHaveLength(SETS[name][0]);
    expect(reviewed.length, `${reviewed}`).toBeLessThanOrEqual(SETS[name][1]);
  });
});

// One for each language, and for each way of reading or failing that the driver has to see. `npm run fairness` plays all.
const PLAYED =
  `pegjump/ok-fflush-stdin-void-main pegjump/ok-visual-studio-stdafx-scanf-s-pause pegjump/ok-waits-for-enter
  pegjump/ok-python pegjump/x-needs-second-character pegjump/compile-error-missing-semicolon
  boardsquare/correct-newline-prompt-new-scanner boardsquare/no-length-check`.split(/\s+/);

describe.skipIf(lacks('gcc', 'g++', 'javac', 'python3|python'))('through the real command', () => {
  const set = fixture('submissions');
  const verdicts = (result) => ({ ...pointsOf(result), undecided: result.undecided, findings: result.findings });

  test.concurrent.each(PLAYED)(
    '%s gets its stored score, also unconfined and under the portable driver',
    async (name) => {
      const exhibit = exhibitsIn(set).find((one) => one.name === name);
      const expected = verdicts((await judgeFrozen(readFrozen(set), exhibit)).result);
      const result = await checkJson([exhibit.assignment, exhibit.path]);
      expect([verdicts(result), result.exitCode]).toEqual([expected, result.score === 55 ? 0 : 1]);
      const other = await check(exhibit.assignment, exhibit.path, { sandbox: 'off', driver: 'portable' });
      expect(verdicts(other)).toEqual(expected);
      expect(other).toMatchObject({ sandbox: 'none', driver: 'portable' });
    },
  );
});

describe.skipIf(lacks('gcc', 'g++', 'javac', 'make', 'python3|python'))('what a real course asks of a program', () => {
  const exhibits = ['cases/running', 'cases/machine'].flatMap((name) => {
    const { assignments } = readFrozen(fixture(name));
    return exhibitsIn(fixture(name)).map((exhibit) => ({ ...exhibit, files: assignments[exhibit.assignment.name] }));
  });

  test.concurrent.for(exhibits)('$name is built and played fairly by both drivers', async (exhibit) => {
    const folder = scratch(exhibit.files);
    // A program that never stops would keep a core from the other tests for the whole default limit. C starts at once.
    const impatient = withLimits(folder, { 'turn-seconds': exhibit.path.endsWith('.c') ? 0.5 : 2 });
    for (const driver of ['auto', 'portable']) {
      const result = await check(impatient, exhibit.path, { driver });
      expect([exhibit.disagreements(result), result.undecided > 0 && !exhibit.mayReview]).toEqual([[], false]);
    }
  });
});
