import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type * as z from 'zod';
import type { Setup } from '../assignment/assignment.js';
import { innerPath } from '../assignment/own-files.js';
import { SamplerunError } from '../errors.js';
import { startTime } from '../yaml/types.js';

/** The values of a command-line option, held to the rule of the scenario's key. */
export const valuesOf = (option: string, schema: z.ZodType<string>, values: string[] = []): string[] =>
  values.map((value) => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new SamplerunError(`--${option}: ${parsed.error.issues[0]?.message}`);
  });

export const dateOf = (option?: string): string | undefined =>
  option === undefined ? undefined : valuesOf('date', startTime, [option])[0];

/** A file for the program's working folder. It keeps the path that it is known by, unless that leads out. */
export function fileAt(place: string, knownAs = place): Setup['files'][0] {
  if (!existsSync(place) || !statSync(place).isFile()) {
    throw new SamplerunError(`There is no file at ${place}. Check its spelling.`);
  }
  const path = innerPath.safeParse(knownAs).data ?? basename(knownAs);
  return { path, from: path, bytes: readFileSync(place) };
}
