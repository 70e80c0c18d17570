import type { Memory } from '../../model/transcript.js';
import type { Example } from '../rule.js';

const check = (id: string, kind: string) => ({ id, title: id, points: 5, kind });
const stage = (id: string, kind: string) => ({ id, title: id, points: 5, checks: [check(id, kind)] });

export const LEAK: Memory = { is: 'leak', message: 'It is never freed.', turn: 1 };

/** Two scenarios that end, with a text check and a `clean` one. */
export const withMemorySeen = (memory?: Memory): Omit<Example, 'verdict'> => ({
  goldens: ['Number: ⟦3⟧\nSquared: 9\n', 'Number: ⟦5⟧\nSquared: 25\n'],
  rubric: { stages: [stage('answers', 'text'), stage('memory', 'clean')] },
  seen: { memory },
});
