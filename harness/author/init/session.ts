import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { Setup } from '../../assignment/assignment.js';
import { innerPath } from '../../assignment/own-files.js';
import { SamplerunError } from '../../errors.js';
import { fileAt } from '../given.js';
import { type Draft, type Drafting, drawsLeft, settle } from './drafts.js';
import { isNoOutput, type Run } from './follow.js';
import { isAlike, keyOf } from './likeness.js';
import { readPaste } from './paste.js';
import { type PipedRun, pipedRun } from './piped.js';
import { runsOf } from './runs.js';
import { type Command, commandsIn } from './shell.js';

type RunCommand = Extract<Command, { does: 'run' }>;

/** The text of the files that the session has shown, by name. */
type Shown = Map<string, string>;

/** A scenario for each run of a pasted sample, which may be a shell session. */
export async function draftSession(drafting: Drafting): Promise<Draft[]> {
  const sample = readPaste(drafting.from);
  const printedBy = ({ from, to }: Command) =>
    sample
      .slice(from, to)
      .join('\n')
      .replace(/(\n\S*[$%]|\n)*$/, '');
  const all = commandsIn(sample, parse(drafting.reference).name);
  const isHeading = (command: Command) =>
    printedBy(command)
      .split('\n')
      .every((line) => !line || isNoOutput(line));
  // Words above a session that opens with a command are the handout's own.
  const commands = all.filter((command, at) => at > 0 || all.length === 1 || !isHeading(command));
  if (!commands.some(({ does }) => does === 'run'))
    commands.push({ does: 'run', args: [], from: 0, to: sample.length });

  const drafts: Draft[] = [];
  const earlier: Shown = new Map();
  for (const [at, command] of commands.entries()) {
    if (command.does === 'show-file') earlier.set(...fileShownBy(command.file, command, printedBy(command), drafting));
    if (command.does !== 'run') continue;
    const next = commands.findIndex(({ does }, later) => later > at && does === 'run');
    const looks = commands.slice(at + 1, next < 0 ? undefined : next);
    const later: Shown = new Map(
      looks.flatMap((look) =>
        look.does === 'show-file' ? [fileShownBy(look.file, look, printedBy(look), drafting)] : [],
      ),
    );
    const status = looks.find(({ does }) => does === 'show-exit-code');
    if (status && !/^\d+$/.test(sample[status.from] ?? '')) {
      throw new SamplerunError(`${drafting.from}:${status.from + 1}: expected the exit code alone on this line.`);
    }
    const given = { random: drawsLeft(drafting.random, drafts), exitCode: status && Number(sample[status.from]) };
    // What stands above the first command may be a run, or the handout's own words. The reference tells which.
    const mayBeProse = command.from === 0 && next > 0;
    const runs = await draftRun(command, sample, { earlier, later, ...given }, drafting).catch((error: unknown) =>
      mayBeProse && error instanceof SamplerunError ? [] : Promise.reject(error),
    );
    drafts.push(
      ...runs.filter(
        ({ golden, played }) => !mayBeProse || golden.turns.length > 0 || isAlike(golden.opening, played.opening),
      ),
    );
  }
  return drafts;
}

function fileShownBy(file: string, { from: line }: Command, text: string, { from }: Drafting): [string, string] {
  const { data: name } = innerPath.safeParse(file);
  if (name) return [name, text && `${text}\n`];
  throw new SamplerunError(`${from}:${line}: expected a file in the program’s own folder, found "${file}".`);
}

async function draftRun(
  command: RunCommand,
  sample: string[],
  { earlier, later, random, exitCode }: { earlier: Shown; later: Shown } & Pick<Setup, 'random' | 'exitCode'>,
  drafting: Drafting,
): Promise<Draft[]> {
  const { from, date, provided, playWith } = drafting;
  const { args, input } = command;
  const place = `${from}:${command.from}`;
  if (command.isRedirected) {
    throw new SamplerunError(
      `${place}: the output goes into a file here. Take the ">" away, and show the output below.`,
    );
  }
  const fromText = ([path, text]: [string, string]) => ({ path, from: path, bytes: Buffer.from(text) });
  const onDisk = (name: string) =>
    [dirname(from), dirname(drafting.reference), '.']
      .map((folder) => join(folder, name))
      .find((path) => existsSync(path) && statSync(path).isFile());
  const named = args.flatMap((arg) => innerPath.safeParse(arg).data ?? []).filter((name) => !provided.includes(name));
  const stdin = input && 'file' in input ? input.file : undefined;
  const files = [
    ...[...earlier].filter(([name]) => name !== stdin && !provided.includes(name)).map(fromText),
    ...named.flatMap((name) => {
      const path = !earlier.has(name) && !later.has(name) && onDisk(name);
      return path ? fileAt(path, name) : [];
    }),
  ];

  async function follow(setup: Setup): Promise<PipedRun[]> {
    const playerAfter = (runs: Run[]) => playWith({ ...setup, random: drawsLeft(random, runs) });
    if (!input) return runsOf(from, sample.slice(0, command.to), command.from, playerAfter);
    const text = 'text' in input ? input.text : (earlier.get(input.file) ?? later.get(input.file));
    const name = basename(stdin ?? 'input.txt');
    const given = text === undefined ? fileAt(onDisk(stdin ?? '') ?? stdin ?? '', name) : fromText([name, text]);
    const output = sample.slice(command.from, command.to).filter((line) => !isNoOutput(line));
    return [await pipedRun({ what: `the run at ${place}`, input: given, output: output.join('\n') }, setup, playWith)];
  }

  // A file that is shown after a run may be its work, or what it or the next run reads. The reference tells which.
  const isNew = ([name, text]: [string, string]) =>
    keyOf(earlier.get(name) ?? '\0') !== keyOf(text) && !provided.includes(name);
  let setup: Setup = { args, files, random, date, exitCode, writes: [...later].filter(isNew).map(([name]) => name) };
  const mayBeRead = [...later].filter(([name]) => named.includes(name) && !earlier.has(name));
  let runs = await follow(setup).catch((error: unknown) => (mayBeRead.length > 0 ? [] : Promise.reject(error)));
  const wasWritten = (name: string) => runs.at(-1)?.played.written?.some((one) => one.name === name && !one.lack);
  const read = mayBeRead.filter(([name]) => !wasWritten(name)).slice(0, 1);
  if (read.length > 0) {
    const writes = setup.writes.filter((name) => name !== read[0]?.[0]);
    setup = { ...setup, files: [...files, ...read.map(fromText)], writes };
    runs = await follow(setup);
  }
  const writes = setup.writes.filter(wasWritten);
  return runs.map((run, at) => {
    const isLast = run === runs.at(-1);
    const own = isLast ? { ...setup, writes } : { ...setup, writes: [], exitCode: undefined };
    const written = own.writes.map((name) => ({ name, text: later.get(name) ?? '' }));
    const played = { ...run.played, written: run.played.written?.filter(({ name }) => own.writes.includes(name)) };
    const golden = { ...run.golden, written, exitCode: own.exitCode };
    const given = { ...own, random: drawsLeft(random, runs.slice(0, at)), input: run.input };
    return { ...settle({ ...run, golden, played }, given), closes: !!input };
  });
}
