import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../harness/index.js';
import { checkJson, fixture, samplerun } from '../../test-helpers/helpers.js';
import { EMPTY, isRight, isSolved, place } from './rules.js';

const SQUARES = { 1: '123', 2: '456', 3: '789', a: '147', b: '258', c: '369' };

test('under random play, a word fills its three squares and no other', () => {
  const move = fc.tuple(fc.constantFrom(...'123abcABC'), fc.stringMatching(/^[a-zA-Z]{3}$/));
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      let board = EMPTY;
      for (const [where, word] of moves) {
        const written = [...SQUARES[where.toLowerCase()]].map((square, at) => [`p${square}`, word[at].toLowerCase()]);
        const next = place(board, `${where} ${word}`);
        expect(next).toEqual({ ...board, ...Object.fromEntries(written) });
        board = next;
      }
    }),
    { seed: 1 },
  );
});

test('any other line is refused', () => {
  fc.assert(
    fc.property(fc.string(), (line) => /^[1-3a-c] ...$/i.test(line) || place(EMPTY, line) === undefined),
    { seed: 1, examples: [['1-ago'], ['d cat'], ['1 agos']] },
  );
});

test('play prints the sample run to the letter', async () => {
  const golden = readFileSync(fixture('golden/boardsquare/sample-run.txt'), 'utf8');
  const input = [...golden.matchAll(/⟦(.*)⟧/g)].map(([, line]) => `${line}\n`).join('');
  expect((await samplerun(['play', 'boardsquare'], { input })).stdout).toBe(golden.replace(/⟦.*⟧\n/g, ''));
});

test('play survives any line, and ends cleanly at the end of input', async () => {
  const input = fc.sample(fc.string({ unit: 'binary' }), { seed: 2, numRuns: 200 }).join('\n');
  const { stdout, stderr, exitCode } = await samplerun(['play', 'boardsquare'], { input });
  expect([exitCode, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Exiting Program\.\.\.\n$/);
});

// verify.test.ts shows that it does so without the flag.
test('the reference scores 55 with --strict', async () => {
  expect(await checkJson(['boardsquare', import.meta.dirname, '--strict'])).toMatchObject({
    score: 55,
    undecided: 0,
    exitCode: 0,
  });
});

describe('the scenarios cover the rulings', () => {
  const steps = loadAssignment('boardsquare').scenarios.flatMap(({ id, steps }) => {
    let board = EMPTY;
    return steps.map(({ typed, checks }) => {
      const step = { id, typed, checks, board };
      board = place(board, typed) ?? board;
      return step;
    });
  });
  const checking = (...ids) => steps.filter(({ checks }) => ids.some((id) => checks.includes(id)));
  const places = (...ids) => [...new Set(checking(...ids).map(({ typed }) => typed[0]))].sort().join('');

  test('all six rows and columns are filled, and overwritten', () => {
    expect([places('fills-row', 'fills-column'), places('overwrites')]).toEqual(['123abc', '123abc']);
    expect(places('upper-move')).toMatch(/A.*C/);
  });

  test('each of the nine positions is the only wrong one at some check', () => {
    const wrong = checking('marks-wrong').map(({ board }) =>
      Object.keys(board)
        .filter((square) => !isRight(board, square))
        .join(),
    );
    expect(wrong).toEqual(expect.arrayContaining(Object.keys(EMPTY)));
  });

  test.each(['refuses-short', 'refuses-long', 'refuses-start'])('%s is tried on several lines and boards', (id) => {
    expect(new Set(checking(id).map(({ typed }) => typed)).size).toBeGreaterThan(1);
    expect(new Set(checking(id).map(({ board }) => JSON.stringify(board))).size).toBeGreaterThan(1);
    for (const { typed } of checking(id)) expect(typed.length === 5).toBe(id === 'refuses-start');
  });

  test('the win is reached by rows and by columns, and both commands come in three letter cases', () => {
    expect(
      checking('congratulates')
        .filter(({ board }) => isSolved(board))
        .map(({ id }) => id),
    ).toEqual(['sample-run', 'columns', 'rows']);
    expect(steps.map(({ typed }) => typed)).toEqual(
      expect.arrayContaining(['exit', 'EXIT', 'Exit', 'check', 'CHECK', 'Check']),
    );
  });
});
