import type { OwnFile } from '../assignment/own-files.js';
import { familyOf, type Language, languageOf } from '../intake/language.js';
import { providedSources } from '../intake/provided.js';
import type { SourceText, Student, StudentResult } from '../model/class.js';
import { type Token, tokensOf } from '../source/tokens.js';
import { fingerprint } from '../support/fingerprint.js';
import { groupBy, uniqueBy } from '../support/lists.js';
import { commonHashes, ownHashes, type Prints, printsOf } from './prints.js';

/** A student's sources as they are compared, without their text. */
export interface Program {
  student: Student;
  /** Only programs of one family are compared. C and C++ are one. */
  family: string;
  /** The same for exact copies. */
  text: string;
  /** The same for copies with other names, values and comments too. */
  shape: string;
  prints: Prints[];
}

export interface Compared extends Program {
  /** Each hash of the student's own code, once. */
  own: Uint32Array;
}

export const tokensIn = ({ submission }: StudentResult, { path, text }: SourceText): Promise<Token[]> =>
  // The program's language comes first, since a header may be C++ and a source may be called game.c.txt.
  tokensOf(text, submission.language ?? languageOf(path) ?? '');

export const kindsOf = (tokens: Token[]): string[] => tokens.map(({ kind }) => kind);

export async function programOf(result: StudentResult): Promise<Program> {
  const kinds = await Promise.all(result.sources.map(async (source) => kindsOf(await tokensIn(result, source))));
  const ofAll = (parts: unknown[]) => fingerprint(parts.map((part) => fingerprint(part)).sort());
  return {
    student: result.student,
    family: familyOf((result.submission.language ?? 'c') as Language),
    text: ofAll(result.sources.map(({ text }) => text.replace(/\s+/g, ''))),
    shape: ofAll(kinds),
    prints: kinds.map((one) => printsOf(one)),
  };
}

/** Leaves out of each program what the course provides, even where it was pasted in, and what most programs have. */
export async function withOwnCode(programs: Program[], provided: OwnFile[]): Promise<Compared[]> {
  const pasted: number[][] = [];
  for (const { text, language } of providedSources(provided)) {
    // Which runs Dolos keeps depends on their neighbours, so all are taken.
    pasted.push([...printsOf(kindsOf(await tokensOf(text, language)), 1).hashes]);
  }
  // Copies count once, so that a solution that went round the class is not taken for a starter.
  const distinct = uniqueBy(programs, ({ family, shape }) => family + shape);
  const commonIn = new Map(
    [...groupBy(distinct, ({ family }) => family)].map(([family, members]) => [
      family,
      new Set([...pasted.flat(), ...commonHashes(members.map(({ prints }) => prints))]),
    ]),
  );
  return programs.map((program) => {
    const common = commonIn.get(program.family) ?? new Set();
    return { ...program, own: Uint32Array.from(new Set(program.prints.flatMap((one) => ownHashes(one, common)))) };
  });
}
