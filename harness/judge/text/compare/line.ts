// One of the golden's lines, beside what the program has for it.
import type { Comparison } from '../../../assignment/schema.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import { HALF_OR_REFUSAL, ODD_OR_EVEN, TWICE } from '../examples.js';
import type { LineReading } from '../reading.js';
import { compareAnswer } from './answer.js';
import { compareDrawing } from './drawing.js';

interface ReadLine extends LineReading {
  /** The golden's line, in quotes. */
  quoted: string;
  /** The outcomes of the answers that count, and the first of them that failed or is in doubt. */
  parts: { answers: Outcome[] };
  wrong?: Outcome;
  doubtful?: Outcome;
  comparison: Comparison;
}

export function compareLine(reading: LineReading, comparison: Comparison, given: string[]): Outcome {
  const { goldenLine, answers, drawing } = reading;
  if (drawing) return compareDrawing(drawing, comparison);
  const each = goldenLine.answers.map((answer, at) => compareAnswer(answer, answers[at], comparison, given));
  const counted = each.filter(({ verdict }, at) => !goldenLine.answers[at]?.isOptional || verdict !== 'passed');
  return (
    outcomeBy(LINE_FAULT_RULES, {
      quoted: `"${goldenLine.line.trim()}"`,
      parts: { answers: counted },
      wrong: each.find(({ verdict }) => verdict === 'failed'),
      doubtful: each.find(({ verdict }) => verdict === 'unsure'),
      comparison,
      ...reading,
    }) ?? PASSED
  );
}

export const LINE_FAULT_RULES: RuleList<ReadLine, Outcome> = {
  question: 'What is wrong with what a program has for a line of the golden?',
  rules: [
    {
      name: 'line-gives-another-case',
      reason: 'What the goldens say to another input is wrong here, whatever values stand in it.',
      example: { goldens: ODD_OR_EVEN, changes: [['odd', 'even']], verdict: 'failed' },
      decide: ({ wording, quoted, parts }) =>
        wording.value === 'other'
          ? failed('other-case', `The program gives the answer to some other input. It should say: ${quoted}`, parts)
          : undefined,
    },
    {
      name: 'line-has-a-wrong-answer',
      reason: 'A wrong or missing answer fails its line, even in a line that could have been left out.',
      example: { goldens: TWICE, changes: [['8', '9']], verdict: 'failed' },
      decide({ wrong, wording, lines, answers, quoted, parts }) {
        if (!wrong) return undefined;
        const isThere = (lines.length > 0 && wording.is !== 'unreadable') || answers.some(({ value }) => value);
        return failed(
          'wrong-answers',
          isThere ? `This line differs: ${quoted} ${wrong.reason}` : `This line is missing: ${quoted}`,
          parts,
        );
      },
    },
    {
      name: 'line-has-a-swap',
      reason: 'A line that is the golden’s but for a part that changes with the input has a wrong answer there.',
      example: { goldens: ['Number: ⟦4⟧\nNO\n'], replies: ['YES'], changes: [['NO', 'YES']], verdict: 'failed' },
      decide({ swap, lines, quoted, parts }) {
        if (!swap) return undefined;
        const reason = `This line differs: ${quoted} It should have "${swap.due}", and has "${swap.shown}".`;
        const wording = lines.map(({ text }) => text).join('\n') || undefined;
        return swap.isPlain
          ? failed('other-case', reason, { ...parts, rule: swap.rule })
          : unsure('unknown-wording', reason, { ...parts, wording, rule: swap.rule });
      },
    },
    {
      name: 'line-may-be-left-out',
      reason: 'A prompt or an optional line may have any words, or be missing.',
      example: {
        goldens: TWICE.map((golden) => `${golden}Goodbye!\n`),
        changes: [['Goodbye!', '']],
        verdict: 'passed',
      },
      decide: ({ goldenLine: { need } }) => (need === 'optional' || need === 'prompt' ? PASSED : undefined),
    },
    {
      name: 'line-is-missing',
      reason: 'A required line must be there. A TA is asked about one that may be only a heading.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['Negative values get rejected here.', '']], verdict: 'failed' },
      decide({ wording, goldenLine, lines, quoted, parts }) {
        if (wording.is !== 'absent') return undefined;
        const found = goldenLine.need === 'required' ? failed : unsure;
        return found('missing-line', `This line ${lines.length > 0 ? 'differs' : 'is missing'}: ${quoted}`, parts);
      },
    },
    {
      name: 'line-has-a-doubtful-answer',
      reason: 'A doubt about one answer is a doubt about its line.',
      example: { goldens: ['Number: ⟦2⟧\nRoot: 1.41\n'], changes: [['1.41', '1.4142']], verdict: 'unsure' },
      decide: ({ doubtful, quoted, parts }) =>
        doubtful?.reason
          ? unsure('doubtful-answers', `${doubtful.reason} The line should be: ${quoted}`, parts)
          : undefined,
    },
    {
      name: 'line-in-unknown-words',
      reason: 'A TA decides whether words that samplerun does not know mean the line, once for the whole class.',
      example: {
        goldens: HALF_OR_REFUSAL,
        changes: [['Negative values get rejected here.', 'Too small!']],
        verdict: 'unsure',
      },
      decide({ doubtful, wording, goldenLine, lines, quoted, parts }) {
        if (!doubtful && !(wording.is === 'unreadable' && goldenLine.need === 'required')) return undefined;
        const words = lines.map(({ text }) => text).join('\n');
        const reason = `samplerun cannot tell whether these words mean: ${quoted}`;
        return unsure('unknown-wording', reason, { ...parts, wording: words });
      },
    },
    {
      name: 'spelling-is-asked-for',
      reason: 'The assignment’s `exact` can make a line’s case, punctuation or spacing count.',
      example: {
        goldens: TWICE,
        changes: [['Twice', 'twice']],
        rubric: { compare: { exact: 'case' } },
        verdict: 'failed',
      },
      decide({ comparison, spellings, quoted }) {
        const aspect = comparison.exact?.find(
          (one) => one !== 'decimals' && spellings?.[0][one] !== spellings?.[1][one],
        );
        return aspect && failed('misspelt-line', `The ${aspect} must be as in this line: ${quoted}`);
      },
    },
  ],
};
