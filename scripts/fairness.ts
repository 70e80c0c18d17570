// Builds and plays labelled programs, and compares each result with its label.
//   npm run fairness [-- [--driver portable] [--both-paths] [--drafted] SET...]
//   npm run freeze [-- SET...]     also stores the transcripts that the tests judge
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { check, loadAssignment } from '../harness/index.js';
import { withTemporaryFolder } from '../harness/process/cleanup.js';
import { SCREEN_LINES, screenReport } from '../harness/report/screen.js';
import { type Case, makeAssignment } from './evidence/cases.js';
import { freezeProgram, storedTexts, writeFrozen } from './evidence/frozen.js';
import { ALL_SETS, type Exhibit, exhibitsIn } from './evidence/sets.js';

const { values, positionals } = parseArgs({
  options: {
    driver: { type: 'string' },
    freeze: { type: 'boolean' },
    'both-paths': { type: 'boolean' },
    drafted: { type: 'boolean' },
  },
  allowPositionals: true,
});
const driver = values.driver === 'portable' ? 'portable' : 'auto';

async function measure(set: string, work: string): Promise<void> {
  const exhibits = exhibitsIn(set);
  const limit = pLimit(2);
  const cases = [...new Set(exhibits.flatMap(({ assignment }) => (typeof assignment === 'string' ? [] : assignment)))];
  // This set's labels give totals for a rubric with one check for all answers.
  const isDrafted = values.drafted || basename(set) !== 'courses';
  const make = async (one: Case) =>
    [one.name, storedTexts(await makeAssignment(one, join(work, one.name), { isDrafted }))] as const;
  const assignments = Object.fromEntries(await Promise.all(cases.map((one) => limit(make, one))));
  const counts = { agreed: 0, review: 0, wrong: 0 };
  const grade = async ({ name, path, assignment, disagreements }: Exhibit) => {
    const folder = typeof assignment === 'string' ? assignment : join(work, assignment.name, 'made');
    // An open scenario moves no score, and they are most of the work.
    const loaded = loadAssignment(folder);
    const counting = { ...loaded, generated: loaded.generated.filter(({ counts }) => counts) };
    const result = await check(counting, path, { driver });
    const faults = disagreements(result);
    const screen = screenReport(result, { colour: false, replay: String }).trimEnd().split('\n');
    if (screen.length > SCREEN_LINES) faults.push(`its report has ${screen.length} lines`);
    if (result.diagnosis && result.stages.every(({ points, max }) => points === max))
      faults.push('it is diagnosed at full marks');
    if (values['both-paths']) {
      const slowly = await check(counting, path, { driver, fastPath: false });
      if (!isDeepStrictEqual(slowly.stages, result.stages)) faults.push('it is judged otherwise without the fast path');
    }
    const outcome = faults.length > 0 ? 'wrong' : result.undecided > 0 ? 'review' : 'agreed';
    counts[outcome]++;
    if (outcome !== 'agreed') console.log(`${outcome} ${name} ${faults.join('; ')}`);
    return [name, freezeProgram(path, result)] as const;
  };
  const programs = await Promise.all(exhibits.map((exhibit) => limit(grade, exhibit)));
  console.log(`${basename(set)}: ${counts.agreed} agreed, ${counts.review} for review, ${counts.wrong} wrong\n`);
  if (values.freeze) writeFrozen(set, { programs: Object.fromEntries(programs), assignments });
  if (counts.wrong > 0) process.exitCode = 1;
}

for (const set of positionals.length > 0 ? positionals : ALL_SETS) {
  await withTemporaryFolder((work) => measure(resolve(set), work));
}
