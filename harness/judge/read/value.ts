import { tokensOf } from './tokens.js';

const END_OF_LABEL = /[:=>"',]|\bis\b/g;
const FEWEST_LETTERS = 3;

const spaced = (text: string): string => ` ${tokensOf(text).join(' ')} `;

const lengthsOf = (text: string): string =>
  tokensOf(text)
    .map((token) => token.length)
    .join();

/**
 * In "Reversed: olleh", the last word is worked out from what was typed. One wrong letter there is no typo,
 * and another word is no rewording. Such a value is known by having the word lengths of a typed line.
 */
export function hasWrongValue(wanted: string, typed: string[], shown: string[]): boolean {
  const inputs = typed.filter((line) => (line.match(/\p{L}/gu) ?? []).length >= FEWEST_LETTERS);
  const label = [...wanted.matchAll(END_OF_LABEL)].find(({ 0: mark, index }) => {
    // A comma also stands in plain sentences, so after one only the typed words themselves are a value.
    const likeness = mark === ',' ? spaced : lengthsOf;
    return inputs.map(likeness).includes(likeness(wanted.slice(index + mark.length)));
  });
  if (!label || wanted.includes('[..]')) return false;
  const [cut, all] = [label.index + label[0].length, spaced(shown.join('\n'))];
  return all.includes(spaced(wanted.slice(0, cut))) && !all.includes(spaced(wanted.slice(cut)));
}
