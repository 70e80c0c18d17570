import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../test-helpers/classes.js';
import { scratch, scratchFile } from '../../test-helpers/helpers.js';
import { fill } from '../course/export/fill.js';
import { applyRoster } from '../course/grading/roster.js';
import { Notes } from '../support/notes.js';
import { findColumn } from './column.js';
import { readClass } from './download.js';
import { readGradebook } from './gradebook.js';
import { matchClass } from './match.js';

// Few names and small numbers, so that namesakes are common and a group's number is often a person's too.
const GROUPS = ['Team 1', 'Team 12', 'Team_Red', 'Équipe: 3', 'Ann Sample'];
const classes = fc.record({
  hasRoster: fc.boolean(),
  people: fc
    .uniqueArray(
      fc.record({
        number: fc.integer({ min: 1, max: 12 }),
        first: fc.constantFrom('Ann', 'Ánn', 'Bo', 'Zoë Li'),
        last: fc.constantFrom('Sample', 'O’Sample', 'Sample-Müller'),
        group: fc.nat(GROUPS.length - 1),
        uploads: fc.nat(2),
      }),
      { selector: ({ number }) => number, minLength: 2 },
    )
    .map((all) => all.map((one) => ({ ...one, name: `${one.first} ${one.last}`, login: `s.${one.number}` })))
    .filter((all) => all.some(({ uploads }) => uploads > 0)),
});

// A "program" is the score that it should get. An earlier attempt holds a wrong one.
const OLD = '999';
const canvasName = (name) => name.toLowerCase().replace(/[^\p{L}\d_]/gu, '');
const teamOf = (one, all) => all.filter(({ group, uploads }) => group === one.group && uploads > 0);
const blackboardFiles = (id, { uploads, name }, score) => ({
  ...(uploads > 1 && attempt(id, '09-00-00', { 'a.c': OLD }, { name })),
  ...attempt(id, '21-00-00', { 'a.c': score }, { name }),
});
const brightspaceFiles = (who, { number, uploads }, score) => ({
  [`${number}-5 - ${who} - Oct 1, 2026 905 AM/a.c`]: score,
  ...(uploads > 1 && { [`${number}-5 - ${who} - Sep 30, 2026 1005 PM/a.c`]: OLD }),
});
const canvasRow = (one) => ({
  Student: `${one.last}, ${one.first}`,
  ID: 100 + one.number,
  Section: 'S',
  'Lab (1)': '',
});
const brightspaceRow = ({ login, first, last }) => ({
  Username: `#${login}`,
  'Last Name': last,
  'First Name': first,
  'Lab Points Grade': '',
  'End-of-Line Indicator': '#',
});
const moodleTeam = ({ group }, score) => ({
  [`${GROUPS[group].replace('_', ' ').replace(':', '')}_${group + 1}_assignsubmission_file/a.c`]: score,
});

/** `isSure` says that the shape holds an id, so nobody may be left out. */
const SHAPES = {
  Blackboard: {
    isSure: true,
    files: (one, score) => blackboardFiles(one.login, one, score),
    row: ({ last, first, login }) => ({ 'Last Name': last, 'First Name': first, Username: login, 'Lab |1': '' }),
  },
  'Blackboard, with a list of addresses': {
    files: (one, score) => blackboardFiles(`s${one.number >> 1}@${one.number % 2}.example`, one, score),
    row: ({ number, name }) => ({ Name: name, Email: `s${number >> 1}@${number % 2}.example`, Lab: '' }),
    isSure: true,
  },
  Canvas: {
    isSure: true,
    files: ({ last, first, number, uploads }, score) => ({
      [`${canvasName(last + first)}_${uploads > 1 ? 'LATE_' : ''}${100 + number}_${9000 + number}_${first === 'Bo' ? '2_' : ''}a-1.c`]:
        score,
    }),
    row: canvasRow,
  },
  'Canvas, in groups': {
    inGroups: true,
    files: (one, score, all) =>
      teamOf(one, all)[0] === one && {
        [`team_${101 + one.group}_${100 + one.number}_${9000 + one.number}_a.c`]: score,
      },
    row: canvasRow,
  },
  Moodle: {
    isSure: true,
    files: ({ name, number }, score) => ({ [`${name}_${number}_assignsubmission_file/src/a.c`]: score }),
    row: ({ name, number }) => ({ Identifier: `Participant ${number}`, 'Full name': name, Grade: '' }),
  },
  'Moodle, in groups': {
    isSure: true,
    inGroups: true,
    files: moodleTeam,
    row: ({ name, number, group }) => ({
      Identifier: `Participant ${number}`,
      'Full name': name,
      Group: GROUPS[group],
      Grade: '',
    }),
  },
  'Moodle, in groups and in Spanish': {
    inGroups: true,
    files: moodleTeam,
    row: ({ name, number, group }) => ({
      Identificador: `Participante${number}`,
      Nombre: name,
      Estado: '-',
      Grupo: GROUPS[group],
      Lab: '',
      'Cambio (nota)': '-',
    }),
  },
  Brightspace: { files: (one, score) => brightspaceFiles(one.name, one, score), row: brightspaceRow },
  'Brightspace, with usernames': {
    isSure: true,
    files: (one, score) => brightspaceFiles(`${one.login} ${one.name}`, one, score),
    row: brightspaceRow,
  },
};

test.each(Object.keys(SHAPES))(
  '%s: each cell holds its own student’s score, and the rest are listed',
  async (shape) => {
    const { files, row, inGroups, isSure } = SHAPES[shape];
    const property = fc.asyncProperty(classes, async ({ people, hasRoster }) => {
      const scoreOf = (one) => `${inGroups ? one.group + 1 : one.number}`;
      const entries = people.filter(({ uploads }) => uploads > 0).map((one) => files(one, scoreOf(one), people));
      const download = scratch(Object.assign({}, ...entries));
      const gradebook = scratchFile('book.csv', stringify(people.map(row), { header: true }));

      const { platform, handedIn } = await readClass(download, () => false);
      const list = { platform, students: handedIn.map(({ student }) => student) };
      if (hasRoster) applyRoster(gradebook, list);
      const book = readGradebook(gradebook);
      const [matches, column, notes] = [matchClass(list, book), findColumn(book, [['Lab']]), new Notes()];
      for (const { student, read } of handedIn) {
        const score = Number(Buffer.from((await read()).files[0].bytes));
        const filled = fill(
          { student, result: { student, score, stages: [], findings: [] } },
          matches.get(student),
          column,
          notes,
        );
        if (filled.length === 0 || shape === 'Brightspace') expect(notes.lines().join()).toContain(student.id);
      }
      for (const [at, one] of people.entries()) {
        const own = (inGroups ? teamOf(one, people).length : one.uploads) > 0 ? scoreOf(one) : '';
        expect(isSure ? [own] : [own, '']).toContain(book.sheet.rows[at + 1][column.index].text);
      }
    });
    await fc.assert(property, { seed: 13, numRuns: 20 });
  },
);

test.each([
  ['Lab 1', ['Lab 10', 'Lab 1.2', 'Week 2: Lab01'], 2],
  ['Peg Jump', ['PegJump again', 'pegjump'], 1],
  ['Lab 3: Postage', ['Lab', 'Lab 2', 'Lab 3'], 2],
])('the column of "%s" among %j', (name, titles, at) => {
  const headers = titles.map((title, id) => `${title} (${id})`);
  const book = readGradebook(scratchFile('book.csv', `Student,ID,Section,${headers}\nSample,1,S\n`));
  expect(findColumn(book, [[name]])).toMatchObject({ header: headers[at], isMeant: true });
});
