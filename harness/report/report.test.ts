// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the tests look for control codes
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, lacks, samplerun, scratch } from '../../test-helpers/helpers.js';
import { judgeEdited, replacing } from '../../test-helpers/transcripts.js';
import { loadAssignment } from '../index.js';
import { markdownReport } from './markdown.js';
import { screenReport } from './screen.js';
import { textReport } from './text.js';

const pegjump = loadAssignment('pegjump');

test('a lost point has what was typed, what was expected, what came, and its replay', () => {
  const edit = (output, typed, id) =>
    id === 'upper-case' && typed === 'M F' ? output.replace('+ + o +    G', '+ + + +    G') : output;
  const report = textReport(judgeEdited(pegjump, edit), pegjump, { colour: false, replay: (id) => `replay ${id}` });
  expect(report).toBe(`Peg Jump: frozen
Score: 54.8 / 55

✓ Show the board          0 / 0
✓ Read a move             0 / 0
✗ Make a move          14.8 / 15
✓ Play in a loop         10 / 10
✓ Show the ratings       10 / 10
✓ Refuse wrong moves     20 / 20

Fix this first: after you type  F A,  M F,  on the board, position I should show o and shows +.
    expected     yours
  │     +            +
  │    + o          + o
  │   + + +        + + +
  │  + + o +      + + + +   ← I
  │ + + o + +    + + o + +
  This is for "Make a move". The goal: A move in upper case removes the jumped peg.

✗ Make a move: 14.8 / 15
  Failed: A move in upper case removes the jumped peg (0.2 lost)
    After typing  F A,  M F
    On the board, position I should show o and shows +.
      expected     yours
    │     +            +
    │    + o          + o
    │   + + +        + + +
    │  + + o +      + + + +   ← I
    │ + + o + +    + + o + +
    It worked in 5 of 6 tries.
    Replay: replay upper-case

After its opening text, your program matches the sample run.
`);
});

test('"for review" is explained, and colour is only the report’s own', () => {
  const result = judgeEdited(pegjump, replacing(['Must jump a piece', '\x1b[5mMind\u00a0the\u200b gap']));
  const report = textReport(result, pegjump, { colour: true });
  expect(report).toContain('"For review" means');
  expect(report).toContain('Mind\\xa0the\\u200b gap');
  expect(report).toContain('\x1b[33m');
  expect(report).not.toContain('\x1b[5m');
});

test('what a program is shown to have printed is all that it printed, and what is cut is said to be', () => {
  const report = (edit) => screenReport(judgeEdited(pegjump, edit), { colour: false });
  const wrongRating = report(replacing(['5 left.  Dufus', '5 left.  Poor']));
  expect(wrongRating).toContain(
    'Expected something like:\n  │ You had 5 left.  Dufus\n  Your program printed:\n  │ # left',
  );
  const long = report(replacing(['5 left.  Dufus', `5 left.  Poor${'\nand so on'.repeat(40)}`]));
  expect(long).toMatch(/\[\d+ lines are left out\]/);
  expect(long.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
});

test('a rule that may cost points says so, and promises none', () => {
  const finding = { rule: 'no-arrays', deduction: 0, review: true, message: 'An array.', places: [] };
  const report = screenReport(
    { ...judgeEdited(pegjump, String), review: true, findings: [finding] },
    { colour: false },
  );
  expect(report).toContain('no-arrays (a TA may take points off): An array.');
  expect(report).not.toContain('may still give');
});

test('a flood fits a job summary', () => {
  const flood = `${'\x01é'.repeat(600)}\n`.repeat(100);
  const result = judgeEdited(pegjump, (output, typed, id) => (typed && id === 'sample-run' ? flood : output));
  const report = markdownReport({ ...result, stages: Array(50).fill(result.stages).flat() });
  expect(report.slice(-100)).toContain('The rest is too long to show here.');
  expect(Buffer.byteLength(report)).toBeLessThan(1024 * 1024);
});

describe.skipIf(lacks('gcc'))('output that other tools obey', () => {
  const args = ['check', fixture('assignments/limits'), fixture('programs/prints-codes.c')];

  test('stays text in every format, and one run writes them all', async () => {
    const cwd = scratch();
    const formats = ['json', 'junit', 'markdown'];
    const { stdout } = await samplerun(
      [...args, ...formats.flatMap((format) => ['--write', `${format}=out/${format}`])],
      { cwd },
    );
    const [json, junit, markdown] = formats.map((format) => readFileSync(join(cwd, 'out', format), 'utf8'));
    const replay = (await samplerun([...args, '--scenario', 'go'])).stdout;
    for (const text of [stdout, json, junit, markdown, replay]) {
      expect(text).toContain('::error::one');
      expect(text).not.toMatch(/[\x00-\x08\x0b-\x1f\x7f-\x9f]|^\s*::|##\[/m);
    }
    expect(replay).toContain('│ \\x00\\x07\ufffd\ufffd\\x9b');
    expect(JSON.parse(json).scenarios[0].transcript.turns[0].output).toContain('see ##[error]two');
    expect(junit).not.toMatch(/<img|\]\]>|& /);
    expect(markdown.replace(/^````text\n[\s\S]*?^````$/gm, '')).not.toContain('<img');
  });
});
