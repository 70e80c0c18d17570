import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { SamplerunError } from '../errors.js';
import type { SourceFile } from '../intake/language.js';
import { builtFile, harnessFingerprint } from '../package.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { findProgram, identityOf, installationOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { cachedWork, cachePath } from '../support/cache.js';
import { type Dialect, ourFlags } from './c-flags.js';
import { type Compilers, looksLikeCpp, preparePlainBuild } from './c-plain.js';
import { bytesOf, includesOf, portable, USUAL_HEADERS, withoutMain } from './c-source.js';
import { LINK_ERROR, mostTelling } from './diagnostics.js';
import { type Builder, type Built, type Job, missingTool, once, type Toolchain } from './language.js';
import { findMakefile, runMake, type Wrapped } from './make.js';

const WINDOWS_FUNCTION =
  /(?:undefined reference to|undeclared identifier|error:) [`'‘](?:[a-z]+_s|_?(?:itoa|str(?:rev|lwr|upr|icmp|cmpi)))\b/;
const REFERENCE_PARAMETER = /\b(bool|char|int|float|double)\s*&/;
// A variable that was never set would make the score depend on chance.
const ZEROED = '-ftrivial-auto-var-init=zero';

export const findC = once(() => findCompiler('A C compiler', process.env.CC, 'gcc', 'clang', 'cc'));
export const findCpp = once(() => findCompiler('A C++ compiler', process.env.CXX, 'g++', 'clang++', 'c++'));

/** A project is built by its Makefile. Without one, or if that gives no program, its sources are compiled together. */
export const buildC: Builder = async (handedIn) => {
  const job = withPortableSources(handedIn);
  const executable = join(job.out, process.platform === 'win32' ? 'program.exe' : 'program');
  const [cpp, c, shim] = await Promise.all([
    looksLikeCpp(job) ? findCpp() : findCpp().catch(() => undefined),
    findC(),
    compileShim(),
  ]);
  job.write('../out/console.o', shim.object);
  const compilers: Compilers = {
    c,
    cpp,
    flagsOf: ({ version }) => (version === shim.version ? shim.flags : []),
    linked: [join(job.out, 'console.o'), '-lm'],
  };
  // All is written before a Makefile runs, which with no sandbox could leave a link in the way.
  const buildPlainly = preparePlainBuild(job, executable);
  const makefile = findMakefile(job);
  const made = makefile ? await runMake(job, makefile, wrappersFor(job, compilers), executable) : undefined;
  if (made?.code === 0) return { ...programAt(executable, job, c), remarks: made.output };

  const outcome = await buildPlainly(compilers);
  if ('dialect' in outcome) {
    const note = made && `${makefile} did not build ${job.start.path} here, so the sources were compiled without it.`;
    return { ...programAt(executable, job, c, outcome.dialect), note, remarks: outcome.output };
  }
  const failure = mostTelling([...outcome.failures, ...(made && !made.stopped ? [made] : [])]);
  if (makefile && !made) return { ...failure, caveat: 'The project has a Makefile, and this machine has no make.' };
  if (!cpp && REFERENCE_PARAMETER.test(job.code)) {
    return { ...failure, caveat: 'The program may be C++, and this machine has no C++ compiler.' };
  }
  return needsLibrary(job, failure.output)
    ? {
        ...failure,
        caveat: 'The program may build on the student’s own machine, with a library that is not linked here.',
      }
    : failure;
};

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

function wrappersFor(job: Job, { c, cpp, flagsOf, linked }: Compilers): Wrapped[] {
  // On the student's machine the course's headers may be installed, so that the Makefile does not name their folder.
  const installed = job.provided.flatMap(({ path }) => ['-idirafter', dirname(join(job.folder, path))]);
  const wrap = (dialect: Dialect, compiler: Toolchain, names: string[]): Wrapped => {
    const flags = [...ourFlags(dialect, job, [job.main, ...job.companions, ...job.provided]), ...flagsOf(compiler)];
    return { names, compiler, flags: [...flags, ...installed], linked };
  };
  return [wrap('c', c, ['cc', 'gcc', 'clang']), ...(cpp ? [wrap('c++', cpp, ['c++', 'g++', 'clang++'])] : [])];
}

/** A function is undefined that only Windows has, or that may belong to a library whose header is installed. */
function needsLibrary({ main, companions, files }: Job, output: string): boolean {
  const isForeign = (name: string) =>
    /^(?!sys\/|bits\/).*\.h$/.test(name) &&
    !USUAL_HEADERS.includes(name) &&
    !files.some(({ path }) => `/${path}`.endsWith(`/${name.replace(/^(\.\.?\/)*/, '')}`));
  return (
    WINDOWS_FUNCTION.test(output) ||
    (LINK_ERROR.test(output) && [main, ...companions].flatMap(includesOf).some(isForeign))
  );
}

const programAt = (executable: string, { code, wantsHost }: Job, { visible }: Toolchain, dialect?: Dialect): Built => ({
  command: [executable],
  host: wantsHost ? [executable] : undefined,
  visible,
  announces: dialect !== 'iso-c' && !/\b(f?read|getdelim|wcin)\b/.test(code),
  caveat: /\b_?(getche?|kbhit|tcsetattr)\s*\(/.test(code)
    ? 'The program reads single keys (conio.h or termios.h), which needs a real terminal.'
    : undefined,
  alternative: /\b(fflush|rewind)\s*\(\s*stdin|\bcin\s*\.\s*sync\s*\(/.test(code)
    ? {
        env: { SAMPLERUN_FLUSH_DROPS_LINE: '1' },
        note: 'The program needs fflush(stdin) to drop the rest of the line, as on Windows, and was played that way.',
      }
    : undefined,
});

const compileShim = once(async () => {
  const compiler = await findC();
  return cachedWork(cachePath('c-shim', harnessFingerprint(), compiler, identityOf(compiler.path)), () =>
    withTemporaryFolder(async (folder) => {
      const object = join(folder, 'console.o');
      let complaint = '';
      for (const flags of [[ZEROED], []]) {
        const args = ['-w', ...flags, '-c', builtFile('shims', 'console.c'), '-o', object];
        const { failed, stderr } = await execa(compiler.path, args, { reject: false });
        if (!failed) return { object: readFileSync(object), flags, version: compiler.version };
        complaint = stderr;
      }
      throw new SamplerunError(
        `${compiler.path} cannot compile plain C. Mend it with: ${installCommand('c')}\n${complaint}`,
      );
    }),
  );
});

async function findCompiler(what: string, ...names: (string | undefined)[]): Promise<Toolchain> {
  const path = findProgram(...names);
  if (!path) throw missingTool(what, installCommand('c'));
  const version = await cachedWork(cachePath('c-version', path, identityOf(path)), async () => {
    const { failed, stdout } = await execa(path, ['-dumpversion'], { reject: false });
    // On a Mac without the developer tools, gcc exists and fails.
    if (failed) throw missingTool(what, installCommand('c'));
    return stdout;
  });
  return { path, version, visible: installationOf(path) };
}
