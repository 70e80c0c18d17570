import { type FirstFault, firstFaultIn } from '../model/first-fault.js';
import type { Diagnosis, Evidence, Remark, Result } from '../model/result.js';
import { abridged } from '../text/lines.js';
import { expandTabs } from '../text/screen.js';
import { oneLine, quoted } from './escape.js';
import { comparison, lowerFirst, startedWith, typedLines } from './explain.js';
import { hintLines } from './hint.js';

const MOST_TYPED_SHOWN = 12;
const ERROR_LINES_SHOWN = 8;

/** The one thing to fix first, in the words that every report uses. */
export interface FirstThing {
  label: string;
  sentence: string;
  /** Plain lines, to be shown in a fixed-width font. */
  body: string[];
  stage?: string;
  scenario?: string;
  /** The lines of the source that it names, the cause first. */
  remarks: Remark[];
}

const FIX = 'Fix this first:';

/** The body has at most `room` lines. */
export function firstThing(result: Result, room = 30): FirstThing | undefined {
  const { problem, diagnosis, findings } = result;
  if (problem) return problem.kind === 'build' ? ofBuild(result, room) : undefined;
  const fault = firstFaultIn(result);
  if (fault) return ofFault(fault, diagnosis?.check === fault.check.id ? diagnosis : { warnings: [] }, result, room);
  // Lateness cannot be fixed.
  const costly = findings.find(({ rule, deduction, override }) => deduction > 0 && !override && rule !== 'late');
  return costly && { label: FIX, sentence: `the ${costly.rule} rule, below.`, body: [], remarks: [] };
}

function ofBuild({ problem, diagnosis, submission }: Result, room: number): FirstThing {
  const { cause, hint } = diagnosis ?? {};
  const lines = problem?.detail ? problem.detail.split('\n') : [];
  if (!cause) {
    const body = abridged(lines, Math.min(room, ERROR_LINES_SHOWN * 2)).map(quoted);
    return { label: FIX, sentence: 'the program does not build.', body, remarks: [] };
  }
  const slip = hint && 'line' in hint ? [hint] : [];
  const remarks = [...slip, { ...cause, message: `The compiler says: ${cause.message}` }];
  return {
    label: FIX,
    sentence: `the program does not build, because of ${lineOf(slip[0] ?? cause, submission.main)}.`,
    body: [
      ...shown(remarks, submission.main),
      ...((problem?.diagnostics.length ?? 0) > 1 ? ['Its further errors often follow from this one.'] : []),
    ],
    remarks,
  };
}

function ofFault(
  fault: FirstFault,
  { cause, hint, warnings, complaint }: Diagnosis,
  { submission: { main }, scenarios }: Result,
  room: number,
): FirstThing {
  const { stage, check, evidence, broken } = fault;
  const isWithheld = !scenarios.find(({ id }) => id === evidence.scenario)?.transcript;
  const isExplained = broken && cause && cause.kind !== 'misuse';
  // A crash that has no plainer meaning keeps the words of the system.
  const meaning = cause && (cause.message || (cause.kind === 'crash' ? evidence.reason : ''));
  const warned = warnings
    .filter(({ isOnTheWay, line }) => isOnTheWay && (cause?.kind !== 'loop' || line !== cause.line))
    .map((one) => asWarning(one, main));
  const remarks = [
    ...(cause ? [{ ...cause, message: meaning ?? '' }] : []),
    ...(hint && 'line' in hint ? [hint] : []),
    ...warned,
  ];
  const isCompared = (text: string) => (evidence.printed ?? evidence.actual).some((line) => line.includes(text));
  const isUnseen = complaint && !isWithheld && (isExplained || !isCompared(complaint.text));
  const said = isUnseen ? complaintLines(complaint, evidence) : [];
  const advice = hintLines([check]);
  const left = room - advice.length;
  const told = [...said, ...shown(remarks, main), ...(hint && !('line' in hint) ? [hint.message] : [])].slice(
    0,
    Math.max(2, left - 9),
  );
  const part = check.title === stage.title ? '' : `. The goal: ${oneLine(check.title).replace(/\.$/, '')}`;
  const due = `This is for "${oneLine(stage.title)}"${part}.`;
  const what = isExplained ? whatHappens(fault, cause, main) : lowerFirst(oneLine(evidence.reason));
  return {
    label: check.verdict === 'failed' ? FIX : 'Look at this first:',
    sentence: isWithheld ? what : `${when(fault)},  ${what}`,
    body: [...told, ...(isExplained ? [] : [...comparison(evidence, left - told.length - 1), due]), ...advice],
    stage: stage.id,
    scenario: isWithheld ? undefined : evidence.scenario,
    remarks,
  };
}

/** The warnings that the first thing leaves out. */
export function otherWarnings(result: Result): string[] {
  const { main } = result.submission;
  const told = firstThing(result)?.remarks ?? [];
  const others = (result.diagnosis?.warnings ?? [])
    .filter(({ file, line }) => !told.some((one) => one.file === file && one.line === line))
    .map((one) => asWarning(one, main));
  if (others.length === 0) return [];
  return [
    'Worth mending too, though maybe not why points were lost:',
    ...shown(others, main).map((line) => `  ${line}`),
  ];
}

const asWarning = (one: Remark, main?: string): Remark => ({
  ...one,
  message: `The compiler warns about ${lineOf(one, main)}: ${one.message}`,
});

function complaintLines({ turn, text }: NonNullable<Diagnosis['complaint']>, evidence: Evidence): string[] {
  const moment = turn === 0 ? 'At its start, ' : `After you typed  ${typedLines(evidence)[turn - 1]},  `;
  return [`${moment}your program said:`, quoted(text)];
}

function when({ evidence }: FirstFault): string {
  const [given, typed] = [startedWith(evidence), typedLines(evidence)];
  const lines =
    typed.length > MOST_TYPED_SHOWN
      ? `${typed.length} lines that end in  ${typed.slice(-3).join(',  ')}`
      : ` ${typed.join(',  ')}`;
  if (typed.length === 0) return given ? `with ${given}` : 'before you type anything';
  return `${given && `with ${given},  `}after you type ${lines}`;
}

function whatHappens({ broken }: FirstFault, cause: NonNullable<Diagnosis['cause']>, main?: string): string {
  const line = lineOf(cause, main);
  if (cause.kind === 'crash') return `the program crashes at ${line}.`;
  const place = cause.kind === 'loop' ? `in the loop at ${line}` : `at ${line}`;
  return broken?.ending.kind === 'flood'
    ? `the program prints without end, ${place}.`
    : `the program is stuck ${place}.`;
}

const lineOf = ({ file, line }: Remark, main?: string) => `line ${line}${file === main ? '' : ` of ${oneLine(file)}`}`;

/** Each line of the source once, with all that is said of it below. */
function shown(remarks: Remark[], main?: string): string[] {
  const isAt = (one: Remark) => (other: Remark) => one.file === other.file && one.line === other.line;
  return remarks
    .filter((one, at) => remarks.findIndex(isAt(one)) === at)
    .flatMap((one) => [
      `${`${one.file === main ? '' : `${oneLine(one.file)}:`}${one.line}`.padStart(4)} │ ${expandTabs(oneLine(one.text))}`,
      ...remarks.filter(isAt(one)).flatMap(({ message }) => (message ? oneLine(message) : [])),
    ]);
}
