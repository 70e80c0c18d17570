import { join } from 'node:path';
import { copyFolder } from '../harness/support/copy-folder.js';
import { samplerun, scratch } from './helpers.js';

/** It names the largest of three numbers. `test` is how it sees that `a` is that one. */
export const largest = (test = 'a >= b && a >= c', more = '') => `#include <stdio.h>
int main(void) {
  int a = 0, b = 0, c = 0;
  printf("Three numbers: ");
  scanf("%d %d %d", &a, &b, &c);
  ${more}
  printf("Largest: %d\\n", ${test} ? a : b > a && b >= c ? b : c);
  return 0;
}
`;

export const LARGEST = {
  'sample.txt': 'Three numbers: 23 58 41\nLargest: 58\n',
  'solution.c': largest(),
  'right.c': largest(undefined, 'if (a < 0 || b < 0 || c < 0) return puts("No negative numbers, please.");'),
  'ties.c': largest('a > b && a > c'),
  'by-heart.c': largest(undefined, 'if (a != 23 || b != 58 || c != 41) a = b = c = a + b + c + 1000;'),
};

/** Runs `init` once. What it returns makes a copy of that folder, with a function that runs samplerun in it. */
export async function explored(files = LARGEST, ...flags) {
  const original = scratch(files);
  const reference = Object.keys(files).find((name) => name.startsWith('solution'));
  const words = ['init', 'made', '--from', 'sample.txt', '--reference', reference, '--points', '20', ...flags];
  const init = await samplerun(words, { cwd: original });
  if (init.exitCode !== 0) throw new Error(init.stdout + init.stderr);
  return () => {
    const cwd = scratch();
    copyFolder(original, cwd);
    const run = (...args) => samplerun(args, { cwd });
    const json = async (...args) => JSON.parse((await run(...args, '--format', 'json')).stdout);
    return { cwd, made: join(cwd, 'made'), said: init.stdout, run, json };
  };
}
