import { readableLines } from '../text/screen.js';
import { shellCommand } from '../text/shell.js';
import { oneLine } from './escape.js';

const LONGEST_OUTPUT = 100;

interface Example {
  args: string[];
  typed: string[];
  output: string;
  /** As a terminal shows it, with each typed line in marks. */
  run: string;
}

/** A variation as its author is asked about it. Each example has all that is typed, and what the reference answers. */
export function variationLines({ title, examples }: { title: string; examples: Example[] }, place: string): string[] {
  // Prompts and menus stand before a typed line in every run, and say nothing of this one.
  const prompts = new Set(examples.flatMap(({ run }) => run.match(/^.*(?=⟦)/gm) ?? []).map((prompt) => prompt.trim()));
  const lines = examples.flatMap(({ args, typed, run }) => {
    const given = [...(args.length > 0 ? [shellCommand(args)] : []), ...typed.map((line) => `⟦${line}⟧`)];
    const [opening = '', ...turns] = run.replace(/^(#.*\n)?(\$ .*\n)?/, '').split(/⟦.*⟧/);
    const menu = turns.length > 0 ? readableLines(opening) : [];
    const printed = (turns.length > 0 ? turns : [opening]).flatMap(readableLines);
    const answers = printed.filter((line) => !prompts.has(line.trim()) && !menu.includes(line));
    const said = answers.map((line) => line.trim()).join('  |  ');
    const shortened = said.length > LONGEST_OUTPUT ? `…${said.slice(-LONGEST_OUTPUT)}` : said;
    return [`  ${oneLine(given.join(' '))}`, `      → ${oneLine(shortened) || '(no answer)'}`];
  });
  return [`${oneLine(title)}  (${place})`, ...lines];
}
