// A program often says what went wrong long before it shows, and in a turn that no check looks at.
import type { Diagnosis, Result } from '../model/result.js';
import { outputsOf, type Transcript } from '../model/transcript.js';
import { readableLines } from '../text/screen.js';
import type { Runs } from './way.js';

const LONGEST_TEXT = 200;

const FAILURE =
  /\b(error|fail(s|ed|ure)?|unable|(can|could|did) ?not|(can|couldn|didn|doesn)['’]t|not (found|exist|open(ed)?)|no such|missing|denied|out of)\b/i;
/** What a program works with, beside what is typed. To refuse a typed line is its job, and no failure. */
const MEANS = /\b(files?|directory|memory|open(ing|ed)?|load(ing|ed)?|allocat\w+)\b|\w\.[a-z]{3,4}\b/i;
const EXCEPTION = /\b[A-Z]\w+(Exception|Error)\b|\bErrno\b/;
const CRASH_REPORT = /Traceback \(most recent|Exception in thread|terminate called|^node:|\.[cm]?[jt]s:\d+$/;

/** Before anything is typed there is nothing to refuse. */
const isComplaint = (line: string, turn: number): boolean =>
  EXCEPTION.test(line) || (FAILURE.test(line) && MEANS.test(line)) || (turn === 0 && /^\W*error\b/i.test(line));

const linesByTurn = (transcript: Transcript): string[][] =>
  outputsOf(transcript).map((output) => readableLines(output).map((line) => line.trim().slice(0, LONGEST_TEXT)));

/** The first line, up to the fault, in which the program tells of a failure that the golden's run does not have. */
export function complaintIn({ fault, failing }: Runs, { scenarios }: Result): Diagnosis['complaint'] {
  const transcript = scenarios.find(({ id }) => id === failing.id)?.transcript;
  if (!transcript) return undefined;
  const golden = linesByTurn(failing.golden);
  const turns = linesByTurn(transcript).slice(0, fault.evidence.typed.length + 1);
  // A runtime's report of a crash is no word of the program's, and is told as the crash.
  const last = turns.at(-1) ?? [];
  const report = fault.broken ? last.findIndex((line) => CRASH_REPORT.test(line)) : -1;
  if (report >= 0) last.splice(report);
  for (const [turn, lines] of turns.entries()) {
    const text = lines.find((line) => isComplaint(line, turn));
    const isDue = golden[turn]?.some((line) => isComplaint(line, turn));
    if (text && !isDue && !isHarmless(text, scenarios)) return { turn, text };
  }
}

/** Most of the runs that students may see, and in which the program says this, pass. */
function isHarmless(text: string, scenarios: Result['scenarios']): boolean {
  const saying = scenarios.filter(
    ({ hidden, transcript }) => !hidden && transcript && linesByTurn(transcript).flat().includes(text),
  );
  return saying.filter(({ verdict }) => verdict === 'passed').length * 2 > saying.length;
}
