import { describe, expect, test } from 'vitest';
import { lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { SCREEN_LINES } from '../report/screen.js';

const doubling = (hidden) =>
  scratch({
    'assignment.yaml': `id: a\ntitle: A\npoints: 10\nordinary: c
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 10, kind: text }] }]`,
    'one.yaml': 'name: One\nsteps: [Al, 1]',
    'golden/one.txt': 'Name: ⟦Al⟧\nN: ⟦1⟧\nTwice: 2\n',
    'two.yaml': 'name: Two\nsteps: [Bo, 2]',
    'golden/two.txt': 'Name: ⟦Bo⟧\nN: ⟦2⟧\nTwice: 4\n',
    'third.yaml': `name: Third\nhidden: ${hidden}\nsteps: [Zyx, 50]`,
    'golden/third.txt': 'Name: ⟦Zyx⟧\nN: ⟦50⟧\nTwice: 100\n',
  });

async function reportOn({ atStart = '', afterName = '', answer }, { hidden = false, flags = [] } = {}) {
  const program = `${atStart}\nname = input("Name: ")\n${afterName}\nn = int(input("N: "))\nprint("Twice:", ${answer})`;
  return (await samplerun(['check', doubling(hidden), scratchFile('a.py', program), ...flags])).stdout;
}

const FOR_ONE_NAME = { afterName: 'if name == "Zyx": print("Cannot open Zyx.txt")', answer: '2 * (n % 50)' };

describe.skipIf(lacks('python3|python')).concurrent('what a program said of its own failure', () => {
  test('is shown from the opening, on one screen', async () => {
    const report = await reportOn({ atStart: 'print("Hi!\\nCould not open rates.txt")', answer: '"0\\n" * 60' });
    expect(report).toContain('At its start, your program said:\n  │ Could not open rates.txt\n');
    expect(report.trimEnd().split('\n').length).toBeLessThanOrEqual(SCREEN_LINES);
  });

  test('is shown from an earlier turn, and never from a hidden scenario', async () => {
    expect(await reportOn(FOR_ONE_NAME)).toContain(
      'After you typed  Zyx,  your program said:\n  │ Cannot open Zyx.txt',
    );
    expect(await reportOn(FOR_ONE_NAME, { hidden: true, flags: ['--format', 'json'] })).not.toContain('Zyx');
  });

  test('is shown above a crash, whose own report is not', async () => {
    const report = await reportOn({ answer: 'print("The file is missing") or open("rates.txt")' });
    expect(report).toMatch(/crashes at line 5.*\n.*your program said:\n {2}│ The file is missing\n/);
    expect(await reportOn({ answer: 'open("rates.txt")' })).not.toContain('your program said');
  });

  test('is left out where most runs that have it pass', async () => {
    const report = await reportOn({ atStart: 'print("Could not open scores.txt")', answer: '2 * (n % 50)' });
    expect(report).toMatch(/^(?!.*scores\.txt).*Fix this first/s);
  });
});
