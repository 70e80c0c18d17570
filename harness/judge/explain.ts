// Says how the judge understood the goldens, and how it read a program. It decides nothing.
import { type Assignment, checksOf } from '../assignment/assignment.js';
import { ownerOf } from '../assignment/lines.js';
import { type Result, round } from '../model/result.js';
import { echoOf } from '../model/transcript.js';
import { groupBy, uniqueBy } from '../support/lists.js';
import { ALL_RULES } from './all-rules.js';
import { linesBesideCheckers } from './checker/beside.js';
import { describeCheckers } from './checker/describe.js';
import { FAULTS } from './faults.js';
import { judgeInDetail, observationOf } from './judge.js';
import { goldensOf } from './observe.js';
import type { Outcome } from './outcome.js';
import { creditOf, PRICES } from './score/prices.js';
import type { CheckScore, Ruled } from './score/subjects.js';
import type { GoldenLine } from './text/facts.js';
import { hasWording, patternOf } from './text/patterns.js';
import type { LineReading } from './text/reading.js';

const TRIES_SHOWN = 12;
const LINES_SHOWN = 30;
const PATTERNS_SHOWN = 4;

const NEEDS: Record<GoldenLine['need'], string> = {
  required: 'required',
  unclear: 'a TA is asked if it is missing',
  optional: 'optional',
  prompt: 'a prompt, in any words',
};

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

export interface ExplainOptions {
  /** Turns that passed are shown too. */
  all?: boolean;
  showHidden?: boolean;
}

/** Gathers the rules that an explanation names, so that each one's reason is given once, at its end. */
class Citations {
  readonly #names = new Set<string>();

  of(...names: (string | undefined)[]): string {
    const known = [...new Set(names)].filter((name) => name !== undefined);
    for (const name of known) this.#names.add(name);
    return known.length > 0 ? `  (${known.join(', ')})` : '';
  }

  reasons(): string[] {
    const cited = ALL_RULES.filter(({ name }) => this.#names.has(name));
    return cited.length > 0
      ? ['', 'The rules named above:', ...indented(cited.map(({ name, reason }) => `${name}: ${reason}`))]
      : [];
  }
}

/** Each kind of line in the goldens, once. */
export function explainGoldens(assignment: Assignment, { showHidden }: ExplainOptions): string[] {
  const cite = new Citations();
  const { rendering, turns } = goldensOf(assignment);
  const all = [...turns.values()].flat().filter(({ scenario }) => showHidden || !scenario.hidden);
  const lines = all.flatMap((turn) => (turn.step ? linesBesideCheckers(turn, assignment) : []));
  const kinds = [...groupBy(lines, ({ kind, need, drawing }) => `${need} ${drawing ? 'drawing' : kind}`).values()];
  const board = all.find((turn) => turn.board.cells.value)?.board.lines;
  const messages = uniqueBy(
    all.flatMap((turn) => turn.messages.said.map((line, at) => ({ line, at, turn }))),
    ({ turn, at }) => turn.messages.signatures.value?.[at],
  ).filter(({ turn }) => turn.step);
  return [
    `${assignment.title}: what samplerun learned from ${assignment.scenarios.length} goldens.`,
    ...(board
      ? [
          '',
          `A board of ${rendering.grid?.names.length} cells, each one of "${rendering.grid?.symbols}":`,
          ...indented(board),
        ]
      : []),
    ...(kinds.length + assignment.checkers.length > 0
      ? ['', '«Answers» must be right. ‹These› may be left out, and may not be wrong. All else is wording.']
      : [
          '',
          'No check compares text. Readers look at these messages:',
          ...indented(messages.map(({ line }) => line.trim())),
        ]),
    ...kinds.flatMap((alike) => [
      '',
      ...describeLine(alike[0], cite, `, seen ${alike.length === 1 ? 'once' : `${alike.length} times`}`),
      ...indented(describeOwner(alike, assignment)),
    ]),
    ...describeCheckers(assignment),
    ...cite.reasons(),
  ];
}

/** The check that owns these lines, or what to paste into one so that it does. */
function describeOwner(alike: [GoldenLine, ...GoldenLine[]], assignment: Assignment): string[] {
  const [{ line, drawing, need }] = alike;
  if (need === 'prompt') return [];
  const owner = ownerOf(checksOf(assignment), drawing ?? [line]);
  if (owner) return [`belongs to the check ${owner.id}`];
  const patterns = [...new Set(alike.map(patternOf))].slice(0, PATTERNS_SHOWN);
  return drawing || !patterns.every(hasWording)
    ? []
    : [`lines: [${patterns.map((one) => JSON.stringify(one)).join(', ')}]`];
}

function marked({ line, answers, drawing }: GoldenLine): string[] {
  if (drawing) return drawing;
  const withMarks = answers.reduceRight((text, { at, text: value, isOptional }) => {
    const [open, close] = isOptional ? '‹›' : '«»';
    return `${text.slice(0, at)}${open}${value}${close}${text.slice(at + value.length)}`;
  }, line);
  return [withMarks.trim()];
}

function describeLine(line: GoldenLine, cite: Citations, more = ''): string[] {
  const { need, rules = [], answers, caseWords, isListed, drawing } = line;
  const ofAnswers = uniqueBy(answers, ({ slot }) => slot).map(({ text, isOptional, exact, decimals, rules = [] }) => {
    const traits = [isOptional ? 'may be left out' : 'must be right', ...exact.map((aspect) => `its ${aspect} counts`)];
    return `${text}: ${[...traits, ...(decimals ? [`to ${decimals} decimals`] : [])].join(', ')}${cite.of(...rules)}`;
  });
  return [
    ...marked(line),
    ...indented([
      `${drawing ? 'a drawing, ' : ''}${NEEDS[need]}${isListed ? ', in the order of its list' : ''}${more}${cite.of(...rules)}`,
      ...(caseWords.length > 0 ? [`told from like lines by: ${caseWords.join(' ')}`] : []),
      ...ofAnswers,
    ]),
  ];
}

/** Each turn that lost points or is in doubt. */
export function explainResult(assignment: Assignment, played: Result, options: ExplainOptions): string[] {
  const cite = new Citations();
  const { result, scores } = judgeInDetail(assignment, observationOf(played));
  const stages = scores.flatMap(({ stage, checks, policy }, at) => {
    const { points, max, undecided } = result.stages[at] ?? {};
    const told = checks
      .filter(({ verdict }) => options.all || verdict !== 'passed')
      .flatMap((check) => ['', ...describeCheck(check, cite, options)]);
    if (told.length === 0 && points === max) return [];
    return [
      '',
      `${stage.title}: ${points} / ${max}${undecided ? `, and ${undecided} for review` : ''}${cite.of(...policy)}`,
      ...indented(told).map((line) => line.trimEnd()),
    ];
  });
  return [
    `${result.title}: ${result.submission.name} has ${result.score} / ${result.max}.`,
    ...[result.reason, result.caveat].filter((line) => line !== undefined),
    ...(stages.length > 0 ? stages : ['No turn lost points or is in doubt. To see how each was read, add --all.']),
    ...cite.reasons(),
  ];
}

function describeCheck(
  { check, verdict, tries, proven, policy }: CheckScore,
  cite: Citations,
  options: ExplainOptions,
): string[] {
  const chosen = tries.filter((one) => options.all || one.verdict !== 'passed');
  const passes = tries.filter((one) => one.verdict === 'passed').length;
  const shown = options.all ? chosen : chosen.slice(0, TRIES_SHOWN);
  return [
    `${check.id}: ${verdict}. ${passes} of ${tries.length} tries pass, and it earns ${percent(proven)} of ${check.points}${cite.of(...policy)}`,
    ...indented(shown.flatMap((one) => ['', ...describeTry(one, cite, options)])),
    ...(chosen.length > shown.length ? ['', `  ${chosen.length - shown.length} more tries are shown with --all.`] : []),
  ];
}

const percent = (share: number) => `${round(share * 100)}%`;

function describeTry(one: Ruled, cite: Citations, { showHidden }: ExplainOptions): string[] {
  const { scenario, index, lines, text } = one.pair.actual;
  const typed = scenario.steps.slice(0, index).map((step) => echoOf(step.typed));
  const when =
    typed.length > 0 ? `after ${typed.length > 4 ? '…, ' : ''}${typed.slice(-4).join(', ')}` : 'at the opening';
  const head = `${scenario.id}, ${when}: ${one.verdict}, and earns ${percent(one.verdict === 'passed' ? 1 : one.credit)}${cite.of(...one.policy)}`;
  if (scenario.hidden && !showHidden) return [`${scenario.id} is hidden: ${one.verdict}`];
  const reading = one.check.kind === 'text' ? text : undefined;
  const parts = one.text ? [...one.text.lines, ...one.text.extraLines, ...one.text.whole] : [one];
  return [
    head,
    ...indented([
      ...lines.slice(0, LINES_SHOWN).map((line) => `│ ${line}`),
      ...(reading?.readings.flatMap((line) => describeReading(line, cite)) ?? []),
      ...(reading?.extraLines.map(({ line, rule }) => `Extra: ${line.trim()}${cite.of(rule)}`) ?? []),
      ...(reading?.freeLines?.map(({ line, rule }) => `Free: ${line.trim()}${cite.of(rule)}`) ?? []),
      ...(one.check.kind === 'checker' ? [`Checker: ${one.check.checker}${cite.of(one.rule)}`] : []),
      ...parts.flatMap((part) => describeFault(part, cite)),
    ]),
  ];
}

const WORDINGS = { golden: 'in the golden’s words', own: 'in words of its own', other: 'as another case' };

function describeReading({ goldenLine, wording, answers, lines, rules }: LineReading, cite: Citations): string[] {
  const [first = '', ...rows] = marked(goldenLine);
  const where = lines.map(({ text }) => `"${text.trim()}"`).join(' and ');
  const found = wording.value ? `found ${WORDINGS[wording.value]}` : wording.is;
  const values = goldenLine.answers.map(({ text, rules: learned = [] }, at) => {
    const value = answers[at]?.value ? `has ${answers[at].value.text}` : answers[at]?.is;
    return `${text}: ${value}${cite.of(...learned, rules?.answers[at])}`;
  });
  return [
    `Golden: ${first}${rows.length > 0 ? ' …' : ''}  is ${NEEDS[goldenLine.need]}${cite.of(...(goldenLine.rules ?? []))}`,
    ...indented([`${found}${where && `: ${where}`}${cite.of(rules?.wording)}`, ...values]),
  ];
}

function describeFault(outcome: Outcome, cite: Citations): string[] {
  const { fault, reason, rule, answers = [] } = outcome;
  if (!fault) return [];
  const price = PRICES[fault];
  const kept = /share/.test(price) ? `${price}, here ${percent(creditOf(outcome))}` : price;
  return [
    `Fault ${fault}: ${reason || FAULTS[fault]}${cite.of(rule)}`,
    ...indented([`It keeps ${kept}.`, ...answers.flatMap((answer) => describeFault(answer, cite))]),
  ];
}
