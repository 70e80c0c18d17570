import * as z from 'zod';
import { suggest } from '../text/words.js';

/** Keys with values, where an unknown key is an error that names the nearest known one. */
export const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys[0]}". ${suggest(issue.keys[0] ?? '', Object.keys(shape))}`
        : undefined,
  });

// `readYaml` hands every scalar over as text, so the schemas convert where they want something else.
export const numeric = <Schema extends z.ZodType<number>>(schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' && /^-?(\d+\.?\d*|\.\d+)$/.test(value) ? +value : value), schema);

export const flag = z.preprocess(
  (value) => (typeof value === 'string' && /^(true|false)$/i.test(value) ? /true/i.test(value) : value),
  z.boolean(),
);

export const points = numeric(z.number().min(0).max(100_000));

export const version = numeric(
  z.number().refine((format) => format === 1, 'this samplerun reads format 1. A later format needs a later samplerun.'),
);

/** A real time with no zone, as "2026-02-06 23:59:59". `unsaid` has the hour, minute and second for a text that lacks them. */
function timeIn(text: string, unsaid: string[]): string | undefined {
  const [, year, month, day, hour = unsaid[0], minute = unsaid[1], second = unsaid[2], half] =
    /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?)?$/i.exec(text.trim()) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const [date, clock] = [
    [month, day],
    [hours, minute, second],
  ].map((parts) => parts.map((part) => `${part}`.padStart(2, '0')));
  const time = `${year}-${date?.join('-')}T${clock?.join(':')}`;
  return new Date(`${time}Z`).toJSON()?.startsWith(time) ? time.replace('T', ' ') : undefined;
}

/** A time on the clock of the LMS, with no zone. It comes out as "2026-02-06 23:59:59": a day or a minute lasts to its end. */
export const clockTime = z.string().transform((text, context) => {
  const time = timeIn(text, ['23', '59', '59']);
  if (time) return time;
  context.addIssue({
    code: 'custom',
    message: `expected a time such as 2026-02-06 23:59, with the year first and no zone, found "${text}".`,
  });
  return z.NEVER;
});

/** Every language's clock can show these years, and no small seed is taken for a time in them. */
const YEARS = { first: 1971, last: 2200 };

/** A time on a program's clock. It comes out as "2024-03-01 09:00", with seconds only where there are some. */
export const startTime = z.string().transform((text, context) => {
  const time = timeIn(text, ['0', '0', '0']) ?? '';
  const year = Number.parseInt(time, 10);
  if (year >= YEARS.first && year <= YEARS.last) return time.replace(/:00$/, '');
  context.addIssue({
    code: 'custom',
    message: `expected a date such as 2024-03-01 or 2024-03-01 09:00, from ${YEARS.first} to ${YEARS.last} and with no zone, found "${text}".`,
  });
  return z.NEVER;
});
