import { readFileSync } from 'node:fs';
import type { SourceText, Student } from '../../model/class.js';
import { type Likeness, type Passage, type SimilarPair, type Span, standsOut } from '../../model/likeness.js';
import { builtFile } from '../../package.js';
import { NO_PROOF, overviewOf, pairsToShow, percent, standingInWords } from '../similar.js';
import { type Content, Html, html, page, section } from './html.js';
import { linesOf, listing } from './similar-listing.js';

const PASSAGES_SHOWN = 30;
const LINES_AROUND = 1;

const METHOD =
  'The figure is the share of their own code that two programs have in common. Names, values, comments and layout do ' +
  'not count. Nor do the course’s files, or code that most of the class has, such as a starter.';

export const pairPageName = (at: number): string => `pair-${at + 1}.html`;

export function similarPage(likeness: Likeness): string {
  const { title, notes, pairs } = likeness;
  const shown = pairsToShow(likeness);
  const row = (pair: SimilarPair, at: number) => html`<li><span class="figure">${percent(pair.similarity)}</span>
    <div><a href="${pairPageName(at)}">${namesOf(pair)}</a>${standing(pair)}</div></li>`;
  const rest =
    pairs.length > shown.length &&
    html`<p class="soft">These are the first ${shown.length} of ${pairs.length} pairs.
    <code>samplerun similar --format json</code> lists them all.</p>`;
  const body = html`<header><h1>${title}: similar programs</h1>
    <nav><a href="../index.html">The class</a></nav><p>${overviewOf(likeness)}</p></header>
    <main>${caution()}
    ${shown.length > 0 && section('pairs', 'Most alike first', html`<ol class="pairs">${shown.map(row)}</ol>${rest}`)}
    ${section(
      'method',
      'What was compared',
      [METHOD, ...notes].map((note) => html`<p>${note}</p>`),
    )}</main>`;
  return styledPage(`${title}: similar programs`, body);
}

/** `sources` are the first student's and the second's. */
export function pairPage(
  { title, usual }: Likeness,
  pair: SimilarPair,
  { passages, sources }: { passages: Passage[]; sources: SourceText[][] },
): string {
  const against = pair.standing !== 'unranked' && ` A typical program is ${percent(usual)} like its closest match.`;
  const passage = (spans: Passage) =>
    html`<article class="both">${pair.students.map((student, side) => spans[side] && excerpt(student, spans[side]))}</article>`;
  const more =
    passages.length > PASSAGES_SHOWN &&
    html`<p class="soft">The shorter ones are marked in the whole programs below.</p>`;
  const shared =
    passages.length > 0
      ? [passages.slice(0, PASSAGES_SHOWN).map(passage), more]
      : html`<p>They share no passage of their own.</p>`;
  const whole = pair.students.map((student, side) => {
    const spans = passages.flatMap((one) => one[side] ?? []);
    return html`<div>${sources[side]?.map((source) => captioned(student, source.path, listing(source, spans)))}</div>`;
  });
  const body = html`<header><h1>${namesOf(pair)}</h1>
    <nav><a href="index.html">All pairs</a>${pair.students.map(({ id }) => html`<a href="../students/${encodeURIComponent(id)}.html">The page of ${id}</a>`)}</nav>
    <p><span class="score">${percent(pair.similarity)} alike.</span>${against}</p>${standing(pair)}</header>
    <main>${caution()}${section('passages', `Shared passages, longest first (${passages.length})`, shared)}
    ${section('whole', 'The whole programs', html`<details><summary>Show both, with the passages marked</summary><div class="both">${whole}</div></details>`)}</main>`;
  return styledPage(`${title}: ${namesOf(pair)}`, body);
}

function excerpt(student: Student, span: Span): Html {
  const [first, last] = linesOf(span);
  const where = `${span.source.path}, ${first === last ? `line ${first}` : `lines ${first} to ${last}`}`;
  return captioned(student, where, listing(span.source, [span], [first - LINES_AROUND, last + LINES_AROUND]));
}

const captioned = ({ id }: Student, where: string, code: Html): Html =>
  html`<figure><figcaption><b>${id}</b> <span class="soft">${where}</span></figcaption>${code}</figure>`;

const namesOf = ({ students }: SimilarPair): string =>
  students.map(({ id, name }) => (name ? `${name} (${id})` : id)).join(' and ');

const standing = (pair: SimilarPair): Html =>
  html`<p class="${standsOut(pair) ? 'stands-out' : 'soft'}">${standingInWords(pair)}</p>`;

const caution = (): Html => html`<p class="note">${NO_PROOF} This page is for course staff, and changes no score.</p>`;

function styledPage(title: string, body: Content): string {
  const style = new Html(readFileSync(builtFile('page', 'similar.css'), 'utf8'));
  return page(title, html`<style>${style}</style>${body}`, false);
}
