import { expect, test } from 'vitest';
import { scratch } from '../../test-helpers/helpers.js';
import { judgeEdited, replacing } from '../../test-helpers/transcripts.js';
import { loadAssignment } from '../index.js';
import { questionsOf } from './questions.js';

const stage = (id, points, more) =>
  `  - { id: ${id}, title: ${id}, points: ${points}, checks: [{ id: ${id}, title: ${id}, points: ${points}, kind: text, ${more} }] }`;

test('the stages that an unfinished program does not get to are one question', () => {
  const assignment = loadAssignment(
    scratch({
      'assignment.yaml': [
        'id: a\ntitle: A\npoints: 9\nordinary: twice\nstages:',
        stage('twice', 2, ''),
        stage('half', 3, 'needs: twice'),
        stage('square', 4, 'needs: twice'),
      ].join('\n'),
      'one.yaml': 'name: One\nsteps: [3, 5, { type: h8, check: half }, { type: s7, check: square }]',
      'golden/one.txt': '> ⟦3⟧\nTwice: 6\n> ⟦5⟧\nTwice: 10\n> ⟦h8⟧\nHalf: 4\n> ⟦s7⟧\nSquare: 49\n> ⟦\n',
    }),
  );
  const result = judgeEdited(
    assignment,
    replacing(['Twice: 10', 'Twice: 11'], ['Half: 4\n', ''], ['Square: 49\n', '']),
  );
  const [question, ...others] = questionsOf({ ...result, student: { id: 'sample' } });
  expect([question.detail, others]).toEqual(['"half", "square": 7 for review', []]);
  const given = question.answers.map(({ requests }) => requests.map(({ stage, points }) => `${stage} ${points}`));
  expect(given).toEqual([
    ['half 3', 'square 4'],
    ['half 0', 'square 0'],
  ]);
});
