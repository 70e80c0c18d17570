import { functionsIn } from '../intake/functions.js';
import { codeOf, type SourceFile } from '../intake/language.js';
import { groupBy } from '../support/lists.js';

const MOST_FUNCTIONS = 2000;
const CONTROL_Z = '\x1a';
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*([<"]))([^>"\n]{1,200})(?=[>"])/gm;

/** The headers that need no library: ISO C's, the commonest of POSIX and C++, and those that have a stand-in. */
export const USUAL_HEADERS =
  `assert ctype errno float inttypes limits locale math setjmp signal stdarg stdbool stddef stdint
  stdio stdlib string time wchar wctype fcntl getopt malloc strings termios unistd conio stdafx tchar windows`
    .split(/\s+/)
    .map((name) => `${name}.h`)
    .concat(
      'algorithm cctype cmath cstdio cstdlib cstring ctime fstream iomanip iostream sstream string vector'.split(' '),
    );

export const includesOf = ({ text }: SourceFile): string[] =>
  [...text.matchAll(INCLUDE)].map(([, , , name = '']) => name);

/** An #include or a Makefile may name the file at `path` from another folder. */
export const isSameFile = (named: string, path: string): boolean =>
  `/${path}`.endsWith(`/${named.replaceAll('\\', '/').replace(/^(\.\.?\/)*/, '')}`);

/**
 * Visual Studio takes `void main` in C++ too, `%I64d` for `%lld`, and the Ctrl-Z with which old editors end a file.
 * Windows and macOS take any letter case in the name of one of `paths`.
 */
export function portable(source: SourceFile, paths: string[]): SourceFile {
  const text = source.text
    .replace(/\bvoid(\s+main\s*\()/, 'int$1')
    .replace(/(%[-+\d.]*)I64(?=[diuxX])/g, '$1ll')
    .replaceAll(CONTROL_Z, ' ')
    .replace(INCLUDE, (_, before: string, mark: string, name: string) => before + onDisk(name, mark === '<', paths));
  return { ...source, text };
}

function onDisk(written: string, isSystem: boolean, paths: string[]): string {
  const name = written.replaceAll('\\', '/');
  const [up = ''] = /^(\.\.?\/)*/.exec(name) ?? [];
  const tail = `/${name.slice(up.length)}`;
  const tails = paths.map((path) => `/${path}`.slice(-tail.length));
  const lower = name.toLowerCase();
  if (tails.includes(tail)) return name;
  // A student's own String.h is not what <string.h> means.
  if (isSystem && USUAL_HEADERS.includes(lower)) return lower;
  const found = tails.find((one) => one.toLowerCase() === tail.toLowerCase());
  if (found && !(isSystem && name === lower)) return up + found.slice(1);
  return USUAL_HEADERS.includes(lower) || (isSystem && /^(sys\/|bits\/)?[^/]+$/.test(lower)) ? lower : name;
}

/** Where the course's program calls the student's functions, a `main` among those was for the student's own trials. */
export function withoutMain(source: SourceFile): SourceFile {
  const main = functionsIn(source).find(({ name }) => name === 'main');
  if (!main) return source;
  const renamed = source.text.slice(main.from).replace(/\bmain\b/, 'samplerun_main');
  return { ...source, text: source.text.slice(0, main.from) + renamed };
}

/**
 * Older compilers let a function be called above its definition, whatever it takes and returns. This declares each
 * just before the first function that names it, where its types are most likely known. No line moves.
 */
export function declared(source: SourceFile): SourceFile | undefined {
  const functions = functionsIn(source);
  if (functions.length > MOST_FUNCTIONS) return undefined;
  const firstMention = new Map<string, number>();
  for (const { 0: word, index } of codeOf(source).matchAll(/\b\w+(?=[ \t]*\()/g)) {
    if (!firstMention.has(word)) firstMention.set(word, index);
  }
  const early = functions.flatMap(({ name, head, from }) => {
    const at = firstMention.get(name) ?? from;
    const caller = functions.find((one) => one.from <= at && at < one.to && one.from < from);
    return caller ? [{ before: caller.from, head }] : [];
  });
  if (early.length === 0) return undefined;
  const text = [...groupBy(early, ({ before }) => before)]
    .sort(([a], [b]) => b - a)
    .reduce(
      (all, [at, group]) => all.slice(0, at) + group.map(({ head }) => `${head}; `).join('') + all.slice(at),
      source.text,
    );
  return { ...source, text };
}

/** In a one-byte encoding, a character constant such as 'é' has to stay one byte. */
export function bytesOf({ bytes, text }: SourceFile): Buffer {
  const wasOneByte = Buffer.from(bytes).toString().includes('\ufffd') && !bytes.includes(0);
  return Buffer.from(wasOneByte ? text.replace(/[\u0100-\uffff]/g, '\x95') : text, wasOneByte ? 'latin1' : 'utf8');
}
