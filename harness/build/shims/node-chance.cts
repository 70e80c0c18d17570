// Stands in for Math.random, so that a scenario can say how each draw comes out.
import fs = require('node:fs');

const MODULUS = 2_147_483_647;
const { SAMPLERUN_SEED: seed, SAMPLERUN_DRAWS: given, SAMPLERUN_KEY: key } = process.env;
const draws = given?.split(' ').map(Number) ?? [];
const told = new Set<string>();
let state = Number(seed) * 987_654_321;

if (seed) {
  Math.random = () => {
    const [nth, outcomes] = draws.splice(0, 2);
    const what = nth && outcomes ? 'steered' : 'seeded';
    if (what === 'steered' || !told.has(what)) fs.writeSync(1, `\x1b_${what} ${key}\x1b\\`);
    told.add(what);
    if (nth && outcomes) return (nth - 0.5) / outcomes;
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}
