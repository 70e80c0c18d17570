import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { parse, stringify } from 'yaml';
import { copyFolder } from '../harness/support/copy-folder.js';
import { quickPegJump } from './assignments.js';
import { attempt, DOUBTFUL, gradeTiny, read, SOUND } from './classes.js';
import { CLI, scratch } from './helpers.js';

/** Peg Jump out of 100, with Style marked by hand. It is due at noon, and a day late costs 10. */
export function course() {
  const base = quickPegJump();
  const rubric = parse(read(base, 'assignment.yaml'));
  writeFileSync(join(base, 'assignment.yaml'), stringify({ ...rubric, rules: undefined }));
  return scratch({
    'assignment.yaml': `extends: ${base}
points: 100
stages: [{ id: style, title: Style, points: 45, by-hand: true }]
due: 2026-02-06 12:00
late: { per-day: 10% }`,
  });
}

export const MARKUP = '</script><img src=x onerror=alert(1)>';

/** Alpha and bravo share a doubt, and charlie is an hour late. Returns what makes a copy of the graded class. */
export async function gradedCourse() {
  const assignment = course();
  const download = scratch({
    ...attempt('alpha', '09-00-00', { 'a.c': DOUBTFUL }),
    ...attempt('bravo', '09-00-00', { 'b.c': `// ${MARKUP}\n${DOUBTFUL}` }, { name: MARKUP }),
    ...attempt('charlie', '13-00-00', { 'c.c': SOUND }),
  });
  const roster = join(scratch({ 'g.csv': GRADEBOOK }), 'g.csv');
  const args = ['--roster', roster];
  const first = await gradeTiny(assignment, download, { args });
  if (first.exitCode === 2) throw new Error(first.stderr);
  return () => {
    const out = scratch();
    copyFolder(first.out, out);
    return { out, assignment, roster, regrade: () => gradeTiny(assignment, download, { out, args }) };
  };
}

const GRADEBOOK = `Last Name,First Name,Username,Section,Peg Jump [Total Pts: 100 Score] |1
Sample,Alpha,alpha,Morning,
Sample,Bravo,bravo,Evening,
Sample,Charlie,charlie,Evening,
`;

/** Starts `samplerun review`, which ends with the test at the latest. */
export async function review(out, ...args) {
  const server = execa(process.execPath, [CLI, 'review', out, '--no-open', ...args], { reject: false });
  const kill = (signal = 'SIGKILL') => server.kill(signal) && server;
  onTestFinished(() => kill());
  const ended = server.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  const address = String(line).trim();
  const page = async (path) => (await fetch(address + path)).text();

  /** Reads a button from a page. What it returns presses it, with these fields filled in. */
  async function button(path, label) {
    const found = [...(await page(path)).matchAll(/data-requests="([^"]*)" data-seen="(\w+)"[^>]*>([^<]*)/g)];
    const [, requests, seen] = found.find((one) => one[3].startsWith(label));
    const all = JSON.parse(
      requests.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).replaceAll('&quot;', '"'),
    );
    return async (typed = {}, headers = {}) => {
      const body = JSON.stringify({ requests: all.map((request) => ({ ...request, ...typed })), seen });
      const response = await fetch(`${address}decide`, { method: 'POST', body, headers });
      return { status: response.status, text: await response.text() };
    };
  }
  const press = async (path, label, typed) => (await button(path, label))(typed);
  return { address, kill, page, button, press };
}
