import { type ClassSummary, nameOf, type Row, type Summary } from '../../model/class.js';
import { round, sum } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';
import { plural } from '../../text/words.js';
import { attentionOf, questionsOf, remarksOn, waitingForReview } from '../review.js';
import { checksSection } from './checks.js';
import { type Controls, deskBar, history } from './controls.js';
import { type Html, html, page, section } from './html.js';
import { reviewQueue, studentLink } from './review-queue.js';

const BANDS = 11;
const TALLEST_BAR_REM = 7;

export function indexPage(summary: ClassSummary, controls?: Controls): string {
  const { title, rows, platform, max } = summary;
  const results = rows.flatMap(({ result }) => result ?? []);
  const attention = attentionOf(summary, nameOf);
  const unconfined = results.some(({ sandbox }) => sandbox === 'none') && ' Programs ran without a sandbox.';
  const decided = controls && history(controls);
  const body = html`${controls && deskBar(controls, '')}<header><h1>${title}</h1>
    <p class="soft">From ${platform === 'plain' ? 'a plain folder' : platform}, out of ${max} points.${unconfined}</p>
    <nav aria-label="Sections"><a href="#review">To review</a><a href="#students">Students</a><a href="#spread">Scores</a>
    <a href="#checks">Checks</a><a href="grades.csv">grades.csv</a>${controls && html`<a href="similar/index.html">Alike programs</a>`}</nav>${tiles(results, waitingForReview(rows))}</header>
    <main>${reviewQueue(rows, controls)}
    ${attention.length > 0 && section('notices', `Worth a look (${attention.length})`, html`<ul>${attention.map((line) => html`<li>${line}</li>`)}</ul>`)}
    ${students(summary)}${spread(results, max)}${checksSection(rows, controls)}${decided && section('decided', 'Decided for the whole class', decided)}</main>`;
  return page(`${title}: the class`, body, true);
}

function tiles(results: Summary[], waiting: number): Html {
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  const mean = (values: number[]) => (values.length > 0 ? round(sum(values) / values.length) : '-');
  const figures = {
    Graded: results.length,
    'Students to review': waiting,
    'Full marks': results.filter(({ score, max }) => score === max).length,
    Median: mean(middle),
    Mean: mean(scores),
  };
  return html`<dl class="tiles">${Object.entries(figures).map(([name, value]) => html`<div><dt class="soft">${name}</dt><dd class="score">${value}</dd></div>`)}</dl>`;
}

function students({ rows, stages }: ClassSummary): Html {
  const scored = stages.filter(({ points }) => points > 0);
  const hasNames = rows.some(({ student }) => student.name);
  const header = (name: string, style = '', hint = name) =>
    html`<th scope="col" class="${style}"><button type="button" title="Sort by: ${hint}">${name}</button></th>`;
  const line = (row: Row) => {
    const { student, result } = row;
    const points = scored.map(({ id }) => {
      const { points, max, review } = result?.stages.find((stage) => stage.id === id) ?? {};
      return html`<td class="number ${review ? 'unsure' : points === max ? 'soft' : 'failed'}">${points}${review && '?'}</td>`;
    });
    const off = round(sum(result?.findings.map(({ deduction }) => deduction) ?? []));
    const review = result && questionsOf(result).length > 0 && html`<strong class="unsure">For review.</strong> `;
    return html`<tr ${result && html`data-id="${student.id}"`} data-who="${[student.id, student.name, student.netid, student.section].join(' ')}"><th scope="row">${result ? studentLink(student) : student.id}</th>${hasNames && html`<td>${student.name}</td>`}
      <td class="number"><strong>${result?.score}</strong></td>${points}<td class="number failed">${off > 0 && off}</td>
      <td>${review}${remarksOn(row).join(' ')}</td></tr>`;
  };
  return section(
    'students',
    'Students',
    html`<p><label>Search <input id="search" type="search" placeholder="Press / to search"></label>
      <span id="shown" class="soft" role="status"></span></p>
      <div class="scroll"><table><thead><tr>${header('Student')}${hasNames && header('Name')}${header('Score', 'number')}
      ${scored.map(({ id, title, points }) => header(`${id} /${points}`, 'number', title))}${header('Deducted', 'number')}${header('Remarks')}</tr></thead>
      <tbody>${rows.map(line)}</tbody></table></div>`,
  );
}

/** Bands of equal width, and one more for full marks. */
function spread(results: Summary[], max: number): Html {
  const width = max / BANDS;
  const counts = groupBy(results, ({ score }) => (score >= max ? BANDS : Math.floor(score / width)));
  const most = Math.max(1, ...[...counts.values()].map(({ length }) => length));
  const bars = Array.from({ length: BANDS + 1 }, (_, band) => {
    const count = counts.get(band)?.length ?? 0;
    const label = band === BANDS ? max : `${Number((band * width).toFixed(1))}+`;
    return html`<li aria-label="${label}: ${plural(count, 'student')}">${count > 0 && count}
      <div class="bar" style="height:${round((count / most) * TALLEST_BAR_REM)}rem"></div><span class="soft">${label}</span></li>`;
  });
  return section('spread', 'Spread of scores', html`<ol class="spread">${bars}</ol>`);
}
