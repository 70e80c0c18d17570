// Grades the games' labelled programs with current compilers from conda-forge, and lists each score that differs from
// the one that the stored transcripts give. It needs Linux and micromamba.
//   npm run toolchains [-- [--with gcc|clang|jdk|python]... [--match TEXT] [SET...]]
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { loadAssignment } from '../harness/index.js';
import { judge } from '../harness/judge/judge.js';
import { type Result, sum } from '../harness/model/result.js';
import { builtFile, PACKAGE_ROOT } from '../harness/package.js';
import { install, TOOLCHAINS, type Toolchain } from './conda.js';
import { observationOf, readFrozen } from './evidence/frozen.js';
import { type Labelled, labelledSubmissions } from './evidence/labels.js';

const SETS = ['submissions', 'more-submissions'];
const ROUNDING = 0.005;

const { values, positionals } = parseArgs({
  options: { with: { type: 'string', multiple: true }, match: { type: 'string', default: '' } },
  allowPositionals: true,
});

type Verdict = 'same' | 'for review' | 'valid only there' | 'wrong';

/** The stages' points, since stored transcripts hold no breaches of rules about the source. */
const pointsOf = ({ stages }: Result): number => Number(sum(stages.map(({ points }) => points)).toFixed(2));

/** A program that stops building is not excused: it built for someone, so its 0 needs a review. */
function verdictOn(stored: Result, now: Result): Verdict {
  if (Math.abs(pointsOf(now) - pointsOf(stored)) < ROUNDING) return 'same';
  const [lower, higher] = pointsOf(now) < pointsOf(stored) ? [now, stored] : [stored, now];
  if (pointsOf(lower) + lower.undecided > pointsOf(higher) - ROUNDING) return 'for review';
  return stored.problem?.kind === 'build' && !now.problem ? 'valid only there' : 'wrong';
}

/** Each program has a process of its own, since a process keeps the first compiler that it finds. */
async function grade({ assignment, path }: Labelled, env: NodeJS.ProcessEnv): Promise<Result> {
  const words = ['check', assignment, path, '--format', 'json', '--min-score', '0'];
  return JSON.parse((await execa(process.execPath, [builtFile('cli.js'), ...words], { env })).stdout) as Result;
}

const programs = (positionals.length > 0 ? positionals : SETS).flatMap((name) => {
  const set = SETS.includes(name) ? join(PACKAGE_ROOT, 'fixtures', name) : resolve(name);
  const frozen = readFrozen(set).programs;
  return labelledSubmissions(set)
    .map((one) => ({ ...one, title: `${name}/${one.assignment}/${one.name}` }))
    .filter(({ title }) => title.includes(values.match))
    .map((one) => ({ ...one, frozen: frozen[`${one.assignment}/${one.name}`] }));
});

async function compare(toolchain: Toolchain): Promise<number> {
  const chosen = programs.filter(({ path }) => toolchain.sources.test(path));
  if (chosen.length === 0) return 0;
  const { env, version } = await install(toolchain);
  const counts: Record<Verdict, number> = { same: 0, 'for review': 0, 'valid only there': 0, wrong: 0 };
  const tryOne = async (program: (typeof programs)[number]) => {
    if (!program.frozen) throw new Error(`${program.title} has no stored transcripts. Run: npm run freeze`);
    const stored = judge(loadAssignment(program.assignment), observationOf(program.frozen));
    const now = await grade(program, env);
    const verdict = verdictOn(stored, now);
    counts[verdict]++;
    if (verdict === 'same') return;
    const figures = `${pointsOf(stored)} stored, ${pointsOf(now)} with ${toolchain.name} and ${now.undecided} undecided`;
    console.log(`${verdict}: ${program.title}: ${figures}`);
  };
  const limit = pLimit(2);
  await Promise.all(chosen.map((program) => limit(tryOne, program)));
  const tally = Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`);
  console.log(`${version}: ${tally.join(', ')}\n`);
  if (counts.wrong > 0) process.exitCode = 1;
  return chosen.length;
}

const names = TOOLCHAINS.map(({ name }) => name);
const unknown = values.with?.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no toolchain "${unknown}". Choose among ${names.join(', ')}.`);
let graded = 0;
for (const toolchain of TOOLCHAINS) {
  if (values.with?.includes(toolchain.name) ?? true) graded += await compare(toolchain);
}
if (graded === 0) throw new Error('No program was chosen. Check --with, --match and the names of the sets.');
