import { checksOf } from '../../assignment/assignment.js';
import { readableLines } from '../../text/screen.js';
import type { Moment } from '../moments.js';
import { findTokens, isNumber, shapeOf, type Token, tokensOf } from '../read/tokens.js';
import { hasWrongValue } from '../read/value.js';
import { contentOf, isPicture, sentencesIn } from '../read/wanted.js';
import { wrongDrawing } from './drawing.js';
import { type Context, failed, type Outcome, PASSED, perProgram, unsure, whyNotAsking } from './outcome.js';
import { wrongQuestion } from './question.js';

/** The golden's lines appear in order. Case, spacing, punctuation, a typo, the prompt and extra lines are free. */
export function text(moment: Moment, context: Context): Outcome {
  const { golden, actual, step, scenario } = moment;
  const opening = context.moments.find((other) => other.scenario === scenario && !other.step);
  const wanted = step?.expect === undefined ? contentOf(golden, opening?.golden) : readableLines(step.expect);
  const seen = { expected: wanted, actual: actual.lines, credit: 0 };
  if (actual.cause) return failed(`The program ${actual.cause}.`, seen);

  const { vocabulary, shapes } = languageOf(context, undefined);
  const tokens = actual.lines.flatMap((line, at) => tokensOf(line).map((token): Token => ({ text: token, line: at })));
  const forbidden = step?.absent.find((line) => findTokens(tokens, tokensOf(line), 0, vocabulary));
  if (forbidden) return failed(`This should not appear here: "${forbidden}"`, seen);

  const sentences = wanted.filter((line) => !isPicture(line));
  const used = new Set<number>();
  let from = 0;
  const missing = sentences.filter((line) => {
    const found = findTokens(tokens, tokensOf(line), from, vocabulary);
    for (const token of found ? tokens.slice(...found) : []) used.add(token.line);
    from = found?.[1] ?? from;
    return !found;
  });
  const content = contentOf(actual, opening?.actual);
  const extra = actual.lines.filter(
    (line, at) => !used.has(at) && !isPicture(line) && line.trim() !== actual.typed.trim(),
  );
  const extraContent = extra.filter((line) => content.some((part) => line.startsWith(part)));
  // With `expect`, the author has said all that matters.
  const known = step?.expect === undefined ? shapes : [];
  const misplaced = extraContent.filter((line) => known.some((shape) => `${shapeOf(line)} `.startsWith(`${shape} `)));
  const more = { ...seen, credit: 1 - missing.length / Math.max(1, wanted.length), wording: content.join('\n') };

  const drawing = wrongDrawing(wanted, content, more);
  if (drawing?.verdict === 'failed') return drawing;

  const miscomputed = sentences.find((line) => hasWrongValue(line, moment.typed, actual.lines));
  if (miscomputed) return failed(`This line is missing or differs: "${miscomputed.trim()}"`, { ...more, credit: 0 });
  const [lost] = missing;
  if (lost !== undefined) {
    const spare = extra.flatMap(tokensOf);
    const isReworded = (line: string) => tokensOf(line).every((token) => !isNumber(token) || spare.includes(token));
    const mayBeOwnWords = extraContent.length > 0 && misplaced.length === 0 && missing.every(isReworded);
    if (mayBeOwnWords) return unsure(`samplerun cannot tell whether these words mean: "${lost.trim()}"`, more);
    return failed(`This line is missing or differs: "${lost.trim()}"`, more);
  }
  const [surplus] = misplaced;
  if (surplus !== undefined) {
    const repeats = sentences.some((line) => shapeOf(line) === shapeOf(surplus));
    return (repeats ? failed : unsure)(`This line does not belong here: "${surplus.trim()}"`, {
      ...more,
      credit: 0.5,
    });
  }

  // Merely asking again or ending proves little, and must not outweigh wrong answers elsewhere.
  const passed = drawing ?? { ...PASSED, weak: wanted.length === 0 && !step?.absent.length };
  if (golden.next === 'ends') {
    const isCheckedApart = checksOf(context.assignment).some(
      (check) => check.kind === 'flow' && check.want === 'ends' && step?.checks.includes(check.id),
    );
    if (isCheckedApart) return passed;
    if (actual.next === 'ends') return drawing ?? PASSED;
    return failed('The program should have ended here, and it waited for more input.', { ...more, credit: 0.5 });
  }
  const notAsking = whyNotAsking(moment);
  if (notAsking) return failed(notAsking, { ...more, credit: wanted.length > 0 ? 0.5 : 0 });
  return wrongQuestion(moment, context) ?? passed;
}

/** All that the goldens say. One of their lines in another place is a fault, and no harmless extra. */
const languageOf = perProgram(({ goldens }, _key: undefined) => {
  const lines = sentencesIn(goldens);
  return { vocabulary: new Set(lines.flatMap(tokensOf)), shapes: [...new Set(lines.map(shapeOf))].filter(Boolean) };
});
