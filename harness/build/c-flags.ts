import { join } from 'node:path';
import { isHeader, type SourceFile } from '../intake/language.js';
import { foldersAbove } from '../intake/project.js';
import type { Compiler } from './c-compiler.js';
import type { Job } from './language.js';

/** One compiler that a student may have had. */
export type Dialect = 'c' | 'declared-c' | 'c23' | 'iso-c' | 'c++' | 'c++20' | 'c++14';

export const isCpp = (dialect: Dialect): boolean => dialect.startsWith('c++');

// Newer compilers make errors of what students' compilers let pass.
const LENIENT_C = ['implicit-function-declaration', 'implicit-int', 'int-conversion', 'incompatible-pointer-types']
  .concat('return-type', 'return-mismatch', 'declaration-missing-parameter-type')
  .map((warning) => `-Wno-${warning}`)
  .concat('-fcommon');
const LENIENT_CPP = ['narrowing', 'return-type', 'return-mismatch', 'register', 'reserved-user-defined-literal']
  .map((warning) => `-Wno-${warning}`)
  .concat('-fpermissive');
// clang's one warning that is needed tells of a function that may end without its value.
const QUIET_CLANG = ['-Wno-everything', '-Wreturn-type', '-Wno-error=return-type', '-Wno-error=return-mismatch'];

/** Some systems turn these checks on unasked, and they crash a program that runs elsewhere. */
export const UNHARDENED = [
  '-fno-stack-protector',
  // macOS fortifies unless this is defined.
  ...['-U_FORTIFY_SOURCE', '-D_FORTIFY_SOURCE=0'],
  // The C++ libraries would check each index, such as that of line[2].
  ...['-D_GLIBCXX_NO_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE'],
];
// On Arm, a char has no sign, and a product that is added to is rounded once less.
const EVERY_BUILD = ['-O0', '-pipe', '-fsigned-char', '-ffp-contract=off', ...UNHARDENED];
const WIDE_CONSOLE = /\b(wc(in|out|err|log)|v?f?w(scanf|printf)|f?(get|put)w(c|s|char))\b/;

// The linker would spend a fifth of the build on checking the sanitizers' own libraries.
const ON_LINUX = process.platform === 'linux' ? ['-no-pie', '-Wl,--allow-shlib-undefined'] : [];
const WITH_LINES = ['-g', '-Wall', '-Wempty-body', ...ON_LINUX];
const INSTRUMENTS = {
  lines: WITH_LINES,
  blocks: [...WITH_LINES, '-fsanitize-coverage=trace-pc'],
  sanitizers: [
    ...WITH_LINES,
    '-fsanitize=address,bounds,integer-divide-by-zero,signed-integer-overflow',
    '-fsanitize-recover=address',
  ],
  // shims/leaks.h has the function that takes the place of main.
  memory: [...WITH_LINES, '-fsanitize=address,bounds', '-Wl,--wrap=main'],
};

/** The flags for building `sources` with no Makefile. */
export const flagsFor = (dialect: Dialect, compiler: Compiler, job: Job, sources: SourceFile[]): string[] => [
  '-I.',
  ...headerFlags(job),
  ...ourFlags(dialect, compiler, job, sources),
  ...standardFlags(dialect, compiler, job),
];

export function standardFlags(dialect: Dialect, compiler: Compiler, job: Job): string[] {
  const newer = (header: string) => ['-include', join(job.shims, header)];
  // The drafts' names and gnu11, which is the same language as gnu17, are known to older compilers too.
  return {
    c: ['-std=gnu11'],
    'declared-c': ['-std=gnu11'],
    c23: ['-std=gnu2x', ...newer('c23.h')],
    'iso-c': ['-std=c11'],
    'c++': ['-std=gnu++17'],
    'c++20': [Number.parseInt(compiler.version, 10) >= 11 ? '-std=gnu++2b' : '-std=gnu++2a', ...newer('cpp-library.h')],
    'c++14': ['-std=gnu++14'],
  }[dialect];
}

/** What any build of `sources` needs, so that a program behaves as on the student's console and scores the same each time. */
export function ourFlags(dialect: Dialect, compiler: Compiler, job: Job, sources: SourceFile[]): string[] {
  const mentions = (pattern: RegExp) => sources.some(({ text }) => pattern.test(text));
  const console = [
    ...['-include', join(job.shims, 'console.h')],
    ...(mentions(WIDE_CONSOLE) ? ['-include', join(job.shims, 'wide.h')] : []),
    ...(isCpp(dialect) && mentions(/\b(iostream|w?cin|w?cout)\b/) ? ['-DSAMPLERUN_IOSTREAM'] : []),
    ...(isCpp(dialect) && mentions(/\bstd\b/) ? ['-DSAMPLERUN_STD'] : []),
    // console.h brings in the C library before a source can ask it for more.
    ...(mentions(/#[ \t]*define[ \t]+_(GNU|XOPEN)_SOURCE\b/) ? ['-D_GNU_SOURCE'] : []),
  ];
  return [
    ...EVERY_BUILD,
    ...compiler.levelling,
    // Compilers differ in what they make of a sum that overflows. The sanitizers are to report it.
    ...(job.instrument === 'sanitizers' ? [] : ['-fwrapv']),
    ...(job.instrument ? INSTRUMENTS[job.instrument] : []),
    ...(isCpp(dialect) ? LENIENT_CPP : LENIENT_C).map((flag) =>
      job.instrument ? flag.replace(/-Wno-(?=int-conv|return-type)/, '-Wno-error=') : flag,
    ),
    // The sanitizers do not guard a common variable. Several files may need theirs to be common.
    ...(job.instrument === 'memory' && job.companions.length === 0 && !job.provided.some(isHeader)
      ? ['-fno-common']
      : []),
    ...(job.instrument ? [] : compiler.isClang ? QUIET_CLANG : ['-w']),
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
