import { SamplerunError } from '../errors.js';
import { END_OF_INPUT, echoOf, outputsOf, type Start, type Transcript, type Written } from '../model/transcript.js';
import { screenLines } from '../text/screen.js';
import { shellCommand, shellWords } from '../text/shell.js';
import { NO_SETUP, type Setup } from './assignment.js';

const SHOW_EXIT_CODE = '$ echo $?';
// A golden is the same on every system.
const command = (...words: string[]) => `$ ${shellCommand(words, 'linux')}`;
const showFile = (name: string) => command('cat', name);

const redirection = ({ input }: Start) => (input === undefined ? '' : ` < ${shellCommand([input], 'linux')}`);

export function startOf({ args, files, random, date, input, main }: Setup): Start | undefined {
  if (args.length + files.length + random.length === 0 && !input && !date && !main) return undefined;
  return {
    args,
    files: files.map(({ path }) => path),
    random,
    ...(date && { date }),
    ...(input && { input: input.path }),
    ...(main && { main: main.path }),
  };
}

/** What a terminal shows above a run. */
export const linesAbove = (start?: Start): string[] =>
  start
    ? [
        ...(start.date ? [`# date: ${start.date}`] : []),
        ...(start.main ? [`# main: ${start.main}`] : []),
        ...(start.random.length > 0 ? [`# random draws: ${start.random.join(', ')}`] : []),
        ...(start.files.length > 0 ? ['$ ls', start.files.join('  ')] : []),
        command('./program', ...start.args) + redirection(start),
      ]
    : [];

/** What it shows below. The exit code comes first, since `cat` would replace it. */
export const linesBelow = ({ exitCode, written = [] }: Transcript): string[] => [
  ...(exitCode === undefined ? [] : [SHOW_EXIT_CODE, `${exitCode}`]),
  ...written.flatMap(({ name, text, lack }) => [
    showFile(name),
    ...(text === undefined ? [`(${name} ${lack})`] : text === '' ? [] : screenLines(text.replace(/\n$/, ''))),
  ]),
];

/**
 * A golden looks like the terminal, with each typed line in ⟦marks⟧. A last, open ⟦ means "still waiting".
 * A program may print what looks like a shell's lines, so only those are looked for that the scenario calls for.
 */
export function parseGolden(whole: string, setup = NO_SETUP, closes = false): Transcript {
  const expected = startOf(setup);
  const above = expected && /^(?:#.*\n){0,2}(?:\$ ls\n.*\n)?\$ (.*)\n/.exec(whole);
  const args = above ? shellWords((above[1] ?? '').replace(redirection(expected), '')).slice(1) : setup.args;
  let text = whole.slice(above?.[0].length);
  const cutAt = (command: string): string | undefined => {
    const at = `\n${text}\n`.lastIndexOf(`\n${command}\n`);
    const shown = at < 0 ? undefined : text.slice(at + command.length + 1);
    if (at >= 0) text = text.slice(0, at);
    return shown;
  };
  const written = setup.writes.toReversed().map((name): Written => {
    const shown = cutAt(showFile(name));
    return shown === undefined ? { name, lack: 'is not in the golden' } : { name, text: shown };
  });
  if (setup.exitCode !== undefined) cutAt(SHOW_EXIT_CODE);

  const waiting = /⟦\n?$/.exec(text);
  const [opening = '', ...rest] = text.slice(0, waiting?.index).split(/⟦(.*?)⟧[ \t]*(?:\n|$)/);
  const turns = rest.flatMap((shown, index) => {
    const typed = closes && index === rest.length - 2 && shown === echoOf(END_OF_INPUT) ? END_OF_INPUT : shown;
    return index % 2 === 0 ? [{ typed, output: rest[index + 1] ?? '' }] : [];
  });
  return {
    start: expected && { ...expected, args },
    opening,
    turns,
    ending: { kind: waiting ? 'waiting' : 'exited' },
    written: written.length > 0 ? written.reverse() : undefined,
    exitCode: setup.exitCode,
  };
}

export function formatGolden(transcript: Transcript): string {
  if (outputsOf(transcript).some((output) => /[⟦⟧]/.test(output))) {
    throw new SamplerunError('The reference prints ⟦ or ⟧, which mark typed input in a golden. Use other brackets.');
  }
  const shown = (output: string) => screenLines(output).join('\n');
  const turns = transcript.turns.map(({ typed, output }) => `⟦${echoOf(typed)}⟧\n${shown(output)}`);
  const run = shown(transcript.opening) + turns.join('') + (transcript.ending.kind === 'waiting' ? '⟦\n' : '');
  const [above, below] = [linesAbove(transcript.start), linesBelow(transcript)].map((lines) =>
    lines.map((line) => `${line}\n`).join(''),
  );
  return above + run + (below && /[^\n]$/.test(run) ? '\n' : '') + below;
}
