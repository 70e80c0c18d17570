import type { Row } from '../../model/class.js';
import { type CheckResult, round } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';
import { plural } from '../../text/words.js';
import { whatWasDone } from '../explain.js';
import { overrideCommand } from './command.js';
import { button, type Controls, form, textField } from './controls.js';
import { type Content, html, section } from './html.js';
import { namedLink } from './review-queue.js';

const LINES_SHOWN = 8;

type Tried = { check: CheckResult; stage: string; student: Row['student'] };

/** Each check's pass rate, and who failed it. */
export function checksSection(rows: Row[], controls?: Controls): Content {
  const all = rows.flatMap(({ student, result }) =>
    (result?.stages ?? []).flatMap(({ id, checks }) => checks.map((check): Tried => ({ check, stage: id, student }))),
  );
  const rates = [...groupBy(all, ({ check }) => check.id).values()].map((own) => {
    const byVerdict = groupBy(own, ({ check }) => check.verdict);
    const counts = (['passed', 'failed', 'unsure', 'not-reached'] as const).map(
      (verdict) => byVerdict.get(verdict)?.length ?? 0,
    );
    const [passed = 0, , , unreached = 0] = counts;
    return { ...own[0], counts, failures: byVerdict.get('failed'), rate: passed / Math.max(1, own.length - unreached) };
  });
  const lines = rates
    .sort((a, b) => a.rate - b.rate)
    .map(
      ({
        check,
        stage,
        counts,
        failures,
        rate,
      }) => html`<tr><td>${check.title} <code class="soft">${check.id}</code>${failures && whoFailed(failures, controls)}</td><td>${stage}</td>
        <td class="number">${Math.floor(rate * 100)}% <meter aria-hidden="true" value="${round(rate)}" low="0.5" high="0.8" optimum="1"></meter></td>
        ${counts.map((count) => html`<td class="number">${count}</td>`)}</tr>`,
    );
  const headers = ['Pass rate', 'Passed', 'Failed', 'For review', 'Not reached'].map(
    (name) => html`<th scope="col" class="number">${name}</th>`,
  );
  return section(
    'checks',
    'Checks, worst first',
    html`<p class="soft">The rate is of the programs that reached the check. If nearly all fail one, look at the check.</p>
      <div class="scroll"><table><thead><tr><th scope="col">Check</th><th scope="col">Stage</th>${headers}</tr></thead><tbody>${lines}</tbody></table></div>`,
  );
}

/** Those who fail on the same input for the same reason are one group, which one decision can serve. */
function whoFailed(failures: [Tried, ...Tried[]], controls?: Controls): Content {
  const check = failures[0].check.id;
  const waive = (label: string, students: (string | undefined)[]) => {
    const requests = students.map((student) => ({ kind: 'verdict', student, check, verdict: 'waived' }) as const);
    return (
      controls &&
      form(label, [textField('reason', 'reason'), button(controls, { label, requests })], `${check} ${students[0]}`)
    );
  };
  const ways = groupBy(failures, ({ check: { evidence } }) =>
    JSON.stringify([evidence?.start, evidence?.typed, evidence?.reason]),
  );
  const groups = [...ways.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const { evidence } = group[0].check;
      const shown = evidence && [
        whatWasDone(evidence),
        evidence.reason,
        ...evidence.actual.slice(0, LINES_SHOWN).map((line) => `│ ${line}`),
      ];
      return html`<article><p>${group.map(({ student }, at) => [at > 0 && ', ', namedLink(student)])}</p>${shown && html`<pre>${shown.join('\n')}</pre>`}
        ${waive(
          `Let it pass for ${group.length === 1 ? group[0].student.id : `these ${group.length}`}`,
          group.map(({ student }) => student.id),
        )}</article>`;
    });
  const outside = controls?.elsewhere();
  const forAll =
    waive(`Waive it for the class${outside ? `, with the ${outside} who are not shown here` : ''}`, [undefined]) ||
    overrideCommand('Waive it for the class', ['--check', check, '--waive']);
  return html`<details><summary>${plural(failures.length, 'student')} failed it, in ${plural(ways.size, 'way')}</summary>${groups}${forAll}</details>`;
}
