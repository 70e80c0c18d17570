import { expect, test } from 'vitest';
import { lacks, samplerun, scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../assignment/load.js';
import { cheatsFor } from './cheats.js';

test.each(['pegjump', 'boardsquare'])('verify tries on %s a repeater, all the answers and random boards', (name) => {
  const assignment = loadAssignment(name);
  const [scenario] = assignment.scenarios;
  const cheats = cheatsFor(assignment);
  const outputs = (what) => cheats[what](scenario).turns.map(({ output }) => output);
  expect(outputs('repeats its input')).toEqual(scenario.steps.map(({ typed }) => `${typed}\n`));
  for (const { output } of scenario.golden.turns)
    expect(outputs('prints all the goldens’ answers')[0]).toContain(output);
  expect(new Set(outputs('draws random boards')).size).toBeGreaterThan(3);
});

const SHELF = `jars = list("abcdefghi")
def draw():
    for at in 0, 3, 6: print(*jars[at:at + 3])
draw()
for _ in range(3):
    jar = input("Take: ")
    if jar in jars: jars[jars.index(jar)] = "."
    else: print("No such jar.")
    draw()
print(9 - jars.count("."), "jars stay on the shelf.")
`;
const shelfAfter = (taken) => 'a b c\nd e f\ng h i\n'.replace(new RegExp(`[${taken}]`, 'g'), '.');

test.skipIf(lacks('python3|python'))('a lucky hit of the random boards does not refuse a sound game', async () => {
  const turns = ['a', 'ae', 'aeh'].map((taken) => `Take: ${taken.at(-1)}\n${shelfAfter(taken)}`);
  const run = `${shelfAfter('z')}${turns.join('')}6 jars stay on the shelf.\n`;
  const cwd = scratch({ 'shelf.py': SHELF, 'run.txt': run });
  await samplerun('init a --from run.txt --reference shelf.py --points 20 --no-explore'.split(' '), { cwd });
  for (const jars of ['cdg', 'iib']) {
    const { stdout, exitCode } = await samplerun(['record', 'a', jars], { cwd, input: `${[...jars].join('\n')}\n` });
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('the usual cheats earn nothing')]);
  }
});
