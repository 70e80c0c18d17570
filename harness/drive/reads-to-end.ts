import type { Scenario } from '../assignment/assignment.js';
import { END_OF_INPUT, type Transcript, type Turn } from '../model/transcript.js';
import { readableLines } from '../text/screen.js';

export type Transcripts = Map<string, Transcript>;

/** Plays just the steps of these scenarios. */
export type Replay = (scenarios: Scenario[]) => Promise<Transcripts>;

/** A program that wants a few lines too many, or as many again, has answered by then. */
const SPARE_LINES = 3;

const isSilent = ({ output }: Turn): boolean => readableLines(output).length === 0;

const withMoreTyped = (scenario: Scenario, lines: string[]): Scenario => ({
  ...scenario,
  steps: [...scenario.steps, ...lines.map((typed) => ({ typed, checks: [], ordinary: false, absent: [] }))],
});

/**
 * New transcripts for a program that reads all its input before it answers, in scenarios that leave the input open.
 * Such a program takes any number of lines in silence, and answers when the input is closed.
 */
export async function playedToTheEnd(scenarios: Scenario[], played: Transcripts, replay: Replay): Promise<Transcripts> {
  const waitsInSilence = ({ id, steps }: Scenario, transcripts: Transcripts) => {
    const { turns = [], ending } = transcripts.get(id) ?? {};
    return ending?.kind === 'waiting' && turns.length >= steps.length && turns.every(isSilent);
  };
  const silent = scenarios.filter((one) => one.golden.turns.length > 0 && waitsInSilence(one, played));
  const overfed = silent.map((one) => {
    const last = one.steps.findLast(({ typed }) => typed.trim() !== '')?.typed ?? '';
    return withMoreTyped(one, Array<string>(one.steps.length + SPARE_LINES).fill(last));
  });
  const afterMore = await replay(overfed);
  const patient = silent.filter((_, at) => overfed[at] && waitsInSilence(overfed[at], afterMore));

  const closed = await replay(patient.map((one) => withMoreTyped(one, [END_OF_INPUT])));
  const answers = ({ ending, turns, written = [] }: Transcript) =>
    ending.kind === 'exited' && (!turns.every(isSilent) || written.some(({ text }) => text));
  if (![...closed.values()].some(answers)) return new Map();
  return new Map(
    patient.flatMap((scenario) => {
      const [open, ended] = [played.get(scenario.id), closed.get(scenario.id)];
      return open && ended ? [[scenario.id, placed(scenario, ended) ?? { ...open, answersAtTheEnd: true }]] : [];
    }),
  );
}

/** True if the scenario closes the input itself, and only then did the program say what the golden says earlier. */
export function heldItsAnswers({ steps, golden }: Scenario, { turns, ending }: Transcript): boolean {
  const hasReadAll = steps.at(-1)?.typed === END_OF_INPUT && turns.length >= golden.turns.length;
  const spokeAt = turns.findIndex((turn) => !isSilent(turn));
  const wasDue = golden.turns.slice(0, spokeAt).some((turn) => !isSilent(turn));
  return hasReadAll && ending.kind === 'exited' && spokeAt > 0 && spokeAt === turns.length - 1 && wasDue;
}

/**
 * The run as if each answer had come after the line at which the golden has it. There is none where the golden asks
 * questions, or where the lines cannot be counted off against the golden's.
 */
function placed({ golden }: Scenario, ended: Transcript): Transcript | undefined {
  if (golden.opening.trim() !== '') return undefined;
  const whole = ended.turns.map(({ output }) => output).join('');
  const ends = golden.ending.kind === 'exited';
  if (ends && golden.turns.slice(0, -1).every(isSilent)) {
    const last = golden.turns.length - 1;
    return { ...ended, turns: golden.turns.map(({ typed }, at) => ({ typed, output: at === last ? whole : '' })) };
  }
  const lines = readableLines(whole);
  const dueAt = ({ output }: Turn) => readableLines(output).length;
  if (ended.ending.kind !== 'exited' || lines.length !== golden.turns.reduce((due, turn) => due + dueAt(turn), 0)) {
    return undefined;
  }
  const turns = golden.turns.map((turn) => ({
    typed: turn.typed,
    output: lines
      .splice(0, dueAt(turn))
      .map((line) => `${line}\n`)
      .join(''),
  }));
  return { ...ended, turns, ending: golden.ending };
}
