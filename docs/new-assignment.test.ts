import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, lacks, scratch } from '../test-helpers/helpers.js';

const page = readFileSync(join(import.meta.dirname, 'new-assignment.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, 'g'))].map(([, text]) => text);

test.skipIf(lacks('bash', 'gcc', 'python3|python'))(
  'the page’s five commands give the report that it shows',
  async () => {
    const cwd = scratch();
    cpSync(join(import.meta.dirname, 'examples/postage'), cwd, { recursive: true });
    const runs = [];
    for (const command of blocks('sh')) {
      const script = `samplerun() { "$NODE" "$CLI" "$@"; }\n${command}`;
      runs.push(await execa('bash', ['-c', script], { cwd, reject: false, env: { NODE: process.execPath, CLI } }));
    }
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0, 1]);
    expect(runs[4].stdout).toContain(blocks('text')[0]);
  },
);
