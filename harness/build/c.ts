import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { SamplerunError } from '../errors.js';
import type { SourceFile } from '../intake/language.js';
import { builtFile, harnessFingerprint } from '../package.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { identityOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import type { Finished } from '../process/run.js';
import { cachedWork, cachePath } from '../support/cache.js';
import { caveatAboutBuild } from './c-blame.js';
import { type Compiler, findC, findCpp } from './c-compiler.js';
import { type Dialect, isCpp, ourFlags, standardFlags, UNHARDENED } from './c-flags.js';
import { SYNTAX } from './c-messages.js';
import { type Compilers, looksLikeCpp, preparePlainBuild } from './c-plain.js';
import { caveatAboutReturns } from './c-returns.js';
import { clashOfSignatures } from './c-signatures.js';
import { bytesOf, portable, withoutMain } from './c-source.js';
import { diagnosticsIn, furthest, mostTelling } from './diagnostics.js';
import { type Builder, type Built, type Failed, type Job, once } from './language.js';
import { findMakefile, runMake, type Wrapped, whatMakeSaid } from './make.js';

export { findC, findCpp };

const REFERENCE_PARAMETER = /\b(bool|char|int|float|double)\s*&/;
const NO_MAKE = 'The project has a Makefile, and this machine has no make.';
const MAKE_FAILED = 'The project’s Makefile does not work here, and the program may depend on what it sets.';

/** A project is built by its Makefile. Without one, or if that gives no program, its sources are compiled together. */
export const buildC: Builder = async (handedIn) => {
  const job = withPortableSources(handedIn);
  const executable = join(job.out, process.platform === 'win32' ? 'program.exe' : 'program');
  const [cpp, c, shim] = await Promise.all([
    looksLikeCpp(job) ? findCpp() : findCpp().catch(() => undefined),
    findC(),
    job.instrument === 'memory' ? compileWatchedShim() : compilePlainShim(),
  ]);
  job.write('../out/console.o', shim);
  const compilers: Compilers = { c, cpp, linked: [join(job.out, 'console.o'), '-lm'] };
  // All is written before a Makefile runs, which with no sandbox could leave a link in the way.
  const buildPlainly = preparePlainBuild(job, executable);
  // A Makefile knows nothing of a scenario's main.
  const makefile = job.hasCourseMain ? undefined : findMakefile(job);
  const made = makefile ? await runMake(job, makefile, wrappersFor(job, compilers), executable) : undefined;
  if (made?.code === 0) return programAt(executable, job, c, made.output);

  const outcome = await buildPlainly(compilers);
  if (!('dialect' in outcome)) return failureOf(job, compilers, outcome.failures, makefile, made);
  const compiler = (isCpp(outcome.dialect) && cpp) || c;
  const clash = job.hasCourseMain && (await clashOfSignatures(job, outcome.dialect, compiler));
  if (clash) return clash;
  const program = programAt(executable, job, c, outcome.output, outcome.dialect);
  if (!makefile) return program;
  const why = made ? whatMakeSaid(job, made) : 'This machine has no make.';
  return {
    ...program,
    note: `${makefile} did not build ${job.start.path} here, so the sources were compiled without it. ${why}`,
    caveat: made ? MAKE_FAILED : NO_MAKE,
  };
};

function failureOf(job: Job, { cpp }: Compilers, plain: Finished[], makefile?: string, made?: Finished): Failed {
  // An error in one of the shim's macros is known by the shim's path from the work folder.
  const tries = [...plain, ...(made && !made.stopped ? [made] : [])].map((one) => ({
    ...one,
    output: one.output.replaceAll(job.shims, 'shims'),
  }));
  const failure = mostTelling(tries);
  if (!cpp && REFERENCE_PARAMETER.test(job.code)) {
    return { ...failure, caveat: 'The program may be C++, and this machine has no C++ compiler.' };
  }
  // An error that another dialect gets past is no proof against the program.
  const caveat = caveatAboutBuild(job, failure) ?? caveatAboutBuild(job, furthest(tries) ?? failure);
  // A Makefile that never got to compile may define the name that is missing. None would mend a syntax error.
  const isUntried = makefile && (!made || caveatAboutBuild(job, made));
  if (!isUntried || (!caveat && SYNTAX.test(diagnosticsIn(failure.output)[0]?.message ?? ''))) {
    return { ...failure, caveat };
  }
  if (!made) return { ...failure, caveat: caveat ?? NO_MAKE };
  const hasCompiled = diagnosticsIn(made.output).length > 0;
  const output = hasCompiled ? failure.output : `${whatMakeSaid(job, made)}\n${failure.output}`;
  return { ...failure, output, caveat: caveat ?? MAKE_FAILED };
}

/** Writes the sources as this machine's compiler needs them. */
function withPortableSources(job: Job): Job {
  const paths = job.files.map(({ path }) => path);
  const mend = (source: SourceFile) => {
    const isCalled = job.start !== job.main && !job.provided.includes(source);
    const mended = portable(isCalled ? withoutMain(source) : source, paths);
    // A Makefile may name any of the places where one of the course's files lies.
    const places = job.files.filter(({ bytes }) => bytes === source.bytes).map(({ path }) => path);
    for (const path of new Set([source.path, ...places])) job.write(path, bytesOf(mended));
    return mended;
  };
  const [main, companions, provided] = [mend(job.main), job.companions.map(mend), job.provided.map(mend)];
  return { ...job, main, companions, provided, start: provided.find(({ path }) => path === job.start.path) ?? main };
}

function wrappersFor(job: Job, { c, cpp, linked }: Compilers): Wrapped[] {
  // On the student's machine the course's headers may be installed, so that the Makefile does not name their folder.
  const installed = job.provided.flatMap(({ path }) => ['-idirafter', dirname(join(job.folder, path))]);
  const wrap = (usual: Dialect, newest: Dialect, compiler: Compiler, names: string[]): Wrapped => ({
    names,
    compiler,
    flags: [...ourFlags(usual, compiler, job, [job.main, ...job.companions, ...job.provided]), ...installed],
    standards: { usual: standardFlags(usual, compiler, job), newest: standardFlags(newest, compiler, job) },
    language: usual,
    linked,
  });
  return [
    wrap('c', 'c23', c, ['cc', 'gcc', 'clang']),
    ...(cpp ? [wrap('c++', 'c++20', cpp, ['c++', 'g++', 'clang++'])] : []),
  ];
}

const programAt = (executable: string, job: Job, { visible }: Compiler, remarks: string, dialect?: Dialect): Built => ({
  command: [executable],
  host: job.wantsHost ? [executable] : undefined,
  visible,
  remarks,
  announces: dialect !== 'iso-c' && !/\b(f?read|getdelim|fdopen|FD_SET|pollfd)\b/.test(job.code),
  caveat: /\b_?(getche?|kbhit|tcsetattr)\s*\(/.test(job.code)
    ? 'The program reads single keys (conio.h or termios.h), which needs a real terminal.'
    : caveatAboutReturns(job, remarks),
  alternative: /\b(fflush|rewind)\s*\(\s*stdin|\bcin\s*\.\s*sync\s*\(/.test(job.code)
    ? {
        env: { SAMPLERUN_FLUSH_DROPS_LINE: '1' },
        note: 'The program needs fflush(stdin) to drop the rest of the line, as on Windows, and was played that way.',
      }
    : undefined,
});

const compilePlainShim = once(() => compileShim([]));
/** The shim writes what is typed into the program's arrays, so the sanitizers must watch it too. */
const compileWatchedShim = once(() => compileShim(['-DSAMPLERUN_LEAKS', '-fsanitize=address']));

async function compileShim(flags: string[]) {
  const compiler = await findC();
  return cachedWork(cachePath('c-shim', harnessFingerprint(), compiler, identityOf(compiler.path), flags), () =>
    withTemporaryFolder(async (folder) => {
      const object = join(folder, 'console.o');
      const args = [
        '-w',
        ...UNHARDENED,
        ...compiler.levelling,
        ...flags,
        '-c',
        builtFile('shims', 'console.c'),
        '-o',
        object,
      ];
      const { failed, stderr } = await execa(compiler.path, args, { reject: false });
      if (!failed) return readFileSync(object);
      throw new SamplerunError(
        `${compiler.path} cannot compile plain C. Mend it with: ${installCommand('c')}\n${stderr}`,
      );
    }),
  );
}
