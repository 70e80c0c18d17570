// The sources of a submission, for a scenario in which a program of the course's calls its functions.
import { posix } from 'node:path';
import { readText } from '../text/encoding.js';
import type { SubmittedFile } from './files.js';
import { codeOf, familyOf, languageOf, type SourceFile, sourcesAmong } from './language.js';
import { inPackageOf, originalOf, placeOf, providedSources, sourcesToBuild } from './provided.js';
import type { Sources } from './sources.js';
import { defineAlike, definedBy, neededBy } from './uses.js';

/** Nothing, where the course's program is in another language than the student's. */
export function startedBy(file: SubmittedFile, sources: Sources, provided: SubmittedFile[]): Sources | undefined {
  const { main } = sources;
  const isRelated = ({ language }: SourceFile) => familyOf(language) === familyOf(main.language);
  const [caller] = providedSources([file]).filter(isRelated);
  if (!caller) return undefined;

  const known = [main, ...sources.companions];
  const isNew = (source: SourceFile) => !known.some((one) => one.path === source.path || defineAlike(one, source));
  const others = sourcesAmong(sources.files.filter((one) => !originalOf(one, provided)));
  const companions = [...sources.companions, ...neededBy([caller, ...known], others.filter(isRelated).filter(isNew))];
  const course = providedSources(provided);
  const apart = namedApart(caller, [main, ...companions, ...course]);
  const place = (source: SourceFile) => inPackageOf([main], { ...source, path: placeOf(source.path, sources) });
  const start = place(apart);
  const library = sourcesToBuild(course, [main, ...companions, apart]).map(place);
  return { ...sources, companions, start, provided: [start, ...library], hasCourseMain: true };
}

/** A student who has tried a scenario's main may hand it in too. Its name does not tell, since their own file may share that. */
export function withoutCopiesOf(mains: SubmittedFile[], files: SubmittedFile[]): SubmittedFile[] {
  if (mains.length === 0) return files;
  const wordsIn = ({ bytes }: SubmittedFile) => readText(bytes).replace(/\s+/g, '');
  const known = new Set(mains.map(wordsIn));
  return files.filter((file) => !languageOf(file.path) || !known.has(wordsIn(file)));
}

/** The student may have a file or a class of the same name, such as helpers.py or Main. */
function namedApart(caller: SourceFile, others: SourceFile[]): SourceFile {
  const { name, ext } = posix.parse(caller.path);
  if (caller.language !== 'java') return { ...caller, path: `course-main${ext}` };
  const taken = definedBy(caller).filter((one) => others.some((other) => definedBy(other).includes(one)));
  const apart = (word: string) => (taken.includes(word) ? `Course${word}` : word);
  const code = codeOf(caller);
  const text = caller.text.replace(/[\p{L}\p{N}_$]+/gu, (word, at: number) => (code[at] === ' ' ? word : apart(word)));
  return { ...caller, path: apart(name) + ext, text };
}
