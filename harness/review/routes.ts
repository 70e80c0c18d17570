import { existsSync, readFileSync } from 'node:fs';
import { Hono } from 'hono';
import * as z from 'zod';
import type { Desk } from '../course/grading/desk.js';
import { SamplerunError } from '../errors.js';
import { requestSchema } from '../model/request.js';
import { gradesCsv } from '../report/csv.js';
import { indexPage } from '../report/html/index-page.js';
import { noticePage } from '../report/html/notice-page.js';
import { queuePage } from '../report/html/queue-page.js';
import { feedbackPage, studentPage } from '../report/html/student-page.js';
import { questionId, queueOf } from '../report/queue.js';
import { controlsOf } from './controls.js';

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
  app.get('/queue.html', (context) => {
    const queue = queueOf(desk.summary().rows);
    const { question, at: place } = context.req.query();
    const asked = queue.findIndex((group) => questionId(group) === question);
    const at = asked >= 0 ? asked : Math.min(Math.max(0, Math.trunc(Number(place)) || 0), queue.length - 1);
    const group = queue[at];
    const result = group && desk.resultOf(group[0].student.id);
    return context.html(
      queuePage(desk.assignment.title, controlsOf(desk, queue), group && result && { group, at, result }),
    );
  });
  app.get('/:folder{students|feedback}/:file', async (context) => {
    const { folder, file } = context.req.param();
    const result = desk.resultOf(file.replace(/\.html$/, ''));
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
    const next = 'Run "samplerun similar" on this class’s folder, and then load this page again.';
    return context.html(noticePage('Alike programs have not been looked for yet', next, '../'), 404);
  });

  app.post('/decide', async (context) => {
    const { requests, seen } = parsed(decisionSchema, await context.req.json().catch(() => undefined));
    return context.json(await desk.decide(requests, seen));
  });
  app.post('/undo', async (context) => {
    const { id } = parsed(z.object({ id: z.string() }), await context.req.json().catch(() => undefined));
    return context.json(await desk.undo(id));
  });
  return app;
}
