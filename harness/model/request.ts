import * as z from 'zod';
import { numeric, points } from '../yaml/types.js';
import { DECISION_LISTS } from './class.js';

const text = z.string().max(2000);
const count = numeric(z.int().min(0));
const [student, reason] = [text, text];

const kind = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.object({ kind: z.literal(name), ...shape });

const standingDecision = { list: z.enum(DECISION_LISTS), key: z.string() };
const markedStage = { student, stage: text };
const comment = { comment: text.optional(), file: text.optional(), line: count.optional() };

/** What a TA can ask for. A page sends every typed figure as text, and all the fields of its form. */
export const requestSchema = z.discriminatedUnion('kind', [
  kind('points', { student, stage: text, points, reason }),
  // `name` tells several deductions apart, and `add` makes a name up.
  kind('deduction', {
    student,
    rule: text,
    deduction: points,
    name: text.optional(),
    add: z.boolean().optional(),
    reason,
  }),
  kind('ruling', { doubt: text, accept: z.boolean(), reason }),
  // With no student, a verdict is for the class.
  kind('verdict', {
    check: text,
    student: student.optional(),
    verdict: z.enum(['waived', 'accepted', 'rejected']),
    reason,
  }),
  // With no inputs, `accepted` is for those that the queue has now.
  kind('variation', {
    variation: text,
    verdict: z.enum(['accepted', 'closed', 'rejected']),
    inputs: z.array(z.string()).optional(),
    reason,
  }),
  kind('extension', { student, until: text, reason }),
  kind('days-late', { student, days: count, reason }),
  // With no id, the item is a new one.
  kind('item', { stage: text, id: text.optional(), title: text, deduction: points }),
  kind('keep', standingDecision),
  kind('remove', standingDecision),
  kind('note', { ...markedStage, ...comment, item: text.optional() }),
  kind('remove-note', { ...markedStage, note: count }),
  kind('done', { ...markedStage, ...comment }),
]);

export type Request = z.infer<typeof requestSchema>;

export type RequestOf<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;

/** What a button holds of a request. The TA types the rest. */
export type Draft = { [Kind in Request['kind']]: Partial<RequestOf<Kind>> & { kind: Kind } }[Request['kind']];
