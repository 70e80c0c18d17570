import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import type * as z from 'zod';
import type { GivenFile, Setup } from '../assignment/assignment.js';
import { whyNoCourseMain } from '../assignment/course-main.js';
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

/** A scenario's main, by its path from here or from the assignment's folder. One from outside gets a place in that. */
export function mainAt(given: string, folder: string, id: string): GivenFile {
  const place = [given, join(folder, given)].find(existsSync) ?? given;
  const { bytes } = fileAt(place);
  const flaw = whyNoCourseMain({ path: given.replaceAll('\\', '/'), bytes });
  if (flaw) throw new SamplerunError(`--main: ${flaw}`);
  const inside = innerPath.safeParse(relative(realpathSync(folder), realpathSync(place))).data;
  const path = inside ?? `mains/${id}/${basename(place)}`;
  return { path, from: path, bytes };
}

/** A file for the program's working folder. It keeps the path that it is known by, unless that leads out. */
export function fileAt(place: string, knownAs = place): Setup['files'][0] {
  if (!existsSync(place) || !statSync(place).isFile()) {
    throw new SamplerunError(`There is no file at ${place}. Check its spelling.`);
  }
  const path = innerPath.safeParse(knownAs).data ?? basename(knownAs);
  return { path, from: path, bytes: readFileSync(place) };
}
