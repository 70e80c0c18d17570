import { groupBy } from '../support/lists.js';
import { readableLines } from '../text/screen.js';
import { oneLine } from './escape.js';

const LONGEST_ANSWER = 70;
const LONGEST_PROMPT = 36;

/**
 * A variation as its author is asked about it. Each example is a `run` in the form of a golden. All that it types is
 * shown, with a line for each answer of the reference.
 */
export function variationLines({ title, examples }: { title: string; examples: { run: string }[] }, place: string) {
  const menu = menuIn(examples.map(({ run }) => run));
  const bulleted = (lines: string[]) => lines.map((line, at) => `  ${at === 0 ? '•' : ' '} ${oneLine(line)}`);
  return [`${oneLine(title)}  (${place})`, ...examples.flatMap(({ run }) => bulleted(exampleLines(run, menu)))];
}

/** The lines that come before some prompt each time that a run has it, and it has it more than twice. */
function menuIn(runs: string[]): Set<string> {
  const menus = runs.flatMap((run) => {
    const turns = run
      .split(/⟦.*⟧\n/)
      .slice(0, -1)
      .map(readableLines);
    const repeated = [...groupBy(turns, (lines) => lines.at(-1)).values()].filter(({ length }) => length > 2);
    return repeated.flatMap((own) => own[0].filter((line) => own.every((lines) => lines.includes(line))));
  });
  return new Set(menus);
}

function exampleLines(run: string, menu: Set<string>): string[] {
  const lines = readableLines(run);
  const start = lines.findIndex((line) => line.startsWith('$ ./program'));
  const draws = lines.slice(0, Math.max(0, start)).filter((line) => line.startsWith('# random'));
  const firstGiven = lines.findIndex((line) => line.includes('⟦'));
  const rounds: { given: string[]; answers: string[] }[] = [];
  for (const [at, line] of lines.entries()) {
    const isGiven = at === start || /⟦.*⟧/.test(line);
    const round = rounds.at(-1);
    if (isGiven && round?.answers.length === 0) round.given.push(withShortPrompt(line));
    else if (isGiven) rounds.push({ given: [withShortPrompt(line)], answers: [] });
    else if (at > firstGiven && !line.includes('⟦') && !menu.has(line)) round?.answers.push(line.trim());
  }
  const shown = rounds.map(({ given, answers }) => {
    const said = answers.join(' | ');
    const short = said.length > LONGEST_ANSWER ? `${said.slice(0, LONGEST_ANSWER)}…` : said;
    return `${given.join('  ')}${short && `  →  ${short}`}`;
  });
  return [...draws, ...shown];
}

function withShortPrompt(line: string): string {
  const excess = line.indexOf('⟦') - LONGEST_PROMPT;
  return excess > 0 ? `… ${line.slice(excess).replace(/^[^\s⟦]*\s*/, '')}` : line.trim();
}
