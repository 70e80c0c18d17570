import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { SamplerunError } from '../errors.js';
import { builtFile, harnessFingerprint } from '../package.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { findProgram, identityOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { cachedWork, cachePath } from '../support/cache.js';
import { type Job, missingTool, once, type Toolchain } from './language.js';

export const JVM_FLAGS = [
  ...['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xshare:auto', '-Xms16m'],
  ...['-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US'],
];

const javacFlags = (...forJvm: string[]): string[] => [
  ...[...JVM_FLAGS, '-Xmx512m', ...forJvm].map((flag) => `-J${flag}`),
  // Inline concatenation spares each start the bootstrap of invokedynamic.
  ...['-encoding', 'UTF-8', '-proc:none', '-Xlint:empty,divzero,fallthrough', '-XDstringConcat=inline'],
];

/** `path` is javac. What is on the PATH may be a version manager's script, and the JDK is then asked where it lives. */
export const findJava = once(async (): Promise<Toolchain> => {
  const javac = findProgram('javac', process.env.JAVA_HOME && join(process.env.JAVA_HOME, 'bin', 'javac'));
  const { home, version = '' } = javac
    ? (describedAt(dirname(dirname(realpathSync(javac)))) ?? (await ask(javac)))
    : {};
  const path = home && findProgram(join(home, 'bin', 'javac'));
  if (!home || !path) throw missingTool('A Java compiler (JDK)', installCommand('java'));
  // A JDK from conda links to libraries beside it.
  return { path, version, visible: [home.replace(/\/lib\/jvm$/, '')] };
});

function describedAt(home: string) {
  const release = join(home, 'release');
  const version = existsSync(release) && /^JAVA_VERSION="(.+)"/m.exec(readFileSync(release, 'utf8'))?.[1];
  return version ? { home, version } : undefined;
}

async function ask(javac: string) {
  const java = findProgram(join(dirname(javac), 'java'), 'java');
  const settings = java ? (await execa(java, ['-XshowSettings:properties', '-version'], { reject: false })).stderr : '';
  const setting = (name: string) => new RegExp(`java\\.${name} = (.+)`).exec(settings)?.[1]?.trim();
  return { home: setting('home')?.replace(/[\\/]jre$/, ''), version: setting('runtime.version') };
}

/** The shims' class files by name, and where a JDK can make one, an archive of javac's classes that halves its time. */
export const prepareJdk = once(async () => {
  const identity = identityOf((await findJava()).path);
  const classesPath = cachePath('java-shims', harnessFingerprint(), identity);
  // The archive is large, so it has an entry of its own, which outlasts a new build of samplerun.
  const archivePath = cachePath('javac', identity, JVM_FLAGS);
  return {
    classes: await cachedWork(classesPath, async () => (await compileShims()).classes),
    archive: await cachedWork(archivePath, async () => (await compileShims()).archive),
  };
});

const compileShims = once(async () => {
  const jdk = await findJava();
  return withTemporaryFolder(async (folder) => {
    const archive = join(folder, 'javac.jsa');
    const sources = ['Launcher', 'Host', 'Chance', 'Clock'].map((name) => builtFile('shims', `Samplerun${name}.java`));
    const compile = (...forJvm: string[]) =>
      execa(jdk.path, [...javacFlags(...forJvm), '-d', folder, ...sources], { reject: false });
    const archiving = await compile(`-XX:ArchiveClassesAtExit=${archive}`);
    const { failed, stderr } = archiving.failed ? await compile() : archiving;
    if (failed) throw new SamplerunError(`${jdk.path} cannot compile plain Java. Install a JDK anew.\n${stderr}`);
    const out = join(folder, 'samplerun');
    return {
      classes: readdirSync(out).map((name) => ({ path: `samplerun/${name}`, bytes: readFileSync(join(out, name)) })),
      // A javac that failed may have left half an archive.
      archive: !archiving.failed && existsSync(archive) ? readFileSync(archive) : undefined,
    };
  });
});

/** javac gets a copy of the archive, since a sandbox does not start if a file that it shows is replaced or deleted. */
export async function runJavac(job: Job, args: string[]): ReturnType<Job['run']> {
  const jdk = await findJava();
  const { archive } = await prepareJdk();
  if (!archive) return job.run(jdk, [...javacFlags(), ...args]);
  return withTemporaryFolder((folder) => {
    const copy = join(folder, 'javac.jsa');
    writeFileSync(copy, archive);
    const flags = javacFlags(`-XX:SharedArchiveFile=${copy}`, '-Xlog:disable');
    return job.run({ ...jdk, visible: [...jdk.visible, copy] }, [...flags, ...args]);
  });
}
