import { chmodSync, cpSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname, join, normalize } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { checkJson, fixture, isLinux, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { chooseMachine } from '../drive/machine.js';
import { PACKAGE_ROOT } from '../package.js';
import { copyFolder } from '../support/copy-folder.js';
import { findProgram } from './find-program.js';

const LIMITS = fixture('assignments/limits');
const IMPATIENT = scratch({ 'assignment.yaml': `extends: ${LIMITS}\nlimits: { turn-seconds: 0.25 }` });
const FRUGAL = scratch({ 'assignment.yaml': `extends: ${LIMITS}\nlimits: { memory-mb: 32 }` });
const program = (name) => fixture('programs', `${name}.c`);
const filledIn = (name, key, value) =>
  scratchFile(`${name}.c`, readFileSync(program(name), 'utf8').replaceAll(key, value));
const causeOf = (result) => result.scenarios[0].transcript.ending.cause;

/** Everything that samplerun starts has its temporary folder in its command line. */
const processesUnder = (folder) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(folder);
    } catch {
      return false;
    }
  });

function temporaryFolder() {
  const folder = scratch();
  chmodSync(folder, 0o1777);
  return folder;
}

/** conda's Node needs the libraries beside it. */
function copyOfNode(prefix) {
  const home = dirname(dirname(process.execPath));
  const libraries = process.report.getReport().sharedObjects.map(normalize);
  for (const file of libraries.filter((path) => home !== '/usr' && path.startsWith(home))) {
    cpSync(realpathSync(file), join(prefix, 'lib', basename(file)));
  }
  cpSync(process.execPath, join(prefix, 'bin/node'));
  return join(prefix, 'bin/node');
}

async function expectNothingLeft(folder) {
  await vi.waitFor(() => expect(processesUnder(folder)).toEqual([]), { timeout: 10_000 });
  expect(readdirSync(folder)).toEqual([]);
}

async function checkAndSweep(path, sandbox, { env, assignment = LIMITS } = {}) {
  const TMPDIR = temporaryFolder();
  const result = await checkJson([assignment, path, '--sandbox', sandbox], { env: { ...env, TMPDIR } });
  await expectNothingLeft(TMPDIR);
  expect(result.sandbox).toBe(sandbox === 'on' ? 'bubblewrap' : 'none');
  return result;
}

describe.skipIf(!isLinux || lacks('gcc', 'bwrap')).concurrent('on Linux', () => {
  describe.each(['on', 'off'])('with the sandbox %s', (sandbox) => {
    test.for([
      ['spins', 'neither asked for input nor ended within 0.25 seconds, and was stopped', IMPATIENT],
      ['sleeps', 'neither asked for input nor ended within 0.25 seconds, and was stopped', IMPATIENT],
      ['ignores-sigterm', 'neither asked for input nor ended within 0.25 seconds, and was stopped', IMPATIENT],
      ['floods-lines', 'printed more than 256 KB and was stopped'],
      ['floods-one-line', 'printed more than 256 KB and was stopped'],
      ['crashes', 'crashed (segmentation fault: it used memory that is not its own, or more than it is allowed)'],
    ])('%s gets its cause, and earns nothing for text that is absent', async ([name, cause, assignment]) => {
      const result = await checkAndSweep(program(name), sandbox, { assignment });
      expect([causeOf(result), result.score, result.undecided]).toEqual([cause, 0, 0]);
    });

    test.each(['behaves', 'leaves-child'])('%s gets full marks', async (name) => {
      expect((await checkAndSweep(program(name), sandbox)).score).toBe(2);
    });

    test('Ctrl-C leaves nothing behind', async () => {
      const TMPDIR = temporaryFolder();
      const run = samplerun(['check', LIMITS, program('ignores-sigterm'), '--sandbox', sandbox], { env: { TMPDIR } });
      const isPlaying = (pid) => /^[^\0]*out\/program\0$/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8'));
      await vi.waitFor(() => expect(processesUnder(TMPDIR).some(isPlaying)).toBe(true), { timeout: 60_000 });
      run.kill('SIGINT');
      expect((await run).signal).toBe('SIGINT');
      await expectNothingLeft(TMPDIR);
    });
  });

  test.for([
    ['allocates', /more than it is allowed/, FRUGAL],
    ['writes-one-file', /a file that is too large/],
  ])('%s is stopped by its cap', async ([name, cause, assignment]) =>
    expect(causeOf(await checkAndSweep(program(name), 'on', { assignment }))).toMatch(cause),
  );

  test.each(['forks', 'leaves-daemon'])('%s is contained, and graded', async (name) => {
    expect((await checkAndSweep(program(name), 'on')).score).toBe(2);
  });

  test('many written files are capped, unless this bubblewrap is said to lack that cap', async () => {
    const { gaps = '' } = (await chooseMachine({})).sandbox;
    expect((await checkAndSweep(program('writes-many-files'), 'on')).score).toBe(gaps.includes('scratch-mb') ? 1 : 2);
  });

  test('an endless include is a named build failure', async () => {
    const { problem } = await checkAndSweep(program('includes-endless'), 'on');
    expect(problem.message).toBe('The build was stopped for using too much memory or disk space.');
  });

  test('a file outside and the environment are out of reach, also of #include', async () => {
    const secret = join(temporaryFolder(), 'secret.txt');
    cpSync(scratchFile('secret.txt', 'the_secret_word'), secret);
    chmodSync(secret, 0o666);
    const source = filledIn('reaches-outside', '@FILE@', secret);
    const scores = [
      await checkAndSweep(source, 'on', { env: { TEST_SECRET: '1' } }),
      await checkAndSweep(source, 'off'),
    ].map(({ score }) => score);
    expect(scores).toEqual([2, 1]);
    for (const path of [secret, join(LIMITS, 'golden/go.txt')]) {
      const { problem } = await checkAndSweep(scratchFile('peek.c', `#include "${path}"\nint main() {}`), 'on');
      expect(problem.detail).toContain('No such file');
    }
  });

  test('a server on this machine is out of reach', async () => {
    const server = createServer((socket) => socket.destroy());
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const source = filledIn('connects', '@PORT@', server.address().port);
    const scores = [await checkAndSweep(source, 'on'), await checkAndSweep(source, 'off')].map(({ score }) => score);
    server.close();
    expect(scores).toEqual([2, 1]);
  });

  test('a command sees the current folder read-only, and no golden in it', async () => {
    const cwd = scratch({
      'word.txt': 'all is well',
      'run.sh': 'printf "> "; read x; cat word.txt; cat rubric/golden/go.txt; echo x > new.txt',
    });
    copyFolder(LIMITS, join(cwd, 'rubric'));
    const result = await checkJson(['rubric', '--sandbox', 'on', '--', 'sh', 'run.sh'], { cwd });
    expect(result.scenarios[0].transcript.turns[0].output).toMatch(
      /^all is wellcat: .*No such file.*\n.*Read-only file system\n$/,
    );
  });

  test('a toolchain outside /usr works, in a folder that only its owner may enter', async () => {
    const home = scratch();
    const node = copyOfNode(join(home, '.nvm/v'));
    const source = scratchFile(
      'a.js',
      'process.stdout.write("> "); process.stdin.once("data", () => { console.log("all is well"); process.exit(); })',
    );
    const args = [join(PACKAGE_ROOT, 'dist/cli.js'), 'check', LIMITS, source, '--sandbox', 'on'];
    expect((await execa(node, args, { env: { HOME: home } })).stdout).toContain('Score: 2 / 2');
  });

  test.skipIf(process.getuid?.() !== 0)('an ordinary user is confined as root is', async () => {
    const copy = temporaryFolder();
    for (const part of ['dist', 'package.json', 'fixtures/programs', 'fixtures/assignments'])
      copyFolder(join(PACKAGE_ROOT, part), join(copy, part));
    const args = [
      'dist/cli.js',
      'check',
      'fixtures/assignments/limits',
      'fixtures/programs/forks.c',
      '--sandbox',
      'on',
      '--format',
      'json',
    ];
    const { stdout } = await execa(copyOfNode(copy), args, { cwd: copy, uid: 4242, gid: 4242, env: { HOME: copy } });
    expect(JSON.parse(stdout)).toMatchObject({ score: 2, sandbox: 'bubblewrap', driver: 'lock-step' });
  });

  test('with no bubblewrap, auto says so once and on refuses', async () => {
    const PATH = scratch();
    for (const tool of ['gcc', 'as', 'ld']) symlinkSync(findProgram(tool), join(PATH, tool));
    const auto = await samplerun(['check', LIMITS, program('behaves')], { env: { PATH } });
    expect([auto.exitCode, auto.stderr]).toEqual([
      0,
      expect.stringMatching(/^The program runs unconfined.*install bubblewrap\n$/),
    ]);
    const on = await samplerun(['check', LIMITS, program('behaves'), '--sandbox', 'on'], { env: { PATH } });
    expect([on.exitCode, on.stdout, on.stderr]).toEqual([2, '', expect.stringContaining('No sandbox works here')]);
  });
});
