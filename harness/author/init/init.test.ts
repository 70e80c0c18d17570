import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesOf, samplerun, scratch } from '../../../test-helpers/helpers.js';
import { loadAssignment } from '../../index.js';
import { PACKAGE_ROOT } from '../../package.js';

const program = (body) => `
const lines = require('node:readline').createInterface(process.stdin)[Symbol.asyncIterator]();
const ask = async (prompt) => (process.stdout.write(prompt), (await lines.next()).value);
const say = console.log;
(async () => { ${body}; process.exit(); })();`;

const TAB = program(`
  say("Let's run a tab");
  for (let item; (item = await ask('Item (blank ends): ')); ) say('"' + item + '" costs ' + (await ask('Price: $')) * 2);
  say('The tab is closed.')`);
const SAMPLE = `Let's run a tab
Item (blank ends): chef's pie
Price: $-1.5
"chef's pie" costs -3
Item (blank ends):
The tab is closed.
`;
const TYPED = ["chef's pie", '-1.5', ''];

async function init(sample, reference = TAB, files = {}) {
  const cwd = scratch({ 'sample.txt': sample, 'ref.js': reference, ...files });
  const run = await samplerun(['init', 'tab', '--from', 'sample.txt', '--reference', 'ref.js', '--no-explore'], {
    cwd,
  });
  const folder = join(cwd, 'tab');
  const typed = () => loadAssignment(folder).scenarios.map(({ steps }) => steps.map((step) => step.typed));
  return { ...run, cwd, folder, typed };
}

describe.concurrent('a pasted sample run', () => {
  const clean = init(SAMPLE);

  test('is the golden, with what was typed marked', async () => {
    const { exitCode, stdout, folder } = await clean;
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('The reference prints the same as the sample.')]);
    expect(filesOf(folder)['golden/sample-run.txt']).toBe(
      SAMPLE.replace(/chef's pie$|-1\.5/gm, '⟦$&⟧').replace('ends):\n', 'ends): ⟦⟧\n'),
    );
  });

  test.each([
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['no-break spaces', SAMPLE.replaceAll(' ', '\u00a0')],
    ['a byte order mark', `\ufeff${SAMPLE}`],
    [
      'curly quotes and a long dash',
      SAMPLE.replaceAll("'", '’')
        .replace(/"(.*)"/, '“$1”')
        .replaceAll('-', '–'),
    ],
    ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['an indent and no last line end', SAMPLE.trimEnd().replace(/^/gm, '    ')],
    ['a shell around it', `$ gcc tab.c\nstudent@lab:~$ ./a.out\n${SAMPLE}C:\\work>\n`],
  ])('with %s gives the same assignment', async (_, sample) => {
    expect(filesOf((await init(sample)).folder)).toEqual(filesOf((await clean).folder));
  });

  test.each([
    ['a longer banner', `By a sample student\nSection 3\n\n${SAMPLE}`],
    ['no banner', SAMPLE.replace(/.*\n/, '')],
    ['a reworded prompt', SAMPLE.replace('Price: $', 'How much is it? $')],
    ['input below its prompt', SAMPLE.replace(': chef', ':\nchef')],
    ['doubled line ends', SAMPLE.replaceAll('\n', '\n\n')],
    [
      'marks',
      SAMPLE.replace('Price: $-1.5', '⟦-1.5⟧')
        .replace(/chef's pie$/m, '⟦$&⟧')
        .replace(':\n', ':⟦⟧\n'),
    ],
  ])('with %s types the same lines', async (_, sample) => {
    const { typed, exitCode } = await init(sample);
    expect([exitCode, typed()]).toEqual([0, [TYPED]]);
  });

  test('with two runs gives two scenarios', async () => {
    const { typed } = await init(`Sample run 1:\n${SAMPLE}\nSample run 2:\n${SAMPLE.replaceAll("chef's pie", 'tea')}`);
    expect(typed().sort()).toEqual([TYPED, ['tea', '-1.5', '']]);
  });

  test('that stops before the program does has no stage for ending', async () => {
    const { typed, folder, exitCode } = await init(SAMPLE.replace('The tab is closed.\n', ''));
    expect([exitCode, typed()]).toEqual([0, [TYPED.slice(0, 2)]]);
    expect(loadAssignment(folder).stages.map(({ points }) => points)).toEqual([0, 100]);
  });

  test('with no prompts takes no part of an answer for input', async () => {
    const reference = program('say("Total: " + (await ask("")) * 2); await ask(""); say("Done")');
    expect((await init('5\nTotal: 100\nstop\nDone\n', reference)).typed()).toEqual([['5', 'stop']]);
  });

  test('that the reference contradicts is shown beside it', async () => {
    const { stdout, exitCode } = await init(SAMPLE.replace('costs -3', 'costs -4'));
    expect(stdout).toContain(`  - "chef's pie" costs -4\n  + "chef's pie" costs -3\n`);
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining('The reference does not pass "answers"')]);
  });

  test.each([
    ['has lost its line breaks', SAMPLE.replaceAll('\n', ' '), TAB],
    ['has lost its line breaks', SAMPLE.replace(/\n(?=Price|")/g, ' '), TAB],
    ['the reference asks "Item (blank ends):"', 'Something\nelse entirely\n', TAB],
    ['is empty', ' \n', TAB],
    ['is not plain text', '%PDF-1.7\n', TAB],
    ['reads no line', SAMPLE, program('say("Hello")')],
    ['put ^D on a line', '1\n2\n', program('for (;;) await ask("")')],
    ['the reference crashed (Error: no)', SAMPLE, program('await ask("Item (blank ends): "); throw new Error("no")')],
  ])('is refused, and nothing is written: %s', async (message, sample, reference) => {
    const { exitCode, stderr, folder } = await init(sample, reference);
    expect([exitCode, stderr, existsSync(folder)]).toEqual([2, expect.stringContaining(message), false]);
  });

  test('never replaces an assignment', async () => {
    const { exitCode, folder } = await init(SAMPLE, TAB, { 'tab/assignment.yaml': 'mine' });
    expect([exitCode, filesOf(folder)]).toEqual([2, { 'assignment.yaml': 'mine' }]);
  });
});

test.concurrent.each(['pegjump', 'boardsquare'])('the handout of %s gives its own input', async (name) => {
  const [{ golden, goldenFile }] = loadAssignment(name).scenarios;
  const cwd = scratch({ 'sample.txt': readFileSync(goldenFile, 'utf8').replace(/[⟦⟧]/g, '') });
  const reference = join(PACKAGE_ROOT, 'reference', name);
  const { exitCode } = await samplerun(
    ['init', name, '--from', 'sample.txt', '--reference', reference, '--no-explore'],
    { cwd },
  );
  const [made] = loadAssignment(join(cwd, name)).scenarios;
  expect([exitCode, made.steps.map(({ typed }) => typed)]).toEqual([0, golden.turns.map(({ typed }) => typed)]);
});
