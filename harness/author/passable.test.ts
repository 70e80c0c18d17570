import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CUTS_NAMES, greeter, greetingAssignment } from '../../test-helpers/assignments.js';
import { gradeTiny } from '../../test-helpers/classes.js';
import { samplerun, scratch } from '../../test-helpers/helpers.js';

const gradeOne = (assignment, options) => gradeTiny(assignment, scratch({ 'sample1.js': greeter() }), options);

function edit(assignment, file, from, to) {
  const path = join(assignment, file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

describe.concurrent('an assignment', () => {
  test('whose reference fails it is neither graded nor bundled', async () => {
    const assignment = greetingAssignment();
    writeFileSync(join(assignment, 'reference/solution.js'), CUTS_NAMES);
    const out = join(scratch(), 'out');
    const bundled = await samplerun(['bundle', assignment, '--for', 'students', '--out', out]);
    for (const { exitCode, stderr } of [bundled, await gradeOne(assignment, { out })]) {
      expect(exitCode).toBe(2);
      expect(stderr).toMatch(
        /The reference gets 7\.5 of 10.*\nIt does not pass "whole" in third.*\n.*samplerun verify/,
      );
    }
    expect(existsSync(out)).toBe(false);
  });

  test('with no reference at hand is graded, if its goldens pass', async () => {
    const assignment = greetingAssignment();
    rmSync(join(assignment, 'reference'), { recursive: true });
    expect((await gradeOne(assignment)).exitCode).toBe(0);
    edit(assignment, 'third.yaml', 'check: whole', 'check: whole, expect: Length 10');
    const { exitCode, stderr } = await gradeOne(assignment);
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringContaining('A program that prints the goldens gets 7.5 of 10'),
    ]);
  });

  test('is graded on a machine that lacks its reference’s language', async () => {
    const assignment = greetingAssignment();
    writeFileSync(join(assignment, 'reference/A.java'), 'class A { public static void main(String[] words) {} }');
    edit(assignment, 'assignment.yaml', 'solution.js', 'A.java');
    const { exitCode, stdout } = await gradeOne(assignment, { env: { PATH: scratch(), JAVA_HOME: '' } });
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('The reference could not be tried here')]);
  });
});
