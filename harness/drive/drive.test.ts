import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { underLoad } from '../../scripts/load.js';
import { withLimits } from '../../test-helpers/assignments.js';
import {
  checkJson,
  fixture,
  isLinux,
  lacks,
  sample,
  scratch,
  scratchFile,
  soundPegJump,
} from '../../test-helpers/helpers.js';
import { check, loadAssignment } from '../index.js';

const pegjump = loadAssignment('pegjump');

describe.skipIf(lacks('gcc'))('a C submission', () => {
  test.each(['auto', 'portable'])('gets the same Result idle and loaded with the driver %s', async (driver) => {
    const path = sample('pegjump', 'x-after-error-needs-second-character');
    const results = [];
    const twice = async () => {
      for (let run = 0; run < 2; run++) results.push({ ...(await check(pegjump, path, { driver })), timings: 0 });
    };
    await twice();
    await underLoad(twice);
    expect(results[0].score).toBeLessThan(55);
    expect(results).toEqual(Array(4).fill(results[0]));
  });

  test('that hangs before its first output is started once, and once more to find the line', async () => {
    const log = join(scratch(), 'starts');
    const source = `#include <stdio.h>\n#include <unistd.h>\nint main() { FILE *f = fopen(${JSON.stringify(log)}, "a"); fputs("x", f); fclose(f); sleep(30); }`;
    const result = await check(withLimits('pegjump', { 'turn-seconds': 2 }), scratchFile('a.c', source), {
      sandbox: 'off',
    });
    expect([readFileSync(log, 'utf8'), result.score]).toEqual(['xx', 0]);
    expect(result.reason).toBe(
      'Before any input was typed, the program neither asked for input nor ended within 2 seconds, and was stopped.',
    );
  });

  test('that uses up its total time has the rest left to a TA', async () => {
    const slow = `#include <unistd.h>\n${soundPegJump().replace('scanf(" %c"', 'usleep(200000), scanf(" %c"')}`;
    const result = await check(withLimits('pegjump', { 'total-seconds': 1 }), scratchFile('a.c', slow));
    expect(result.score + result.undecided).toBe(55);
    expect(result.undecided).toBeGreaterThan(0);
  });

  test('that holds each screen until Enter is pressed loses nothing', async () => {
    const pause = 'printf("Press Enter to start..."); while (getchar() != 10) {}';
    const source = soundPegJump().replace(/(int main\(.*\)\s*\{)/, `$1 ${pause}`);
    expect(source).toContain(pause);
    expect(await check(pegjump, scratchFile('a.c', source))).toMatchObject({ score: 55, undecided: 0 });
  });
});

describe.skipIf(!isLinux).concurrent('the lock-step driver', () => {
  const play = async (...command) =>
    (await checkJson([fixture('assignments/limits'), '--', ...command], { cwd: scratch() })).scenarios[0].transcript;
  const expected = { opening: 'a b > ', turns: [{ typed: 'go', output: 'all is well\n' }], ending: { kind: 'exited' } };

  test('takes no other wait for a prompt, and keeps stderr in order', async () => {
    expect(
      await play('sh', '-c', 'printf "a " >&2; printf "%s > " $(sleep 0.3; echo b); read x; echo all is well'),
    ).toEqual(expected);
  });

  test('waits out a timer of Node', async () => {
    const script =
      'process.stdin.on("data", () => { console.log("all is well"); process.exit(); }); setTimeout(() => process.stdout.write("a b > "), 300)';
    expect(await play(process.execPath, '-e', script)).toEqual(expected);
  });

  test('waits for work that Node has handed to another thread', async () => {
    const script = `const work = (then) => require("crypto").pbkdf2("a", "b", 2e5, 8, "sha1", then);
      process.stdin.on("data", () => work(() => { console.log("all is well"); process.exit(); }));
      work(() => process.stdout.write("a b > "))`;
    expect(await play(process.execPath, '-e', script)).toEqual(expected);
  });

  test('says so when it had to guess', async () => {
    const script =
      'setInterval(() => {}, 50); process.stdout.write("a b > "); process.stdin.on("data", () => { console.log("all is well"); process.exit(); })';
    expect(await play(process.execPath, '-e', script)).toEqual({ ...expected, approximate: true });
  });
});
