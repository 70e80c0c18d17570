import type { SourceText } from '../../model/class.js';
import type { Span } from '../../model/likeness.js';
import { type Content, type Html, html } from './html.js';

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

/** The first and the last line of a span, counted from 1. */
export function linesOf({ source: { text }, from, to }: Span): [number, number] {
  const lineAt = (place: number) => text.slice(0, place).split(/\r\n?|\n/).length;
  return [lineAt(from), lineAt(to)];
}

/** A source's numbered lines, with those of `spans` marked that lie in it. */
export function listing(source: SourceText, spans: Span[], [first, last] = [1, Number.POSITIVE_INFINITY]): Html {
  const own = spans.filter((span) => span.source === source).sort((a, b) => a.from - b.from);
  const lines = [...source.text.matchAll(LINE)].flatMap(({ 0: whole, 1: line = '', index }, at) =>
    whole && at + 1 >= first && at + 1 <= last ? html`<i>${at + 1}</i><code>${marked(line, index, own)}</code>` : [],
  );
  return html`<div class="listing">${lines}</div>`;
}

function marked(line: string, start: number, spans: Span[]): Content[] {
  const parts: Content[] = [];
  const indent = line.length - line.trimStart().length;
  let done = 0;
  for (const span of spans) {
    const [from, to] = [Math.max(indent, span.from - start), Math.min(line.length, span.to - start)];
    if (from >= to) continue;
    parts.push(line.slice(done, from), html`<mark>${line.slice(from, to)}</mark>`);
    done = to;
  }
  return [...parts, line.slice(done)];
}
