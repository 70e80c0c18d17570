import { countDistinct, groupBy } from '../../../support/lists.js';
import { codesIn, textKey } from '../../../text/spelling.js';
import { decimalsOf, senseOf, tokensOf } from '../../../text/tokens.js';
import { wordsOf } from '../../../text/words.js';
import type { Screen } from '../../turn.js';
import type { Answer, Value } from '../facts.js';
import { echoable, type Notation, valuesIn, vocabularyOf } from '../values.js';
import { type Data, dataIn } from './data.js';
import type { Sample } from './needs.js';

const MOST_FIXED_DECIMALS = 6;

/** One value of one golden line. `nth` counts the lines of its shape, in the turn and in the scenario. */
type Use = Value & { sample: Sample; data?: Data; slot: string; nth: number[] };

/** The answers of each golden line. What the goldens show of one place in one shape of line holds for all its values. */
export function answersOf(samples: Sample[], screens: Screen[]): Map<Sample, Answer[]> {
  const vocabulary = vocabularyOf(screens);
  const commas = samples.some(({ line }) => /\d,(\d{1,2}|\d{4,})(?!\d)/.test(line)) ? 'list' : 'thousands';
  const notation: Notation = { commas, standIns: {}, vocabulary, texts: new Set() };
  const data = dataIn(samples, vocabulary);
  // A code is an answer if it varies, or is all that follows a label. That takes a first look with every code in it.
  const trial = slotsOf(samples, data, notation, ({ line }) => codesIn(line));
  const kept = trial.flatMap((uses) => uses.filter((use) => use.kind === 'text' && (varies(uses) || isTail(use))));
  const codes = groupBy(kept, ({ sample }) => sample);
  const slots = slotsOf(samples, data, notation, (sample) => codes.get(sample)?.map(({ text }) => text) ?? []);

  const answers = new Map(samples.map((sample): [Sample, Answer[]] => [sample, []]));
  for (const uses of slots) {
    const traits = traitsOf(uses);
    for (const { sample, data, nth, ...value } of uses) answers.get(sample)?.push({ ...value, ...traits });
  }
  for (const own of answers.values()) own.sort((a, b) => a.at - b.at);
  return answers;
}

function slotsOf(samples: Sample[], all: Map<Sample, Data>, notation: Notation, codesOf: (one: Sample) => string[]) {
  const lines = samples.map((sample) => {
    const { line, drawing, screen, need } = sample;
    const data = all.get(sample);
    const found = drawing ? [] : valuesIn([line], data?.texts ?? codesOf(sample), screen.given, notation);
    const asWritten = ({ key, text }: Value) => data?.texts.find((one) => textKey(one) === key) ?? text;
    const values = found.map((value) => ({ ...value, text: asWritten(value) }));
    const fillers = found.flatMap(({ gap }) => wordsOf(gap)).filter((word) => word !== 'and' && !senseOf(word));
    const shape = `${need === 'prompt'} ${[...new Set([...values.map(({ place, kind }) => place + kind), ...fillers])]}`;
    return { sample, data, shape, values };
  });
  const uses = [...groupBy(lines, ({ shape }) => shape).values()].flatMap((alike) => {
    // The values of a list, whose length varies, share one slot.
    const isList = countDistinct(alike.map(({ values }) => values.length)) > 1;
    return alike.flatMap(({ sample, data, shape, values }, at) => {
      const firstInTurn = alike.findIndex((other) => other.sample.screen === sample.screen);
      const firstInScenario = alike.findIndex((other) => other.sample.screen.scenario === sample.screen.scenario);
      const shared = { sample, data, nth: [at - firstInTurn + 1, at - firstInScenario + 1] };
      return values.map((value, index): Use => ({ ...value, ...shared, slot: shape + (isList ? value.place : index) }));
    });
  });
  return [...groupBy(uses, ({ slot }) => slot).values()];
}

const varies = (uses: Use[]) => uses.some(({ key }) => key !== uses[0]?.key);

const isTail = ({ sample: { line }, at, text }: Use) =>
  /^\s*$|[:=>] *\W?$| is $/.test(line.slice(0, at)) && /^[.!"']?\s*$/.test(line.slice(at + text.length));

function traitsOf(uses: [Use, ...Use[]]): Omit<Answer, keyof Value | 'slot'> {
  const [first] = uses;
  const isRecased = ({ key, text, sample }: Use) =>
    echoable(sample.screen.given).some((typed) => typed.length > 1 && typed !== text && textKey(typed) === key);
  const exact = first.data?.exact ?? (first.kind === 'text' && uses.filter(isTail).some(isRecased) ? ['case'] : []);

  const sources = uses.map(sourcesOf);
  // To keep what was typed is the very task of a file.
  const mayEcho = exact.length === 0 && !uses.some(({ sample }) => sample.screen.step?.file);
  const isEcho = mayEcho && sources[0]?.some((source) => sources.every((own) => own.includes(source)));
  const counts = (which: number) => uses.every(({ key, nth }) => key === `${nth[which]}`);
  const countsRows = counts(0) && (varies(uses) || first.at < 4);
  const countsTurns = counts(1) && varies(uses) && !isTail(first) && !/\s.*\s/.test(first.gap);
  const inputs = countDistinct(uses.map(({ sample }) => sample.screen.input));
  const isConstant = !varies(uses) && !isTail(first) && inputs > 1;

  const decimals = decimalsOf(first.text);
  const isFixed = uses.every(({ text }) => decimalsOf(text) === decimals && !/e/i.test(text));
  const leaps = ({ key, nth }: Use, at: number) =>
    nth[1] !== 1 && key !== first.key && Math.abs(Number(key) - Number(uses[at - 1]?.key)) > 2;
  return {
    exact,
    varies: first.sample.need === 'prompt' ? uses.some(leaps) : varies(uses),
    isOptional: isEcho || countsRows || countsTurns || isConstant || first.sample.need === 'prompt',
    decimals: isFixed && decimals <= MOST_FIXED_DECIMALS ? decimals : undefined,
  };
}

/** Where this value was typed, counted from the last line and from the first. One value out of several is no echo. */
function sourcesOf({ kind, key, sample: { line, screen } }: Use): string[] {
  const numbersIn = (text: string) => tokensOf(text).flatMap((token) => (token.kind === 'number' ? token.key : []));
  const positionsIn = (typed: string) => {
    const isAllThere = wordsOf(typed).every((word, at) => at === 0 || /\d/.test(word) || wordsOf(line).includes(word));
    if (kind === 'text') return isAllThere && ` ${textKey(typed)} `.includes(` ${key} `) ? [0] : [];
    const numbers = numbersIn(typed);
    const isWhole = numbers.every((number) => numbersIn(line).includes(number));
    return [...numbers.keys()].filter((nth) => isWhole && numbers[nth] === key);
  };
  const typed = echoable(screen.given);
  return typed.flatMap((one, at) => positionsIn(one).flatMap((nth) => [`${at - typed.length} ${nth}`, `${at} ${nth}`]));
}
