import { join } from 'node:path';
import { isHeader, type SourceFile } from '../intake/language.js';
import { foldersAbove } from '../intake/project.js';
import type { Job, Toolchain } from './language.js';

/** One compiler that a student may have had. */
export type Dialect = 'c' | 'declared-c' | 'c23' | 'iso-c' | 'c++' | 'c++20';

export const isCpp = (dialect: Dialect): boolean => dialect.startsWith('c++');

// Newer compilers make errors of what students' compilers let pass.
const LENIENT_C = ['implicit-function-declaration', 'implicit-int', 'int-conversion', 'incompatible-pointer-types']
  .concat('return-type', 'return-mismatch')
  .map((warning) => `-Wno-${warning}`)
  .concat('-fcommon');
const LENIENT_CPP = ['-fpermissive', '-Wno-narrowing', '-Wno-return-type', '-Wno-return-mismatch'];
const EVERY_BUILD = ['-O0', '-pipe', '-fsigned-char', '-fno-stack-protector', '-U_FORTIFY_SOURCE'];

// The linker would spend a fifth of the build on checking the sanitizers' own libraries.
const ON_LINUX = process.platform === 'linux' ? ['-no-pie', '-Wl,--allow-shlib-undefined'] : [];
const WITH_LINES = ['-g', '-Wall', '-Wempty-body', ...ON_LINUX];
const INSTRUMENTS = {
  lines: WITH_LINES,
  blocks: [...WITH_LINES, '-fsanitize-coverage=trace-pc'],
  sanitizers: [...WITH_LINES, '-fsanitize=address,bounds,integer-divide-by-zero,signed-integer-overflow'],
};

/** The flags for building `sources` with no Makefile. */
export function flagsFor(dialect: Dialect, compiler: Toolchain, job: Job, sources: SourceFile[]): string[] {
  const newer = (header: string) => ['-include', join(job.shims, header)];
  // The drafts' names and gnu11, which is the same language as gnu17, are known to older compilers too.
  const standard = {
    c: ['-std=gnu11'],
    'declared-c': ['-std=gnu11'],
    c23: ['-std=gnu2x', ...newer('c23.h')],
    'iso-c': ['-std=c11'],
    'c++': ['-std=gnu++17'],
    'c++20': [Number.parseInt(compiler.version, 10) >= 11 ? '-std=gnu++2b' : '-std=gnu++2a', ...newer('cpp-library.h')],
  }[dialect];
  return ['-I.', ...headerFlags(job), ...ourFlags(dialect, job, sources), ...standard];
}

/** What any build of `sources` needs, so that a program behaves as on the student's console and scores the same each time. */
export function ourFlags(dialect: Dialect, job: Job, sources: SourceFile[]): string[] {
  const mentions = (pattern: RegExp) => sources.some(({ text }) => pattern.test(text));
  const console = [
    ...['-include', join(job.shims, 'console.h')],
    ...(isCpp(dialect) && mentions(/\b(iostream|cin|cout)\b/) ? ['-DSAMPLERUN_IOSTREAM'] : []),
    ...(isCpp(dialect) && mentions(/\bstd\b/) ? ['-DSAMPLERUN_STD'] : []),
    // console.h brings in the C library before a source can ask it for more.
    ...(mentions(/#[ \t]*define[ \t]+_(GNU|XOPEN)_SOURCE\b/) ? ['-D_GNU_SOURCE'] : []),
  ];
  return [
    ...EVERY_BUILD,
    ...(job.instrument ? INSTRUMENTS[job.instrument] : ['-w']),
    ...(isCpp(dialect) ? LENIENT_CPP : LENIENT_C).map((flag) =>
      job.instrument ? flag.replace(/-Wno-(?=int-conv|return-type)/, '-Wno-error=') : flag,
    ),
    ...(dialect === 'iso-c' ? [] : console),
    // MinGW's own conio.h would wait for the real keyboard. Its windows.h has to stay, since C++ headers need it.
    ...['-I', join(job.shims, 'include-first'), '-idirafter', join(job.shims, 'include')],
  ];
}

/** Every folder that leads to a header. The student's do not hide the system's: one may hold a time.h. */
function headerFlags({ provided, main, companions }: Job): string[] {
  const foldersOf = (sources: SourceFile[]) =>
    [...new Set(sources.filter(isHeader).flatMap(({ path }) => foldersAbove(path)))].map((path) => `./${path}`);
  return [
    ...foldersOf(provided).flatMap((path) => ['-I', path]),
    ...foldersOf([main, ...companions]).flatMap((path) => ['-iquote', path, '-idirafter', path]),
  ];
}
