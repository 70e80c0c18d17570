import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkJson, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { tinyAssignment, tinyC } from '../../test-helpers/tiny.js';
import { cachedWorkSync, cachePath } from './cache.js';

const BLOCK = 4096;
const IN_JAVA = `public class A { public static void main(String[] args) {
  System.out.print("> "); new java.util.Scanner(System.in).nextLine(); System.out.println("all is well"); } }`;

const DAMAGES = {
  'cut short': (bytes) => bytes.subarray(0, bytes.length / 3),
  'with a block zeroed': (bytes) => {
    const middle = Math.floor(bytes.length / 2);
    return Buffer.from(bytes).fill(0, middle, Math.min(bytes.length, middle + BLOCK));
  },
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());

afterEach(() => vi.unstubAllEnvs());

test('an entry is used only if every byte of it is as it was written', () => {
  const cache = scratch();
  vi.stubEnv('XDG_CACHE_HOME', cache);
  const recalled = (made) => cachedWorkSync(cachePath('word'), () => made);
  expect([recalled('first'), recalled('second')]).toEqual(['first', 'first']);
  const [file] = filesIn(cache);
  const whole = readFileSync(file);
  for (const at of whole.keys()) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      writeFileSync(file, damaged);
      expect([recalled('anew'), recalled('third')]).toEqual(['anew', 'anew']);
    }
  }
  writeFileSync(join(cache, 'samplerun', cachePath('other')), whole);
  expect(cachedWorkSync(cachePath('other'), () => 'its own')).toBe('its own');
});

describe.skipIf(lacks('gcc', 'javac'))('a cache never changes a score', () => {
  test('every file of it may be cut short or have a block zeroed, and is then made again', async () => {
    const [assignment, cache] = [tinyAssignment(), scratch()];
    const programs = [scratchFile('a.c', tinyC()), scratchFile('A.java', IN_JAVA)];
    const scores = () =>
      Promise.all(
        programs.map(async (path) => (await checkJson([assignment, path], { env: { XDG_CACHE_HOME: cache } })).score),
      );
    expect(await scores()).toEqual([1, 1]);
    for (const kind of ['yaml', 'c-shim', 'java-shims', 'javac']) expect(filesIn(cache).join()).toContain(`${kind}-`);

    for (const [how, damage] of Object.entries(DAMAGES)) {
      const damaged = filesIn(cache).map((path) => ({ path, bytes: damage(readFileSync(path)) }));
      for (const { path, bytes } of damaged) writeFileSync(path, bytes);
      expect(await scores(), how).toEqual([1, 1]);
      const unmended = damaged.filter(({ path, bytes }) => readFileSync(path).equals(bytes));
      expect(
        unmended.map(({ path }) => path),
        how,
      ).toEqual([]);
    }
  });

  test('a user with no home folder has no cache, and gets the same score', async () => {
    // This is what Node does for a user who has neither HOME nor a line in /etc/passwd.
    const homeless = scratchFile(
      'homeless.mjs',
      `import os from 'node:os';
      import { syncBuiltinESMExports } from 'node:module';
      os.homedir = () => { throw new Error('uv_os_homedir returned ENOENT'); };
      syncBuiltinESMExports();`,
    );
    const cwd = scratch();
    const env = { XDG_CACHE_HOME: '', NODE_OPTIONS: `--import ${pathToFileURL(homeless)}` };
    const run = await samplerun(['check', tinyAssignment(), scratchFile('a.c', tinyC())], { env, cwd });
    expect(run).toMatchObject({ exitCode: 0, stderr: '' });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
