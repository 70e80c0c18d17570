import type { DecisionKey } from '../../model/class.js';
import type { Draft } from '../../model/request.js';
import type { HandNote } from '../../model/result.js';
import { plural } from '../../text/words.js';
import { asset, type Content, Html, html } from './html.js';

/** What a page is given when `samplerun review` serves it. Without it, the page offers commands to copy. */
export interface Controls {
  /** Stands for what these requests would change, as it is now. A request with an older one is refused. */
  seen(requests: Draft[]): string;
  /** How many questions are open. */
  left: number;
  items: (Pick<HandNote, 'deduction'> & { id: string; stage: string; title: string; uses: number })[];
  /** This TA's students. */
  students: { id: string; isUnmarked: boolean }[];
  /** How many students outside this TA's part of the class there are, or how many of them are asked the question with this key. */
  elsewhere(key?: string): number;
  /** Who decided what about a student or the class, and when. */
  historyOf(student?: string): { what: string; removable?: DecisionKey }[];
}

export interface Action {
  label: Content;
  requests: Draft[];
  /** The key that presses it. */
  key?: string;
  /** The page to open afterwards. By default this one is shown again. */
  next?: string;
  /** The students of whom the next, in the order of the class's table, is to be opened in place of `next`. */
  among?: string[];
  style?: string;
  /** It needs no figure from its form. */
  isBare?: boolean;
}

export const keyHint = (key?: string): Content => key && html` <kbd aria-hidden="true">${key}</kbd>`;

/** Each of its requests is sent with all that is typed in the form around it. */
export const button = ({ seen }: Controls, { label, requests, key, next, among, style, isBare }: Action): Html =>
  html`<button class="${style}" data-requests="${JSON.stringify(requests)}" data-seen="${seen(requests)}"
    ${key && html`aria-keyshortcuts="${key}"`} ${next && html`data-next="${next}"`} ${among && html`data-among="${JSON.stringify(among)}"`}
    ${isBare && 'formnovalidate'}>${label}${keyHint(key)}</button>`;

/** What is typed in it is kept under `id` until it has been sent. */
export const form = (label: string, content: Content, id = label): Html =>
  html`<form class="command" aria-label="${label}" data-form="${id}">${content}</form>`;

/** Those after this student, and then those before. */
export function studentsAfter({ students }: Controls, id: string): Controls['students'] {
  const at = students.findIndex((student) => student.id === id);
  return [...students.slice(at + 1), ...students.slice(0, Math.max(0, at))];
}

export const numberField = (label: string, name: string, value: number | '', max?: number): Html =>
  html`<label>${label} <input name="${name}" type="number" min="0" ${max !== undefined && html`max="${max}"`} step="any" value="${value}" required></label>`;

export const textField = (label: string, name: string, value = '', isRequired = true): Html =>
  html`<label class="wide">${label} <input name="${name}" value="${value}" maxlength="2000" ${isRequired && 'required'}></label>`;

export const link = (label: string, href: string, key?: string): Html =>
  html`<a href="${href}" ${key && html`aria-keyshortcuts="${key}"`}>${label}${keyHint(key)}</a>`;

/** `root` leads from the page to the class's folder. */
export const deskBar = ({ left }: Controls, root: string, more: Content = ''): Html =>
  html`<style>${new Html(asset('desk.css'))}</style><div id="desk" data-root="${root}"><nav aria-label="Desk">${link('Class', `${root}index.html`, 'c')}
    ${link(left > 0 ? `Queue: ${plural(left, 'question')} left` : 'Queue: nothing left', `${root}queue.html`, 'q')}${more}
    <button id="undo" type="button" aria-keyshortcuts="u" disabled>Undo${keyHint('u')}</button></nav>
    <div id="said" role="status"></div></div>`;

export function history(controls: Controls, student?: string): Content {
  const entries = controls
    .historyOf(student)
    .map(
      ({ what, removable }) =>
        html`<li>${what} ${removable && button(controls, { label: 'Remove', requests: [{ kind: 'remove', ...removable }], style: 'small' })}</li>`,
    );
  return entries.length > 0 && html`<form><ul class="history">${entries}</ul></form>`;
}
