import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { explored, LARGEST, largest } from '../../../test-helpers/explored.js';
import { CLI, filesOf, isLinux, lacks, samplerun } from '../../../test-helpers/helpers.js';
import { loadAssignment } from '../../assignment/load.js';

const counting = (made) => loadAssignment(made).generated.flatMap(({ counts, input }) => (counts ? input : []));

describe.skipIf(lacks('gcc', 'python3|python'))('explore', () => {
  let copy;
  beforeAll(async () => {
    copy = await explored();
  });

  test('init explores, says what is open, and makes the same files every time', async () => {
    const { made, said } = copy();
    expect(said).toMatch(/0 of \d{3} generated scenarios\. Still open, and moving no score: .*equal-numbers/);
    expect(filesOf((await explored())().made)).toEqual(filesOf(made));
  });

  test('it shows at most 15 variations, each with at most 5 examples of what its title says', async () => {
    const { variations } = await copy().json('explore', 'made');
    expect(variations.length).toBeLessThanOrEqual(15);
    expect(variations.filter(({ examples }) => examples.length === 0 || examples.length > 5)).toEqual([]);
    const ties = variations.find(({ id }) => id === 'equal-numbers');
    expect(ties).toMatchObject({ title: 'Two of the numbers are equal', state: 'open' });
    for (const { typed, output } of ties.examples) {
      const numbers = typed[0].split(' ').map(Number);
      expect([new Set(numbers).size < 3, output]).toEqual([true, `Largest: ${Math.max(...numbers)}\n`]);
    }
  });

  test('an open scenario raises a question and costs nothing, and an accepted one costs a fifth of its check', async () => {
    const { run, json } = copy();
    const open = await json('check', 'made', 'ties.c');
    expect(open).toMatchObject({ score: 20, review: true, findings: [{ rule: 'variation', deduction: 0 }] });

    await run('explore', 'made', '--accept', 'equal-numbers', '--reject', 'negative');
    const { stdout, exitCode } = await run('check', 'made', 'ties.c');
    expect([stdout.match(/Score: .*/)[0], exitCode]).toEqual(['Score: 16.4 / 20', 1]);
    expect(stdout).toMatch(/after you type {2}(\d+) \1 \d+,/);
    const replay = stdout.match(/Replay: samplerun (.*)/)[1].split(' ');
    expect((await run(...replay)).stdout).toContain('✗ Two of the numbers are equal');
    expect(await json('check', 'made', 'right.c')).toMatchObject({ score: 20, review: false, findings: [] });
  });

  test('a program that is right only on the written scenario earns little', async () => {
    const { run, json } = copy();
    await run('explore', 'made', '--accept', 'other-numbers', '--accept', 'equal-numbers');
    expect((await json('check', 'made', 'by-heart.c')).score).toBe(2);
  });

  test('a program that hangs on all other input pays for few hangs, and keeps what it has proven', async () => {
    const { cwd, made, json } = copy();
    appendFileSync(join(made, 'assignment.yaml'), '\nlimits: { turn-seconds: 0.3 }\n');
    writeFileSync(join(cwd, 'hangs.c'), largest(undefined, 'for (long i = 0; a != 23 && i < 4000000000; i++);'));
    const { score, undecided, scenarios } = await json('check', 'made', 'hangs.c');
    expect([score, undecided]).toEqual([20, 0]);
    expect(scenarios.filter(({ transcript }) => transcript.ending.kind === 'timeout').length).toBeLessThan(7);
  });

  test('after a record the answers stand, and nothing counts that was not shown', async () => {
    const { cwd, made, run } = copy();
    await run('explore', 'made', '--accept', 'equal-numbers', '--reject', 'zero');
    const before = counting(made);
    await samplerun(['record', 'made', 'Small'], { cwd, input: '3 1 2\n' });
    await run('explore', 'made');
    const { variations, generated } = loadAssignment(made);
    expect(variations).toMatchObject({ 'equal-numbers': 'accepted', zero: 'rejected', negative: 'open' });
    expect(generated.some(({ input }) => input.startsWith('small:'))).toBe(true);
    expect(counting(made)).toEqual(before);
  });

  test('verify sees that the reference has changed, and --update records anew', async () => {
    const { cwd, run } = copy();
    writeFileSync(join(cwd, 'solution.c'), LARGEST['right.c']);
    expect(await run('verify', 'made')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/negative.* stale/),
    });
    expect((await run('verify', 'made', '--update')).exitCode).toBe(0);
  });

  test('a students’ bundle has only what counts and is not hidden, and gives the same score', async () => {
    const { cwd, made, run, json } = copy();
    await run('explore', 'made', '--accept', 'equal-numbers', '--accept', 'negative');
    appendFileSync(join(made, 'assignment.yaml'), '\nhidden-variations: [negative]\n');
    await run('bundle', 'made', '--for', 'students', '--out', 'handout');
    const handedOut = loadAssignment(join(cwd, 'handout')).generated;
    expect(handedOut.map(({ variation, counts }) => [variation.id, counts])).toEqual(
      Array(5).fill(['equal-numbers', true]),
    );
    expect((await json('check', 'handout', 'ties.c')).score).toBe(16.4);

    const { stdout } = await run('check', 'made', 'right.c', '--all');
    expect(stdout.match(/Hidden scenario .*/g)).toEqual(['Hidden scenario "Some numbers are negative": failed']);
    expect(JSON.stringify(await json('check', 'made', 'right.c'))).not.toMatch(/[" ]-\d/);
  });

  test('a wrong answer names its cause, and nothing is saved', async () => {
    const { made, run } = copy();
    const files = filesOf(made);
    expect((await run('explore', 'made', '--accept', 'zero', '--accept', 'equal-number')).stderr).toContain(
      'Did you mean "equal-numbers"?',
    );
    expect((await run('explore', 'made', '--accept', 'zero', '--reject', 'zero')).stderr).toContain(
      'both accepted and rejected',
    );
    expect(filesOf(made)).toEqual(files);

    await run('explore', 'made', '--accept', 'zero');
    rmSync(join(made, 'generated'), { recursive: true });
    expect((await run('check', 'made', 'right.c')).stderr).toMatch(/assignment\.yaml:\d+: .* has no variation "zero"/);
  });

  test.skipIf(!isLinux || lacks('script'))('on a terminal one key answers for each variation', async () => {
    const { cwd, made } = copy();
    const terminal = execa('script', ['-qec', `"${process.execPath}" "${CLI}" explore made`, '/dev/null'], { cwd });
    const keys = ['y', 'n', 's', 'q'];
    terminal.stdout.on('data', (shown) => `${shown}`.includes('[q]uit') && terminal.stdin.write(keys.shift()));
    await terminal;
    expect(Object.values(loadAssignment(made).variations).slice(0, 4)).toEqual([
      'accepted',
      'rejected',
      'open',
      'open',
    ]);
  });

  test('with an allowed program nothing is asked, and only what it passes is kept', async () => {
    const allowed =
      'import json, sys\nparts = " ".join(json.load(sys.stdin)["typed"]).split()\nsys.exit(len(parts) != 3 or not all(p.isdigit() for p in parts))\n';
    const { made, json, said } = (await explored({ ...LARGEST, 'allowed.py': allowed }, '--allowed', 'allowed.py'))();
    expect(said).not.toContain('Still open');
    expect(
      loadAssignment(made).generated.filter(({ counts, steps }) => !counts || /[-.]/.test(steps[0].typed)),
    ).toEqual([]);
    expect(await json('check', 'made', 'right.c')).toMatchObject({ score: 20, review: false });
    expect((await json('check', 'made', 'ties.c')).score).toBe(16.4);
  });

  test('an assignment that was never explored grades as before, and verify says how little it tries', async () => {
    const { made, said, json } = (await explored(LARGEST, '--no-explore'))();
    expect(said).toContain('This assignment tries only 1 written scenario with 1 typed line');
    expect(readFileSync(join(made, 'assignment.yaml'), 'utf8')).not.toContain('variations');
    expect(await json('check', 'made', 'ties.c')).toMatchObject({ score: 20, review: false });
  });

  test('it follows a dialogue, and drops input on which the reference crashes or misuses memory', async () => {
    const solution = `#include <stdio.h>
#include <string.h>
int main(void) {
  int count, shelf[4] = {0}, at;
  char command[20];
  printf("How many? "); scanf("%d", &count);
  for (int i = 0; i < count; i++) { printf("Weight: "); scanf("%d", &shelf[i]); }
  while (printf("Command: "), scanf("%19s", command) == 1 && strcmp(command, "quit")) {
    if (!strcmp(command, "show")) { printf("Place: "); scanf("%d", &at); printf("It weighs %d\\n", shelf[at]); }
    if (!strcmp(command, "mean")) printf("Mean: %d\\n", (shelf[0] + shelf[1] + shelf[2] + shelf[3]) / count);
  }
}`;
    const sample =
      'How many? 3\nWeight: 40\nWeight: 70\nWeight: 55\nCommand: show\nPlace: 2\nIt weighs 55\nCommand: quit\n';
    const { generated } = loadAssignment((await explored({ 'solution.c': solution, 'sample.txt': sample }))().made);
    const dialogues = generated.map(({ steps }) => steps.map(({ typed }) => typed).join(' '));
    const isSound = (dialogue) => {
      const [, count, weights] = /^(-?\d+)((?: -?\d+)*)(?: show [0-3]| \p{L}+)* quit$/u.exec(dialogue) ?? [];
      return count <= 4 && weights.split(' ').length - 1 === Math.max(0, count);
    };
    expect(dialogues.filter((one) => !one.includes('.') && !isSound(one))).toEqual([]);
    expect(new Set(dialogues.map((one) => one.split(' ')[0]))).toEqual(new Set(['1', '2', '3', '4']));
    expect(dialogues.some((one) => one.includes('mean'))).toBe(true);
  });
});
