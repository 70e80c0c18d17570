import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { attempt, exported, gradeTiny, read, resultOf } from '../../test-helpers/classes.js';
import { checkJson, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { feedbackOf } from '../course/export/feedback.js';
import { vetOpening } from '../course/export/hidden.js';
import { Store } from '../course/store/store.js';
import { loadAssignment } from '../index.js';
import { githubAnnotations } from './github.js';
import { gradescopeResults } from './gradescope.js';
import { junitReport } from './junit.js';
import { markdownReport } from './markdown.js';
import { SCREEN_LINES, screenReport } from './screen.js';
import { textReport } from './text.js';

const OPEN_HINT = 'Twice is not the square.';
const HIDDEN_HINT = 'Mind the <b>sign</b> & ``` 100%.';
const SECRET = '-7351';

const doubling = ({ more = '', hint = OPEN_HINT } = {}) =>
  scratch({
    'assignment.yaml': `id: twice\ntitle: Twice\npoints: 4\nstages:
  - id: small
    title: Doubles a small number, such as the one in the handout
    points: 2
    checks:
      - { id: small, title: Small numbers, points: 2, kind: text, hint: ${hint} }
  - id: any
    title: Doubles any number
    points: 2
    checks:
      - id: any
        title: Any number
        points: 2
        kind: text
        hint: |
          ${HIDDEN_HINT.replace(' & ', '\n          & ')}
${more}\n`,
    'three.yaml': 'name: Three\nsample: true\nsteps: [{ type: "3", check: small }]\n',
    'golden/three.txt': 'Number: ⟦3⟧\nTwice that is 6\n',
    'other.yaml': `name: Another\nhidden: true\nsteps: [{ type: "${SECRET}", check: any }]\n`,
    'golden/other.txt': `Number: ⟦${SECRET}⟧\nTwice that is ${SECRET * 2}\n`,
  });

const program = (answer) => `n = int(input("Number: "))\nprint("Twice that is", ${answer})\n`;
const UNSIGNED = program('abs(n) * 2 if n > 0 else 1');
const SQUARE = program('n * n');
const onScreen = (result) => screenReport(result, { colour: false });

describe.skipIf(lacks('python3|python'))('a hint', () => {
  const assignment = doubling();
  let hidden;
  beforeAll(async () => {
    hidden = await checkJson([assignment, scratchFile('a.py', UNSIGNED)]);
  });

  test('for a hidden scenario is in every report, as text, and that of a passed check is in none', () => {
    const reports = [
      [onScreen(hidden), `  Hint: ${HIDDEN_HINT}`],
      [textReport(hidden, loadAssignment(assignment), { colour: false }), `    Hint: ${HIDDEN_HINT}`],
      [markdownReport(hidden), `Hint: ${HIDDEN_HINT}\n\`\`\`\`\n`],
      [junitReport(hidden), 'Hint: Mind the &#60;b&#62;sign&#60;/b&#62; &#38; '],
      [githubAnnotations(hidden, String), `::notice title=Hint for "Any number"::${HIDDEN_HINT.replace('%', '%25')}\n`],
      [gradescopeResults(hidden).tests[1].output, `Hint: ${HIDDEN_HINT}`],
    ];
    for (const [report, line] of reports) {
      expect(report).toContain(line);
      expect(report).not.toContain(OPEN_HINT);
      expect(report).not.toContain(SECRET);
    }
  });

  test.each([{ lost: 0 }, { verdict: 'unsure', undecided: 2 }])('is not shown for a check with %o', (change) => {
    const result = structuredClone(hidden);
    Object.assign(result.stages[1].checks[0], change);
    expect(onScreen(result) + markdownReport(result) + githubAnnotations(result, String)).not.toContain('Hint');
  });

  test('of each further check is shown while the screen has room', () => {
    const result = structuredClone(hidden);
    const [check] = result.stages[1].checks;
    result.stages[1].checks = Array.from({ length: 60 }, (_, at) => ({ ...check, hint: `Advice ${at}.` }));
    const lines = onScreen(result).trimEnd().split('\n');
    expect(lines).toEqual(expect.arrayContaining(['  Hint: Advice 0.', 'Hint for "Any number": Advice 1.']));
    expect(lines).toHaveLength(SCREEN_LINES);
  });

  test('is shown under the portable driver, below a table of long titles', async () => {
    const { stdout } = await samplerun(['check', assignment, scratchFile('a.py', SQUARE), '--driver', 'portable']);
    expect(stdout).toContain(`  Hint: ${OPEN_HINT}\n`);
    expect(stdout).toContain(`✗ Doubles a small number, such as the one in the handout  0 / 2
- Doubles any number                                      0 / 2  not started\n`);
  });

  test('is in a students’ bundle', async () => {
    const cwd = scratch({ 'a.py': SQUARE });
    await samplerun(['bundle', assignment, '--out', 'handout'], { cwd });
    expect((await samplerun(['check', 'handout', 'a.py'], { cwd })).stdout).toContain(`Hint: ${OPEN_HINT}`);
  });

  test.each([
    ['" "', 'expected a sentence for the student'],
    ['[a, b]', 'expected text'],
    ['long '.repeat(101), 'at most 500 characters'],
  ])('that is bad is refused at its line: %#', (hint, expected) => {
    expect(() => loadAssignment(doubling({ hint }))).toThrow(new RegExp(`assignment\\.yaml:9: .*${expected}`));
  });
});

describe.skipIf(lacks('python3|python'))('a class’s feedback', () => {
  const book = scratchFile(
    'book.csv',
    '"Last Name","First Name","Username","Twice [Total Pts: 4 Score] |1"\n"A","Sample","abc1",""\n',
  );
  let out;
  beforeAll(async () => {
    const download = scratch(attempt('abc1', '09-00-00', { 'a.py': UNSIGNED }, { title: 'Twice' }));
    ({ out } = await gradeTiny(doubling({ more: 'due: 2026-02-06 23:59' }), download));
  });
  const uploaded = async (...flags) => (await exported(out, book, '--feedback', ...flags)).rows[1].join();

  test('has the hint, and the hidden input only with --show-hidden', async () => {
    const closed = await uploaded();
    expect(closed).toContain('Hint: Mind the');
    expect(closed).not.toContain(SECRET);
    expect(await uploaded('--show-hidden')).toContain(SECRET);
    for (const page of ['students', 'feedback'])
      expect(read(out, page, 'abc1.html')).toContain('Hint: Mind the &#60;b&#62;sign');
    expect(read(out, 'feedback/abc1.html')).not.toContain(SECRET);
  });

  test('opens the hidden transcript in a page too', () => {
    const store = new Store(out);
    const filled = new Map([[{ student: { id: 'abc1' } }, []]]);
    const [{ page }] = feedbackOf(filled, store, store.assignment(), true);
    expect(page).toContain('<div id="scenario-other">');
    expect(page).toContain(SECRET);
  });

  test('is needed for --show-hidden', async () => {
    const { exitCode, stderr } = await exported(out, book, '--show-hidden');
    expect(exitCode).toBe(2);
    expect(stderr).toContain('it needs --feedback');
  });

  test('stays closed while an extension runs', async () => {
    await samplerun(['override', out, 'abc1', '--until', '2999-01-01 12:00', '--reason', 'Was ill']);
    const file = scratchFile('upload.csv', 'untouched');
    const { exitCode, stderr } = await exported(out, book, '--feedback', '--show-hidden', '--out', file);
    expect(exitCode).toBe(2);
    expect(stderr).toContain('abc1 has an extension until 2999-01-01 12:00');
    expect(readFileSync(file, 'utf8')).toBe('untouched');
  });

  test('has no hint for a check that a TA has waived', async () => {
    await samplerun(['override', out, '--check', 'any', '--waive', '--reason', 'Unclear']);
    expect(resultOf(out, 'abc1').score).toBe(4);
    expect(read(out, 'feedback/abc1.html') + read(out, 'results/abc1.json')).not.toContain('Mind the');
  });
});

describe('opening hidden scenarios', () => {
  const dueHoursAgo = (hours) =>
    `due: ${new Date(Date.now() - hours * 3_600_000).toISOString().slice(0, 16).replace('T', ' ')}`;
  const vet = (more) => vetOpening(loadAssignment(doubling({ more })), []);

  test('waits until the deadline has passed in every time zone', () => {
    expect(() => vet(dueHoursAgo(-100))).toThrow(/The work is due .*in 5 days/s);
    expect(() => vet(dueHoursAgo(6.5))).toThrow('in 6 hours');
    expect(vet(dueHoursAgo(13))).toEqual([]);
  });

  test('warns where work may still come in', () => {
    expect(vet('')).toEqual([expect.stringContaining('no "due" date')]);
    const late = '\nlate: { per-day: 50% }';
    expect(vet(dueHoursAgo(13) + late)).toEqual([expect.stringContaining('late work can still earn points')]);
    expect(vet(dueHoursAgo(40) + late)).toEqual([]);
  });
});
