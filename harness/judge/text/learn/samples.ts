// Cuts the goldens' turns into lines, drawings and prompts, and gives each its need.
import { groupBy } from '../../../support/lists.js';
import { isPicture } from '../../../text/lines.js';
import { readableLines } from '../../../text/screen.js';
import { signature } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Screen } from '../../turn.js';
import type { GoldenLine } from '../facts.js';
import { splitOffPrompt } from './golden-prompts.js';
import { type Block, NEED_RULES } from './needs.js';
import { type Overview, overviewOf } from './overview.js';

/** One golden line, or the rows of one drawing, before its answers are known. */
export type Sample = Pick<GoldenLine, 'line' | 'need' | 'drawing' | 'rules'> & { screen: Screen };

export const BANNER_RULES: RuleList<{ screen: Screen; goldens: Overview }, string[]> = {
  question: 'Of an opening that is an answer, which lines are the banner?',
  rules: [
    {
      name: 'banner-before-a-question',
      reason: 'Where the golden goes on to ask, the banner is every line that all such openings have.',
      example: {
        goldens: ['Twice: 6\nVersion 2\nMore: ⟦1⟧\nTwice: 2\n', 'Twice: 8\nVersion 2\nMore: ⟦5⟧\nTwice: 10\n'],
        scenarios: [{ args: ['3'] }, { args: ['4'] }],
        changes: [['Version 2\n', '']],
        verdict: 'passed',
      },
      decide: ({ screen, goldens }) =>
        screen.next === 'asks' ? screen.lines.filter((line) => goldens.inEveryAskingOpening.has(line)) : undefined,
    },
    {
      name: 'banner-of-leading-sentences',
      reason:
        'Where the golden asks nothing, the banner is the sentences with which all runs start. Rows are none, though all runs of a program that counts start with the same ones.',
      example: {
        goldens: ['Counting tool 2\nRow 1\nRow 2\n', 'Counting tool 2\nRow 1\nRow 2\nRow 3\n'],
        scenarios: [{ args: ['2'] }, { args: ['3'] }],
        changes: [['Counting tool 2\n', '']],
        verdict: 'passed',
      },
      decide({ screen: { lines }, goldens }) {
        const alike = groupBy(lines, (line) => signature(line));
        const isSentence = (line: string) => /\p{L} \p{L}/u.test(line) && alike.get(signature(line))?.length === 1;
        const firstAnswer = lines.findIndex((line) => !goldens.inEveryOpening.has(line) || !isSentence(line));
        // If no line is left over, the sentences are the answer.
        return firstAnswer < 0 ? [] : lines.slice(0, firstAnswer);
      },
    },
  ],
};

export function samplesOf(screens: Screen[]): Sample[] {
  const goldens = overviewOf(screens);
  return screens.flatMap((screen) => samplesOfTurn(screen, goldens));
}

function samplesOfTurn(screen: Screen, goldens: Overview): Sample[] {
  const { step, scenario, index } = screen;
  const opening = goldens.openings.get(scenario) ?? [];
  if (step?.expect !== undefined) {
    const expected = readableLines(step.expect);
    return expected.flatMap((line) => sampleOf({ line, screen, isAlone: expected.length === 1, opening, goldens }));
  }

  const { lines, prompt } = splitOffPrompt(screen, opening);
  const banner = step && index === 0 ? firstRule(BANNER_RULES, { screen, goldens })?.decision : undefined;
  const samples = withDrawingsJoined(lines).flatMap((rows) => {
    const isSmallest =
      lines.length === 1 && rows.every((row) => isPicture(row) && [...row.trim()].every((one) => goldens.ink.has(one)));
    const drawing = rows.length > 1 || isSmallest ? rows : undefined;
    return sampleOf({ line: rows.join('\n'), drawing, screen, isAlone: lines.length === 1, opening, banner, goldens });
  });
  return prompt ? [...samples, { line: prompt.line, need: 'prompt', rules: prompt.rules, screen }] : samples;
}

function sampleOf(block: Block): Sample[] {
  const need = firstRule(NEED_RULES, block);
  if (!need || need.decision === 'ignored') return [];
  return [{ line: block.line, drawing: block.drawing, need: need.decision, rules: [need.rule], screen: block.screen }];
}

/** Each line by itself, except that the rows of a drawing stay together. */
function withDrawingsJoined(lines: string[]): string[][] {
  const blocks: string[][] = [];
  let isInDrawing = false;
  for (const line of lines) {
    const isRow = isPicture(line);
    if (isRow && isInDrawing) blocks.at(-1)?.push(line);
    else blocks.push([line]);
    isInDrawing = isRow;
  }
  return blocks;
}
