import { posix } from 'node:path';
import { imports } from './imports.js';
import { codeOf, type SourceFile } from './language.js';
import { isBelow } from './project.js';

/** A statement at the left margin that does something: a loop, a condition, or anything with a call in it. */
const MAIN_CODE = /^(?!(?:def|class|async|from|import)\b)(?:(?:if|for|while|with|try|match)\b|\w.*\()/m;
const MAIN_GUARD = /^if\b.*\b__name__\b/m;

const isCalled = (name: string) => (source: SourceFile) => posix.basename(source.path) === name;
const [isInit, isPackageMain] = [isCalled('__init__.py'), isCalled('__main__.py')];

/**
 * Which Python files are programs. `unimported` are those that no other file imports. A package starts at its
 * `__main__.py`, or else at the module with the main code, which its `__init__.py` may well import.
 */
export function pythonStarts(unimported: SourceFile[], all: SourceFile[]): SourceFile[] {
  const modules = all.filter((source) => !isInit(source));
  const isGuarded = (source: SourceFile) =>
    MAIN_GUARD.test(codeOf(source)) && !modules.some((other) => other !== source && imports(other, source));
  const packageMains = unimported.filter(isPackageMain);
  const isInSuchPackage = ({ path }: SourceFile) =>
    packageMains.some((main) => main.path.includes('/') && isBelow(posix.dirname(main.path), path));
  const hasMainCode = (source: SourceFile) => MAIN_CODE.test(codeOf(source));
  const programs = modules.filter(
    (source) =>
      packageMains.includes(source) ||
      (!isInSuchPackage(source) && (unimported.includes(source) ? hasMainCode(source) : isGuarded(source))),
  );
  const inits = all.filter((source) => isInit(source) && hasMainCode(source));
  return [programs, inits].find(({ length }) => length > 0) ?? unimported;
}
