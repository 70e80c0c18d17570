import { html, page } from './html.js';

/** In place of a page that cannot be shown. `root` leads to the class's folder. */
export function noticePage(title: string, why: string, root?: string): string {
  const links =
    root !== undefined &&
    html`<nav aria-label="Pages"><a href="">Try again</a><a href="${root}index.html">The class</a><a href="${root}queue.html">The queue</a></nav>`;
  const paragraphs = why.split('\n').map((line) => html`<p>${line}</p>`);
  return page(
    title,
    html`<header><h1>${title}</h1></header><main><section>${paragraphs}${links}</section></main>`,
    false,
  );
}
