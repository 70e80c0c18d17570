import { patternOf, textKey } from '../../text/spelling.js';
import { type Commas, plainSigns, senseOf, type Token, tokensOf } from '../../text/tokens.js';
import { isTypo, wordsOf } from '../../text/words.js';
import type { Screen } from '../turn.js';
import type { Answer, Value } from './facts.js';

const SIGNIFICANT_DIGITS = 6;
const FLOAT_NOISE = 1e-12;
const MOST_ECHOED_LINES = 40;
export const NO_LABEL = '…';

/** How one program writes values. */
export interface Notation {
  commas: Commas;
  /** Its own symbol for one of the goldens'. */
  standIns: Record<string, string>;
  /** The words that it prints before anyone has typed them. Any other typed word that it prints is a value. */
  vocabulary: Set<string>;
  /** The keys of the goldens' answers in text. */
  texts: Set<string>;
}

/** The typed lines that a turn may repeat: the first and the latest. */
export const echoable = (typed: string[]): string[] =>
  typed.toSpliced(MOST_ECHOED_LINES, Math.max(0, typed.length - 2 * MOST_ECHOED_LINES));

export function vocabularyOf(screens: Screen[]): Set<string> {
  const untyped = (lines: string[], echoes: Set<string>) => lines.flatMap(wordsOf).filter((word) => !echoes.has(word));
  // A file may keep what an earlier run was given.
  const printed = screens.filter(({ step }) => !step?.file);
  return new Set(printed.flatMap(({ lines, given }) => untyped(lines, new Set(echoable(given).flatMap(wordsOf)))));
}

type Found = Pick<Value, 'kind' | 'key' | 'text' | 'at'>;

/** The values on some lines. The `wanted` texts are looked for first, since one may hold several words or lines. */
export function valuesIn(lines: string[], wanted: string[], all: string[], notation: Notation): Value[] {
  const typed = echoable(all);
  // A typed sentence, or a name such as "B2", is one value wherever it comes back.
  const wholes = typed.flatMap((line) => line.match(/^\p{L}+ .*\p{L}{2}.*|\b\p{L}+\d\w*/gu) ?? []);
  const isValue = (text: string) => wordsOf(text).some((word) => !notation.vocabulary.has(word));
  const spans: Found[] = [];
  let rest = plainSigns(lines.join('\n'));
  for (const text of new Set([...wanted.toSorted((a, b) => b.length - a.length), ...wholes.filter(isValue)])) {
    rest = rest.replace(patternOf(text, notation.standIns), (found: string, at: number) => {
      const isArticle = found === 'a' && /^a \p{L}{2}/u.test(rest.slice(at, at + 4));
      if (isArticle || (found.includes('\n') && !wanted.includes(text))) return found;
      spans.push({ kind: 'text', key: textKey(text), text: found, at });
      return found.replace(/./g, '\0');
    });
  }

  const echoes = new Set(typed.flatMap(wordsOf).filter((word) => !notation.vocabulary.has(word) && senseOf(word)));
  // A word that is nearly an answer, or a piece of one, is a wrong value and no wording.
  const singles = wanted.map(textKey).filter((key) => /^\p{L}{4,}$/u.test(key));
  const isNearMiss = (key: string) => singles.some((one) => isTypo(key, one) || (key.length > 3 && one.includes(key)));
  const valueOfToken = (token: Token, nth: number, all: Token[]): Found[] => {
    const { kind, key, text } = token;
    const isKnown = text !== 'a' && notation.texts.has(kind === 'symbol' ? key.charAt(0) : key);
    if (kind === 'number') return [{ ...token, kind }];
    // A typed "a" is no article where nothing follows it.
    const isBareEcho = text === 'a' && nth === all.length - 1 && typed.includes(text);
    return isKnown || isBareEcho || echoes.has(key) || isNearMiss(key) ? [{ ...token, kind: 'text' }] : [];
  };
  let end = 0;
  return rest.split('\n').flatMap((text, line) => {
    const from = end;
    end += text.length + 1;
    const own = spans.filter(({ at }) => at >= from && at < end).map((span) => ({ ...span, at: span.at - from }));
    const found = [...own, ...tokensOf(text, notation.commas).flatMap(valueOfToken)].sort((a, b) => a.at - b.at);
    return withPlaces(found, text).map((value) => ({ ...value, line }));
  });
}

function withPlaces(values: Found[], line: string): Omit<Value, 'line'>[] {
  const gaps = [0, ...values.map(({ at, text }) => at + text.length)].map((from, nth) =>
    line.slice(from, values[nth]?.at),
  );
  const phrase = (clause: string) => wordsOf(clause).flatMap((word) => (word.length > 1 && senseOf(word)) || []);
  const clauses = gaps.map((gap) => gap.split(/[,;!.](?!\S)|\(/).map((clause) => phrase(clause).join(' ')));
  let [before, signs] = ['', new Set<string>()];
  return values.map((value, nth) => {
    const gap = gaps[nth] ?? '';
    if (clauses[nth]?.some(Boolean)) [before, signs] = [clauses[nth]?.at(-1) ?? '', new Set()];
    for (const sign of gap.match(/[:=|>(]|^[.)](?= )/g) ?? []) signs.add(sign);
    const label = `${before}${NO_LABEL}${clauses.find((later, at) => at > nth && later.some(Boolean))?.[0] ?? ''}`;
    return { ...value, gap, label, place: `${label} ${[...signs].sort()}` };
  });
}

/** `longer` and `shorter` are the golden's number, given to more or to fewer decimals. */
type Agreement = 'same' | 'longer' | 'shorter' | 'other';

/** Whole numbers, and those that the goldens give to fixed decimals, must be equal. Others must agree to six digits. */
export function agreement({ kind, key, decimals }: Answer, shown: string, tolerance = 0): Agreement {
  if (key === shown || kind === 'text') return key === shown ? 'same' : 'other';
  const [size, distance] = [Math.abs(Number(key)), Math.abs(Number(key) - Number(shown))];
  const share = decimals === undefined ? 5 / 10 ** SIGNIFICANT_DIGITS : /\./.test(key + shown) ? FLOAT_NOISE : 0;
  const allowed = Math.max(share * size, share && FLOAT_NOISE, tolerance && tolerance + FLOAT_NOISE);
  if (allowed > 0 && distance <= allowed) return 'same';
  const [own = 0, wanted = 0] = [shown.split('.')[1]?.length, decimals ?? key.split('.')[1]?.length];
  const roundsAlike = Math.min(own, wanted) > 0 && distance <= 0.5 / 10 ** Math.min(own, wanted) + FLOAT_NOISE;
  return roundsAlike ? (own > wanted ? 'longer' : 'shorter') : 'other';
}
