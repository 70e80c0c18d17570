import { functionsIn } from './functions.js';
import { imports } from './imports.js';
import { codeOf, familyOf, type SourceFile } from './language.js';

const JAVA_TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

export const isCompiled = ({ language }: SourceFile): boolean => ['c', 'java'].includes(familyOf(language));

/** A compiled language starts at `main`. A script starts wherever no other file imports it. */
export function isStart(source: SourceFile, all: SourceFile[]): boolean {
  // A test that calls `Game.main(...)` is no program.
  if (isCompiled(source)) return /(?<!\.)\b(_t)?main\s*\(/.test(codeOf(source));
  return !/\.(test|d)\.\w+$/.test(source.path) && !all.some((other) => other !== source && imports(other, source));
}

/** True if `user` imports `used`, or names a function or a class that `used` defines and it does not. */
export function uses(user: SourceFile, used: SourceFile): boolean {
  if (user === used) return false;
  if (!isCompiled(used)) return !isCompiled(user) && imports(user, used);
  if (familyOf(user.language) !== familyOf(used.language)) return false;
  const { mentions, defines } = namesIn(user);
  return [...namesIn(used).defines].some((name) => mentions.has(name) && !defines.has(name));
}

/** The functions of a C source, or the classes of a Java source. */
export const definedBy = (source: SourceFile): string[] => [...namesIn(source).defines];

export const defineAlike = (a: SourceFile, b: SourceFile): boolean =>
  isCompiled(a) && [...namesIn(a).defines].some((name) => namesIn(b).defines.has(name));

/** Those of `others` that the `users` use, at first hand or through one another. */
export function neededBy(users: SourceFile[], others: SourceFile[]): SourceFile[] {
  const reached = new Set(users);
  for (const user of reached) for (const other of others) if (uses(user, other)) reached.add(other);
  return others.filter((other) => reached.has(other) && !users.includes(other));
}

export const packageOf = (source: SourceFile): string | undefined =>
  /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(codeOf(source))?.[1];

const known = new WeakMap<SourceFile, { mentions: Set<string>; defines: Set<string> }>();

function namesIn(source: SourceFile) {
  const found = known.get(source);
  if (found) return found;
  const code = codeOf(source);
  const defined =
    source.language === 'java'
      ? [...code.matchAll(JAVA_TYPE)].map(([, name = '']) => name)
      : functionsIn(source).flatMap(({ name }) => (name === 'main' ? [] : [name]));
  const names = { mentions: new Set(code.match(/[\p{L}\p{N}_$]+/gu)), defines: new Set(defined) };
  known.set(source, names);
  return names;
}
