import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { execa } from 'execa';
import { Store } from '../../harness/course/store/store.js';
import { check, loadAssignment } from '../../harness/index.js';
import type { StudentResult } from '../../harness/model/class.js';
import { builtFile } from '../../harness/package.js';
import { withTemporaryFolder } from '../../harness/process/cleanup.js';
import { jsonReport } from '../../harness/report/json.js';
import { labelledSubmissions } from '../evidence/labels.js';
import { peakMegabytes, report } from './measure.js';

const SIZE = 2000;
const OWN_STATEMENTS = 60;
const COPIED = ['sample7', `sample${SIZE - 1}`];

export const benchSimilar = (): Promise<void> =>
  withTemporaryFolder(async (folder) => {
    await writeResults(new Store(folder));
    const what = `similar, ${SIZE} in C`;
    const started = performance.now();
    const running = execa(process.execPath, [builtFile('cli.js'), 'similar', folder, '--format', 'json']);
    const memory = await peakMegabytes(running);
    report(what, (performance.now() - started) / 1000, 's', 120);
    report(`${what}: most memory`, memory, 'MB', 1000);
    const { pairs } = JSON.parse((await running).stdout) as { pairs: { students: string[] }[] };
    if (`${pairs[0]?.students}` !== `${COPIED}`) throw new Error('The one renamed copy was not ranked first.');
  });

/** Every student has the Result of one real run, so that the files are of their true size. */
async function writeResults(store: Store): Promise<void> {
  const assignment = loadAssignment('pegjump');
  const paths = [...labelledSubmissions('submissions'), ...labelledSubmissions('more-submissions')]
    .filter((one) => one.assignment === assignment.id && one.path.endsWith('.c'))
    .map(({ path }) => path);
  const result = await check(assignment, paths[0] ?? '');
  const students = Array.from({ length: SIZE }, (_, at) => ({ id: `sample${at}` }));
  for (const [at, student] of students.entries()) {
    const author = student.id === COPIED[1] ? students.findIndex(({ id }) => id === COPIED[0]) : at;
    const path = paths[author % paths.length] ?? '';
    const stored: StudentResult = {
      ...result,
      student,
      beforeOverrides: { score: result.score, findings: result.findings },
      fingerprints: { submission: student.id, assignment: '', harness: '', decisions: '' },
      sources: [{ path: basename(path), text: readFileSync(path, 'latin1') + ownFunction(`own${at}`, author) }],
    };
    store.write(`results/${student.id}.json`, jsonReport(stored));
  }
  store.saveAssignment(assignment);
  const nothing = { absent: [], notices: [], failures: [] };
  store.saveRecord({ schema: 1, assignment: assignment.id, platform: 'plain', finished: true, students, ...nothing });
}

/** Other names would not make two programs differ, so each gets statements of a shape of its own. */
function ownFunction(name: string, seed: number): string {
  let state = seed + 1;
  const operator = () => {
    state = (state * 48_271) % 2_147_483_647;
    return '+-*/%&|^<>'[state % 10];
  };
  const statement = () => `  x = x${Array.from({ length: 4 }, () => ` ${operator()} y`).join('')};\n`;
  return `\nint ${name}(int x, int y) {\n${Array.from({ length: OWN_STATEMENTS }, statement).join('')}  return x;\n}\n`;
}
