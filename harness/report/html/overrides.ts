import { type Assignment, rulesOf } from '../../assignment/assignment.js';
import type { StudentResult } from '../../model/class.js';
import type { Draft } from '../../model/request.js';
import { round } from '../../model/result.js';
import { overrideCommand } from './command.js';
import { button, type Controls, form, history, keyHint, numberField, textField } from './controls.js';
import { type Content, html } from './html.js';

/** What changes one student's score. Those that are likely to be wanted come first. */
export function overrides(result: StudentResult, assignment: Assignment, controls?: Controls): Content {
  const student = result.student.id;
  const control = (label: string, key: 'stage' | 'rule', id: string, value: number, max?: number) => {
    const [option, add] = [key === 'stage' ? 'points' : 'deduction', id === 'other' && key === 'rule'] as const;
    if (!controls)
      return overrideCommand(label, [student, `--${key}`, id, ...(add ? ['--add'] : [])], { option, value, max });
    const request: Draft =
      key === 'stage' ? { kind: 'points', student, stage: id } : { kind: 'deduction', student, rule: id, add };
    const save = button(controls, { label: 'Save', requests: [request] });
    return form(label, [
      html`<strong>${label}</strong>`,
      numberField(option, option, value, max),
      textField('reason', 'reason'),
      save,
    ]);
  };
  const all = [
    ...result.stages
      .filter(({ max }) => max > 0)
      .map(({ id, title, points, undecided, max, override, byHand }) => ({
        likely: !!override || (points < max && !(byHand && controls)),
        control: control(title, 'stage', id, round(points + undecided), max),
      })),
    ...rulesOf(assignment).map((rule) => {
      const found = rule === 'other' ? undefined : result.findings.find((finding) => finding.rule === rule);
      const label = rule === 'other' ? 'Another deduction' : `The ${rule} rule`;
      return {
        likely: !!found && rule !== 'late',
        control: control(label, 'rule', rule, found?.deduction ?? 0, result.max),
      };
    }),
    ...(controls && rulesOf(assignment).includes('late') ? lateness(result, controls) : []),
  ];
  const some = (likely: boolean) => all.filter((one) => one.likely === likely).map((one) => one.control);
  return [
    result.overruled?.map((line) => html`<p class="note">${line}</p>`),
    controls && history(controls, student),
    some(true),
    html`<details><summary>Other stages and deductions</summary>${some(false)}</details>`,
  ];
}

function lateness({ student, findings }: StudentResult, controls: Controls) {
  const save = (label: string, kind: 'extension' | 'days-late') =>
    button(controls, { label, requests: [{ kind, student: student.id }] });
  const until = html`<label>until${keyHint('e')} <input name="until" placeholder="2026-02-08 23:59" aria-keyshortcuts="e" required></label>`;
  return [
    {
      likely: findings.some(({ rule }) => rule === 'late'),
      control: form('Extension', [
        html`<strong>Extension</strong>`,
        until,
        textField('reason', 'reason'),
        save('Grant', 'extension'),
      ]),
    },
    {
      likely: false,
      control: form('Days late', [
        html`<strong>Days late</strong>`,
        numberField('days', 'days', ''),
        textField('reason', 'reason'),
        save('Save', 'days-late'),
      ]),
    },
  ];
}
