import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { freshCopy } from '../test-helpers/checkout.js';
import { lacks, scratch, soundPegJump } from '../test-helpers/helpers.js';
import { PACKAGE_ROOT } from './package.js';

const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];
const LIBRARY_USER = `
import { check, loadAssignment, type Result } from 'samplerun';
const result: Result = await check(loadAssignment('pegjump'), 'pegJumpabc1.c');
// @ts-expect-error A score is a number.
export const wrong: string = result.score;`;

describe.skipIf(lacks('gcc', 'git'))('installed outside the checkout', () => {
  let source;
  beforeAll(async () => {
    source = await freshCopy();
  });

  async function install(what) {
    const cwd = scratch({
      'package.json': '{"type":"module"}',
      'pegJumpabc1.c': soundPegJump(),
      'user.ts': LIBRARY_USER,
    });
    await execa('npm', ['install', ...QUIET, what], { cwd });
    const run = (...args) => execa(join(cwd, 'node_modules/.bin/samplerun'), args, { cwd });
    expect((await run('check', 'pegjump', 'pegJumpabc1.c')).stdout).toContain('Score: 55 / 55');
    return { cwd, run };
  }

  test('from npm pack, it grades, has types, and holds no solution to hand in', async () => {
    await execa('npm', ['ci', '--ignore-scripts', ...QUIET], { cwd: source });
    await execa('npm', ['pack'], { cwd: source });
    const { cwd, run } = await install(
      join(
        source,
        readdirSync(source).find((name) => name.endsWith('.tgz')),
      ),
    );
    expect((await run('verify', 'boardsquare')).stdout).toMatch(/^✓/);
    const files = readdirSync(join(cwd, 'node_modules/samplerun'), { recursive: true });
    expect(files.filter((file) => /\.(c|cpp|java)$/.test(file) && !file.includes('shims'))).toEqual([]);
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'user.ts'];
    await execa(join(PACKAGE_ROOT, 'node_modules/.bin/tsc'), flags, { cwd });
    const script = 'console.log((await (await import("samplerun")).check("pegjump", "pegJumpabc1.c")).score)';
    expect((await execa(process.execPath, ['--input-type=module', '-e', script], { cwd })).stdout).toBe('55');
  });

  test('from a git URL, it grades, also as a global command', async () => {
    const git = (...args) =>
      execa('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: source });
    await git('init');
    await git('add', '.');
    await git('commit', '-m', 'All');
    const url = `git+${pathToFileURL(source)}`;
    await install(url);
    const prefix = scratch();
    await execa('npm', ['install', '--global', '--install-links', '--prefix', prefix, ...QUIET, url]);
    const bin = join(prefix, process.platform === 'win32' ? '' : 'bin', 'samplerun');
    expect((await execa(bin, ['verify', 'boardsquare'])).stdout).toMatch(/^✓/);
  });
});
