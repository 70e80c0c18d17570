// Finds the values on some lines. value-rules.ts says what counts as one.
import { memoized } from '../../support/memo.js';
import { patternOf, textKey } from '../../text/spelling.js';
import { plainSigns, tokensOf } from '../../text/tokens.js';
import { wordsOf } from '../../text/words.js';
import { firstRule } from '../rule.js';
import { type Found, type LabelledValue, withLabels } from './labels.js';
import { echoable, type Notation } from './notation.js';
import { MATCH_RULES, type Surroundings, TOKEN_RULES, TYPED_WHOLE_RULES } from './value-rules.js';

export { agreement } from './agreement.js';
export { NO_LABEL } from './labels.js';
export { type Notation, vocabularyOf } from './notation.js';

/** A text that is looked for as a whole: one of the golden's answers, or something typed that a rule picked. */
interface Sought {
  text: string;
  typedRule?: string;
}

/** The values on some lines. The `wanted` texts are looked for first, since one may hold several words or lines. */
export function valuesIn(lines: string[], wanted: string[], given: string[], notation: Notation): LabelledValue[] {
  const typed = echoable(given);
  const allLines = plainSigns(lines.join('\n'));
  const longestFirst = [...new Set(wanted)].sort((a, b) => b.length - a.length).map((text) => ({ text }));
  const echoes = typedWholes(typed, allLines, notation).filter(({ text }) => !wanted.includes(text));
  const { wholes, rest } = takeOut([...longestFirst, ...echoes], allLines, notation);

  const answerWords = wanted.map(textKey).filter((key) => /^\p{L}{4,}$/u.test(key));
  const turn = { notation, typed, answerWords };
  let lineEnd = 0;
  return rest.split('\n').flatMap((text, line) => {
    const lineStart = lineEnd;
    lineEnd += text.length + 1;
    const own = wholes
      .filter(({ at }) => at >= lineStart && at < lineEnd)
      .map((whole) => ({ ...whole, at: whole.at - lineStart }));
    const found = [...own, ...singleValuesIn(text, turn)].sort((a, b) => a.at - b.at);
    return withLabels(found, text, line);
  });
}

/** The typed texts that these lines may repeat. One made only of the program's own words cannot be told from wording. */
function typedWholes(typed: string[], allLines: string, { vocabulary }: Notation): Sought[] {
  const letters = plainLettersOf(allLines);
  const sought = new Map<string, Sought>();
  for (const line of typed) {
    const picked = firstRule(TYPED_WHOLE_RULES, line);
    for (const text of picked?.decision ?? []) {
      // A pattern is slow to make, and most typed lines do not come back in this turn.
      const mayBeThere = letters.includes(plainLettersOfTyped(text));
      if (mayBeThere && wordsOf(text).some((word) => !vocabulary.has(word))) {
        sought.set(text, { text, typedRule: picked?.rule });
      }
    }
  }
  return [...sought.values()];
}

/** What all spellings of a text have in common. */
const plainLettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
const plainLettersOfTyped = memoized(plainLettersOf);

/** Finds each text in turn, and blanks it so that no later search finds a part of it. Each character keeps its place. */
function takeOut(sought: Sought[], allLines: string, { standIns }: Notation): { wholes: Found[]; rest: string } {
  const wholes: Found[] = [];
  let rest = allLines;
  for (const { text, typedRule } of sought) {
    rest = rest.replace(patternOf(text, standIns), (found: string, at: number) => {
      const match = firstRule(MATCH_RULES, { found, at, allLines: rest, isAnswer: typedRule === undefined });
      if (match?.decision !== 'value') return found;
      wholes.push({ kind: 'text', key: textKey(text), text: found, at, rule: typedRule ?? match.rule });
      return found.replace(/./g, '\0');
    });
  }
  return { wholes, rest };
}

function singleValuesIn(line: string, turn: Surroundings): Found[] {
  const tokens = tokensOf(line, turn.notation.commas);
  const values: Found[] = [];
  for (const token of tokens) {
    const taken = firstRule(TOKEN_RULES, { token, isLast: token === tokens.at(-1), turn });
    if (taken) values.push({ kind: taken.decision, key: token.key, text: token.text, at: token.at, rule: taken.rule });
  }
  return values;
}
