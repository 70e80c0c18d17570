import type { Kind } from './kind.js';

/** A range that is one too wide or too narrow shows only at its ends. */
export const OTHER_DRAWS: Kind = {
  id: 'other-draws',
  title: 'A random draw comes out otherwise',
  isMild: true,
  vary({ from, entries }, { chance }) {
    const draws = from.setup?.random ?? [];
    const chosen = chance.some([...draws.keys()]);
    const random = draws.map((draw, at) => {
      const outcomes = Number(draw.split(' of ')[1]);
      return chosen.includes(at) ? `${chance.pick([1, outcomes, chance.between(1, outcomes)])} of ${outcomes}` : draw;
    });
    return random.join() === draws.join() ? undefined : { from, entries, random };
  },
};
