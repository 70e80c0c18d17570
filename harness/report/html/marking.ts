import type { StudentResult } from '../../model/class.js';
import { round, type StageResult, sum } from '../../model/result.js';
import { plural } from '../../text/words.js';
import { noteLine } from '../explain.js';
import { whatChanged } from './changed.js';
import { button, type Controls, form, keyHint, numberField, studentsAfter, textField } from './controls.js';
import { type Content, type Html, html, section } from './html.js';
import { sourceListings } from './source.js';

/**
 * The source, and beside it what marks each stage that a TA marks by hand. There is one field for the comment, and whatever
 * is pressed takes it to its own stage.
 */
export function marking(result: StudentResult, controls: Controls): Html {
  const stages = result.stages.filter(({ byHand }) => byHand);
  // The keys serve the stage that is next to be marked.
  const current = stages.find(isWaiting) ?? stages[0];
  const files = result.sources.map(({ path }) => html`<option>${path}</option>`);
  const comment = form(`Comment on ${stages.map(({ title }) => title).join(' or ')}`, [
    html`<label>line${keyHint('l')} <input name="line" type="number" min="1" aria-keyshortcuts="l" placeholder="any"></label>
      <label ${files.length < 2 && 'hidden'}>of <select name="file">${files}</select></label>`,
    textField('comment', 'comment', '', false),
    html`<p class="soft">Click a line’s number to choose it. An item, Comment and Done each save what is typed here.</p>`,
    stages.map((stage) => panel(stage, result, controls, stage === current)),
  ]);
  const madeOn = result.rechecks?.find(({ subject }) => 'stage' in subject)?.madeOn;
  return section('source', 'Mark by hand', [
    madeOn &&
      html`<details open><summary>What has changed since it was marked</summary>${whatChanged(result, madeOn)}</details>`,
    html`<div class="marking"><aside>${comment}${stages.map((stage) => itemsOf(stage, controls, stages.length > 1))}</aside>
      <div>${sourceListings(result, true)}</div></div>`,
  ]);
}

const isWaiting = ({ byHand, review }: StageResult) => byHand && (review || byHand.stale);

function panel(stage: StageResult, { student, stages }: StudentResult, controls: Controls, hasKeys: boolean): Html {
  const { notes = [], isMarked, stale } = stage.byHand ?? {};
  const about = { student: student.id, stage: stage.id };
  const points = stage.override
    ? stage.points
    : round(Math.max(0, stage.max - sum(notes.map(({ deduction }) => deduction))));
  const state = stale ? 'changed since it was marked' : isMarked || stage.override ? 'marked' : 'not marked yet';
  const items = controls.items
    .filter((item) => item.stage === stage.id)
    .map(({ id, title, deduction }, at) =>
      button(controls, {
        label: html`${title} <span class="failed">−${deduction}</span>`,
        requests: [{ kind: 'note', ...about, item: id }],
        key: hasKeys && at < 9 ? `${at + 1}` : undefined,
        style: notes.some(({ item }) => item === id) ? 'item applied' : 'item',
      }),
    );
  const written = notes.map((note, at) => {
    const requests = [{ kind: 'remove-note' as const, ...about, note: at }];
    return html`<li>${noteLine(note)} ${button(controls, { label: 'Remove', requests, style: 'small', isBare: true })}</li>`;
  });
  const isLast = !stages.some((other) => other !== stage && isWaiting(other));
  const unmarked = studentsAfter(controls, student.id).flatMap(({ id, isUnmarked }) => (isUnmarked ? id : []));
  const done = button(controls, {
    label: isLast && unmarked.length > 0 ? 'Done, next student' : 'Done',
    requests: [{ kind: 'done', ...about }],
    key: hasKeys ? 'd' : undefined,
    ...(isLast && { next: '../queue.html', among: unmarked }),
    style: 'main',
  });
  const comment = button(controls, {
    label: 'Comment',
    requests: [{ kind: 'note', ...about }],
    style: hasKeys ? 'on-enter' : '',
  });
  return html`<div class="panel" role="group" aria-label="${stage.title}">
    <h3>${stage.title}: ${points} / ${stage.max} <span class="${state === 'marked' ? 'passed' : 'unsure'}">${state}</span></h3>
    ${stage.override && html`<p class="note">An override sets this stage’s points, so its items take nothing off.</p>`}
    ${comment}${items}${notes.length > 0 && html`<ul>${written}</ul>`}${done}</div>`;
}

function itemsOf({ id: stage, title, max }: StageResult, controls: Controls, isOneOfMany: boolean): Html {
  const items = controls.items.filter((item) => item.stage === stage);
  const add = form(`New item for ${title}`, [
    textField('title', 'title'),
    numberField('points off', 'deduction', 1, max),
    button(controls, { label: 'Add item', requests: [{ kind: 'item', stage }] }),
  ]);
  return html`<details ${items.length === 0 && 'open'}><summary>Reusable items${isOneOfMany && ` for ${title}`}</summary>
    ${add}${items.map((item) => itemForm(item, max, controls))}</details>`;
}

function itemForm(
  { id, stage, title, deduction, uses }: Controls['items'][0],
  max: number,
  controls: Controls,
): Content {
  const label = uses > 0 ? `Change for ${plural(uses, 'student')}` : 'Change';
  const removal = [{ kind: 'remove' as const, list: 'items' as const, key: id }];
  const fields = [
    textField('title', 'title', title),
    numberField('points off', 'deduction', deduction, max),
    button(controls, { label, requests: [{ kind: 'item', stage, id }], style: 'on-enter' }),
    uses === 0 && button(controls, { label: 'Delete', requests: removal, isBare: true }),
  ];
  return form(title, fields, id);
}
