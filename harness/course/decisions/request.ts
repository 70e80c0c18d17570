import * as z from 'zod';
import type { Request } from '../../class.js';
import { numeric, points } from '../../yaml/types.js';

const [text, yes, count] = [z.string().max(2000), z.boolean(), numeric(z.int().min(0))];

/** A request as a page sends it, where every typed figure is text. */
export const requestSchema: z.ZodType<Request> = z
  .strictObject({
    ...{
      student: text,
      reason: text,
      remove: yes,
      stage: text,
      points,
      rule: text,
      deduction: points,
      name: text,
      add: yes,
    },
    ...{
      doubt: text,
      check: text,
      accept: yes,
      reject: yes,
      waive: yes,
      until: text,
      days: count,
      itemOf: text,
      title: text,
    },
    ...{ mark: text, item: text, comment: text, file: text, line: count, note: count, done: yes },
  })
  .partial();
