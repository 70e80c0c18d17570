import {
  type CheckResult,
  type Evidence,
  type Finding,
  type HandNote,
  type Override,
  type Result,
  round,
  type ScenarioResult,
  type StageResult,
  sum,
  type Verdict,
} from '../model/result.js';
import { END_OF_INPUT } from '../model/transcript.js';
import { groupBy } from '../support/lists.js';
import { abridged } from '../text/lines.js';
import { shellCommand } from '../text/shell.js';
import { plural } from '../text/words.js';
import { oneLine, quoted } from './escape.js';
import { hintLines } from './hint.js';

export { oneLine };

/** The words of every report. A format decides only how they look. */
export interface Explanation {
  verdict: Verdict;
  heading: string;
  /** Plain lines, to be shown in a fixed-width font. */
  body: string[];
  scenario?: string;
}

export const SYMBOLS: Record<Verdict, string> = { passed: '✓', failed: '✗', unsure: '?', 'not-reached': '-' };
export const VERDICTS: Record<Verdict, string> = {
  passed: 'passed',
  failed: 'failed',
  unsure: 'for review',
  'not-reached': 'not reached',
};

const REVIEW_MEANS =
  '"For review" means that samplerun could not decide. Those points are not in the score, and a TA may still give them.';
export const NOT_REACHED_MEANS =
  '"Not reached" means that another fault kept the program from getting there. It is no fault of its own.';

export const reviewMeaning = ({ stages }: Result): string[] =>
  stages.some(({ undecided, byHand }) => undecided > 0 && !byHand) ? [REVIEW_MEANS] : [];

export function stageVerdict(stage: StageResult): Verdict {
  if (stage.review) return 'unsure';
  if (stage.max > 0) return stage.points >= stage.max ? 'passed' : 'failed';
  const verdicts = stage.checks.map(({ verdict }) => verdict);
  return verdicts.includes('failed')
    ? 'failed'
    : verdicts.every((verdict) => verdict === 'passed')
      ? 'passed'
      : 'not-reached';
}

export const scoreLine = ({ score, max, undecided }: Result): string =>
  `${score} / ${max}${undecided > 0 ? `, and ${undecided} more for review` : ''}`;

export function stageRemark({ undecided, override, byHand }: StageResult): string {
  if (override) return byHand ? `marked by a TA: ${oneLine(override.reason)}` : overrideRemark(override);
  if (byHand) return byHand.isMarked ? 'marked by a TA' : 'a TA has yet to mark it';
  return undecided > 0 ? `${undecided} more for review` : '';
}

export function noteLine({ text, deduction, file, line, earlier }: HandNote): string {
  const code = earlier?.code ? ` ("${oneLine(earlier.code)}")` : '';
  const place = earlier ? `line ${earlier.line} of an earlier attempt${code}` : `line ${line}`;
  return `${file ? `${oneLine(file)}, ${place}: ` : ''}${oneLine(text)}${deduction > 0 ? ` (−${deduction})` : ''}`;
}

export const overrideRemark = ({ harness, reason, stale }: Override): string =>
  `set by a TA (samplerun gave ${harness}): ${oneLine(reason)}${stale ? ' (The submission has changed since.)' : ''}`;

export function findingLine(finding: Finding): string {
  if (finding.rule === 'variation') return variationLine(finding);
  const { rule, deduction, review, message, override } = finding;
  const cost = deduction > 0 ? `${plural(deduction, 'point')} off` : 'no points off';
  const said = message && ` ${oneLine(message)}`;
  if (override) {
    const stale = override.stale ? ' (The submission has changed since.)' : '';
    return `${rule === 'other' ? '' : `${rule}: `}${cost}, set by a TA: ${oneLine(override.reason)}${stale}${said && ` (${said.trim()})`}`;
  }
  const state = !review ? cost : deduction > 0 ? `${cost}, which a TA may change` : 'a TA may take points off';
  return `${rule} (${state})${said && `:${said}`}`;
}

export const lowerFirst = (sentence: string): string =>
  sentence.replace(/^(?:[A-Z](?=[a-z]+\b(?!\.\w))|A(?= ))/, (letter) => letter.toLowerCase());

function variationLine({ variation, evidence }: Finding): string {
  const example = evidence ? ` (${lowerFirst(whatWasDone(evidence)).replace(/:$/, '')})` : '';
  const when = lowerFirst(oneLine(variation?.title ?? ''));
  return `No points off: your program differs from the solution when ${when}${example}. A TA will say whether the handout asks for that.`;
}

/** Those that count. The generated ones of a variation are one, with the worst of their verdicts. */
export function hiddenScenarios({ scenarios }: Result): ScenarioResult[] {
  const hidden = scenarios.filter(({ hidden, counts }) => hidden && counts !== false);
  return [...groupBy(hidden, ({ id, variation }) => (variation ? `${variation}/` : id)).values()].map(
    (own) =>
      own.find(({ verdict }) => verdict === 'failed') ?? own.find(({ verdict }) => verdict !== 'passed') ?? own[0],
  );
}

export const hiddenLine = ({ name, verdict }: ScenarioResult): string =>
  `Hidden scenario "${oneLine(name)}": ${VERDICTS[verdict]}`;

/** What concerns the whole submission: why it was not played, or why its lost points are for review. */
export function overview({ reason, caveat, stages }: Result): string[] {
  const forReview =
    caveat && stages.some(({ undecided, byHand }) => undecided > 0 && !byHand)
      ? [`${caveat} The lost points are therefore for review.`]
      : [];
  return [...(reason ? [reason] : []), ...forReview].map(oneLine);
}

/** What a TA decided comes first, and what it has settled is not told as lost or open. */
export function explainStage(stage: StageResult, result: Result): Explanation[] {
  const { override, byHand, points, max } = stage;
  const verdict = stageVerdict(stage);
  const notes = byHand?.notes.length ? [{ verdict, heading: 'A TA wrote:', body: byHand.notes.map(noteLine) }] : [];
  if (override) {
    const cost = points < max ? ` (${round(max - points)} lost)` : '';
    const heading = `A TA set this stage to ${points} of ${max}${cost}: ${oneLine(override.reason)}`;
    const failed = stage.checks.filter((check) => check.verdict === 'failed' && points < max);
    const seen = faultsIn(failed.map((check) => ({ ...check, question: undefined })));
    return [{ verdict, heading, body: [] }, ...notes, ...seen.map((checks) => explainChecks(checks, result, false))];
  }
  const granted = stage.checks.flatMap(({ verdict, title, ruling }): Explanation[] =>
    verdict === 'passed' && ruling
      ? [{ verdict, heading: `A TA let this pass: ${title}. ${oneLine(ruling)}`, body: [] }]
      : [],
  );
  return byHand ? notes : [...granted, ...explainLosses(stage, result)];
}

/** Checks that one turn fails together are one fault, and are told once. */
const faultsIn = (checks: CheckResult[]): CheckResult[][] => [
  ...groupBy(
    checks.filter(({ evidence }) => evidence),
    ({ verdict, evidence }) => JSON.stringify([verdict, evidence?.scenario, evidence?.typed, evidence?.file]),
  ).values(),
];

type Cost = Pick<CheckResult, 'lost' | 'undecided'>;

const costOf = (parts: Cost[]): Cost => ({
  lost: round(sum(parts.map(({ lost }) => lost))),
  undecided: round(sum(parts.map(({ undecided }) => undecided))),
});

function figures({ lost, undecided }: Cost): string {
  const gone = round(lost - undecided);
  return `(${[gone > 0 && `${gone} lost`, undecided > 0 && `${undecided} for review`].filter(Boolean).join(', ') || 'no points'})`;
}

/** The figures of a stage's explanations add up to what it lacks. */
function explainLosses(stage: StageResult, result: Result): Explanation[] {
  const verdict = stageVerdict(stage);
  if (result.problem || verdict === 'passed') return [];
  // A doubt on which no point depends is in nobody's queue, and is not told.
  const faults = faultsIn(stage.checks.filter((check) => check.verdict !== 'unsure' || check.undecided > 0));
  const unreached = stage.checks.filter((check) => check.verdict === 'not-reached' && check.lost > 0);
  const told = costOf([...faults.flat(), ...unreached]);
  const rest = {
    lost: round(stage.max - stage.points - told.lost),
    undecided: round(stage.undecided - told.undecided),
  };

  const whole = stage.reason ?? (faults.length === 0 || rest.lost > 0 ? result.reason : undefined);
  const why = whole ?? (rest.lost > 0 ? (result.caveat ?? 'The rest of this stage could not be tried.') : undefined);
  const example = stage.reason && faults.length === 0 && stage.checks.find(({ evidence }) => evidence)?.evidence;
  const body = example && example.actual.length > 0 ? [whatWasDone(example), ...comparison(example)] : [];
  const missed = {
    heading: `Not reached ${figures(costOf(unreached))}:`,
    body: unreached.map(({ title }) => `- ${title}`),
  };
  return [
    ...(why ? [{ verdict, heading: `${oneLine(why)}${rest.lost > 0 ? ` ${figures(rest)}` : ''}`, body }] : []),
    ...faults.map((checks) => explainChecks(checks, result, true)),
    ...(unreached.length > 0 ? [{ verdict: 'not-reached' as const, ...missed }] : []),
  ];
}

function explainChecks(checks: CheckResult[], result: Result, hasFigures: boolean): Explanation {
  const [{ verdict, evidence, ruling, tries, passes }] = checks as [CheckResult & { evidence: Evidence }];
  const question = checks.find((check) => check.question)?.question;
  const isHidden = result.scenarios.some(({ id, transcript }) => id === evidence.scenario && !transcript);
  const reasons = [...new Set(checks.map((check) => oneLine(check.evidence?.reason ?? '')))];
  return {
    verdict,
    heading: `${verdict === 'unsure' ? 'Unsure' : 'Failed'}: ${checks.map(({ title }) => title).join('; ')}${hasFigures ? ` ${figures(costOf(checks))}` : ''}`,
    scenario: isHidden ? undefined : evidence.scenario,
    body: [
      ...(isHidden ? [] : [whatWasDone(evidence)]),
      ...reasons,
      ...comparison(evidence),
      ...hintLines(checks),
      ...(passes > 0 ? [`It worked in ${passes} of ${tries} tries.`] : []),
      ...(question ? [`For review, in another try: ${oneLine(question.reason)}`] : []),
      ...(ruling ? [`A TA ruled on this wording: ${oneLine(ruling)}`] : []),
    ],
  };
}

/** What the program was started with, as words that follow "with". */
export function startedWith({ start }: Evidence): string {
  const { args = [], files = [], random = [], date, input, main } = start ?? {};
  const given = [
    main && `the course’s ${main} as its main`,
    args.length > 0
      ? `the arguments  ${shellCommand(args)}`
      : start && files.length + random.length === 0 && !input && !date && !main && 'no arguments',
    files.length > 0 && `${files.join(', ')} in its folder`,
    input && `${input} as its input`,
    random.length > 0 && `the random ${random.length > 1 ? 'draws' : 'draw'} ${random.join(', ')}`,
    date && `its clock at ${date}`,
  ];
  return oneLine(given.filter(Boolean).join('  and '));
}

export const typedLines = ({ typed }: Evidence): string[] =>
  typed.map((line) => (line === END_OF_INPUT ? '^D (the end of input)' : oneLine(line) || '(an empty line)'));

export function whatWasDone(evidence: Evidence): string {
  const [given, typed] = [startedWith(evidence), typedLines(evidence).join(',  ')];
  if (given) return `With ${given}${typed && `,  after typing  ${typed}`}`;
  return typed ? `After typing  ${typed}` : 'Before anything was typed:';
}

/** What was expected beside what came, in at most `room` lines. Lines that are left out are said to be. */
export function comparison({ expected, actual, printed, differences, said, file }: Evidence, room = 1000): string[] {
  const block = (title: string, lines: string[], most: number, focus?: string[]) =>
    lines.length > 0 ? [title, ...abridged(lines, Math.max(3, most), focus).map(quoted)] : [];
  if (!differences || expected.length + 3 > room) {
    const lacking = expected.filter((line) => !actual.includes(line));
    const due = block(
      file ? `Expected in ${oneLine(file)}:` : 'Expected something like:',
      expected,
      Math.floor(room / 2) - 1,
      lacking,
    );
    const title = file ? 'Your program wrote:' : `Your program printed${printed ? '' : ', in part'}:`;
    if (printed?.length === 0 && !file) return [...due, 'Your program printed nothing.'];
    const focus = actual.filter((line) => !expected.includes(line));
    return [...due, ...block(title, printed ?? actual, room - due.length - 1, focus)];
  }
  const width = Math.max('expected'.length, ...[...expected, ...actual].map((row) => row.length)) + 4;
  const rows = expected.map((row, at) =>
    quoted(
      row.padEnd(width) +
        (differences[at] ? `${(actual[at] ?? '').padEnd(width - 2)}← ${differences[at]}` : actual[at]),
    ),
  );
  const left = room - rows.length - 2;
  return [
    `  ${'expected'.padEnd(width)}yours`,
    ...rows,
    ...(left >= 3 ? block('Beside the board, your program said:', said ?? [], left) : []),
  ];
}
