import { structuredPatch } from 'diff';
import { type Basis, isSameWork, type SourceText, type StudentResult } from '../../model/class.js';
import { expandTabs } from '../../text/screen.js';
import { type Content, html } from './html.js';

const LINES_AROUND = 2;
const MOST_LINES_CHANGED = 2000;

/** How the student's present work differs from the work that a decision was made on. */
export function whatChanged({ earlier, student, sources, beforeOverrides }: StudentResult, madeOn: Basis): Content {
  const then = earlier?.findLast((work) => isSameWork(work, madeOn));
  const now = `samplerun gives the present work ${beforeOverrides.score}`;
  if (!then) return html`<p>${now}. The earlier work is not stored in this folder.</p>`;
  const times =
    then.handedIn !== student.handedIn &&
    html`<p>The earlier work came in at ${then.handedIn ?? 'an unknown time'}, and the present work at ${student.handedIn ?? 'an unknown time'}.</p>`;
  const changes = pairsOf(then.sources, sources).flatMap(([old, fresh]) => differences(old, fresh));
  return [
    html`<p>${now}, and gave the earlier work ${then.score}.</p>`,
    times,
    changes.length > 0 ? changes : html`<p>The source is the same.</p>`,
  ];
}

type Pair = [old: SourceText | undefined, fresh: SourceText | undefined];

/** A program of one file is the same program under a new name. */
function pairsOf(old: SourceText[], fresh: SourceText[]): Pair[] {
  if (old.length === 1 && fresh.length === 1) return [[old[0], fresh[0]]];
  const paths = new Set([...fresh, ...old].map(({ path }) => path));
  return [...paths].map((path) => [old.find((one) => one.path === path), fresh.find((one) => one.path === path)]);
}

function differences(old: SourceText | undefined, fresh: SourceText | undefined): Content[] {
  if (old?.text === fresh?.text) return [];
  const path = (fresh ?? old)?.path;
  const options = { context: LINES_AROUND, maxEditLength: MOST_LINES_CHANGED };
  const patch = structuredPatch('', '', old?.text ?? '', fresh?.text ?? '', '', '', options);
  if (!patch) return [html`<p>More than ${MOST_LINES_CHANGED} lines of ${path} differ.</p>`];
  return patch.hunks.map(({ newStart, lines }) => {
    const shown = lines.filter((line) => !line.startsWith('\\')).map((line) => [markedLine(line), '\n']);
    return html`<p class="soft">${path}, from line ${newStart} (− earlier, + present)</p><pre>${shown}</pre>`;
  });
}

function markedLine(line: string): Content {
  const text = expandTabs(line.slice(1));
  if (line.startsWith('+')) return html`<ins class="added">+ ${text}</ins>`;
  return line.startsWith('-') ? html`<del class="removed">− ${text}</del>` : `  ${text}`;
}
