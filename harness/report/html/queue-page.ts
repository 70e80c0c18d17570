import type { StudentResult } from '../../model/class.js';
import { groupBy } from '../../support/lists.js';
import { abridged } from '../../text/lines.js';
import { plural } from '../../text/words.js';
import { oneLine, quoted } from '../escape.js';
import { comparison, overview, whatWasDone } from '../explain.js';
import { firstThing } from '../first.js';
import { type Asked, questionId, requestsOf, titleOf } from '../queue.js';
import { whatChanged } from './changed.js';
import { button, type Controls, deskBar, form, link, numberField, textField } from './controls.js';
import { type Content, html, page, section } from './html.js';
import { namedLink } from './review-queue.js';
import { excerpt } from './source.js';

const STUDENTS_NAMED = 12;
const PLACES_SHOWN = 3;
const EVIDENCE_LINES = 40;
const LINES_OF_AN_INPUT = 12;

/** One question at a time, with its evidence. `result` is that of the first student whom it concerns. */
export function queuePage(
  title: string,
  controls: Controls,
  open?: { group: [Asked, ...Asked[]]; at: number; result: StudentResult },
): string {
  const done = html`<p>Every question is settled. To finish, run <code>samplerun export</code> on this folder and your gradebook.</p>`;
  const body = html`${deskBar(controls, '')}<header><h1>${title}</h1></header>
    <main>${open ? question(open.group, open.at, open.result, controls) : section('question', 'Nothing is waiting for you', done)}</main>`;
  return page(`${title}: the queue`, body, true);
}

function question(group: [Asked, ...Asked[]], at: number, result: StudentResult, controls: Controls): Content {
  const [{ key, why, detail, answers, figure, wording, variation, isShared, student }] = group;
  const isForTheClass = wording || variation;
  const hasReason = answers.some(({ requests }) => requests.some((request) => 'reason' in request));
  const outside = isForTheClass ? controls.elsewhere(key) : 0;
  const reach = `${plural(group.length + outside, 'student')}${outside > 0 ? `, ${outside} of them outside your part of the class` : ''}`;
  const buttons = answers.map(({ label, isBare }, nth) =>
    button(controls, {
      label,
      requests: requestsOf(group, nth),
      key: 'yn'[nth],
      next: `queue.html?at=${at}`,
      style: nth === 0 ? 'main' : '',
      isBare,
    }),
  );
  const names = group
    .slice(0, STUDENTS_NAMED)
    .map((one, nth) => [
      nth > 0 && ', ',
      namedLink(one.student),
      isShared && !variation && group.length > 1 && ` with ${one.detail}`,
    ]);
  const rest = group.length > STUDENTS_NAMED && ` and ${group.length - STUDENTS_NAMED} more`;
  const aboutThem =
    isShared && group.length > 1 ? '. Your answer holds for all of them. The first is shown.' : `: ${detail}`;
  return section('question', html`${titleOf(group)} <span class="soft">· ${at + 1} of ${controls.left}</span>`, [
    html`<p>${why}</p><p>${names}${rest}${variation ? '' : aboutThem}</p>`,
    student.comment && html`<p class="note">The student wrote: ${student.comment}</p>`,
    variation ? failuresOf(group) : evidenceOf(group[0], result),
    variation && outside > 0 && html`<p class="soft">The question concerns ${reach}.</p>`,
    wording && html`<p class="soft">Your answer holds for all who use these words, now ${reach}.</p>`,
    form(
      'Your decision',
      [
        answers.length > 0
          ? [
              figure && numberField(figure.label, figure.name, figure.value),
              hasReason && textField('reason, which the student reads', 'reason', '', false),
              buttons,
            ]
          : link('Mark it', `students/${encodeURIComponent(student.id)}.html`, 'y'),
        link('Skip', `queue.html?at=${(at + 1) % controls.left}`, 's'),
        html`<a hidden id="here" href="queue.html?question=${questionId(group)}&amp;at=${at}"></a>`,
      ],
      questionId(group),
    ),
  ]);
}

/** Every input that a yes would make count, each with the solution's output and that of one student who fails it. */
function failuresOf(group: Asked[]): Content {
  const byInput = [...groupBy(group, ({ detail }) => detail)];
  const room = Math.max(LINES_OF_AN_INPUT, 2 * Math.floor(EVIDENCE_LINES / 2 / byInput.length));
  return byInput.map(([input, [{ evidence, student }, ...others]]) => {
    const due = abridged(evidence?.expected ?? [], room / 2);
    const printed = abridged(evidence?.printed ?? evidence?.actual ?? [], room / 2);
    const lines = [
      oneLine(evidence?.reason ?? ''),
      'The solution:',
      ...due.map(quoted),
      `${student.id}:`,
      ...printed.map(quoted),
    ];
    return html`<h3><code>${input}</code> <span class="soft">· ${plural(others.length + 1, 'student')}</span></h3><pre>${lines.join('\n')}</pre>`;
  });
}

function evidenceOf({ evidence, places, answers, figure, madeOn }: Asked, result: StudentResult): Content {
  if (madeOn) return whatChanged(result, madeOn);
  if (evidence) return html`<pre>${[whatWasDone(evidence), ...comparison(evidence, EVIDENCE_LINES)].join('\n')}</pre>`;
  if (figure || answers.length === 0) return places?.slice(0, PLACES_SHOWN).map((place) => excerpt(result, place));
  const first = firstThing(result);
  const lines = first ? [`${first.label} ${first.sentence}`, ...first.body] : overview(result);
  return lines.length > 0 && html`<pre>${lines.join('\n')}</pre>`;
}
