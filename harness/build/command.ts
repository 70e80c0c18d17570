import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { type Assignment, mainsOf } from '../assignment/assignment.js';
import { SamplerunError } from '../errors.js';
import { builtFile } from '../package.js';
import { findProgram, installationOf, isInside } from '../process/find-program.js';
import { homeFolder } from '../support/home.js';
import { Floods } from './floods.js';
import { mainsOfACommand } from './mains.js';
import { capsFor, type Program } from './program.js';

// Its runtime is unknown, and a JVM with its default settings is the hungriest.
const RUNTIME = { megabytes: 1024, threads: 100 };

/**
 * Whatever follows `--`. It also sees any file that it names by an absolute path. It starts in the current folder,
 * unless the assignment gives it files or looks at what it writes.
 */
export function commandProgram([name = '', ...words]: string[], assignment: Assignment, hidden: string[]): Program {
  const { limits, provided, scenarios } = assignment;
  const needsFolder = provided.length > 0 || scenarios.some(({ setup }) => setup?.files.length || setup?.writes.length);
  const args = needsFolder ? words.map((word) => (existsSync(word) ? resolve(word) : word)) : words;
  const path = findProgram(name);
  if (!path) throw new SamplerunError(`The command "${name}" was not found, or may not be run. Check its spelling.`);
  // Without it, a C program that was built elsewhere holds its prompts back.
  const stdbuf = process.platform === 'linux' ? findProgram('/usr/bin/stdbuf') : undefined;
  const home = homeFolder();
  const named = args.filter((arg) => isAbsolute(arg) && existsSync(arg) && !(home && isInside(home, arg)));
  const nodeShim = builtFile('shims', 'node-console.cjs');
  const cwd = process.cwd();
  return {
    launch: {
      command: [...(stdbuf ? [stdbuf, '-o0'] : []), path, ...args],
      env: {
        PATH: process.env.PATH ?? '',
        ...(needsFolder && { CLASSPATH: cwd }),
        PYTHONUNBUFFERED: '1',
        PYTHONDONTWRITEBYTECODE: '1',
        NODE_OPTIONS: `--require ${JSON.stringify(nodeShim)}`,
      },
      cwd: needsFolder ? undefined : cwd,
      visible: [
        ...(cwd === '/' ? [] : [cwd]),
        ...named,
        nodeShim,
        ...installationOf(path),
        ...installationOf(process.execPath),
      ],
      hidden: [...hidden, home ?? []].flat(),
      caps: capsFor(limits, RUNTIME),
      reopensInput: true,
    },
    files: provided,
    mains: mainsOfACommand(mainsOf(scenarios)),
    floods: new Floods(),
    announces: false,
    readsRealClock: true,
    tidy: (output) => output,
  };
}
