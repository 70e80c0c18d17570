import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Assignment } from '../assignment/assignment.js';
import { copyOf, withheldFrom } from '../assignment/copy.js';
import { withoutWithheldPoints } from '../assignment/withheld.js';
import { SamplerunError } from '../errors.js';
import { expectedName } from '../intake/file-name.js';
import type { SubmittedFile } from '../intake/files.js';
import { writeZip } from '../intake/zip.js';
import { builtFile, readManifest } from '../package.js';
import { writeAtomically } from '../support/atomic.js';
import { refuseLeaks } from './leaks.js';
import { refuseUnpassable } from './passable.js';

export interface BundleOptions {
  for: 'students' | 'gradescope' | 'classroom50';
  out?: string;
  publishHidden?: boolean;
}

type BundleFile = SubmittedFile & { executable?: boolean };

/** Writes a copy of an assignment that never holds its reference. Returns what to tell its author. */
export async function bundle(assignment: Assignment, options: BundleOptions): Promise<string[]> {
  const { id, scenarios } = assignment;
  if (options.publishHidden && options.for !== 'classroom50') {
    throw new SamplerunError('--publish-hidden is only for --for classroom50. Leave it out.');
  }
  const audience = options.for === 'gradescope' || options.publishHidden ? 'staff' : 'students';
  const shown = scenarios.filter(({ hidden }) => !hidden || audience === 'staff');
  if (shown.length === 0) throw new SamplerunError('Every scenario is hidden. Let students see at least one.');
  const withheld = withheldFrom(assignment, audience);
  const { notice } = withoutWithheldPoints({ ...assignment, scenarios: shown, withheld });
  if (audience === 'students') refuseLeaks(assignment);
  const untried = await refuseUnpassable(assignment);
  const copy = copyOf(assignment, audience);
  const out = options.out ?? `${id}-${options.for}${options.for === 'classroom50' ? '' : '.zip'}`;

  if (options.for === 'students') {
    const isTaken = copy.some(({ path }) => /^readme\.txt$/i.test(path));
    const files = [
      ...copy,
      { path: isTaken ? 'README-samplerun.txt' : 'README.txt', bytes: Buffer.from(forStudents(assignment, notice)) },
    ];
    await write(out, isZip(out) ? within(id, files) : files);
    return [
      ...untried,
      `Wrote ${out}, with no reference and no hidden scenario.`,
      ...(notice ? [`It tells students: ${notice}`] : []),
    ];
  }
  const scripts = filesIn(builtFile('platforms', options.for)).map((file) => ({ ...file, executable: true }));
  await write(out, [...scripts, ...within('assignment', copy), ...within('samplerun', harnessFiles())]);
  if (options.for === 'gradescope') return [...untried, `Wrote ${out}. Upload it as the assignment’s autograder.`];
  const warning = `Anyone can read a Classroom 50 bundle, so the hidden scenarios are left out. --publish-hidden keeps them. Students are told: ${notice}`;
  return [
    ...untried,
    `Wrote ${out}. Put what it holds in <classroom>/autograders/<assignment>/.`,
    ...(notice ? [warning] : []),
  ];
}

const forStudents = ({ id, title, file, provides }: Assignment, notice: string | undefined): string =>
  [
    title,
    'Put this folder beside your program. With samplerun installed, run there:',
    `    samplerun check ./${id} ${file ? expectedName(file, 'NETID') : 'YOUR-FILE'}`,
    'In PowerShell on Windows, type samplerun.cmd in place of samplerun.',
    'Each YAML file but assignment.yaml lists lines that will be typed. golden/ shows the right answers.',
    ...(provides.length > 0
      ? [`The course provides ${provides.join(', ')}. Your program is checked with these copies.`]
      : []),
    ...(notice ? [notice] : []),
  ]
    .join('\n\n')
    .concat('\n');

/** A platform grades with this very build, so that its scores are the TA's. */
function harnessFiles(): BundleFile[] {
  const { name, version, type, license, dependencies } = readManifest();
  const manifest = { name, version, type, license, dependencies: { esbuild: dependencies.esbuild } };
  const built = filesIn(builtFile()).filter(({ path }) => !/^(types|platforms)\//.test(path));
  return [{ path: 'package.json', bytes: Buffer.from(JSON.stringify(manifest)) }, ...within('dist', built)];
}

const filesIn = (folder: string): BundleFile[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => ({ path: path.replaceAll(sep, '/'), bytes: readFileSync(join(folder, path)) }));

const within = (folder: string, files: BundleFile[]): BundleFile[] =>
  files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));

const isZip = (path: string): boolean => /\.zip$/i.test(path);

async function write(out: string, files: BundleFile[]): Promise<void> {
  if (isZip(out)) return writeAtomically(out, await writeZip(files));
  // A scenario that has since been hidden would stay behind in an older bundle.
  if (existsSync(out) && readdirSync(out).length > 0) {
    throw new SamplerunError(`${out} is not empty. Delete it, or name another folder with --out.`);
  }
  for (const { path, bytes, executable } of files) {
    writeAtomically(join(out, path), bytes, false);
    if (executable) chmodSync(join(out, path), 0o755);
  }
}
