// Grades the sample class of both assignments: npm run demo [-- FOLDER]
import { execaNode } from 'execa';
import { chooseMachine } from '../harness/drive/machine.js';
import { builtFile } from '../harness/package.js';

const out = process.argv[2] ?? 'reports/demo';
// The sample programs are the project's own, so they may run unconfined.
const { sandboxGap } = await chooseMachine({});

for (const assignment of ['pegjump', 'boardsquare']) {
  const folder = `fixtures/classes/${assignment}`;
  const args = ['grade', assignment, folder, '--roster', `${folder}-gradebook.csv`, '--out', `${out}/${assignment}`];
  if (sandboxGap) args.push('--sandbox', 'off');
  console.log(`\n$ samplerun ${args.join(' ')}`);
  const { exitCode } = await execaNode(builtFile('cli.js'), args, {
    stdio: 'inherit',
    reject: false,
    nodeOptions: [],
    ipc: false,
  });
  if (exitCode !== 0) process.exitCode = 2;
}
