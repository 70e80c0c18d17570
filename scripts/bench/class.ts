import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadAssignment } from '../../harness/index.js';
import { sum } from '../../harness/model/result.js';
import { withTemporaryFolder } from '../../harness/process/cleanup.js';
import { findProgram } from '../../harness/process/find-program.js';
import { BROWSERS, launchBrowser } from '../browser.js';
import { type Labelled, labelledSubmissions } from '../evidence/labels.js';
import type { Rivals } from './baseline.js';
import { benchDesk } from './desk.js';
import { floorOf, type Game } from './floor.js';
import { inTurns, median, peakMegabytes, report, reportRatio, samplerun, seconds } from './measure.js';

const FLOOR_SAMPLE = 10;
const RERUNS = 5;
const LANGUAGES = { pegjump: 'C', boardsquare: 'Java' };
// In one turn, the machine's drift can outweigh the code. A class in Java takes long enough to even some of it out.
const TURNS = { pegjump: 5, boardsquare: 1 };
// These pause or hang on purpose, and would time the clock.
const WAITS = /\bsleep\s*\(|\bspins\b/i;

const isCorrect = ({ assignment, label }: Labelled) =>
  sum(Object.values(label.stages).map(([least]) => least)) === loadAssignment(assignment).points && !label.mayReview;

/** Writes a class of the labelled submissions in turn, each made distinct by a function of its own. */
function writeClass(folder: string, game: Game, size: number, which: 'correct' | 'labelled'): string[] {
  const sources = labelledSubmissions('submissions')
    .filter(
      (one) => one.assignment === game && /\.(c|java)$/.test(one.path) && (which === 'labelled' || isCorrect(one)),
    )
    .map(({ name, path }) => ({ name, file: basename(path), text: readFileSync(path, 'latin1') }))
    .filter(({ name, text }) => !WAITS.test(`${name} ${text}`));
  return Array.from({ length: size }, (_, at) => {
    const { file = '', text = '' } = sources[at % sources.length] ?? {};
    const own =
      game === 'pegjump'
        ? `${text}\nint own${at}(void) { return ${at}; }\n`
        : text.replace(/\}\s*$/, `static int own${at}() { return ${at}; } }\n`);
    mkdirSync(join(folder, `sample${at}`), { recursive: true });
    writeFileSync(join(folder, `sample${at}`, file), own, 'latin1');
    return join(folder, `sample${at}`, file);
  });
}

export const benchClass = (rivals: Rivals, game: Game, which: 'correct' | 'labelled', size = 200): Promise<void> =>
  withTemporaryFolder(async (work) => {
    const files = writeClass(join(work, 'class'), game, size, which);
    const grade = (cli: string, turn: number) => {
      const out = join(work, `${cli === rivals.present ? 'now' : 'then'}${turn}`);
      return samplerun(cli, 'grade', game, join(work, 'class'), '--out', out);
    };
    const times = await inTurns(rivals, TURNS[game], grade);
    let floor = 0;
    for (const file of files.slice(0, FLOOR_SAMPLE)) floor += await floorOf(game, file);
    const what = `grade, ${size} ${which} in ${LANGUAGES[game]}`;
    reportRatio(what, times, (floor * size) / FLOOR_SAMPLE / availableParallelism(), which === 'correct' ? 60 : 85);
    const reruns = [];
    for (let run = 0; run < RERUNS; run++) reruns.push(await seconds(() => grade(rivals.present, 0)));
    report(`${what}: unchanged rerun`, median(reruns), 's', 3);
  });

export const benchLargeClass = ({ present }: Rivals): Promise<void> =>
  withTemporaryFolder(async (work) => {
    writeClass(join(work, 'class'), 'pegjump', 2000, 'labelled');
    const what = 'grade, 2000 labelled in C';
    const started = performance.now();
    const memory = await peakMegabytes(
      samplerun(present, 'grade', 'pegjump', join(work, 'class'), '--out', join(work, 'out')),
    );
    report(`${what}: most memory`, memory, 'MB', 700, `${Math.round((performance.now() - started) / 1000)} s`);
    await benchPages(what, present, join(work, 'out'));
  });

async function benchPages(what: string, cli: string, folder: string): Promise<void> {
  if (!findProgram(...BROWSERS)) return console.log('The page was not timed, since there is no Chromium.');
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const painted = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    // A new browser's first paint is slow whatever the page.
    await page.setContent('<table><tr><td>1</table>').then(painted);
    const steps = {
      opens: () => page.goto(pathToFileURL(join(folder, 'index.html')).href),
      sorts: () => page.dispatchEvent('#students th.number', 'click'),
      searches: () => page.fill('#search', 'sample19'),
    };
    for (const [does, step] of Object.entries(steps)) {
      report(`${what}: the page ${does}`, 1000 * (await seconds(() => step().then(painted))), 'ms', undefined);
    }
    await benchDesk('review, 2000', cli, folder, page);
  } finally {
    await browser.close();
  }
}
