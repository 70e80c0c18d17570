import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Setup } from '../assignment/assignment.js';
import { type Program, withEnv, withRoomFor } from '../build/program.js';
import { temporaryFolder } from '../process/cleanup.js';
import type { Launch, Sandbox } from '../process/launch.js';
import { copyFolder } from '../support/copy-folder.js';
import type { Machine } from './driver.js';
import { MARK_KEY } from './driver.js';
import { spellingsIn } from './spellings.js';

/** What the shims in build/shims read of one scenario's start. */
export const envOf = ({ random, date, exitCode }: Setup): Launch['env'] => ({
  ...(random.length > 0 && { SAMPLERUN_DRAWS: random.join(' ').replaceAll(' of ', ' ') }),
  // In UTC, every date exists and is local time on any machine.
  ...(date && { SAMPLERUN_DATE: `${Date.parse(`${date.replace(' ', 'T')}Z`) / 1000}`, TZ: 'UTC' }),
  ...(exitCode !== undefined && { SAMPLERUN_KEEP_EXIT_CODE: '1' }),
});

/** The program as one scenario starts it. Its files are in a folder that no other scenario sees, until `remove`. */
export function setUp(program: Program, setup: Setup, sandbox: Sandbox): { program: Program; remove?: () => void } {
  const { args, writes } = setup;
  const files = [...(program.files ?? []), ...setup.files];
  const env = { SAMPLERUN_KEY: MARK_KEY, SAMPLERUN_SEED: '1', ...program.launch.env, ...envOf(setup) };
  const launch = { ...program.launch, command: [...program.launch.command, ...args], env, keep: writes.length > 0 };
  const paths = [...(program.dataPaths ?? []), ...files.map(({ path }) => path), ...writes];
  const spellings = process.platform === 'linux' ? spellingsIn(program.text ?? '', paths) : [];
  if (files.length + spellings.length === 0) return { program: { ...program, launch } };

  const { path: data, remove } = temporaryFolder();
  if (launch.data) copyFolder(launch.data, data);
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), bytes);
  }
  for (const { path, target } of spellings) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    symlinkSync(target, join(data, path));
  }
  sandbox.adopt(data);
  const [visible, caps] = [[...launch.visible, data], withRoomFor(files, launch.caps)];
  return { program: { ...program, launch: { ...launch, data, visible, caps } }, remove };
}

/** The same program, with other luck in each draw that no scenario gives. */
export const withOtherSeed = (program: Program): Program => withEnv(program, { SAMPLERUN_SEED: '2' });

/**
 * glibc puts a random key into each block of its per-thread cache, where a program may read it after `free`. It would
 * also set 64 MB aside for each thread.
 */
const PLAIN_FREED_MEMORY = { GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1' };

/** A launch with what the driver needs, and with chance taken out of its memory. */
export const launchOn = ({ driver, fixAddresses = [] }: Machine, launch: Launch): Launch => ({
  ...launch,
  ...driver.launch,
  command: [...fixAddresses, ...launch.command],
  env: { ...PLAIN_FREED_MEMORY, ...launch.env, ...driver.launch.env },
});
