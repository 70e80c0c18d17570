// What is left of a turn for the text checks, once a checker's answer is taken out.
import type { Assignment } from '../../assignment/assignment.js';
import { ownerOf } from '../../assignment/lines.js';
import type { Check } from '../../assignment/schema.js';
import { firstRule, type RuleList } from '../rule.js';
import type { GoldenLine } from '../text/facts.js';
import type { GoldenTurn, PlayedScreen } from '../turn.js';
import { ownerOfLine, ownersAt } from '../turns/owners.js';
import { factoring } from './examples.js';

interface Split {
  /** The program's lines that match no checker's `lines`, and the golden's that no checker owns. */
  rest: string[];
  goldenRest: GoldenLine[];
}

export const CHECKER_LINE_RULES: RuleList<Split, 'taken out'> = {
  question: 'Are the program’s lines that match a checker’s patterns kept from the text checks?',
  rules: [
    {
      name: 'lines-of-a-checker',
      reason:
        'A value in a checker’s line is no answer to another line. Only where too few lines would be left may one line hold both.',
      example: { ...factoring('12 = 2 x 6\nDivisors: 5\n', { passes: true }), verdict: 'failed' },
      decide({ rest, goldenRest }) {
        const due = goldenRest.filter(({ need }) => need === 'required' || need === 'prompt');
        return rest.length >= due.length ? 'taken out' : undefined;
      },
    },
  ],
};

export const withoutCheckersLines = (lines: string[], owners: Check[]): string[] =>
  lines.filter((line) => ownerOf(owners, [line])?.kind !== 'checker');

export function linesBesideCheckers(golden: GoldenTurn, assignment: Assignment): GoldenLine[] {
  const owners = ownersAt({ golden }, assignment);
  return golden.text.filter((line) => ownerOfLine(line, owners)?.kind !== 'checker');
}

/** The golden's own choice among the right answers is never looked for, so it can claim none of the program's lines. */
export function besideCheckers(screen: PlayedScreen, assignment: Assignment): PlayedScreen {
  const owners = ownersAt(screen, assignment);
  if (!owners.some(({ kind }) => kind === 'checker')) return screen;
  const goldenRest = linesBesideCheckers(screen.golden, assignment);
  const rest = withoutCheckersLines(screen.lines, owners);
  const lines = firstRule(CHECKER_LINE_RULES, { rest, goldenRest }) ? rest : screen.lines;
  return { ...screen, lines, golden: { ...screen.golden, text: goldenRest } };
}
