import type { SourceText, StudentResult } from '../../model/class.js';
import type { Diagnostic } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';
import { noteLine } from '../explain.js';
import { firstThing } from '../first.js';
import { highlighted } from './highlight.js';
import { type Content, type Html, html } from './html.js';

const SOURCE_LINES_SHOWN = 5000;
const LINES_AROUND = 3;

/** All that is said of single lines: by a rule, by the diagnosis, and by a TA. */
const remarksIn = (result: StudentResult): Diagnostic[] => [
  ...result.findings.flatMap(({ rule, places }) =>
    places.map((place) => ({ ...place, message: `Marked by the ${rule} rule.` })),
  ),
  ...(result.problem?.diagnostics ?? firstThing(result)?.remarks ?? []),
  ...result.stages.flatMap(({ byHand }) =>
    (byHand?.notes ?? []).flatMap((note) =>
      note.file && note.line
        ? { file: note.file, line: note.line, message: noteLine({ ...note, file: undefined }) }
        : [],
    ),
  ),
];

function linesOf({ path, text }: SourceText, remarks: Diagnostic[]): Html[] {
  const own = groupBy(
    remarks.filter(({ file }) => file === path || path.endsWith(`/${file}`)),
    ({ line }) => line,
  );
  return highlighted(path, text.trimEnd().split('\n', SOURCE_LINES_SHOWN).join('\n')).map((line, at) => {
    const messages = [...new Set(own.get(at + 1)?.map(({ message }) => message))].filter(Boolean);
    const notes = messages.map((message) => html`<span class="note">${message}</span>`);
    return html`<i>${`${at + 1}`.padStart(4)}  </i>${own.has(at + 1) ? html`<mark>${line}</mark>` : line}${notes.length > 0 ? notes : '\n'}`;
  });
}

export function sourceListings(result: StudentResult, isOpen = false): Content {
  const remarks = remarksIn(result);
  const listing = (source: SourceText) => {
    const isCited = remarks.some(({ file }) => source.path.endsWith(file));
    const rest =
      source.text.trimEnd().split('\n').length > SOURCE_LINES_SHOWN &&
      `Only the first ${SOURCE_LINES_SHOWN} lines are shown.`;
    return html`<details ${(isOpen || isCited) && 'open'}><summary>${source.path}</summary><pre class="source" data-file="${source.path}">${linesOf(source, remarks)}${rest}</pre></details>`;
  };
  return result.sources.length > 0 ? result.sources.map(listing) : html`<p>No source file was found.</p>`;
}

/** One line of the source among its neighbours. */
export function excerpt(result: StudentResult, place: Omit<Diagnostic, 'message'>): Content {
  const source = result.sources.find(({ path }) => path === place.file);
  const lines =
    source &&
    linesOf(source, [{ ...place, message: '' }]).slice(
      Math.max(0, place.line - 1 - LINES_AROUND),
      place.line + LINES_AROUND,
    );
  return lines && html`<p class="soft">${place.file}</p><pre class="source">${lines}</pre>`;
}
