import { diffWordsWithSpace } from 'diff';
import type { Transcript } from '../../model/transcript.js';
import { memoized } from '../../support/memo.js';
import { expandTabs } from '../../text/screen.js';
import { type DiffLine, diffTranscripts, endingLine, isBlank } from '../diff.js';
import { type Content, type Html, html } from './html.js';

const LINES_A_TURN = 400;
const LONGEST_COMPARED = 300;

type Pair = [actual: DiffLine | undefined, golden: DiffLine | undefined];

/** The program's screen beside the golden's, turn by turn. `notes` go under the turns that they are about. */
export function sideBySide(golden: Transcript, actual: Transcript, notes: Map<number, string[]>): Html {
  const turns = diffTranscripts(golden, actual).map((lines, turn) => {
    const all = pairUp(lines);
    const pairs = all.slice(0, LINES_A_TURN);
    // The opening text is each student's own.
    const side = (at: 0 | 1, style: string) =>
      html`<pre class="${style}">${'\n'}${pairs.map((pair) => [line(pair[at], pair[1 - at], turn > 0 || golden.turns.length === 0), '\n'])}</pre>`;
    const cut =
      all.length > pairs.length ? [`${all.length - pairs.length} more lines of this turn are not shown.`] : [];
    return [
      side(0, 'actual'),
      lines.every((one) => one.side === 'both') ? side(0, 'alike') : side(1, 'golden'),
      [...cut, ...(notes.get(turn) ?? [])].map((note) => html`<div class="note">${note}</div>`),
    ];
  });
  return html`<div class="sides"><h3>Submitted program</h3><h3>Expected</h3>${turns}
    <p class="soft">${endingLine(actual)}</p><p class="soft">${endingLine(golden)}</p></div>`;
}

/** Changed lines stand beside those that they replace. */
function pairUp(lines: DiffLine[]): Pair[] {
  const pairs: Pair[] = [];
  let changed: DiffLine[] = [];
  const flush = () => {
    const [actual, golden] = [
      changed.filter(({ side }) => side === 'actual'),
      changed.filter(({ side }) => side === 'golden'),
    ];
    for (let at = 0; at < Math.max(actual.length, golden.length); at++) pairs.push([actual[at], golden[at]]);
    changed = [];
  };
  for (const one of lines) {
    if (one.side !== 'both') {
      changed.push(one);
      continue;
    }
    flush();
    pairs.push([one, one]);
  }
  flush();
  return pairs;
}

function line(own: DiffLine | undefined, other: DiffLine | undefined, marked: boolean): Content {
  if (!own) return '';
  const text = expandTabs(own.text);
  const typed = own.typed !== undefined && html`<b>${own.typed || '⏎'}</b>`;
  if (own.side === 'both' || !marked || isBlank(own)) return typed ? [text, typed] : text;
  const isComparable = other && !isBlank(other) && text.length + other.text.length < LONGEST_COMPARED;
  const parts = isComparable ? withNewWordsMarked(`${expandTabs(other.text)}\n${text}`) : text;
  return [own.side === 'actual' ? html`<ins>${parts}</ins>` : html`<del>${parts}</del>`, typed];
}

/** The second of two lines. */
const withNewWordsMarked = memoized((lines) => {
  const [before = '', after = ''] = lines.split('\n');
  const parts = diffWordsWithSpace(before, after).filter(({ removed }) => !removed);
  return html`${parts.map(({ value, added }) => (added ? html`<mark>${value}</mark>` : value))}`;
});
