import type { Row, Student } from '../../model/class.js';
import { groupBy } from '../../support/lists.js';
import { plural } from '../../text/words.js';
import { questionsOf } from '../questions.js';
import { type Asked, queueOf, titleOf } from '../queue.js';
import { overrideCommand } from './command.js';
import type { Controls } from './controls.js';
import { type Content, type Html, html, section } from './html.js';

const STUDENTS_UNFOLDED = 6;

export const studentLink = ({ id }: Student): Html => html`<a href="students/${encodeURIComponent(id)}.html">${id}</a>`;

export const namedLink = (student: Student): Content => [studentLink(student), student.name && ` (${student.name})`];

/** Each doubt once, with the students whom it concerns. The widest comes first. */
export function reviewQueue(rows: Row[], controls?: Controls): Content {
  const asked = rows.flatMap(({ student, result }) =>
    result ? questionsOf(result).map((one) => ({ ...one, student })) : [],
  );
  const groups = [...groupBy(asked, ({ key }) => key).values()].sort((a, b) => b.length - a.length);
  if (groups.length === 0) return section('review', 'To review', html`<p>Nothing is waiting for you.</p>`);
  const students = plural(new Set(asked.map(({ student }) => student)).size, 'student');
  const start = controls && html`<p><a class="main" href="queue.html">Settle them one by one</a></p>`;
  const title = `To review: ${plural(queueOf(rows).length, 'question')} about ${students}`;
  return section('review', title, [start, groups.map((group) => entry(group, !controls))]);
}

function entry(group: [Asked, ...Asked[]], hasCommands: boolean): Html {
  const [{ why, wording, variation }] = group;
  const list = html`<ul>${group.map(({ student, detail }) => html`<li>${namedLink(student)}: ${detail}</li>`)}</ul>`;
  const students = plural(new Set(group.map(({ student }) => student)).size, 'student');
  const ruling =
    wording &&
    hasCommands &&
    html`<details><summary>Rule on this wording for the whole class</summary>
      ${overrideCommand('It passes', ['--doubt', wording.doubt, '--accept'])}
      ${overrideCommand('It fails', ['--doubt', wording.doubt, '--reject'])}</details>`;
  const deciding =
    variation &&
    hasCommands &&
    html`<details><summary>Decide this variation for the whole class</summary>
      ${overrideCommand('These inputs count', ['--variation', variation.id, '--accept'])}
      ${overrideCommand('No scenario of it counts', ['--variation', variation.id, '--reject'])}</details>`;
  return html`<article><h3>${titleOf(group)} <span class="soft">· ${students}</span></h3><p>${why}</p>
    ${wording && html`<pre>${wording.text}</pre>`}
    ${group.length > STUDENTS_UNFOLDED ? html`<details><summary>Show the ${students}</summary>${list}</details>` : list}${ruling}${deciding}</article>`;
}
