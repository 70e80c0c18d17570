import { execa } from 'execa';
import { harnessFingerprint } from '../package.js';
import { findProgram, identityOf, installationOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { cachedWork, cachePath } from '../support/cache.js';
import { missingTool, once, type Toolchain } from './language.js';

export interface Compiler extends Toolchain {
  /** Its name does not tell, since a Mac's gcc is clang. */
  isClang: boolean;
  /** What makes its programs behave as those of any other compiler do. */
  levelling: string[];
}

const ZEROED = '-ftrivial-auto-var-init=zero';

/** For each aim, the ways in which compilers spell it. A compiler gets the first that it takes, if any. */
const LEVELLING = [
  // A variable that was never set would make the score depend on chance.
  [[ZEROED], [ZEROED, '-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang']],
  // A C++ function that ends without its `return` goes back to its caller. Newer gcc and clang would crash there.
  [['-fno-unreachable-traps'], ['-fno-strict-return']],
];

export const findC = once(() => findCompiler('A C compiler', 'c', [process.env.CC, 'gcc', 'clang', 'cc']));
export const findCpp = once(() => findCompiler('A C++ compiler', 'c++', [process.env.CXX, 'g++', 'clang++', 'c++']));

async function findCompiler(what: string, language: string, names: (string | undefined)[]): Promise<Compiler> {
  const path = findProgram(...names);
  if (!path) throw missingTool(what, installCommand('c'));
  const ask = (...words: string[]) => execa(path, words, { reject: false, input: '' });
  const firstTaken = async (spellings: string[][]) => {
    for (const flags of spellings) {
      if (!(await ask(...flags, '-fsyntax-only', '-x', language, '-')).failed) return flags;
    }
    return [];
  };
  const key = cachePath('c-compiler', harnessFingerprint(), language, path, identityOf(path));
  const traits = await cachedWork(key, async () => {
    const [version, macros] = await Promise.all([ask('-dumpversion'), ask('-dM', '-E', '-x', language, '-')]);
    // On a Mac without the developer tools, gcc exists and fails.
    if (version.failed) throw missingTool(what, installCommand('c'));
    const levelling = (await Promise.all(LEVELLING.map(firstTaken))).flat();
    return { version: version.stdout, isClang: macros.stdout.includes('__clang__'), levelling };
  });
  return { ...traits, path, visible: installationOf(path) };
}
