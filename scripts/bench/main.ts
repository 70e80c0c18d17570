// Speed and memory, on Linux with the sandbox on: npm run bench [-- one c java labelled-c labelled-java large similar explored]
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { withTemporaryFolder } from '../../harness/process/cleanup.js';
import { BASELINE, buildBaseline, type Rivals } from './baseline.js';
import { benchClass, benchLargeClass } from './class.js';
import { benchExplored } from './explored.js';
import { benchOne } from './one.js';
import { benchSimilar } from './similar.js';

const PARTS: Record<string, (rivals: Rivals) => Promise<void>> = {
  one: benchOne,
  c: (rivals) => benchClass(rivals, 'pegjump', 'correct'),
  java: (rivals) => benchClass(rivals, 'boardsquare', 'correct'),
  'labelled-c': (rivals) => benchClass(rivals, 'pegjump', 'labelled'),
  'labelled-java': (rivals) => benchClass(rivals, 'boardsquare', 'labelled'),
  large: benchLargeClass,
  similar: benchSimilar,
  explored: benchExplored,
};

const names =
  process.argv.length > 2 ? process.argv.slice(2) : ['one', 'c', 'java', 'labelled-c', 'labelled-java', 'explored'];
const unknown = names.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, against ${BASELINE}`,
);
await withTemporaryFolder(async (folder) => {
  // Building the release takes an `npm ci`, and the release has neither of these to take turns with.
  const isAlone = names.every((name) => name === 'similar' || name === 'explored');
  const rivals = isAlone ? { baseline: '', present: resolve('dist/cli.js') } : await buildBaseline(folder);
  for (const name of names) await PARTS[name]?.(rivals);
});
