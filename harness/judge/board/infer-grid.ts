import { groupBy, maxBy } from '../../support/lists.js';
import { hasNoWord } from '../../text/lines.js';
import type { AnyScreen as Screen } from '../turn.js';
import type { Grid } from './facts.js';
import { CUTS } from './stencil.js';

const upTo = (count: number) => [...Array(count).keys()];

/** Goldens that draw one picture over and over, with other symbols in some of its columns, show a board. */
export function inferGrid(goldens: Screen[]): Grid | undefined {
  const drawn = (line: string) => (hasNoWord(line.replace(/^\s*\p{L}+ \w\b/u, '')) ? line : '');
  const texts = goldens.map(({ lines }) => lines.map(drawn).join('\n'));
  const pictures = [...new Set(texts.flatMap((text) => text.match(/.+(\n.+)+/g) ?? []))].map((one) => one.split('\n'));
  const alike = maxBy(groupBy(pictures, ({ length }) => length).values(), ({ length }) => length) ?? [];
  const boards = alike.map((lines) => lines.map((line) => CUTS.column(line)));
  const [first = [], width] = [boards[0], Math.max(0, ...boards.flat().map(({ length }) => length))];

  const seenAt = (line: number, column: number) => [...new Set(boards.map((board) => board[line]?.[column] ?? ' '))];
  const changing = first.map((_, line) => upTo(width).filter((column) => seenAt(line, column).length > 1));
  const symbols = [...new Set(changing.flatMap((own, line) => own.flatMap((column) => seenAt(line, column))))];
  // Cells that never change are known by their symbols, and rows by their frame.
  const model = first[changing.findIndex(({ length }) => length > 0)] ?? [];
  const columns = upTo(width).filter((at) => changing.flat().includes(at) || symbols.includes(model[at]?.trim() ?? ''));
  const frameOf = (row: string[]) =>
    row.map((unit, at) => (columns.includes(at) ? ' ' : unit.replace(/\w/, '0'))).join('');
  const hasCells = (row: string[]) => columns.every((at) => symbols.includes(row[at] ?? ' '));
  const rows = first.filter((row) => hasCells(row) && frameOf(row).trimEnd() === frameOf(model).trimEnd());

  // Changing figures make a table, and blanks with no frame round them a drawing of another size.
  const isTable = symbols.every((symbol) => /[\d\s.,$-]/.test(symbol));
  if (rows.length < 2 || isTable || (symbols.includes(' ') && !/[|[│]/.test(`${first}`))) return undefined;
  const names = upTo(rows.length * columns.length).map((at) => `${at + 1}`);
  return { rows: rows.map(() => columns.length), symbols: symbols.join(''), names };
}
