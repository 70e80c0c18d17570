import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CUTS_NAMES, greeter, greetingAssignment, SECRET } from '../../test-helpers/assignments.js';
import { read } from '../../test-helpers/classes.js';
import { filesOf, isLinux, lacks, samplerun, scratch, soundPegJump } from '../../test-helpers/helpers.js';
import { round, sum } from '../model/result.js';
import { findProgram } from '../process/find-program.js';
import { classroom50Scores } from '../report/classroom50.js';

const MARKUP = '<img src=x onerror=alert(1)> ``` ::error::x';
const SHOUTS = greeter(JSON.stringify(`${MARKUP}\x00\x1b[2J`));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe.skipIf(!isLinux || lacks('unzip', 'gcc')).concurrent('on Gradescope', () => {
  async function layOut(files, assignment = greetingAssignment()) {
    const root = scratch(within('submission', files));
    chmodSync(root, 0o755);
    await samplerun(['bundle', assignment, '--for', 'gradescope', '--out', join(root, 'autograder.zip')]);
    await execa('unzip', ['autograder.zip', '-d', 'source'], { cwd: root });
    cpSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
    return root;
  }
  async function results(root) {
    const { stderr } = await execa(join(root, 'run_autograder'), { cwd: root });
    return { ...JSON.parse(read(root, 'results/results.json')), stderr };
  }

  test('a sound program gets full marks', async () => {
    const { score, tests } = await results(await layOut({ 'pegJumpabc1.c': soundPegJump() }, 'pegjump'));
    expect([score, sum(tests.map((one) => one.score)), sum(tests.map((one) => one.max_score))]).toEqual([55, 55, 55]);
  });

  test('a hidden scenario counts and stays hidden, and the reference is not there', async () => {
    const root = await layOut({ 'a.js': CUTS_NAMES });
    const result = await results(root);
    expect(result.score).toBe(7.5);
    expect(result.tests.at(-1)).toMatchObject({ name: 'Hidden scenario "A long name": failed', status: 'failed' });
    expect(JSON.stringify(result)).not.toMatch(SECRET);
    expect(JSON.stringify(filesOf(join(root, 'source')))).not.toContain('the-solution');
  });

  test.each([
    ['does not build', { 'a.c': 'int main( {' }, 'a.c:1'],
    ['is no program', { 'notes.txt': 'soon' }, 'holds no C'],
    ['prints markup', { 'a.js': SHOUTS }, MARKUP],
  ])('a submission that %s gets a result in plain text', async (_, files, shown) => {
    const result = await results(await layOut(files));
    expect([result.score, JSON.stringify(result)]).toEqual([0, expect.stringContaining(shown)]);
    expect([result, ...result.tests].map(({ output_format }) => output_format)).toEqual(Array(4).fill('text'));
  });

  test('a fault of the autograder leaves a result that says so', async () => {
    const root = await layOut({ 'a.js': greeter() });
    rmSync(join(root, 'source/assignment/golden/one.txt'));
    expect(await results(root)).toMatchObject({
      output: expect.stringMatching(/^NOT GRADED/),
      stderr: expect.stringContaining('no golden'),
    });
  });

  test.runIf(process.getuid?.() === 0)('the program can neither read a golden nor write the result', async () => {
    const root = await layOut({ 'a.js': '' });
    const tries = [
      `readFileSync(${JSON.stringify(`${root}/source/assignment/golden/third.txt`)})`,
      `writeFileSync(${JSON.stringify(`${root}/results/forged`)}, "")`,
    ];
    const codes = tries.map(
      (call) => `(() => { try { return "" + require("fs").${call}; } catch (e) { return e.code; } })()`,
    );
    writeFileSync(join(root, 'submission/a.js'), greeter(codes.join(' + " " + ')));
    expect((await results(root)).tests[0].output).toContain('EACCES EACCES');
  });

  test('setup.sh brings the newest JDK, a gcc that zeroes variables, and a Node whose checksum is right', async () => {
    const root = await layOut({ 'a.js': greeter() });
    const archive = `node-v22.0.0-linux-${process.arch}.tar.gz`;
    const mocks = scratch({
      'bin/apt-get': '#!/bin/sh\ncase "$*" in *jdk-25*) exit 100 ;; esac\necho "$@" >>"$MOCKS/installed"',
      'bin/gcc': '#!/bin/sh\nexit 1',
      'bin/gcc-12': `#!/bin/sh\nexec '${findProgram('gcc')}' "$@"`,
      'bin/g++-12': '#!/bin/sh\n',
      'bin/curl':
        '#!/bin/bash\nfor url; do file="$MOCKS/$(basename "$url")"; done\nif [ "$2" = -o ]; then cp "$file" "$3"; else cat "$file"; fi',
      'node/bin/npm': '#!/bin/sh\n',
    });
    for (const file of Object.keys(filesOf(mocks))) chmodSync(join(mocks, file), 0o755);
    symlinkSync(process.execPath, join(mocks, 'node/bin/node'));
    await execa('tar', ['-czf', archive, 'node'], { cwd: mocks });
    const setUp = (checksum) => {
      writeFileSync(join(mocks, 'SHASUMS256.txt'), `${checksum}  ${archive}\n`);
      const env = { MOCKS: mocks, PATH: `${mocks}/bin:${process.env.PATH}` };
      return execa('bash', [join(root, 'source/setup.sh')], { env, reject: false });
    };
    expect([(await setUp('0'.repeat(64))).exitCode, existsSync(join(root, 'source/node'))]).toEqual([1, false]);
    const checksum = createHash('sha256')
      .update(readFileSync(join(mocks, archive)))
      .digest('hex');
    expect(await setUp(checksum)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/✓ C .*source\/bin\/gcc/),
    });
    expect(readFileSync(join(mocks, 'installed'), 'utf8')).toMatch(/openjdk-21-jdk-headless\n.*gcc-12 g\+\+-12\n/);
    expect((await results(root)).score).toBe(10);
  });
});

describe.skipIf(!isLinux || lacks('python3', 'gcc')).concurrent('on Classroom 50', () => {
  const ENV = { CLASSROOM: 'cs1', ASSIGNMENT: 'greet', SUBMISSION_TAG: 'submit/1', COMMIT_URL: 'c', RELEASE_URL: 'r' };

  async function submit(files, flags = [], spoil = () => {}) {
    const [cwd, bundle] = [scratch(files), join(scratch(), 'bundle')];
    const { stdout } = await samplerun([
      'bundle',
      greetingAssignment(),
      '--for',
      'classroom50',
      '--out',
      bundle,
      ...flags,
    ]);
    spoil(bundle);
    const env = { ...ENV, CLASSROOM50_BUNDLE_DIR: bundle };
    const { exitCode } = await execa('python3', [join(bundle, 'autograder.py')], { cwd, env, reject: false });
    const result = JSON.parse(read(cwd, 'result.json'));
    expect(result).toEqual({
      schema: 'classroom50/result/v1',
      classroom: 'cs1',
      assignment: 'greet',
      submission: 'submit/1',
      commit: 'c',
      release: 'r',
      review: 'c',
      datetime: expect.stringMatching(/^[\d-]{10}T[\d:]{8}Z$/),
      score: sum(result.tests.map((one) => Math.round(one.score))),
      'max-score': sum(result.tests.map((one) => Math.round(one['max-score']))),
      tests: expect.any(Array),
    });
    return {
      exitCode,
      scores: [result.score, result['max-score']],
      body: read(cwd, 'release-body.md'),
      bundle,
      stdout,
    };
  }

  test('hidden scenarios are published only when that is asked for', async () => {
    const without = await submit({ 'a.js': CUTS_NAMES });
    expect(without).toMatchObject({ exitCode: 0, scores: [8, 8], stdout: expect.stringContaining('Anyone can read') });
    expect(JSON.stringify(filesOf(join(without.bundle, 'assignment')))).not.toMatch(SECRET);
    const whole = await submit({ 'a.js': CUTS_NAMES }, ['--publish-hidden']);
    expect(whole).toMatchObject({ exitCode: 0, scores: [8, 10], body: expect.not.stringMatching(SECRET) });
  });

  test('a submission that does not build is graded, over a result that it brought', async () => {
    const files = { 'a.c': 'int main( {', 'result.json': '{"score": 8}' };
    expect(await submit(files)).toMatchObject({ exitCode: 0, scores: [0, 8], body: expect.stringContaining('a.c:1') });
  });

  test('program output stays in its code block', async () => {
    const { body } = await submit({ 'a.js': SHOUTS });
    expect(body).toContain(MARKUP);
    expect(body.replace(/^````text\n[\s\S]*?^````$/gm, '')).not.toContain('<img');
  });

  test('a fault of the autograder is no score', async () => {
    const spoil = (bundle) => rmSync(join(bundle, 'assignment/golden/one.txt'));
    expect(await submit({ 'a.js': greeter() }, [], spoil)).toMatchObject({ exitCode: 1, scores: [0, 0] });
  });
});

test('whole numbers for Classroom 50 add up to the rounded score, whatever was deducted', () => {
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const stage = fc.tuple(fc.integer({ min: 0, max: 2000 }), share).map(([hundredths, part]) => ({
    title: 'S',
    max: hundredths / 100,
    points: round((hundredths / 100) * part),
    checks: [],
  }));
  const holds = (stages, kept) => {
    const [score, max] = [
      round(sum(stages.map(({ points }) => points)) * kept),
      round(sum(stages.map(({ max }) => max))),
    ];
    const scores = classroom50Scores({ score, max, stages });
    expect([scores.score, scores['max-score']]).toEqual([Math.round(score), Math.round(max)]);
    for (const one of scores.tests)
      expect(Number.isInteger(one.score) && one.score >= 0 && one.score <= one['max-score']).toBe(true);
  };
  fc.assert(fc.property(fc.array(stage, { minLength: 1, maxLength: 8 }), share, holds), { seed: 50 });
});
