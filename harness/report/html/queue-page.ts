import type { StudentResult } from '../../model/class.js';
import { plural } from '../../text/words.js';
import { comparison, overview, whatWasDone } from '../explain.js';
import { firstThing } from '../first.js';
import { type Asked, questionId } from '../questions.js';
import { whatChanged } from './changed.js';
import { button, type Controls, deskBar, form, link, numberField, textField } from './controls.js';
import { type Content, html, page, section } from './html.js';
import { namedLink } from './review-queue.js';
import { excerpt } from './source.js';

const STUDENTS_NAMED = 12;
const PLACES_SHOWN = 3;
const EVIDENCE_LINES = 40;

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
  const [{ title, why, detail, answers, figure, wording, isShared, student }] = group;
  // One ruling serves all who share its wording.
  const requestsOf = (nth: number) =>
    (wording ? group.slice(0, 1) : group).flatMap((one) => one.answers[nth]?.requests ?? []);
  const hasReason = answers.some(({ requests }) => requests.some((request) => 'reason' in request));
  const outside = wording ? controls.elsewhere(wording.doubt) : 0;
  const reach = `${plural(group.length + outside, 'student')}${outside > 0 ? `, ${outside} of them outside your part of the class` : ''}`;
  const buttons = answers.map(({ label, isBare }, nth) =>
    button(controls, {
      label,
      requests: requestsOf(nth),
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
      isShared && group.length > 1 && ` with ${one.detail}`,
    ]);
  const rest = group.length > STUDENTS_NAMED && ` and ${group.length - STUDENTS_NAMED} more`;
  return section('question', html`${title} <span class="soft">· ${at + 1} of ${controls.left}</span>`, [
    html`<p>${why}</p><p>${names}${rest}${isShared && group.length > 1 ? '. Your answer holds for all of them. The first is shown.' : `: ${detail}`}</p>`,
    student.comment && html`<p class="note">The student wrote: ${student.comment}</p>`,
    evidenceOf(group[0], result),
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

function evidenceOf({ evidence, places, answers, figure, madeOn }: Asked, result: StudentResult): Content {
  if (madeOn) return whatChanged(result, madeOn);
  if (evidence) return html`<pre>${[whatWasDone(evidence), ...comparison(evidence, EVIDENCE_LINES)].join('\n')}</pre>`;
  if (figure || answers.length === 0) return places?.slice(0, PLACES_SHOWN).map((place) => excerpt(result, place));
  const first = firstThing(result);
  const lines = first ? [`${first.label} ${first.sentence}`, ...first.body] : overview(result);
  return lines.length > 0 && html`<pre>${lines.join('\n')}</pre>`;
}
