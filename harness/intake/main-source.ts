import { posix } from 'node:path';
import { compareNames } from '../text/words.js';
import { familyOf, isHeader, type SourceFile } from './language.js';
import { withoutTestsAndProducts } from './project.js';
import { findDriver } from './provided.js';
import { pythonStarts } from './python-starts.js';
import { isStart, neededBy, uses } from './uses.js';

export type IsNamed = (name: string) => boolean;

export interface Choice {
  main: SourceFile;
  /** The course's main program, where that runs the student's code. */
  driver?: SourceFile;
  /** The student's sources, less tests and generated files. */
  proper: SourceFile[];
  /** Those of them that are programs. */
  starts: SourceFile[];
  /** How `main` was chosen, where there was a choice. */
  note?: string;
  caveat?: string;
}

/** Finds the student's chief source among all that were `written`. */
export function chooseMain(written: SourceFile[], course: SourceFile[], isNamed: IsNamed): Choice | undefined {
  const hasName = ({ path }: SourceFile) => isNamed(posix.basename(path));
  const startsAmong = (sources: SourceFile[]) => {
    const starts = sources.filter((source) => isStart(source, sources));
    const inPython = pythonStarts(starts.filter(isPython), sources.filter(isPython));
    const mayStand = (source: SourceFile) => !isPython(source) || hasName(source);
    return sources.filter((source) => inPython.includes(source) || (starts.includes(source) && mayStand(source)));
  };
  const kept = withoutTestsAndProducts(written);
  // A student may also call the folder of the program itself "test".
  const holdsProgram = startsAmong(kept).length > 0 || findDriver(course, kept);
  const proper = holdsProgram && (kept.some(hasName) || !written.some(hasName)) ? kept : written;
  const starts = startsAmong(proper);

  const driver = findDriver(course, proper);
  if (driver) {
    const family = proper.filter(({ language }) => familyOf(language) === familyOf(driver.language)).sort(byLikelihood);
    const called = family.find((source) => !isHeader(source) && uses(driver, source));
    const main = family.find(hasName) ?? called ?? family.find((source) => !isHeader(source)) ?? family[0];
    return main && { main, driver, proper, starts };
  }

  // A Java class that another program uses has its `main` only to be tried out.
  const isUsed = (source: SourceFile) =>
    source.language === 'java' &&
    !hasName(source) &&
    starts.some(
      (other) =>
        other !== source && neededBy([other], proper).includes(source) && !neededBy([source], proper).includes(other),
    );
  const candidates = (starts.length > 0 ? starts.filter((source) => !isUsed(source)) : proper).toSorted(byLikelihood);
  const named = candidates.filter(hasName);
  const main =
    named[0] ?? candidates.find(({ path }) => /(^|\/)(main|index|__main__)\.\w+$/i.test(path)) ?? candidates[0];
  if (!main) return undefined;
  const others = candidates.filter((source) => source !== main).map(({ path }) => path);
  if (others.length === 0) return { main, proper, starts };
  const why = named.length === 1 ? 'since the handout names it' : 'as the likeliest';
  return {
    main,
    proper,
    starts,
    note: `Graded ${main.path}, ${why}, and not ${others.slice(0, 5).join(', ')}.`,
    caveat: named.length === 1 ? undefined : `There are several programs, and ${main.path} may not be the one meant.`,
  };
}

const isPython = ({ language }: SourceFile): boolean => language === 'python';

const depth = ({ path }: SourceFile): number => path.split('/').length;

const byLikelihood = (a: SourceFile, b: SourceFile): number =>
  depth(a) - depth(b) || b.text.length - a.text.length || compareNames(a.path, b.path);
