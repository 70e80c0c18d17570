import { posix } from 'node:path';
import { SubmissionError } from '../errors.js';
import { readText } from '../text/encoding.js';
import { dataOf } from './data.js';
import type { SubmittedFile } from './files.js';
import { kindOf } from './kind.js';
import { familyOf, type SourceFile, sourcesAmong } from './language.js';
import { chooseMain, type IsNamed } from './main-source.js';
import { isBelow, type Layout, layered, layoutOf } from './project.js';
import { inPackageOf, originalOf, placeOf, providedSources, sourcesToBuild, withProvided } from './provided.js';
import { defineAlike, neededBy } from './uses.js';

export interface Sources extends Layout {
  /** The student's chief source. */
  main: SourceFile;
  /** The student's other sources that belong to it. */
  companions: SourceFile[];
  /** The course's sources that are built with those. */
  provided: SourceFile[];
  /** Where the program starts: `main`, or one of `provided`. */
  start: SourceFile;
  /** `start` is a scenario's `main`. */
  hasCourseMain?: boolean;
  /** Compiled code to link with: the course's, and the jars in the project's `lib`. */
  libraries: string[];
  /** Everything that was handed in, with the course's files laid over it. */
  files: SubmittedFile[];
  /** What the program may read, by its path in the working folder. */
  data: SubmittedFile[];
  /** The choices that were made. */
  notes: string[];
  caveat?: string;
}

const LIBRARY = /\.(jar|a|o)$/i;

/** Decides what to build. `isNamed` knows the file name that the handout asks for, and `provided` is the course's. */
export function chooseSources(
  name: string,
  files: SubmittedFile[],
  isNamed: IsNamed,
  provided: SubmittedFile[] = [],
): Sources {
  const copies = files.filter((file) => originalOf(file, provided));
  const own = files.filter((file) => !copies.includes(file));
  const sources = sourcesAmong(own);
  const written = sources.filter(({ text }) => text.trim() !== '');
  const course = providedSources(provided);
  const choice = chooseMain(written, course, isNamed);
  if (!choice) throw new SubmissionError(explainOnlyCopies(name, copies) ?? explainNoSource(name, own, sources));

  const { main, driver, starts, proper } = choice;
  const layout = layoutOf(main, starts);
  const family = written.filter((source) => source !== main && familyOf(source.language) === familyOf(main.language));
  const isNear = ({ path }: SourceFile) => main.language === 'java' || isBelow(layout.root, path);
  const helpers = family.filter((source) => proper.includes(source) && !starts.includes(source) && isNear(source));
  // A Java class may have a `main` of its own and still be used, and so may any file that the course's program calls.
  // One that defines the same things again is an older version.
  const isNew = (source: SourceFile) => ![main, ...helpers].some((other) => defineAlike(source, other));
  const mayUse = (source: SourceFile) => helpers.includes(source) || (isNear(source) && isNew(source));
  const usable = driver || main.language === 'java' ? family.filter(mayUse) : [];
  const used = neededBy(driver ? [driver, main] : [main], usable);
  const companions = family.filter((source) => helpers.includes(source) || used.includes(source));

  const neighbours = [...providedSources(copies), main];
  const place = (source: SourceFile) => inPackageOf(neighbours, { ...source, path: placeOf(source.path, layout) });
  const start = driver ? place(driver) : main;
  const library = sourcesToBuild(course, [main, ...companions, ...(driver ? [driver] : [])]).map(place);
  const isOwnJar = ({ path }: SubmittedFile) => /^libs?\/[^/]+\.jar$/i.test(posix.relative(layout.root, path));
  const notSources = own.filter((file) => !sources.some(({ path }) => path === file.path));
  const data = dataOf(notSources, layout);
  return {
    ...layout,
    main,
    companions,
    provided: driver ? [start, ...library] : library,
    start,
    libraries: [
      ...provided.filter(({ path }) => LIBRARY.test(path)).map(({ path }) => placeOf(path, layout)),
      ...own.filter(isOwnJar).map(({ path }) => path),
    ],
    files: withProvided(files, provided, layout),
    data: layered(
      provided.filter(({ path }) => !LIBRARY.test(path)),
      data.files,
    ),
    notes: [choice.note ?? [], data.note ?? [], noteOnCopies(copies, provided)].flat(),
    caveat: choice.caveat ?? data.caveat,
  };
}

function noteOnCopies(copies: SubmittedFile[], provided: SubmittedFile[]): string[] {
  const wordsIn = (file?: SubmittedFile) => file && readText(file.bytes).replace(/\s+/g, '');
  const changed = copies.filter((copy) => wordsIn(copy) !== wordsIn(originalOf(copy, provided)));
  const names = changed.slice(0, 5).map(({ path }) => path);
  return names.length > 0 ? [`The course’s own files were used in place of ${names.join(', ')}.`] : [];
}

function explainOnlyCopies(name: string, copies: SubmittedFile[]): string | undefined {
  const [copy] = providedSources(copies);
  const next = 'Hand in your own source file, under another name.';
  return copy && `${name} holds no source but what the course provides, such as ${copy.path}. ${next}`;
}

function explainNoSource(name: string, files: SubmittedFile[], sources: SourceFile[]): string {
  const empty = sources[0] ?? files.find(({ bytes }) => bytes.length === 0);
  if (empty) return `${empty.path} is empty. Save the file, and hand it in again.`;
  const document = files.map((file) => [file.path, kindOf(file.bytes)]).find(([, kind]) => kind !== 'text');
  if (document) return `${document[0]} is ${document[1]}, not source code. Hand in the plain source file.`;
  const seen =
    files.length > 0
      ? `only ${files
          .slice(0, 5)
          .map(({ path }) => path)
          .join(', ')}`
      : 'no files';
  return `${name} holds no C, C++, Java, Python, JavaScript or TypeScript source: ${seen}. Hand in the source file.`;
}
