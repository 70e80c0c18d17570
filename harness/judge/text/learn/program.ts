import { commonest, countDistinct, groupBy, maxBy, shareOf } from '../../../support/lists.js';
import { endsLikePrompt } from '../../../text/lines.js';
import { COMMAS, type Commas, tokensOf } from '../../../text/tokens.js';
import { signature } from '../../../text/words.js';
import type { PlayedScreen as Screen } from '../../turn.js';
import { firstOpening } from '../../turns/screens.js';
import type { GoldenLine } from '../facts.js';
import { agreement, type Notation, valuesIn, vocabularyOf } from '../values.js';

/** How one program words and places what the goldens say. */
export interface TextStyle extends Notation {
  /** For each slot, the place of the right value, once for each time that it stood there. */
  places: Map<string, Map<string, unknown[]>>;
  /** The lines that it prints whatever is typed, such as a menu, and the signatures of its opening's lines. */
  constantLines: string[];
  opening: string[];
  /** For the signature of a line, the golden's cases in each turn that has it. */
  comesWith: Map<string, Set<string>[]>;
  /** Its usual prompt for each of the goldens' questions, and all its lines that merely ask. */
  prompts: Map<string | undefined, string | undefined>;
  questions: Set<string>;
}

export const goldenLinesAt = ({ golden }: Screen): GoldenLine[] => golden.text;
export const questionAt = (screen: Screen) => goldenLinesAt(screen).find(({ need }) => need === 'prompt')?.kind;
export const promptAt = ({ lines }: Screen): string => signature(lines.at(-1) ?? '');
export const lineKey = (line: string, { input }: Screen): string => signature(line, input) || line.trim();
const answersAt = (screen: Screen) => goldenLinesAt(screen).flatMap(({ answers }) => answers);
/** The golden's answers in text. A typed line of several values that the golden lacks is one too, so an echo hides none. */
export function textsAt(screen: Screen): string[] {
  const texts = answersAt(screen).flatMap(({ kind, text }) => (kind === 'text' ? text : []));
  const keysOf = (values: readonly { kind: string; key: string }[]) =>
    values.flatMap(({ kind, key }) => (kind === 'number' ? key : []));
  const typed = keysOf(tokensOf(screen.input));
  const isEcho = typed.length > 1 && !`,${keysOf(answersAt(screen))},`.includes(`,${typed},`);
  return isEcho ? [...texts, screen.input] : texts;
}
const contentAt = (screen: Screen) =>
  goldenLinesAt(screen)
    .flatMap(({ need, line }) => (need === 'required' ? line : []))
    .join();

export function learnProgramText(screens: Screen[], tolerance: number): TextStyle {
  const steps = screens.filter(({ step }) => step);
  const rightIn = (way: Commas) => (screen: Screen) => {
    const shown = new Set(screen.lines.flatMap((line) => tokensOf(line, way).map(({ key }) => key)));
    return answersAt(screen).filter(({ key }) => shown.has(key));
  };
  const commas = maxBy(COMMAS, (way) => screens.flatMap(rightIn(way)).length) ?? 'thousands';
  const texts = new Set(screens.flatMap(answersAt).flatMap(({ kind, key }) => (kind === 'text' ? key : [])));
  const notation = { commas, texts, vocabulary: vocabularyOf(screens), standIns: standInsOf(steps) };

  const asking = steps.filter(({ index, next }) => index > 0 && next === 'asks');
  const isRoutine = (line: string) =>
    asking.every(({ lines }) => lines.includes(line)) && !asking.every((one) => contentAt(one).includes(line.trim()));
  const routine = countDistinct(asking.map(contentAt)) > 2 ? (asking[0]?.lines.filter(isRoutine) ?? []) : [];
  const hits = screens.flatMap((screen) => {
    const values = valuesIn(
      screen.lines.filter((line) => !routine.includes(line)),
      textsAt(screen),
      screen.given,
      notation,
    );
    const byKey = groupBy(values, ({ key }) => key);
    return answersAt(screen).flatMap((answer) => {
      const right = byKey.get(answer.key) ?? values.filter(({ key }) => agreement(answer, key, tolerance) !== 'other');
      return [...new Set(right.map(({ place }) => place))].map((place) => ({ slot: answer.slot, place }));
    });
  });
  const places = new Map(
    [...groupBy(hits, ({ slot }) => slot)].map(([slot, own]) => [slot, groupBy(own, ({ place }) => place)]),
  );

  const waits = screens.filter(({ next, golden }) => next === 'asks' && golden?.next === 'asks');
  const prompts = new Map(
    [...groupBy(waits, questionAt)].map(([question, own]) => [question, commonest(own.map(promptAt))]),
  );
  const kindsAt = (screen: Screen) => `${goldenLinesAt(screen).map(({ kind }) => kind)}`;
  const merelyAsks = (own: Screen[]) =>
    own.some((one) => one.index === 0 || !contentAt(one)) || countDistinct(own.map(kindsAt)) > 1;
  const looksAsked = ({ index, lineIsOpen, lines }: Screen) =>
    index === 0 || lineIsOpen || endsLikePrompt(lines.at(-1));
  const questions = new Set(
    [...groupBy(waits, promptAt)].flatMap(([prompt, own]) => (merelyAsks(own) && own.some(looksAsked) ? prompt : [])),
  );
  const sayings = steps.flatMap((screen) => {
    const cases = new Set(goldenLinesAt(screen).flatMap(({ kind, line }) => [kind, lineKey(line, screen)]));
    return [...new Set(screen.lines.map((line) => lineKey(line, screen)))].map((line) => ({ line, cases }));
  });
  const comesWith = new Map(
    [...groupBy(sayings, ({ line }) => line)].map(([line, own]) => [line, own.map(({ cases }) => cases)]),
  );
  return {
    ...notation,
    places,
    constantLines: routine,
    opening: firstOpening(screens)?.lines.map((line) => signature(line)) ?? [],
    comesWith,
    prompts,
    questions,
  };
}

/** A symbol stands in for one of the goldens' if its number rises and falls just as that one's does. */
function standInsOf(screens: Screen[]): Notation['standIns'] {
  const drawn = (screen: Screen) =>
    [...goldenLinesAt(screen).flatMap(({ drawing }) => drawing ?? []), ...textsAt(screen)].join('');
  const symbolsIn = (texts: string[]) => [...new Set(texts.join('').match(/[^\p{L}\p{N}\s]/gu))];
  const ours = symbolsIn(screens.map(drawn));
  const theirs = symbolsIn(screens.flatMap(({ lines }) => lines)).filter((symbol) => !ours.includes(symbol));
  const pairs = ours.flatMap((symbol) => {
    const counts = screens.map((screen) => drawn(screen).split(symbol).length);
    const follows = (shown: string) => {
      const excess = screens.flatMap(({ lines }, at) =>
        counts[at] === 1 ? [] : lines.join('').split(shown).length - (counts[at] ?? 0),
      );
      return shareOf(excess, (more) => more >= 0 && more === commonest(excess)) > 0.5;
    };
    return countDistinct(counts) > 2 && !follows(symbol) ? theirs.filter(follows).map((shown) => [symbol, shown]) : [];
  });
  return Object.fromEntries(pairs);
}
