import { expect, test } from 'vitest';
import { chooseSources } from './sources.js';

function choose(files) {
  const submitted = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return chooseSources('sample', submitted, () => false);
}

const F = 'def f(): pass\n';

test.each([
  ['game.py', 'from units import f\nf()', { 'units.py': `"""Called\nfrom game.py, so\nimport game\n"""\n${F}` }],
  ['game.py', 'import os, units as u\nu.f()', { 'units.py': `# import from game\nX = "from game import x"\n${F}` }],
  [
    'main.py',
    'from units import f\nf()',
    { 'units.py': `from tools import main\n${F}`, 'tools.py': 'def main(): pass' },
  ],
  ['game.js', 'require("./units")', { 'units.js': '// from "./game"\nexports.a = `\nrequire("./game")`;' }],
  ['game.ts', 'import {\n  a,\n} from "./lib/index.js";', { 'lib/index.ts': '/* import "../game" */ export let a;' }],
  [
    'Game.java',
    'class Game { static void main(String[] a) {} }',
    { 'A.java': 'class A { String s = """\nmain(x)\n"""; }' },
  ],
  ['game.cpp', 'int main() {}', { 'a.cpp': 'auto s = R"(\nint main()\n)";' }],
  ['p/__main__.py', 'from . import cli\ncli.f()', { 'p/__init__.py': 'X = 1', 'p/cli.py': F, 'p/old.py': 'print(1)' }],
  ['p/app.py', `${F}if __name__ == "__main__": f()`, { 'p/__init__.py': 'from .app import f', 'p/unused.py': F }],
  ['p/app.py', 'from .units import f\nf()', { 'p/units.py': F, 'setup.py': 'import setuptools\nsetuptools.setup()' }],
])('%s is the one program: %j', (path, text, others) => {
  const { main, caveat } = choose({ ...others, [path]: text });
  expect([main.path, caveat]).toEqual([path, undefined]);
});

test('a data file past the limit is named, under a caveat that is the same for all', () => {
  const withFile = (name, megabytes) => choose({ 'a.py': 'print(1)', [name]: Buffer.alloc(megabytes * 2 ** 20, 'a') });
  const [fits, one, other] = [withFile('words.txt', 16), withFile('words.txt', 17), withFile('map.txt', 18)];
  expect([fits.data.length, fits.caveat, one.data.length]).toEqual([1, undefined, 0]);
  expect(one.notes.join()).toMatch(/16 MB.*words\.txt/);
  expect([one.caveat, other.caveat]).toEqual([expect.stringContaining('16 MB'), one.caveat]);
});
