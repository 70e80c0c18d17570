import type { Example } from '../rule.js';
import { keyOf } from './questions.js';

const CHECKER = 'print("They do not multiply.")';
const FACTORS = { id: 'factors', title: 'Factors', points: 5, kind: 'checker', checker: 'factors.py' };
const CHECKS = [
  { id: 'answers', title: 'Answers', points: 5, kind: 'text' },
  { ...FACTORS, lines: ['[..] = [..] x [..]'] },
];
const EXPECTED = '12 = 3 x 4\nDivisors: 6\n';

/** A program prints this for 12. With no `verdict`, the checker was not asked about it. */
export function factoring(actual: string, verdict?: { passes: boolean; reason?: string }): Omit<Example, 'verdict'> {
  const key = keyOf(Buffer.from(CHECKER), { args: [], typed: ['12'], expected: EXPECTED, actual });
  const other = 'Number: ⟦7⟧\nDivisors: 2\n';
  return {
    goldens: [`Number: ⟦12⟧\n${EXPECTED}`, other],
    program: [`Number: ⟦12⟧\n${actual}`, other],
    files: { [FACTORS.checker]: CHECKER },
    rubric: { stages: [{ id: 'all', title: 'All', points: 10, checks: CHECKS }] },
    seenIn: { 0: { checked: verdict && [{ check: FACTORS.id, turn: 1, key, ...verdict }] } },
  };
}
