import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { quickPegJump } from '../../../test-helpers/assignments.js';
import { attempt, DOUBTFUL, grade, SOUND } from '../../../test-helpers/classes.js';
import { lacks, samplerun, scratch, scratchFile } from '../../../test-helpers/helpers.js';
import { readGradebook } from '../../lms/gradebook.js';
import { exportGrades } from './export.js';

const SAVED = {
  plain: (text) => Buffer.from(text),
  'a byte order mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 with tabs': (text) => Buffer.from(`\ufeff${text.replace(/,(?! )/g, '\t')}`, 'utf16le'),
  'Windows-1252 with semicolons': (text) => Buffer.from(text.replace(/,(?! )/g, ';'), 'latin1'),
  'a title and empty rows': (text) => Buffer.from(`Sample course\n\n${text},,,\n\n`),
  'headers in upper case and no last line end': (text) =>
    Buffer.from(text.replace(/.*/, (line) => line.toUpperCase()).trimEnd()),
};

const BOOKS = {
  Blackboard: (a, b) =>
    `"Last Name","First Name","Username","Total [Total Pts: up to 55 Score] |1","Program 2 [Total Pts: 55 Score] |660463"\n"Á, Jr","Sample","ABC1","=1+1","${a ?? 'Needs Grading'}"\n"B","Sample","def2","","${b ?? ''}"\n"C","Sample","away","007","12"\n`,
  Canvas: (a, b) =>
    `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Peg Jump (48211),Current Score\n    Points Possible,,,,,5,55,(read only)\n"Á, Sample",11,,abc1,S,1.50,${a ?? ''},\n"B, Sample",12,,def2,S,EX,${b ?? ''},\n"C, Sample",13,,away,S,,12,\n`,
  Moodle: (a, b) =>
    `Identifier,"Full name","Email address",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n"Participant 11","Sample Á",abc1@example.edu,${a ?? ''},55.00,-,"Two\nlines, ""quoted"""\n"Participant 12","Sample B",def2@example.edu,${b ?? ''},55.00,-,\n"Participant 13","Sample C",away@example.edu,12,55.00,-,\n`,
};

const PEG_JUMP = quickPegJump();

describe.skipIf(lacks('gcc'))('samplerun export', () => {
  const outs = {};
  beforeAll(async () => {
    const downloads = {
      Blackboard: {
        ...attempt('abc1', '09-00-00', { 'a.c': SOUND }),
        ...attempt('def2', '09-00-00', { 'a.c': DOUBTFUL }),
        ...attempt('guest', '09-00-00', {}),
      },
      Canvas: { 'ásample_11_1_a.c': SOUND, 'bsample_12_2_a.c': DOUBTFUL, guest_14_3_a: '' },
      Moodle: {
        'Sample Á_11_assignsubmission_file/a.c': SOUND,
        'Sample B_12_assignsubmission_file/a.c': DOUBTFUL,
        guest_14_assignsubmission_file_a: '',
      },
    };
    for (const [platform, files] of Object.entries(downloads))
      outs[platform] = (await grade(PEG_JUMP, scratch(files))).out;
  });

  async function exported(platform, bytes, ...args) {
    const [book, file] = [scratchFile('book.csv', bytes), join(scratch(), 'upload.csv')];
    const run = await samplerun(['export', outs[platform], book, '--out', file, ...args]);
    expect(readFileSync(book).equals(Buffer.from(bytes))).toBe(true);
    return { ...run, written: run.exitCode === 0 ? readFileSync(file).toString('latin1') : undefined };
  }

  const cases = Object.keys(BOOKS).flatMap((platform) => Object.keys(SAVED).map((way) => [platform, way]));
  test.each(cases)('%s, saved with %s, changes in the one column only', async (platform, way) => {
    const book = scratchFile('book.csv', SAVED[way](BOOKS[platform]()));
    const { file, warnings } = await exportGrades(outs[platform], book, { onMove() {} });
    const stderr = warnings.join('\n');
    expect(readFileSync(file, 'latin1')).toBe(SAVED[way](BOOKS[platform](50, 48)).toString('latin1'));
    expect(stderr).toMatch(/review is still open.*\(1\)/);
    expect(stderr).toMatch(/not in the gradebook \(1\): guest/);
    expect(stderr).toMatch(/no submission.*\(1\).*away/);
  });

  test('an excused student stays so, and a replaced grade and another maximum are warned of', async () => {
    const { written, stderr } = await exported('Canvas', BOOKS.Canvas('EX', 40).replace(',55,', ',100,'));
    expect(written).toBe(Buffer.from(BOOKS.Canvas('EX', 48).replace(',55,', ',100,')).toString('latin1'));
    for (const words of ['Excused', '(40 → 48)', 'out of 100']) expect(stderr).toContain(words);
  });

  test('a translated worksheet needs its column named, and keeps its decimal comma', async () => {
    await samplerun(['override', outs.Moodle, 'Sample B', '--stage', 'move', '--points', '14.5', '--reason', 'r']);
    const sheet = (a, b) =>
      `Identificador;Nombre;Estado;Nota;Nota maxima;Cambio\nParticipante11;A;-;${a};55,00;-\nParticipante12;B;-;${b};55,00;-\n`;
    expect((await exported('Moodle', sheet('', ''))).stderr).toContain('--column');
    expect((await exported('Moodle', sheet('', ''), '--column', 'nota')).written).toBe(sheet('50', '47,5'));
  });

  test.each([
    [
      'two columns that could be meant',
      BOOKS.Canvas().replace('Peg Jump', 'Lab'),
      [],
      /--column.*Quiz \(1\)\n {2}Lab/s,
    ],
    ['a column of ids', BOOKS.Canvas(), ['--column', 'ID'], /names no grade column/],
    ['another course', 'Student,ID,Section,Lab (1)\nNobody,99,S,\n', [], /No student of/],
    ['no known header', 'a,b\n1,2\n', [], /no header row/],
    ['an open quote', 'Username,Grade\n"abc1,\n', [], /not valid CSV/],
    ['a workbook', 'PK\x03\x04', [], /Save it as CSV/],
  ])('a gradebook with %s gets its cause', async (_, text, args, cause) => {
    expect(await exported('Canvas', text, ...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(cause),
    });
  });
});

test.each(Object.keys(SAVED))('a roster saved with %s names the same people', (way) => {
  const { people } = readGradebook(
    scratchFile('roster.csv', SAVED[way]('Name,NetID\n"Á, Sample",abc1 \nSample B,007\nName,NetID\nTotal,2\n-,-\n')),
  );
  expect(people).toMatchObject([
    { name: 'Á, Sample', username: 'abc1' },
    { name: 'Sample B', username: '007' },
  ]);
});
