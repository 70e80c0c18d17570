import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Desk } from '../course/grading/desk.js';
import { describeError, errorCode, SamplerunError } from '../errors.js';
import { noticePage } from '../report/html/notice-page.js';
import { routes } from './routes.js';

const LOOPBACK = '127.0.0.1';
const MOST_BODY_BYTES = 4 * 1024 * 1024;

const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
};

/** Serves a class on this machine alone, and returns the one address that it answers to. */
export async function serve(desk: Desk, port: number): Promise<string> {
  const key = randomBytes(16).toString('hex');
  let host = '';
  const app = new Hono({ strict: true });
  app.use(async (context, next) => {
    // Another site can make a browser send requests here, also under a name of its own that leads to this machine.
    const origin = context.req.header('origin') ?? `http://${host}`;
    const isOurs = context.req.header('host') === host && origin === `http://${host}`;
    if (!isOurs || !context.req.path.startsWith(`/${key}/`)) {
      return context.html(
        noticePage('This is not the class’s address', 'Open the one that "samplerun review" printed, with its key.'),
        403,
      );
    }
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    return next();
  });
  app.use(bodyLimit({ maxSize: MOST_BODY_BYTES }));
  app.get(`/${key}/`, (context) => context.redirect('index.html'));
  app.route(`/${key}`, routes(desk));
  app.notFound((context) =>
    context.html(noticePage('There is no such page', 'The class’s page lists every student.', `/${key}/`), 404),
  );
  app.onError((error, context) => {
    const [cause, status] = [describeError(error), error instanceof SamplerunError ? 409 : 500] as const;
    // A page that sends a decision shows the answer in its own bar.
    if (context.req.method === 'POST') return context.text(cause, status);
    return context.html(noticePage('This page cannot be shown now', cause, `/${key}/`), status);
  });

  const server = createAdaptorServer({ fetch: app.fetch }).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new SamplerunError(`Port ${port} ${cause}. Name another with --port, or take any free one with --port 0.`);
  });
  host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return `http://${host}/${key}/`;
}
