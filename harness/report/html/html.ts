import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Verdict } from '../../model/result.js';
import { builtFile } from '../../package.js';
import { memoized } from '../../support/memo.js';
import { htmlText } from '../escape.js';
import { SYMBOLS, VERDICTS } from '../explain.js';

/** Markup. Anything else that is put into a page is text, and is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | undefined | Content[];

export const html = (strings: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(strings.reduce((markup, part, at) => markup + unindented(part) + render(values[at]), ''));

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.reduce<string>((markup, part) => markup + render(part), '');
  if (content === undefined || content === false) return '';
  return htmlText(`${content}`);
}

const unindented = memoized((markup) => markup.replace(/\n\s*/g, '\n'));

export const verdictMark = (verdict: Verdict): Html =>
  html`<span class="mark ${verdict}" role="img" aria-label="${VERDICTS[verdict]}">${SYMBOLS[verdict]}</span>`;

export const section = (id: string, title: Content, body: Content): Html =>
  html`<section id="${id}"><h2>${title}</h2>${body}</section>`;

const assets = new Map<string, string>();

export function asset(name: string): string {
  if (!assets.has(name)) assets.set(name, readFileSync(builtFile('page', name), 'utf8'));
  return assets.get(name) ?? '';
}

/** One file that loads nothing. Its policy lets no script run but its own. */
export function page(title: string, body: Html, scripted: boolean): string {
  const script = scripted ? asset('browser.js') : '';
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'${scripted ? `; connect-src 'self'; script-src 'sha256-${hash}'` : ''}`;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${new Html(asset('page.css'))}</style></head>
    <body>${body}${scripted && html`<script>${new Html(script)}</script>`}</body></html>
    `.markup;
}
