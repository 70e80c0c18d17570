// Speed and memory, on Linux with the sandbox on: npm run bench [-- one c java large]
import { availableParallelism, cpus } from 'node:os';
import { benchClass } from './class.js';
import { benchOne } from './one.js';

const PARTS = new Map([
  ['one', benchOne],
  ['c', () => benchClass('pegjump', 200, 60)],
  ['java', () => benchClass('boardsquare', 200, 240)],
  ['large', () => benchClass('pegjump', 2000, 600)],
]);

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['one', 'c', 'java']) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  await part();
}
