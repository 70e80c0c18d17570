import type { Comparison } from '../../../assignment/schema.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';
import type { Answer } from '../facts.js';
import type { LineReading } from '../reading.js';
import { agreement } from '../values.js';

/** One of the golden's lines. */
export function compareLine(reading: LineReading, comparison: Comparison): Outcome {
  const { goldenLine, wording, answers, drawing, spellings, lines } = reading;
  if (drawing) return compareDrawing(drawing, comparison);
  const line = `"${goldenLine.line.trim()}"`;
  const each = goldenLine.answers.map((answer, at) => compareAnswer(answer, answers[at], comparison));
  const due = each.filter(({ verdict }, at) => !goldenLine.answers[at]?.isOptional || verdict !== 'passed');
  const [wrong, doubtful] = ['failed', 'unsure'].map((verdict) => each.find((one) => one.verdict === verdict));
  const parts = { answers: due };

  if (wording.value === 'other')
    return failed('other-case', `The program gives the answer to some other input. It should say: ${line}`, parts);
  if (wrong) return failed('wrong-answers', `This line is missing or differs: ${line} ${wrong.reason}`.trim(), parts);
  if (goldenLine.need === 'optional' || goldenLine.need === 'prompt') return PASSED;
  const isRequired = goldenLine.need === 'required';
  if (wording.is === 'absent')
    return (isRequired ? failed : unsure)('missing-line', `This line is missing or differs: ${line}`, parts);
  if (doubtful?.reason) return unsure('doubtful-answers', `${doubtful.reason} The line should be: ${line}`, parts);
  if (doubtful || (wording.is === 'unreadable' && isRequired)) {
    const words = lines.map(({ text }) => text).join('\n');
    return unsure('unknown-wording', `samplerun cannot tell whether these words mean: ${line}`, {
      ...parts,
      wording: words,
    });
  }
  const aspect = comparison.exact?.find((one) => one !== 'decimals' && spellings?.[0][one] !== spellings?.[1][one]);
  return aspect ? failed('misspelt-line', `The ${aspect} must be as in this line: ${line}`) : PASSED;
}

function compareAnswer(answer: Answer, fact: LineReading['answers'][0] | undefined, comparison: Comparison): Outcome {
  if (!fact?.value)
    return fact?.is === 'unreadable'
      ? unsure('unreadable-value', '')
      : answer.isOptional
        ? PASSED
        : failed('missing-value', '');
  const { key, text, gap, spellings } = fact.value;
  const agrees = agreement(answer, key, comparison.tolerance);
  if (agrees === 'other') return failed('wrong-value', `It should have ${answer.text}, and has ${text}.`);
  if (agrees === 'shorter') return failed('too-few-decimals', `${text} has too few decimals.`);
  const isNumber = answer.kind === 'number';
  const aspects = isNumber ? comparison.exact?.filter((one) => one === 'decimals') : answer.exact;
  const aspect = aspects?.find((one) => spellings[0][one] !== spellings[1][one]);
  if (aspect)
    return failed(
      isNumber ? 'other-decimals' : 'misspelt-value',
      `The ${aspect} of "${text}" must be as in "${answer.text}".`,
    );
  if (agrees === 'longer') return unsure('not-rounded', `${text} is not rounded.`);

  // A time, a date or a fraction is one answer. Its parts may be tied by the golden's sign, or by words.
  if (answer.isOptional || !isNumber || ![':', '/', '-'].includes(answer.gap)) return PASSED;
  if (gap === answer.gap && text.length < answer.text.length)
    return (gap === ':' ? failed : unsure)('no-leading-zero', `${text} lacks its leading zero.`);
  return gap === answer.gap || gap.length > 1
    ? PASSED
    : unsure('joined-otherwise', 'The parts are right, but are put together otherwise.');
}

function compareDrawing(fact: NonNullable<LineReading['drawing']>, { exact }: Comparison): Outcome {
  const [expected, actual] = fact.value ?? [];
  if (fact.is === 'unreadable')
    return unsure('unreadable-drawing', 'The drawing has other symbols, so samplerun cannot compare it.');
  if (!expected || !actual) return failed('missing-drawing', 'The drawing is missing.');
  const rows = Math.max(expected.rows.length, actual.rows.length);
  const right = expected.rows.filter((row, at) => row === actual.rows[at]).length;
  if (right < rows) return failed('wrong-drawing', 'The drawing differs.', { rightShare: right / rows });
  if (expected.outline === actual.outline) return PASSED;
  // Where a drawing has just one symbol, its outline is all that it says.
  const isExact = exact?.includes('spacing') || new Set(expected.rows.join('')).size === 1;
  return (isExact ? failed : unsure)('wrong-outline', 'The drawing has the right symbols, spaced in another way.');
}
