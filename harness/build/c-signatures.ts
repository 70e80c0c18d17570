// A linker knows a C function by its name alone, and a C++ function without its return type.
import { posix } from 'node:path';
import { codeOf, isHeader, type SourceFile } from '../intake/language.js';
import { signaturesIn } from '../source/signatures.js';
import type { Compiler } from './c-compiler.js';
import { type Dialect, flagsFor, isCpp } from './c-flags.js';
import { CLASH } from './c-messages.js';
import { includesOf, isSameFile, USUAL_HEADERS } from './c-source.js';
import { diagnosticsIn } from './diagnostics.js';
import type { Failed, Job } from './language.js';
import { OTHER_SIGNATURE } from './misfit.js';

const PROBE = '.signatures';
/** What gcc says where the definition has empty brackets. */
const OLD_STYLE_CLASH = /^prototype for/;

/** Has the compiler read the course's declarations below the student's definitions, and fails where the two clash. */
export async function clashOfSignatures(job: Job, dialect: Dialect, compiler: Compiler): Promise<Failed | undefined> {
  const included = includesOf(job.start);
  const headers = job.provided.filter(({ path }) => included.some((name) => isSameFile(name, path)));
  const course = [job.start, ...headers];
  const declared = (await Promise.all(course.map(signaturesIn))).flat().filter(({ hasBody }) => !hasBody);
  const usual = course.flatMap(includesOf).filter((name) => USUAL_HEADERS.includes(name));

  async function clashIn(source: SourceFile): Promise<string | undefined> {
    const defined = (await signaturesIn(source)).filter(({ hasBody }) => hasBody);
    const wanted = declared.filter(({ name }) => defined.some((one) => one.name === name));
    if (wanted.length === 0) return undefined;
    const includes = [`"${posix.basename(source.path)}"`, ...usual.map((name) => `<${name}>`)];
    const lines = [...includes.map((name) => `#include ${name}`), '#line 1', ...wanted.map(({ head }) => `${head};`)];
    const probe = posix.join(posix.dirname(source.path), PROBE);
    job.write(probe, `${lines.join('\n')}\n`);
    // In C a call goes the same with and without `const`.
    const language = isCpp(dialect) ? ['-x', 'c++'] : ['-Dconst=', '-x', 'c'];
    const flags = flagsFor(dialect, compiler, job, [source, ...course]);
    const { output } = await job.run(compiler, [...flags, '-fsyntax-only', ...language, `./${probe}`]);
    const errors = diagnosticsIn(output).filter(({ file }) => file === probe);
    return wanted.find((_, at) => {
      // Another error, as for a type that only the course's file knows, leaves the question open.
      const own = errors.filter(({ line }) => line === at + 1);
      return own.length > 0 && own.every(({ message }) => CLASH.test(message) || OLD_STYLE_CLASH.test(message));
    })?.name;
  }

  const failure = (name: string) => ({ code: 1, output: `${job.start.path}:1: error: ${OTHER_SIGNATURE} ${name}` });
  const borrowed = await borrowedFunction(job);
  if (borrowed) return failure(borrowed);
  for (const source of [job.main, ...job.companions].filter((one) => !isHeader(one))) {
    const name = await clashIn(source);
    if (name) return failure(name);
  }
}

/** A function that the course's main declares and calls, and that the linker can only have found in the C library. */
async function borrowedFunction({ start, main, companions, provided, libraries }: Job): Promise<string | undefined> {
  if (libraries.length > 0) return undefined;
  const wordsOf = (source: SourceFile) => codeOf(source).split(/\W+/);
  const elsewhere = new Set([main, ...companions, ...provided].filter((one) => one !== start).flatMap(wordsOf));
  const signatures = await signaturesIn(start);
  const isOnlyDeclared = (name: string) => signatures.every((one) => one.name !== name || !one.hasBody);
  const isCalled = (name: string) => wordsOf(start).filter((word) => word === name).length > 1;
  // In C++, `Stack stack(size);` looks like a declaration.
  const names = start.language === 'c' ? signatures.map(({ name }) => name) : [];
  return names.find((name) => !elsewhere.has(name) && isOnlyDeclared(name) && isCalled(name));
}
