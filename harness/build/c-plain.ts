import { join, posix } from 'node:path';
import { codeOf, isHeader, type SourceFile } from '../intake/language.js';
import { isBelow } from '../intake/project.js';
import type { Finished } from '../process/run.js';
import { uniqueBy } from '../support/lists.js';
import type { Compiler } from './c-compiler.js';
import { type Dialect, flagsFor, isCpp } from './c-flags.js';
import { bytesOf, declared, includesOf } from './c-source.js';
import { diagnosticsIn } from './diagnostics.js';
import { isExhausted, type Job } from './language.js';

/** The compilers at hand, and what the shim adds to their work. */
export interface Compilers {
  c: Compiler;
  cpp?: Compiler;
  linked: string[];
}

/** A success, or how the whole program failed in each dialect. */
export type Outcome = { dialect: Dialect; output: string } | { failures: Finished[] };

const besideItself = (path: string): string => posix.join(posix.dirname(path), `.${posix.basename(path)}.declared`);

/** Writes what the dialects need, and returns the build itself, which writes nothing more. */
export function preparePlainBuild(job: Job, executable: string): (compilers: Compilers) => Promise<Outcome> {
  const { main, start, companions, provided } = job;
  const all = [main, ...companions, ...provided];
  const included = new Set(all.flatMap(includesOf).map((name) => posix.basename(name)));
  const isUnit = (source: SourceFile) =>
    source === start || !(isHeader(source) || included.has(posix.basename(source.path)));
  const [own, course] = [[main, ...companions].filter(isUnit), provided.filter(isUnit)];
  const withDeclarations = own.filter((source) => {
    const mended = declared(source);
    const text = `#line 1 ${JSON.stringify(`./${source.path}`)}\n${mended?.text}`;
    if (mended) job.write(besideItself(source.path), bytesOf({ ...mended, text }));
    return mended;
  });
  const dialects = dialectsFor(job, course).filter((one) => one !== 'declared-c' || withDeclarations.length > 0);
  // A stray file that does not build, or that defines a function again, need not be part of the program.
  const choices = [own, own.filter(({ path }) => isBelow(job.home, path)), own.filter((source) => source === main)];

  return async (compilers) => {
    const compile = (dialect: Dialect, compiler: Compiler, sources: SourceFile[], words: string[]) =>
      job.run(compiler, [...flagsFor(dialect, compiler, job, sources), ...words]);
    // The course's C is compiled apart, since it need not be valid in the dialect that the student's code needs.
    const objects = new Map<SourceFile, string>();
    for (const source of course.filter(({ language }) => language === 'c')) {
      const object = join(job.out, `course-${objects.size}.o`);
      const { code } = await compile('c', compilers.c, [source], ['-c', '-x', 'c', `./${source.path}`, '-o', object]);
      if (code === 0) objects.set(source, object);
    }
    const link = (dialect: Dialect, compiler: Compiler, units: SourceFile[], ready: typeof objects) => {
      const sources = [...units, ...course.filter((source) => !ready.has(source))];
      const isDeclared = (source: SourceFile) => /declared|c23/.test(dialect) && withDeclarations.includes(source);
      const paths = sources.map((source) => `./${isDeclared(source) ? besideItself(source.path) : source.path}`);
      const archives = job.libraries.filter((path) => !/\.jar$/i.test(path)).map((path) => `./${path}`);
      const inputs = [...ready.values(), ...archives, ...compilers.linked];
      const seen = all.filter((source) => !ready.has(source));
      const language = isCpp(dialect) ? 'c++' : 'c';
      return compile(dialect, compiler, seen, ['-x', language, ...paths, '-x', 'none', ...inputs, '-o', executable]);
    };

    const failures: Finished[] = [];
    const hopeless = new Set<Dialect>();
    for (const units of uniqueBy(choices, ({ length }) => length)) {
      for (const dialect of dialects) {
        const compiler = isCpp(dialect) ? compilers.cpp : compilers.c;
        if (!compiler || hopeless.has(dialect)) continue;
        let finished = await link(dialect, compiler, units, objects);
        const errors = diagnosticsIn(finished.output);
        // A C header with no `extern "C"` links with C++ only when its source is compiled as C++ too.
        if (
          finished.code !== 0 &&
          errors.length === 0 &&
          isCpp(dialect) &&
          objects.size > 0 &&
          !isExhausted(finished)
        ) {
          finished = await link(dialect, compiler, units, new Map());
        }
        if (finished.code === 0) return { dialect, output: finished.output };
        if (units === own) failures.push(finished);
        if (isExhausted(finished)) return { failures };
        if (errors.some(({ file }) => file === main.path)) hopeless.add(dialect);
      }
    }
    return { failures };
  };
}

/**
 * A `.c` file may be C of any age, C++, or plain ISO C, where names such as `index` and `getline` are free. In C++14,
 * which is Visual Studio's default, so are `size`, `data` and `byte`.
 */
const dialectsFor = (job: Job, course: SourceFile[]): Dialect[] =>
  looksLikeCpp(job) || course.some(({ language }) => language === 'cpp')
    ? ['c++', 'c++20', 'c++14']
    : ['c', 'declared-c', 'c23', 'c++', 'iso-c', 'c++20'];

export function looksLikeCpp({ main, start, companions }: Job): boolean {
  const signs =
    /\busing\s+namespace\b|\bstd::|#[ \t]*include[ \t]*<(iostream|string|vector|c(stdio|stdlib|string|math))>/;
  return (
    !/\.c$/i.test(start.path) || main.language === 'cpp' || [main, ...companions].some((one) => signs.test(codeOf(one)))
  );
}
