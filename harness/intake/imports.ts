import { posix } from 'node:path';
import { codeOf, type SourceFile } from './language.js';

const PYTHON_IMPORT = /(?:\bfrom[ \t]*([\p{L}\p{N}_. ]+?)[ \t]*)?\bimport\b[ \t]*(\([^)]*\)|(?:\\\n|[^\n;])*)/gu;
const NAMED_IN_A_STRING = {
  python: /\b(?:import_module|__import__|run_module)\s*\([^)]{0,200}/g,
  script: /\b(?:require|import)\s*\([^)]{0,200}|\b(?:from|import)\s*['"][^'"\n]{0,200}['"]/g,
};

/** True if a script imports another. A name in a comment, or in a string that is no import's, does not count. */
export function imports(user: SourceFile, used: SourceFile): boolean {
  if ((user.language === 'python') !== (used.language === 'python')) return false;
  const { name, dir } = posix.parse(used.path);
  const folder = posix.basename(dir);
  const standsForFolder = name === 'index' || name === '__init__';
  return importsOf(user).some(({ modules, members }) => {
    if (modules.includes(name) || (standsForFolder && modules.at(-1) === folder)) return true;
    // "from game import main" names a file only where "game" is that file's folder.
    return members.includes(name) && (modules.length === 0 || modules.at(-1) === folder);
  });
}

/** The parts of the path that an import names, and what it takes from there. */
interface Import {
  modules: string[];
  members: string[];
}

const known = new WeakMap<SourceFile, Import[]>();

function importsOf(source: SourceFile): Import[] {
  let found = known.get(source);
  if (!found) {
    const code = codeOf(source);
    found = [...(source.language === 'python' ? pythonStatements(code) : []), ...namedInStrings(source, code)];
    known.set(source, found);
  }
  return found;
}

function pythonStatements(code: string): Import[] {
  const namesIn = (text: string) => text.replace(/\bas\s+[\p{L}\p{N}_]+/gu, '').match(/[\p{L}\p{N}_]+/gu) ?? [];
  return [...code.matchAll(PYTHON_IMPORT)].map(([, from, list = '']) =>
    from ? { modules: namesIn(from), members: namesIn(list) } : { modules: namesIn(list), members: [] },
  );
}

/** The string is read from the text, where the word that leads to it is code. */
function namedInStrings({ language, text }: SourceFile, code: string): Import[] {
  const isPython = language === 'python';
  const partsOf = (path: string) => (isPython ? path.split('.') : path.replace(/\.[cm]?[jt]s$/, '').split('/'));
  return [...text.matchAll(NAMED_IN_A_STRING[isPython ? 'python' : 'script'])]
    .filter(({ index }) => code[index] !== ' ')
    .flatMap(([statement]) => [...statement.matchAll(/(['"`])(.*?)\1/g)])
    .map(([, , path = '']) => ({ modules: partsOf(path), members: [] }));
}
