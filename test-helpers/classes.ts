import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readText } from '../harness/text/encoding.js';
import { samplerun, scratch, soundPegJump } from './helpers.js';

export const SOUND = soundPegJump();
/** It loses the 2 points for naming one error to review. */
export const DOUBTFUL = SOUND.replace('Must jump a piece.', 'Mind the gap.');
export const BROKEN = 'int main( {';

/** One Blackboard attempt: its receipt and its files. */
export function attempt(username, time, files, { title = 'Program 2', name = 'Sample Student', day = 6 } = {}) {
  const prefix = `${title}_${username}_attempt_2026-02-${`${day}`.padStart(2, '0')}-${time}`;
  const listed = Object.keys(files).map((file) => `\tOriginal filename: ${file}\r\n\tFilename: ${prefix}_${file}\r\n`);
  const end = listed.join('\r\n') || 'No files were attached to this submission.';
  return {
    [`${prefix}.txt`]: `Name: ${name} (${username})\r\nAssignment: ${title}\r\n\r\nComments:\r\nFiles:\r\n\r\nFiles:\r\n${end}`,
    ...Object.fromEntries(Object.entries(files).map(([file, content]) => [`${prefix}_${file}`, content])),
  };
}

export async function grade(assignment, path, { out = join(scratch(), 'out'), args = [], ...options } = {}) {
  const run = await samplerun(['grade', assignment, path, '--out', out, ...UNCONFINED_ELSEWHERE, ...args], options);
  return { ...run, out };
}

/** For a few small programs, where a second worker and the sandbox would cost more than the grading. */
export const gradeTiny = (assignment, path, { args = [], ...options } = {}) =>
  grade(assignment, path, { ...options, args: ['--jobs', '1', '--sandbox', 'off', ...args] });

/** Runs `export`, and adds the rows of the file that it names. */
export async function exported(out, gradebook, ...args) {
  const run = await samplerun(['export', out, gradebook, ...args]);
  const file = /Upload (.*)/.exec(run.stdout)?.[1];
  return { ...run, rows: file && parse(readText(readFileSync(file)), { delimiter: [',', '\t'] }) };
}

const UNCONFINED_ELSEWHERE = process.platform === 'linux' ? [] : ['--sandbox', 'off'];

export const read = (...path) => readFileSync(join(...path), 'utf8');
export const resultOf = (out, id) => JSON.parse(read(out, 'results', `${id}.json`));
export const rowsOf = (out) => parse(read(out, 'grades.csv'), { columns: true });
export const scoresOf = (out) => Object.fromEntries(rowsOf(out).map(({ student, score }) => [student, score]));

/** Every report of a class, less the timings. */
export const reportsOf = (out) =>
  Object.fromEntries(
    readdirSync(out, { recursive: true })
      .filter((file) => /\.(html|csv|json)$/.test(file))
      .map((file) => [file.replaceAll('\\', '/'), read(out, file).replace(/"timings": \{[^}]*\}/, '')]),
  );
