import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAssignment } from '../harness/index.js';
import { PACKAGE_ROOT } from '../harness/package.js';
import { fixture, scratch } from './helpers.js';

const FEW =
  'sample-run upper-case errors-in-a-row exit-upper-case bad-source empty-jump-1 two-pegs-1 three-pegs-1 four-pegs-1';

/**
 * Peg Jump with a third of its scenarios and an early end to floods, for tests whose subject is not the game. It gives
 * the same scores there.
 */
export function quickPegJump() {
  const text = (id) => readFileSync(join(PACKAGE_ROOT, 'scenarios/pegjump', `${id}.yaml`), 'utf8');
  return scratch({
    ...Object.fromEntries(FEW.split(' ').map((id) => [`${id}.yaml`, text(id)])),
    'assignment.yaml': text('assignment').replace(
      /^goldens: .*/m,
      `goldens: ${fixture('golden/pegjump')}\nlimits: { output-kb: 16 }`,
    ),
  });
}

/** The assignment of this name or path, with other limits. */
export function withLimits(name, limits) {
  const assignment = loadAssignment(name);
  return { ...assignment, limits: { ...assignment.limits, ...limits } };
}

/** A program that greets each name until "end". `greeting` is an expression of `name`. */
export const greeter = (greeting = '"Hello, " + name') => `
const input = require('node:readline').createInterface(process.stdin);
process.stdout.write('Name: ');
input.on('line', (name) => {
  if (name === 'end') process.exit();
  console.log(${greeting});
  process.stdout.write('Name: ');
});`;

/** The folder of an assignment for it. Only the hidden scenario tries the stage "long". */
export const greetingAssignment = () =>
  scratch({
    'assignment.yaml': `id: greet
title: Greet
points: 10
reference: reference/solution.js
ordinary: greets
stages:
  - { id: short, title: Short names, points: 7.5, checks: [{ id: greets, title: It greets, points: 7.5, kind: text }] }
  - { id: long, title: Long names, points: 2.5, checks: [{ id: whole, title: It keeps a long name, points: 2.5, kind: text }] }`,
    'reference/solution.js': `// the-solution\n${greeter()}`,
    'one.yaml': 'name: One name\nsample: true\nsteps: [Al, end]',
    'golden/one.txt': 'Name: ⟦Al⟧\nHello, Al\nName: ⟦end⟧\n',
    'two.yaml': 'name: Another name\nsteps: [Bo]',
    'golden/two.txt': 'Name: ⟦Bo⟧\nHello, Bo\nName: ⟦\n',
    'third.yaml': 'name: A long name\nhidden: true\nsteps: [{ type: Zyxwvutsrq, check: whole }]',
    'golden/third.txt': 'Name: ⟦Zyxwvutsrq⟧\nHello, Zyxwvutsrq\nName: ⟦\n',
  });

/** What only the hidden scenario types. */
export const SECRET = /zyxwv/i;
export const CUTS_NAMES = greeter('"Hello, " + name.slice(0, 6)');
