import { existsSync, readFileSync } from 'node:fs';
import { Hono } from 'hono';
import * as z from 'zod';
import { requestSchema } from '../course/decisions/request.js';
import type { Desk } from '../course/grading/desk.js';
import { SamplerunError } from '../errors.js';
import { gradesCsv } from '../report/csv.js';
import { indexPage } from '../report/html/index-page.js';
import { queuePage } from '../report/html/queue-page.js';
import { feedbackPage, studentPage } from '../report/html/student-page.js';
import { controlsOf, queueAt } from './controls.js';

const decisionSchema = z.object({ requests: z.array(requestSchema).min(1), seen: z.string() });

function parsed<T>(schema: z.ZodType<T>, body: unknown): T {
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  throw new SamplerunError(
    `Nothing was saved. "${String(error.issues[0]?.path.at(-1) ?? 'The request')}": ${error.issues[0]?.message}`,
  );
}

/** The pages that `grade` writes, with controls, and what those controls call. */
export function routes(desk: Desk): Hono {
  const app = new Hono();
  app.use(async (_, next) => {
    await desk.catchUp();
    await next();
  });
  app.get('/index.html', (context) => context.html(indexPage(desk.summary(), controlsOf(desk))));
  app.get('/grades.csv', (context) =>
    context.body(gradesCsv(desk.summary()), 200, { 'content-type': 'text/csv; charset=utf-8' }),
  );
  app.get('/queue.html', async (context) => {
    // Those who are left out of the queue for the moment may have the last questions.
    if (queueAt(desk).length === 0) await desk.finishPending();
    const queue = queueAt(desk);
    const at = Math.min(Math.max(0, Math.trunc(Number(context.req.query('at'))) || 0), queue.length - 1);
    const group = queue[at];
    const result = group && (await desk.resultOf(group[0].student.id));
    return context.html(
      queuePage(desk.assignment.title, controlsOf(desk, queue), group && result && { group, at, result }),
    );
  });
  app.get('/:folder{students|feedback}/:file', async (context) => {
    const { folder, file } = context.req.param();
    const result = await desk.resultOf(file.replace(/\.html$/, ''));
    if (!result) return context.notFound();
    return context.html(
      folder === 'feedback'
        ? feedbackPage(result, desk.assignment)
        : studentPage(result, desk.assignment, controlsOf(desk)),
    );
  });
  app.get('/similar/:file{[\\w-]+\\.html}', (context) => {
    const file = desk.store.path('similar', context.req.param('file'));
    if (existsSync(file)) return context.html(readFileSync(file, 'utf8'));
    return context.text('To find programs that are alike, first run "samplerun similar" on this folder.', 404);
  });

  app.post('/decide', async (context) => {
    const { requests, seen } = parsed(decisionSchema, await context.req.json().catch(() => undefined));
    return context.text(await desk.decide(requests, seen));
  });
  app.post('/undo', async (context) => {
    const { seen } = parsed(z.object({ seen: z.string() }), await context.req.json().catch(() => undefined));
    return context.text(await desk.undo(seen));
  });
  return app;
}
