import { readdirSync, readFileSync } from 'node:fs';
import { basename, delimiter, dirname, join, posix } from 'node:path';
import { codeOf, type SourceFile } from '../intake/language.js';
import { foldersAbove, RESOURCES } from '../intake/project.js';
import { neededBy, packageOf } from '../intake/uses.js';
import { uniqueBy } from '../support/lists.js';
import { caveatAboutErrors, caveatAboutMain } from './java-blame.js';
import { hasOtherLook, looksAtClock, withClockSet } from './java-clock.js';
import { LAUNCHER, withChanceSteered, withExitCaught } from './java-stand-ins.js';
import { findJava, JVM_FLAGS, prepareJdk, runJavac } from './jdk.js';
import { type Builder, isExhausted } from './language.js';

export const NO_MAIN_METHOD = 'no class has a "main" method';

export const buildJava: Builder = async (job) => {
  const jdk = await findJava();
  const { start } = job;
  // Of a class and its backup, the one nearest to the start counts. Classes that nothing names may be broken.
  const isBeside = ({ path }: SourceFile) => Number(posix.dirname(path) === job.home);
  const offered = [job.main, ...job.provided, ...job.companions.toSorted((a, b) => isBeside(b) - isBeside(a))];
  const distinct = uniqueBy([start, ...offered], (source) => `${packageOf(source)} ${classNameOf(source)}`);
  const sources = [start, ...neededBy([start], distinct)];
  const paths = sources.map((source) => `./${posix.join(posix.dirname(source.path), classNameOf(source))}.java`);
  const writeAll = (texts: string[]) => {
    for (const [at, text] of texts.entries()) job.write(paths[at] ?? '', text);
  };
  const own = sources.map(({ text }) => text);
  const steered = own.map((text) => withClockSet(withChanceSteered(text, job.code), job.code));
  // The project's folders hold its resources, and any classes that the course gives out compiled.
  const places = [
    ...job.libraries.filter((path) => /\.jar$/i.test(path)),
    ...foldersAbove(job.main.path),
    posix.join(job.root, RESOURCES),
  ];
  const classPath = [job.out, ...places.map((path) => join(job.folder, path))].join(delimiter);
  const { classes } = await prepareJdk();
  for (const { path, bytes } of classes) job.write(`../out/${path}`, bytes);
  const compile = (files: string[]) =>
    runJavac(job, ['-cp', classPath, '-sourcepath', job.out, '-d', job.out, ...files]);
  writeAll(job.wantsHost ? steered.map(withExitCaught) : steered);
  let compiled = await compile(paths);
  // An error must be in the student's own words, and may be ours.
  const isAsWritten = compiled.code !== 0 && /Samplerun[A-Z]/.test(compiled.output);
  if (isAsWritten) {
    writeAll(own);
    compiled = await compile(paths);
  }
  const mayDoAlone = paths.length > 1 && !isExhausted(compiled) && !compiled.output.includes(`${paths[0]}:`);
  if (compiled.code !== 0 && !(mayDoAlone && (await compile(paths.slice(0, 1))).code === 0)) {
    const output = sources.reduce(
      (text, { path }, at) => text.replaceAll(paths[at] ?? path, () => path),
      compiled.output.replace(/^.*: warning: .*\n.*\n *\^\r?\n|^\d+ warnings?$/gm, ''),
    );
    return { ...compiled, output, caveat: await caveatAboutErrors(job, jdk, output) };
  }
  const mainClass = findMainClass(job.out, classNameOf(start));
  if (!mainClass) return { code: 1, output: `${start.path}:1: error: ${NO_MAIN_METHOD}` };
  const heap = `-Xmx${Math.max(32, Math.ceil(job.limits['memory-mb']))}m`;
  const java = [
    ...[join(dirname(jdk.path), basename(jdk.path).replace('javac', 'java')), ...JVM_FLAGS, heap],
    ...['-Djava.awt.headless=true', '-cp', classPath],
  ];
  return {
    command: [...java, ...(job.portable ? [LAUNCHER] : []), mainClass],
    shimmed: [...java, LAUNCHER, mainClass],
    remarks: compiled.output,
    host: job.wantsHost ? [...java, LAUNCHER, mainClass] : undefined,
    visible: jdk.visible,
    runtime: { megabytes: 256, threads: 20 },
    announces: !/\bFileDescriptor\s*\.\s*in\b/.test(job.code),
    readsRealClock: hasOtherLook(job.code) || (isAsWritten && looksAtClock(job.code)),
    caveat: caveatAbout(job.code) ?? caveatAboutMain(jdk, start),
  };
};

function caveatAbout(code: string): string | undefined {
  if (/\bSystem\s*\.\s*console\s*\(/.test(code))
    return 'The program uses System.console(), which needs a real terminal.';
  return /\bJOptionPane\s*\./.test(code)
    ? 'The program opens dialog windows (JOptionPane), which need a person.'
    : undefined;
}

/** javac wants a public class in a file of its name, which an LMS or a second download may have changed. */
function classNameOf(source: SourceFile): string {
  let outside = codeOf(source);
  for (let before = ''; before !== outside; ) [before, outside] = [outside, outside.replace(/\{[^{}]*\}/g, ' ')];
  const name = /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(outside)?.[1];
  return name ?? posix.basename(source.path).replace(/\W.*/, '');
}

function findMainClass(out: string, preferred: string): string | undefined {
  // In a class file, a name is the byte 1, its length in two bytes, and its letters.
  const hasMain = (file: string) => readFileSync(join(out, file)).includes('\x01\x00\x04main');
  const classes = readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.class') && !/^samplerun[\\/]/.test(file) && hasMain(file))
    .sort();
  const file = classes.find((one) => basename(one, '.class') === preferred) ?? classes[0];
  return file?.replace(/\.class$/, '').replace(/[\\/]/g, '.');
}
