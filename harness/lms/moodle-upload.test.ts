import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { CUTS_NAMES, greeter, greetingAssignment } from '../../test-helpers/assignments.js';
import { gradeTiny, read } from '../../test-helpers/classes.js';
import { scratch, scratchFile } from '../../test-helpers/helpers.js';
import { exportGrades } from '../course/export/export.js';

const ENGLISH =
  'Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments';
const SPANISH = 'Identificador,Nombre,Grupo,Nota,Nota máxima,Se puede cambiar,Última modificación (nota),Comentarios';
// Each group's number is that of a participant in the other.
const ROWS = `
Participant 1,Ann Sample,Red,,10,Yes,-,
Participant 2,Bob Sample,Blue,,10,Yes,-,Old words
Participant 3,Cy Sample,Green,9,10,Yes,-,Graded by hand
`;
const DOWNLOADS = {
  'by group': ['Red_2_assignsubmission_file', 'Blue_1_assignsubmission_file'],
  'by member': ['Red-Ann Sample_1_assignsubmission_file', 'Blue-Bob Sample_2_assignsubmission_file'],
  'in a plain folder': ['Ann Sample', 'Bob Sample'],
};

const outs = {};
beforeAll(async () => {
  for (const [kind, [ann, bob]] of Object.entries(DOWNLOADS)) {
    const download = scratch({ [`${ann}/a.js`]: greeter(), [`${bob}/a.js`]: CUTS_NAMES });
    outs[kind] = (await gradeTiny(greetingAssignment(), download)).out;
  }
});

function exported(kind, sheet, options) {
  const column = sheet.startsWith(SPANISH.slice(0, 20)) ? 'Nota' : undefined;
  return exportGrades(outs[kind], scratchFile('sheet.csv', sheet), { column, onMove() {}, ...options });
}

test.each(Object.keys(DOWNLOADS).flatMap((kind) => [ENGLISH, SPANISH].map((header) => [kind, header])))(
  'groups filed %s get their feedback by row and never in a zip, under %s',
  async (kind, header) => {
    const zip = join(outs[kind], 'upload-feedback.zip');
    writeFileSync(zip, 'from an earlier export');
    const { file, warnings } = await exported(kind, header + ROWS, { feedback: true });
    expect(parse(read(file)).map((row) => row.at(-1))).toEqual([
      header.split(',').at(-1),
      expect.stringMatching(/^<pre>.*Score: 10 \/ 10/),
      expect.stringMatching(/^<pre>.*Score: 7\.5 \/ 10/),
      'Graded by hand',
    ]);
    expect(read(file)).not.toMatch(/zyxwv/i);
    expect(warnings).toContainEqual(expect.stringMatching(/^An earlier comment was replaced \(1\): Bob/));
    expect(existsSync(zip)).toBe(false);
  },
);

test.each([ENGLISH, SPANISH])('groups’ feedback is refused without the last column of %s', async (header) => {
  const sheet = (header + ROWS).replace(/,[^,\n]*$/gm, '');
  await expect(exported('by group', sheet, { feedback: true })).rejects.toThrow('Turn that feedback type on');
});

test.each([ENGLISH, SPANISH])('each grade above the maximum is named, under %s', async (header) => {
  const { warnings } = await exported('by group', header + ROWS.replaceAll(',10,', ',8,'));
  expect(warnings).toContainEqual(expect.stringMatching(/^Moodle will skip.*maximum of 8.*\(1\): Ann/));
});

test('each locked grade is named', async () => {
  const { warnings } = await exported('by group', ENGLISH + ROWS.replace('Yes,-,Old', 'No,-,Old'));
  expect(warnings).toContainEqual(expect.stringMatching(/^Moodle will skip.*locked.*\(1\): Bob/));
});
