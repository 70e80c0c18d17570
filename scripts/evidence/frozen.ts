import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { formatGenerated, GENERATED_FILE, readGenerated } from '../../harness/assignment/generated-file.js';
import { loadUnverified } from '../../harness/assignment/load.js';
import type { Observation } from '../../harness/judge/judge.js';
import type { Result } from '../../harness/model/result.js';
import type { Transcript } from '../../harness/model/transcript.js';
import { fingerprint } from '../../harness/support/fingerprint.js';

/** All that was seen of one program, so that it can be judged again with no compiler. */
export interface FrozenProgram extends Pick<Result, 'problem' | 'caveat'> {
  /** Of its source, to notice a change since it was recorded. */
  fingerprint: string;
  transcripts: Record<string, Transcript>;
}

/** The evidence of one set of labelled programs. It is stored in that set's folder. */
export interface Frozen {
  /** By the program's path in the set. */
  programs: Record<string, FrozenProgram>;
  /** The files of each assignment that `init` made, by the name of its case. */
  assignments: Record<string, Record<string, string>>;
}

const FILE = 'transcripts.json.br';

export const readFrozen = (set: string): Frozen =>
  JSON.parse(brotliDecompressSync(readFileSync(join(set, FILE))).toString()) as Frozen;

export function writeFrozen(set: string, frozen: Frozen): void {
  writeFileSync(join(set, FILE), brotliCompressSync(JSON.stringify(frozen)));
}

export const freezeProgram = (path: string, { problem, caveat, scenarios }: Result): FrozenProgram => ({
  fingerprint: sourceFingerprint(path),
  problem,
  caveat,
  transcripts: Object.fromEntries(scenarios.flatMap(({ id, transcript }) => (transcript ? [[id, transcript]] : []))),
});

export const observationOf = ({ problem, caveat, transcripts }: FrozenProgram): Observation => ({
  submission: { name: 'frozen' },
  driver: 'lock-step',
  sandbox: 'none',
  strict: false,
  problem,
  caveat,
  findings: [],
  notes: [],
  transcripts: new Map(Object.entries(transcripts)),
  timings: { buildMs: 0, playMs: 0 },
});

export const sourceFingerprint = (path: string): string =>
  fingerprint(statSync(path).isDirectory() ? textsIn(path) : readFileSync(path));

/** The text of each file below a folder, by its path. Hidden folders are left out. */
export const textsIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => !path.startsWith('.') && statSync(join(folder, path)).isFile())
      .sort()
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );

/** An assignment's files, less the generated scenarios that are open. They move no score, and are most of its size. */
export function storedTexts(folder: string): Record<string, string> {
  const { variations = [], ...file } = readGenerated(loadUnverified(folder)) ?? { format: 1 as const };
  const counting = variations.filter(({ runs }) => runs.some(({ allowed }) => allowed));
  return { ...textsIn(folder), [GENERATED_FILE]: formatGenerated({ ...file, variations: counting }) };
}

export function writeTexts(folder: string, texts: Record<string, string>): void {
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
