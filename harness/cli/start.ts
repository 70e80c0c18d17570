#!/usr/bin/env node
// Runs the bundle beside it: cli.js runs cli.cjs, and worker.js runs worker.cjs. Node 20 has no cache of compiled code,
// and compiling is a fifth of a whole check.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { builtFile, harnessFingerprint } from '../package.js';
import { cachePath, keepCached, readCached } from '../support/cache.js';

const bundle = `${basename(import.meta.url, '.js')}.cjs`;
const filename = builtFile(bundle);
const load = createRequire(filename);

/** Node's own modules come compiled for V8's default flags, and one that is loaded after a change is compiled anew. */
function setFlags(flags: string): void {
  for (const name of ['assert', 'child_process', 'fs/promises', 'timers/promises', 'tty', 'zlib']) load(`node:${name}`);
  setFlagsFromString(flags);
}

// Each core has a worker. V8 would let each heap grow to four times what it holds, and its optimiser, which finds no idle
// core, would spend more on inlining than that saves. Less room than this costs time. The flags are set before the cached
// code is checked against them, and not on the command line, where an unknown one is fatal.
if (bundle === 'worker.cjs') setFlags('--heap-growing-percent=150 --no-turbo-inlining');
// Node 20 optimises functions so early that most commands end before it pays. Later versions lack this flag.
if (process.versions.node.startsWith('20.')) setFlags('--interrupt-budget=1000000');
// What is compiled depends on what ran, so each command has its own.
const command = process.argv.includes('--help') ? 'help' : /^[a-z]+$/.exec(process.argv[2] ?? '');
const cache = cachePath('code', harnessFingerprint(), process.arch, bundle, command);
const cachedData = readCached(cache);
const code = `(function (module, require, __filename, __dirname, importMetaUrl) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(code, { filename, cachedData });
process.once('exit', (exitCode) => {
  // A command that could not grade has compiled little, and every later run would have to compile the rest.
  if (exitCode === 2) return;
  if (!cachedData || script.cachedDataRejected) keepCached(cache, script.createCachedData());
});
script.runInThisContext()({}, load, filename, builtFile(), import.meta.url);
