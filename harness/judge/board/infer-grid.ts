// An assignment that declares no grid may still have a board.
import { groupBy, maxBy } from '../../support/lists.js';
import { hasNoWord } from '../../text/lines.js';
import { firstRule, type RuleList } from '../rule.js';
import type { Screen } from '../turn.js';
import { drawn, LAMPS, runOf } from './examples.js';
import type { Grid } from './facts.js';
import { CUTS } from './stencil.js';

/** Such as "Row 1". */
const LABEL_WITH_A_WORD = /^\s*\p{L}+ \w\b/u;
const TWO_LINES_OR_MORE = /.+(\n.+)+/g;

/** The characters of each line. */
type Picture = string[][];

/** What comes and goes in a picture that the goldens draw over and over. */
interface Changes {
  first: Picture;
  symbols: string[];
  /** How many of its lines are rows of cells, and how many cells each has. */
  rowCount: number;
  columnCount: number;
}

export const INFERRED_BOARD_RULES: RuleList<Changes, boolean> = {
  question: 'Is a picture that the goldens draw over and over a board?',
  rules: [
    {
      name: 'one-row-is-no-board',
      reason: 'A board has at least two rows of cells, in the same frame.',
      example: {
        goldens: [runOf(['<...>\n=====\n', '<*..>\n=====\n'], ['1'])],
        changes: [['*..', '.*.']],
        verdict: 'failed',
      },
      decide: ({ rowCount }) => (rowCount < 2 ? false : undefined),
    },
    {
      name: 'changing-figures-are-no-board',
      reason: 'Where only figures change, the picture is a table of numbers.',
      example: {
        goldens: [runOf(['1 2\n3 4\n', '2 4\n6 8\n'], ['2'])],
        changes: [['6 8', '6 9']],
        verdict: 'failed',
      },
      decide: ({ symbols }) => (symbols.every((symbol) => /[\d\s.,$-]/.test(symbol)) ? false : undefined),
    },
    {
      name: 'unframed-blanks-are-no-board',
      reason: 'Where blanks come and go with no frame round them, the picture is a drawing of another size.',
      example: {
        goldens: [runOf(['##\n##\n', '###\n###\n'], ['3'])],
        changes: [['###', '####']],
        verdict: 'failed',
      },
      decide({ symbols, first }) {
        const hasFrame = first.flat().some((character) => /[|[│]/.test(character));
        return symbols.includes(' ') && !hasFrame ? false : undefined;
      },
    },
    {
      name: 'repeated-picture-is-a-board',
      reason:
        'One picture with other symbols in some of its columns is a board, and a program may draw it its own way.',
      example: { goldens: [runOf(LAMPS.map(drawn))], changes: [['*', '@']], verdict: 'passed' },
      decide: () => true,
    },
  ],
};

const upTo = (count: number) => [...Array(count).keys()];

export function inferGrid(goldens: Screen[]): Grid | undefined {
  const changes = changesIn(picturesOfCommonestHeight(goldens));
  if (!firstRule(INFERRED_BOARD_RULES, changes)?.decision) return undefined;
  const { rowCount, columnCount, symbols } = changes;
  return {
    rows: upTo(rowCount).map(() => columnCount),
    symbols: symbols.join(''),
    names: upTo(rowCount * columnCount).map((at) => `${at + 1}`),
  };
}

/** A picture is a run of lines with no word but a label. Each different one counts once. */
function picturesOfCommonestHeight(goldens: Screen[]): Picture[] {
  const ifDrawn = (line: string) => (hasNoWord(line.replace(LABEL_WITH_A_WORD, '')) ? line : '');
  const texts = goldens.flatMap(({ lines }) => lines.map(ifDrawn).join('\n').match(TWO_LINES_OR_MORE) ?? []);
  const pictures = [...new Set(texts)].map((text) => text.split('\n'));
  const byHeight = groupBy(pictures, (lines) => lines.length);
  const commonest = maxBy(byHeight.values(), (group) => group.length) ?? [];
  return commonest.map((lines) => lines.map((line) => CUTS.column(line)));
}

function changesIn(pictures: Picture[]): Changes {
  const [first = []] = pictures;
  const allColumns = upTo(Math.max(0, ...pictures.flat().map((line) => line.length)));
  const seenAt = (line: number, column: number) => [...new Set(pictures.map((one) => one[line]?.[column] ?? ' '))];
  const changingByLine = first.map((_, line) => allColumns.filter((column) => seenAt(line, column).length > 1));
  const symbols = [...new Set(changingByLine.flatMap((own, line) => own.flatMap((column) => seenAt(line, column))))];

  // Cells that never change are known by their symbols, and rows by having the frame of the first row that changes.
  const model = first[changingByLine.findIndex((own) => own.length > 0)] ?? [];
  const changing = new Set(changingByLine.flat());
  const columns = allColumns.filter((at) => changing.has(at) || symbols.includes(model[at]?.trim() ?? ''));
  const hasCells = (line: string[]) => columns.every((at) => symbols.includes(line[at] ?? ' '));
  const rows = first.filter((line) => hasCells(line) && frameOf(line, columns) === frameOf(model, columns));
  return { first, symbols, rowCount: rows.length, columnCount: columns.length };
}

/** A line with its cells blanked, and with all labels made alike. */
const frameOf = (line: string[], columns: number[]) =>
  line
    .map((character, at) => (columns.includes(at) ? ' ' : character.replace(/\w/, '0')))
    .join('')
    .trimEnd();
