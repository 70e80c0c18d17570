// Each LMS's download and gradebook, through the real commands. fixtures/downloads/ is model-written.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { zip } from '../../test-helpers/archives.js';
import { attempt, exported, gradeTiny, read, resultOf, rowsOf, scoresOf } from '../../test-helpers/classes.js';
import { fixture, lacks, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { Budget } from '../intake/files.js';
import { readZip } from '../intake/zip.js';

const postage = (more = '') =>
  scratch({
    'assignment.yaml': `id: postage\ntitle: Postage\npoints: 20\nordinary: [prices]\n${more}
stages: [{ id: prices, title: Prices, points: 20, checks: [{ id: prices, title: It prices, points: 20, kind: text }] }]`,
    'one.yaml': 'name: Nothing to send\nsample: true\nsteps: [0]',
    'golden/one.txt': 'Weight in grams (0 to finish): ⟦0⟧\nTotal: $0.00\n',
  });
const POSTAGE = postage();
const RIGHT = 'input("Weight: ")\nprint("Total: $0.00")\n';

const download = (name) => fixture('downloads', name);
const gradesIn = ({ rows }, column) => rows.slice(1).map((row) => row[rows[0].indexOf(column)]);

async function unzipped(bytes) {
  const files = await readZip(bytes, 'zip', new Budget('zip'));
  return Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes)]));
}

/** The feedback zip's names. Each file must speak of its own student, and of no other. */
async function feedbackNames(out, students) {
  const files = Object.entries(await unzipped(readFileSync(join(out, 'upload-feedback.zip'))));
  expect(files.map(([, bytes]) => [...new Set(students.filter((name) => bytes.includes(name)))])).toEqual(
    students.map((name) => [name]),
  );
  return files.map(([path]) => path);
}

describe.skipIf(lacks('python3')).concurrent('a class from', () => {
  test('Moodle, in groups, gives each member the group’s score and feedback', async () => {
    const book = download('moodle-group.csv');
    const { out, stdout } = await gradeTiny(POSTAGE, download('moodle-group.zip'), { args: ['--roster', book] });
    expect(scoresOf(out)).toEqual({ 'Default group': '20', 'Team Blue_1': '0', 'Team Red_3': '20' });
    expect(stdout).toMatch(/Default group: Moodle keeps one submission/);
    expect(stdout).toMatch(/Team Blue_1: Scored 0\. \S/);
    const upload = await exported(out, book, '--only-column', '--feedback');
    expect(upload.rows[0]).toEqual([
      'Identifier',
      'Full name',
      'Email address',
      'Grade',
      'Last modified (grade)',
      'Feedback comments',
    ]);
    expect(gradesIn(upload, 'Grade')).toEqual(['20', '20', '0', '0']);
    expect(upload.stderr).toMatch(/not in the gradebook \(1\): Default group, scored 20/);
    expect(upload.stdout).not.toContain('Upload multiple feedback files in a zip');
    expect(existsSync(join(out, 'upload-feedback.zip'))).toBe(false);
    expect(gradesIn(upload, 'Feedback comments').map((text) => /\d+ \/ 20/.exec(text)[0])).toEqual(
      ['20', '20', '0', '0'].map((score) => `${score} / 20`),
    );
    expect(await exported(out, download('moodle.csv'))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/Group column.*Team Red_3 \(Cy Sample/),
    });
  });

  test('Moodle reads subfolders, and sends typed text to a TA', async () => {
    const { out, stdout } = await gradeTiny(POSTAGE, download('moodle-subfolder.zip'));
    expect(stdout).toContain('Di Sample_4: Waits for you. Text or a link was handed in');
    expect(rowsOf(out).at(-1)).toMatchObject({ review: 'yes', undecided: '20' });
    expect(read(out, 'students/Di Sample_4.html')).toContain('CENTS_PER_100_GRAMS');
    expect(resultOf(out, 'Bob Sample_2').student.comment).toBe('hi');
    const upload = await exported(out, download('moodle.csv'), '--feedback');
    expect(upload.stdout).toMatch(/Allow updating records.*Upload multiple feedback files in a zip/s);
    expect(await feedbackNames(out, ['Ann', 'Bob', 'Cy'])).toEqual(
      ['Ann Sample_1', 'Bob Sample_2', 'Cy Sample_3'].map((who) => `${who}_assignsubmission_file/feedback.html`),
    );
    expect(gradesIn(upload, 'Grade')).toEqual(['20', '20', '20', '']);
    expect(upload.stderr).toMatch(/^! Not graded, and left as they were \(1\): Di Sample_4 .*\n$/);
  });

  test('Blackboard in Dutch has its feedback in a column', async () => {
    const { out } = await gradeTiny(POSTAGE, download('blackboard-poging.zip'));
    expect(scoresOf(out)).toEqual({ ann1: '20', bob2: '20' });
    const { rows, stdout, stderr } = await exported(out, download('blackboard.xls'), '--feedback');
    expect(stdout).toMatch(/Ultra, upload it from the Gradebook page.*Ultra may not take that column/s);
    expect(rows[0].join()).toBe(
      'Last Name,First Name,Username,Student ID,Postage [Total Pts: 20 Score] |13,Grading Notes,Notes Format,Feedback to Learner,Feedback Format',
    );
    expect(rows[1].slice(2)).toEqual([
      'ann1',
      '1',
      '20',
      '',
      'SMART_TEXT',
      expect.stringMatching(/^<pre>[ -~]*20 \/ 20[ -~]*$/),
      'SMART_TEXT',
    ]);
    expect(rows[1].join()).not.toMatch(/bob/i);
    expect(stderr).toContain('bob2 (Needs Grading(12.00) → 20)');
  });

  test('Blackboard lets any username stand in a file’s name, and tells two domains apart', async () => {
    const handIn = (id, name = id) => attempt(id, '09-00-00', { [`lab${name}.py`]: RIGHT });
    const files = { ...handIn('sample.2'), ...handIn('sample.c'), ...handIn('ab1'), ...handIn('cd2@a.example', 'cd2') };
    const { out } = await gradeTiny(
      postage('file: lab{netid}.py\nrules: { file-name: { deduction: 5 } }'),
      scratch(files),
    );
    expect(Object.values(scoresOf(out))).toEqual(['20', '20', '20', '20']);
    const book = 'Email,Postage\nab1@a.example,\nab1@b.example,\ncd2@b.example,\ncd2@a.example,\n';
    const upload = await exported(out, scratchFile('book.csv', book));
    expect(gradesIn(upload, 'Postage')).toEqual(['', '', '', '20']);
    expect(upload.stderr).toContain('could be meant (1): ab1 (ab1@a.example or ab1@b.example), scored 20');
  });

  test('Brightspace has one row a student, and a match by name stays listed after a roster', async () => {
    const book = download('brightspace.csv');
    const roster = scratchFile('roster.csv', `${read(book)}Exported on 9 February,,,,,\r\n,,Total,,2,\r\n`);
    const { out } = await gradeTiny(POSTAGE, download('brightspace.zip'), { args: ['--roster', roster] });
    expect(scoresOf(out)).toEqual({ 'Ann Sample_1001': '20', 'Bob Sample_1002': '20' });
    expect(resultOf(out, 'Ann Sample_1001').student).toMatchObject({ netid: 'ann1', handedIn: '2026-02-03 23:05:00' });
    const { rows, stderr } = await exported(out, book, '--only-column', '--feedback');
    expect(rows.slice(1).map(String)).toEqual(['#900001,#ann1,Sample,Ann,20,#', '#900002,#bob2,Sample,Bob,20,#']);
    expect(stderr).toMatch(/out of 10.*Matched by name alone \(2\)/s);
    expect(await feedbackNames(out, ['Ann', 'Bob'])).toEqual([
      '1001-555 - Ann Sample - Feb 3, 2026 1105 PM/feedback.html',
      '1002-555 - Bob Sample - Feb 2, 2026 1000 AM/feedback.html',
    ]);
  });

  test('Canvas keeps a hyphen that the handout asks for', async () => {
    const { out } = await gradeTiny(
      postage('file: lab-3.py\nrules: { file-name: { deduction: 5 } }'),
      download('canvas-hyphen.zip'),
    );
    for (const id of ['sampleann_101', 'samplebob_102'])
      expect(resultOf(out, id)).toMatchObject({ score: 20, findings: [], submission: { main: 'lab-3.py' } });
  });

  test('Canvas, in groups, fills one member’s row and says how the others get it', async () => {
    const files = await unzipped(readFileSync(download('canvas-group.zip')));
    const { out } = await gradeTiny(
      POSTAGE,
      scratch({ ...files, 'team_3_102_9003_a.zip': await zip({ 'own.py': RIGHT }) }),
    );
    expect(scoresOf(out)).toEqual({ team_1_101: '20', team_2_103: '0', team_3_102: '20' });
    const upload = await exported(out, download('canvas.csv'), '--feedback');
    expect(gradesIn(upload, 'Postage (501)').slice(2)).toEqual(['20', '20', 'EX', '']);
    expect(upload.stderr).toMatch(/Canvas passes it on to the others.*team_1_101 → Sample, Ann/);
    expect(upload.stderr).toContain('Canvas takes their old cells as changes');
    const sent = await unzipped(readFileSync(join(out, 'upload-feedback.zip')));
    expect(Object.keys(sent)).toEqual([
      'team1_101_9001_feedback.txt',
      'team2_103_9002_feedback.txt',
      'team3_102_9003_feedback.zip',
    ]);
    expect(`${sent['team1_101_9001_feedback.txt']}`).toContain('20 / 20');
    expect(`${sent['team2_103_9002_feedback.txt']}`).not.toContain('20 / 20');
    expect(`${(await unzipped(sent['team3_102_9003_feedback.zip']))['feedback.html']}`).not.toMatch(/team_[12]/);
  });

  test('Canvas, graded anonymously, says what to do', async () => {
    const { out, stdout } = await gradeTiny(POSTAGE, download('canvas-anon.zip'));
    const { exitCode, stderr } = await exported(out, download('canvas.csv'));
    for (const said of [stdout, stderr]) expect(said).toMatch(/Anonymous work cannot be matched.*download again/);
    expect(exitCode).toBe(2);
  });

  test('Canvas leaves other columns out, and spares the grades of a column with another name', async () => {
    const { out } = await gradeTiny(POSTAGE, download('canvas.zip'));
    const only = await exported(out, download('canvas.csv'), '--only-column');
    expect(only.rows[0].join()).toBe('Student,ID,SIS User ID,SIS Login ID,Section,Postage (501)');
    expect(gradesIn(only, 'Postage (501)')).toEqual(['Manual Posting', '20.00', '20', '20', 'EX', '20']);
    expect(only.stderr).not.toContain('old cells');
    const book = scratchFile('book.csv', read(download('canvas-other-column.csv')).replace('bob2,S1,', '$&B+'));
    const guessed = await exported(out, book);
    expect(guessed.stderr).toMatch(/"Quiz 1 \(500\)" does not look like this assignment.*samplebob_102 \(B\+\)/s);
    expect(gradesIn(guessed, 'Quiz 1 (500)')).toEqual(['20.00', '20', 'B+']);
    const named = await exported(out, book, '--column', 'Quiz 1');
    expect([gradesIn(named, 'Quiz 1 (500)'), named.stderr]).toEqual([
      ['20.00', '20', '20'],
      expect.stringContaining('(B+ → 20)'),
    ]);
  });
});
