import { groupBy, sameItems, uniqueBy } from '../../../support/lists.js';
import { senseOf, type Token, tokensOf } from '../../../text/tokens.js';
import type { Screen } from '../../turn.js';
import type { Answer, GoldenLine } from '../facts.js';
import { type Sample, samplesOf } from './needs.js';
import { answersOf } from './slots.js';

const FEWEST_LINES_OF_A_LIST = 4;

/** A golden line with its values taken out. Its `frame` is what is left when its words go too. */
type Draft = Sample & { values: Answer[]; tokens: Token[]; words: string[]; symbols: string[]; frame: string };

/** Lines up the goldens' lines. What stays is wording, and what varies is an answer. */
export function learnGoldenText(screens: Screen[]): GoldenLine[][] {
  const samples = samplesOf(screens);
  const answers = answersOf(samples, screens);
  const drafts = samples.map((sample) => draftOf(sample, answers.get(sample) ?? []));
  const said = drafts.filter(({ need, screen }) => need === 'required' && screen.step);
  const kinds = uniqueBy(said, ({ words, symbols, frame }) => `${words} ${symbols} ${frame}`);
  const byScreen = groupBy(drafts, ({ screen }) => screen);
  return withRoles(screens.map((screen) => byScreen.get(screen)?.map((draft) => statementOf(draft, kinds)) ?? []));
}

export function areSiblings(a: string[], b: string[]): boolean {
  const [shared, fewest] = [a.filter((word) => b.includes(word)).length, Math.min(a.length, b.length)];
  return fewest > 0 && (a[0] === b[0] || shared * 2 >= fewest);
}

function draftOf(sample: Sample, values: Answer[]): Draft {
  const isInValue = ({ at }: Token) => values.some((value) => at >= value.at && at < value.at + value.text.length);
  const tokens = sample.drawing ? [] : tokensOf(sample.line).filter((token) => !isInValue(token));
  const words = tokens.flatMap(({ kind, key }) => (kind === 'word' && senseOf(key)) || []);
  const symbols = tokens.flatMap(({ kind, key }) => (kind === 'symbol' ? key : []));
  const fillers = tokens.flatMap(({ key }) => (senseOf(key) ? [] : key));
  return { ...sample, values, tokens, words, symbols, frame: `${values.map(({ kind }) => kind)} ${fillers}` };
}

function statementOf({ screen, values, tokens, words, symbols, frame, ...line }: Draft, kinds: Draft[]): GoldenLine {
  // A prompt's number counts only if it is a figure, such as a balance, that does more than count the turns.
  const answers = values.filter(({ varies }) => line.need === 'required' || (line.need === 'prompt' && varies));
  const isComputed = answers.some(({ kind, isOptional }) => kind === 'number' && !isOptional);
  // Lines in one frame are cases of one thing, as "_ is a Friday" and "_ is a Monday" are, or a row and that row with a mark.
  const isCaseOf = (other: Draft) =>
    values.length > 0 && other.frame === frame && (!isComputed || (other.words.length === 0 && values.length > 1));
  const siblings = kinds.filter((other) => areSiblings(words, other.words) || isCaseOf(other));
  const twins = siblings.filter((other) => sameItems(other.words, words) && other.frame === frame);
  // Between computed numbers a symbol is punctuation. At the end of them, as in "16+", it is not.
  const mayTell = isComputed ? symbols.filter((symbol) => line.line.trimEnd().endsWith(symbol)) : symbols;
  const signs = mayTell.filter((symbol) => twins.some((other) => !other.symbols.includes(symbol)));
  const caseWords = [...words.filter((word) => siblings.some((other) => !other.words.includes(word))), ...signs];

  const labels = values.flatMap(({ label }) => label.replace(/….*/, '').split(' '));
  const isUnit = (word: string) =>
    tokens.some(
      ({ key, at }) => senseOf(key) === word && /\d ?$/.test(line.line.slice(0, at)) && !signs.includes(word),
    );
  const isMark = siblings.some((other) => isCaseOf(other) && other.words.length === 0);
  const isTyped = (word: string) => screen.input.toLowerCase().includes(word.slice(0, 4));
  const follows = (word: string) => values.some(({ label }) => label.replace(/.*…| .*/g, '') === word);
  const conclusion = caseWords.filter(
    (word) => !labels.includes(word) && !isTyped(word) && (isMark || !(isUnit(word) || follows(word))),
  );
  const kind = `${words} ${signs} ${answers.length > 0}`;
  return {
    ...line,
    kind,
    answers,
    words: [...words, ...signs],
    caseWords,
    conclusion,
    isListed: false,
    isOpening: !screen.step,
  };
}

/** A line that always stands over one kind of answer is its heading, and says nothing more. A sentence may. */
function withRoles(turns: GoldenLine[][]): GoldenLine[][] {
  const isAnswer = ({ answers, drawing }: GoldenLine) => drawing || answers.some(({ isOptional }) => !isOptional);
  const kinds = turns.map((own) => own.map(({ kind }) => kind));
  const repeated = new Set(kinds.flatMap((own) => own.filter((kind, at) => own.indexOf(kind) < at)));
  const pairs = turns.flatMap((own) => own.map(({ kind }, at) => ({ kind, below: own.slice(at + 1).find(isAnswer) })));
  const heads = ({ kind, below }: (typeof pairs)[0]) =>
    kinds.every((own) => own.includes(kind) || !own.includes(below?.kind ?? ''));
  const overAnswers = [
    ...groupBy(
      uniqueBy(
        pairs.filter(({ below }) => below),
        ({ kind, below }) => kind + below?.kind,
      ),
      ({ kind }) => kind,
    ),
  ];
  const headings = new Set(overAnswers.flatMap(([kind, own]) => (!repeated.has(kind) && own.every(heads) ? kind : [])));

  const withRole = (one: GoldenLine, _: number, own: GoldenLine[]): GoldenLine => {
    const isEmpty = one.words.length + one.answers.length === 0 && !one.drawing;
    const isHeading = one.need === 'required' && !isAnswer(one) && (isEmpty || headings.has(one.kind));
    const isListed = repeated.has(one.kind) || (own.length > FEWEST_LINES_OF_A_LIST && !/\s/.test(one.line.trim()));
    return { ...one, isListed, need: isHeading ? (/[.!]\s*$/.test(one.line) ? 'unclear' : 'optional') : one.need };
  };
  return turns.map((own) => own.map(withRole));
}
