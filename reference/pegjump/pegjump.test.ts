import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../harness/index.js';
import { checkJson, fixture, samplerun } from '../../test-helpers/helpers.js';
import {
  canJump,
  countPegs,
  findRefusal,
  HOLES,
  hasPeg,
  isStraightJump,
  jump,
  jumpedHole,
  OPENING,
  parseMove,
} from './rules.js';

const lines = [...HOLES].flatMap((from) => [...HOLES].map((to) => `${from} ${to}`));
const jumps = lines.filter((line) => isStraightJump(parseMove(line)));

test('there are 36 jumps', () => expect(jumps).toHaveLength(36));

test('under random play, a move takes one peg and changes its three holes alone', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...jumps) }, fc.string()), {
        minLength: 150,
        maxLength: 200,
      }),
      (typed) => {
        let board = OPENING;
        for (const move of typed.map(parseMove)) {
          if (findRefusal(board, move)) continue;
          const next = jump(board, move);
          const changed = [...HOLES]
            .map((_, hole) => hole)
            .filter((hole) => hasPeg(board, hole) !== hasPeg(next, hole));
          expect(new Set(changed)).toEqual(new Set([move.from, jumpedHole(move), move.to]));
          expect(countPegs(next)).toBe(countPegs(board) - 1);
          board = next;
        }
        expect(countPegs(board)).toBeGreaterThan(0);
      },
    ),
    { seed: 1 },
  );
});

test('play prints the sample run to the letter, but for the blank line that the handout lacks', async () => {
  const golden = readFileSync(fixture('golden/pegjump/sample-run.txt'), 'utf8');
  const input = [...golden.matchAll(/⟦(.*)⟧/g)].map(([, line]) => `${line}\n`).join('');
  const { stdout } = await samplerun(['play', 'pegjump'], { input });
  expect(stdout).toBe(golden.replace('⟦g b⟧\n', '\n').replace(/⟦.*⟧\n/g, ''));
});

test('play survives any line, and ends cleanly at the end of input', async () => {
  const input = `${fc
    .sample(fc.string({ unit: 'binary' }), { seed: 2, numRuns: 200 })
    .filter((line) => !/x/i.test(line))
    .join('\n')}\na o\n`;
  const { stdout, stderr, exitCode } = await samplerun(['play', 'pegjump'], { input });
  expect([exitCode, stderr]).toEqual([0, '']);
  expect(stdout).toContain('You had 14 left.  Dufus');
});

// verify.test.ts shows that it does so without the flag.
test('the reference scores 55 with --strict', async () => {
  expect(await checkJson(['pegjump', import.meta.dirname, '--strict'])).toMatchObject({
    score: 55,
    review: false,
    exitCode: 0,
  });
});

describe('the scenarios cover the rulings', () => {
  const steps = loadAssignment('pegjump').scenarios.flatMap(({ id, steps }) => {
    let board = OPENING;
    let afterError = false;
    return steps.map(({ typed, checks }) => {
      const move = parseMove(typed);
      const isExit = /^x$/i.test(typed);
      const step = {
        id,
        typed,
        checks,
        move,
        board,
        afterError,
        refusal: isExit ? undefined : findRefusal(board, move),
      };
      afterError = step.refusal !== undefined;
      if (!isExit && !afterError) board = jump(board, move);
      return step;
    });
  });
  const checking = (id) => steps.filter(({ checks }) => checks.includes(id));

  function expectOneFault(board, move) {
    const inRange = move.from >= 0 && move.to >= 0;
    const faults = [
      move.from < 0 || !hasPeg(board, move.from),
      move.to < 0 || hasPeg(board, move.to),
      inRange && !hasPeg(board, jumpedHole(move)),
    ];
    expect(faults.filter(Boolean)).toHaveLength(1);
    expect(!inRange || isStraightJump(move)).toBe(true);
  }

  test.each(['empties-source', 'empties-jumped', 'fills-destination'])('%s is tried on all 36 jumps', (id) => {
    expect(new Set(checking(id).map(({ typed }) => typed))).toEqual(new Set(jumps));
  });

  test.each(['bad-source', 'bad-destination', 'empty-source', 'full-destination', 'empty-jump'])(
    '%s is tried by several routes, with just that fault',
    (error) => {
      const tries = checking(`refuses-${error}`);
      expect(checking(`names-${error}`)).toEqual(tries);
      expect(new Set(tries.map(({ board }) => board)).size).toBeGreaterThan(1);
      for (const { refusal, move, board } of tries) {
        expect(refusal).toBe(error);
        expectOneFault(board, move);
      }
    },
  );

  test('each hole is once the empty source, the full destination and, but for the corners, the empty middle', () => {
    const tries = steps.filter(({ checks }) => checks.some((id) => id.startsWith('refuses-')));
    for (const { board, move } of tries) expectOneFault(board, move);
    const holes = (error, holeOf) =>
      new Set(tries.filter(({ refusal }) => refusal === error).map(({ move }) => holeOf(move))).size;
    expect([
      holes('empty-source', ({ from }) => from),
      holes('full-destination', ({ to }) => to),
      holes('empty-jump', jumpedHole),
    ]).toEqual([15, 15, 12]);
  });

  test('every rating is tried at its count, and "more than 4" at 5 and at 14', () => {
    const counts = (id) => [...new Set(checking(id).map(({ board }) => countPegs(board)))].sort((a, b) => a - b);
    expect([1, 2, 3, 4, 'many'].map((name) => counts(`rating-${name}`))).toEqual([[1], [2], [3], [4], [5, 6, 14]]);
  });

  test('a stuck board, x after an error, X and upper-case moves are all there', () => {
    expect(checking('rating-many').some(({ board }) => !canJump(board))).toBe(true);
    expect(checking('x-after-error').map(({ afterError }) => afterError)).not.toContain(false);
    expect(checking('x-after-error').length).toBeGreaterThan(4);
    expect(checking('upper-x')[0].typed).toBe('X');
    expect(checking('upper-source').map(({ typed }) => typed)).toEqual(expect.arrayContaining(['F A', 'k M', 'N l']));
  });
});
