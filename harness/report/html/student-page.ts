import { type Assignment, allScenarios } from '../../assignment/assignment.js';
import type { StudentResult } from '../../model/class.js';
import { citedIn, type Result, type ScenarioResult } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';
import { forStudent } from '../audience.js';
import {
  explainStage,
  findingLine,
  hiddenScenarios,
  NOT_REACHED_MEANS,
  overview,
  reviewMeaning,
  scoreLine,
  stageRemark,
  stageVerdict,
  VERDICTS,
} from '../explain.js';
import { firstThing } from '../first.js';
import { whatChanged } from './changed.js';
import { type Controls, deskBar, link, studentsAfter } from './controls.js';
import { type Content, type Html, html, page, section, verdictMark } from './html.js';
import { marking } from './marking.js';
import { overrides } from './overrides.js';
import { sourceListings } from './source.js';
import { sideBySide } from './transcript.js';

/** For the TA: every written scenario, and the commands or the controls that change the score. */
export function studentPage(result: StudentResult, assignment: Assignment, controls?: Controls): string {
  const { id } = result.student;
  const next = controls && studentsAfter(controls, id)[0]?.id;
  const isMarkedHere = controls && result.stages.some(({ byHand }) => byHand);
  const body = html`${controls && deskBar(controls, '../', next && link('Next student', `${encodeURIComponent(next)}.html`, 'j'))}
    <nav data-student="${id}" aria-label="Pages">${!controls && html`<a href="../index.html">← The class</a>`}
    <a href="#override">Override</a><a href="#transcripts">Transcripts</a><a href="#source">Source</a>
    <a href="../feedback/${encodeURIComponent(id)}.html">Feedback for the student</a></nav>
    ${heading(result)}<main>${isMarkedHere && marking(result, controls)}${rechecks(result)}${scoreSections(result, worthShowing(result))}
    ${section('override', 'Override', overrides(result, assignment, controls))}
    ${transcripts(result, worthShowing(result), assignment)}${!isMarkedHere && section('source', 'Source', sourceListings(result))}</main>`;
  return page(`${id}: ${result.title}`, body, true);
}

/** For the student: one file that links to no other, and unless `showHidden`, with nothing of a hidden scenario but its verdict. */
export function feedbackPage(stored: StudentResult, assignment: Assignment, showHidden = false): string {
  const result = showHidden ? stored : { ...stored, ...forStudent(stored) };
  const wanted = [...citedIn(result), ...assignment.scenarios.flatMap(({ sample, id }) => (sample ? id : []))];
  const cited = result.scenarios.filter(({ id, hidden }) => (showHidden || !hidden) && wanted.includes(id));
  const shown = [...new Set([...cited, ...hiddenScenarios(result)])];
  const body = html`${heading(result)}<main>${scoreSections(result, shown)}${transcripts(result, shown, assignment)}${section('source', 'Source', sourceListings(result))}</main>`;
  return page(`${result.title}: feedback for ${result.student.id}`, body, false);
}

/** Of the generated scenarios there are too many, so only those that are cited. */
function worthShowing(result: Result): ScenarioResult[] {
  const cited = citedIn(result);
  return result.scenarios.filter(({ id, variation }) => !variation || cited.includes(id));
}

function rechecks(result: StudentResult): Content {
  const stale = groupBy(result.rechecks?.filter(({ madeOn }) => madeOn) ?? [], ({ madeOn }) => JSON.stringify(madeOn));
  const articles = [...stale.values()].map(
    (own) => html`<article><ul>${own.map(({ what }) => html`<li>${what}</li>`)}</ul>
      <details><summary>What has changed</summary>${whatChanged(result, own[0].madeOn ?? {})}</details></article>`,
  );
  return articles.length > 0 && section('rechecks', 'Decided on earlier work, and still counting', articles);
}

function heading(result: StudentResult): Html {
  const { student, submission, score, beforeOverrides } = result;
  const facts = [
    result.title,
    student.name && student.id,
    submission.name,
    student.attempt && `attempt ${student.attempt}`,
    student.handedIn && !student.attempt && `handed in ${student.handedIn}`,
    student.late && 'late',
    student.section,
  ];
  return html`<header><h1>${student.name ?? student.id}</h1><p class="soft">${facts.filter(Boolean).join(' · ')}</p>
    <p><span class="score">${scoreLine(result)}</span>
    ${score !== beforeOverrides.score && `(samplerun gave the program ${beforeOverrides.score})`}</p>
    ${student.comment && html`<p class="note">The student wrote: ${student.comment}</p>`}</header>`;
}

const paragraphs = (lines: string[], style = ''): Content => lines.map((line) => html`<p class="${style}">${line}</p>`);

function scoreSections(result: Result, shown: ScenarioResult[]): Content {
  const first = firstThing(result);
  const rows = result.stages.map(
    (stage) => html`<tr><th scope="row">${verdictMark(stageVerdict(stage))}${stage.title}</th>
      <td class="number">${stage.points} / ${stage.max}</td><td>${stageRemark(stage)}</td></tr>`,
  );
  const lost = result.stages.flatMap((stage) =>
    explainStage(stage, result).map((one) => ({ ...one, stage, isShown: shown.some(({ id }) => id === one.scenario) })),
  );
  const articles = lost.map(
    ({ stage, verdict, heading, body, scenario, isShown }) => html`<article>
      <h3>${verdictMark(verdict)}${stage.title}</h3><p>${heading}</p>${body.length > 0 && html`<pre>${body.join('\n')}</pre>`}
      ${isShown && html`<a href="#scenario-${encodeURIComponent(scenario ?? '')}">The whole transcript</a>`}</article>`,
  );
  const unreached = lost.some(({ verdict }) => verdict === 'not-reached');
  return [
    section('score', 'Score', [
      html`<table><tbody>${rows}</tbody></table>`,
      result.findings.map(
        (finding) =>
          html`<p>${verdictMark(finding.deduction > 0 ? 'failed' : finding.review ? 'unsure' : 'passed')}${findingLine(finding)}</p>`,
      ),
      paragraphs(overview(result)),
      first && html`<p><strong>${first.label}</strong> ${first.sentence}</p>`,
      !!first?.body.length && html`<pre>${first.body.join('\n')}</pre>`,
      result.problem?.detail && html`<pre>${result.problem.detail}</pre>`,
      paragraphs([...reviewMeaning(result), ...(unreached ? [NOT_REACHED_MEANS] : []), ...result.notes], 'soft'),
    ]),
    articles.length > 0 &&
      section(
        'lost',
        lost.some(({ verdict }) => verdict !== 'passed') ? 'Where points were lost' : 'What a TA decided',
        articles,
      ),
  ];
}

function transcripts(result: Result, shown: ScenarioResult[], assignment: Assignment): Content {
  if (result.problem) return section('transcripts', 'Transcripts', html`<p>The program was not played.</p>`);
  const evidence = result.stages.flatMap(({ checks }) => checks.flatMap((check) => check.evidence ?? []));
  const order = ['failed', 'unsure', 'not-reached', 'passed'];
  const all = shown
    .toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict))
    .map(({ id, name, hidden, verdict, transcript }) => {
      const title = html`${verdictMark(verdict)}${name} <span class="soft">${hidden && 'hidden, '}${VERDICTS[verdict]}</span>`;
      const golden = allScenarios(assignment).find((scenario) => scenario.id === id)?.golden;
      if (!transcript || !golden) return html`<p>${title}</p>`;
      const byTurn = groupBy(
        evidence.filter(({ scenario }) => scenario === id),
        ({ typed }) => typed.length,
      );
      const notes = new Map([...byTurn].map(([turn, own]) => [turn, [...new Set(own.map(({ reason }) => reason))]]));
      // A browser opens the fold around what a link leads to, so this needs no script.
      return html`<details><summary>${title}</summary><div id="scenario-${id}">${sideBySide(golden, transcript, notes)}</div></details>`;
    });
  const legend = `Typed input is bold. Lines that differ are marked.${result.strict ? '' : ' A difference costs no points in itself.'}`;
  return section('transcripts', 'Transcripts', [paragraphs([legend], 'soft'), all]);
}
