import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { zip } from '../../../test-helpers/archives.js';
import { quickPegJump } from '../../../test-helpers/assignments.js';
import {
  attempt,
  BROKEN,
  DOUBTFUL,
  grade,
  gradeTiny,
  read,
  reportsOf,
  resultOf,
  rowsOf,
  SOUND,
  scoresOf,
} from '../../../test-helpers/classes.js';
import {
  CLI,
  fixture,
  isLinux,
  lacks,
  samplerun,
  scratch,
  scratchFile,
  soundBoardSquare,
} from '../../../test-helpers/helpers.js';
import { tinyAssignment, tinyC } from '../../../test-helpers/tiny.js';
import { findProgram } from '../../process/find-program.js';
import { copyFolder } from '../../support/copy-folder.js';

const PEG_JUMP = quickPegJump();
const TINY = tinyAssignment();
const RIGHT = tinyC();
const WRONG = tinyC('', '""');
const OFF_BY_ONE = SOUND.replace('Invalid source.', 'Invalid destination.');

describe.skipIf(lacks('gcc', 'javac'))('samplerun grade', () => {
  test('a Blackboard zip gives one row a student, from the last attempt, and a bad submission costs only its own', async () => {
    const zipped = (id, source) => zip({ [`pegJump${id}.c`]: source });
    const download = await zip({
      ...attempt('abc1', '21-00-00', { 'pegJumpabc1.zip': await zipped('abc1', SOUND) }),
      ...attempt('abc1', '09-00-00', { 'pegJumpabc1.zip': await zipped('abc1', BROKEN) }),
      ...attempt('bare', '09-00-00', { 'pegJumpbare.c': SOUND }),
      ...attempt('cut', '09-00-00', { 'a.zip': (await zipped('cut', SOUND)).subarray(0, 300) }),
      ...attempt('climbs', '09-00-00', { 'a.zip': await zip({ '../../pegJumpclimbs.c': SOUND }) }),
      ...attempt('floods', '09-00-00', { 'a.zip': await zipped('floods', read(fixture('programs/floods-lines.c'))) }),
      ...attempt('none', '09-00-00', {}),
    });
    const roster = scratchFile('roster.csv', 'NetID\nabc1\nbare\ncut\nclimbs\nfloods\naway\n');
    const { out, exitCode, stdout } = await grade(PEG_JUMP, scratchFile('gradebook.zip', download), {
      args: ['--roster', roster],
    });
    expect(exitCode).toBe(0);
    expect(scoresOf(out)).toEqual({ abc1: '55', away: '', bare: '50', climbs: '0', cut: '0', floods: '0', none: '0' });
    expect(resultOf(out, 'abc1')).toMatchObject({ schema: 1, student: { attempt: '2026-02-06 21:00:00 (2 of 2)' } });
    for (const line of [
      'away: Handed in nothing.',
      'none is not on the roster',
      'has no files',
      'cut: Scored 0. a.zip is damaged',
    ]) {
      expect(stdout).toContain(line);
      expect(read(out, 'index.html').replaceAll(' (Sample Student)', '')).toContain(line);
    }
  });

  test('Canvas’s -1 costs nothing, and the roster’s netid is held against the file’s name', async () => {
    const java = await grade('boardsquare', scratch({ 'samplea_1_9_BoardSquare-1.java': soundBoardSquare() }));
    expect(resultOf(java.out, 'samplea_1')).toMatchObject({ score: 55, findings: [] });
    const download = scratch({ 'samplea_1_9_pegJumpabc1-1.zip': await zip({ 'pegJumpabc1.c': SOUND }) });
    const { out } = await grade(PEG_JUMP, download);
    const roster = scratchFile('roster.csv', 'Student,ID,SIS Login ID,Section\n"A, Sample",1,xyz9,S\n');
    const { stdout } = await grade(PEG_JUMP, download, { out, args: ['--roster', roster] });
    expect(stdout).toContain('samplea_1: 55 → 50 (turn-in deduction 0 → 5)');
  });

  test('a second run grades only what changed, and says whose score moved', async () => {
    const folder = scratch({ 'a.c': SOUND, 'b.c': SOUND, 'c.c': SOUND });
    const assignment = scratch();
    const { out } = await grade(PEG_JUMP, folder);
    copyFolder(join(out, 'assignment'), assignment);
    const before = read(out, 'results/a.json');
    expect((await grade(assignment, folder, { out })).stdout).toContain('Graded 0, 3 unchanged.');

    writeFileSync(join(folder, 'b.c'), OFF_BY_ONE);
    rmSync(join(folder, 'c.c'));
    const second = await grade(assignment, folder, { out });
    expect(second.stdout).toContain('b: 55 → 53 (validation 20 → 18)\nGraded 1, 1 unchanged.');
    expect(second.stdout).toContain('c: The latest download lacks this student.');
    expect(read(out, 'results/a.json')).toBe(before);
    expect(scoresOf(out)).toEqual({ a: '55', b: '53', c: '55' });

    writeFileSync(join(out, 'results/a.json'), before.replace(/"harness": "\w+"/, '"harness": "older"'));
    writeFileSync(join(out, 'results/b.json'), '{"schema": 1, "sco');
    expect((await grade(assignment, folder, { out })).stdout).toContain('Graded 2, 0 unchanged.');
    writeFileSync(
      join(assignment, 'assignment.yaml'),
      read(assignment, 'assignment.yaml').replace('deduction: 5', 'deduction: 4'),
    );
    expect((await grade(assignment, folder, { out })).stdout).toContain('Graded 2, 0 unchanged.');
  });

  test('a killed run resumes, and a second run meanwhile is refused', async () => {
    const slow = `#include <unistd.h>\n${RIGHT.replace(/int main\s*\([^)]*\)\s*\{/, '$& sleep(2);')}`;
    const folder = scratch({ 'a.c': RIGHT, 'b.c': slow, 'c.c': slow });
    const out = join(scratch(), 'out');
    const first = execa(
      process.execPath,
      [CLI, 'grade', TINY, folder, '--out', out, '--jobs', '1', '--sandbox', 'off'],
      { reject: false },
    );
    await vi.waitUntil(() => existsSync(join(out, 'results/a.json')), { timeout: 120_000, interval: 20 });
    expect(await grade(TINY, folder, { out })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('Another samplerun'),
    });
    first.kill('SIGKILL');
    await first;
    expect((await samplerun(['export', out, fixture('classes/pegjump-gradebook.csv')])).stderr).toContain('cut short');
    const { stdout, exitCode } = await grade(TINY, scratch({ 'a.c': RIGHT, 'b.c': RIGHT, 'c.c': RIGHT }), { out });
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('Graded 2, 1 unchanged.')]);
    expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test.skipIf(!isLinux)('a missing compiler or sandbox is the TA’s error, and changes no stored score', async () => {
    const folder = scratch({ 'a.c': RIGHT });
    const { out } = await grade(TINY, folder);
    const before = read(out, 'results/a.json');
    writeFileSync(join(folder, 'a.c'), WRONG);
    writeFileSync(join(folder, 'new.c'), RIGHT);
    const bare = { out, env: { PATH: scratch(), CC: '' } };
    expect(await grade(TINY, folder, bare)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/bubblewrap.*--sandbox off/s),
    });
    const { exitCode, stdout } = await grade(TINY, folder, { ...bare, args: ['--sandbox', 'off'] });
    expect([exitCode, stdout]).toEqual([2, expect.stringContaining('new: Not graded. A C compiler was not found')]);
    expect(read(out, 'results/a.json')).toBe(before);
    expect(scoresOf(out)).toEqual({ a: '1', new: '' });
  });

  test.skipIf(!isLinux || lacks('bwrap'))('a full disk is the TA’s error, and changes no stored score', async () => {
    const { out } = await grade(PEG_JUMP, scratch({ 'a.c': SOUND }));
    const [small, folder] = [scratch(), scratch({ 'a.c': OFF_BY_ONE })];
    const script = `cp -R "$1"/. "$2"; head -c $(( $(df -B1 --output=avail "$2" | tail -1) - 40000 )) /dev/zero > "$2/fill"
      "$3" "$4" grade "$6" "$5" --out "$2" --sandbox off; echo "exit $?"; cmp "$1/results/a.json" "$2/results/a.json" && echo same`;
    const mount = ['--dev-bind', '/', '/', '--size', '4000000', '--tmpfs', small];
    const { stdout, stderr } = await execa(findProgram('bwrap'), [
      ...mount,
      'sh',
      '-c',
      script,
      'sh',
      out,
      small,
      process.execPath,
      CLI,
      folder,
      PEG_JUMP,
    ]);
    expect([stdout, stderr]).toEqual(['exit 2\nsame', expect.stringContaining('The disk is full.')]);
  });

  test('a folder of other things, of another assignment or of a later format is left alone', async () => {
    const folder = scratch({ 'a.c': BROKEN });
    const mine = scratch({ 'grades.csv': 'mine' });
    expect((await grade(TINY, folder, { out: mine })).stderr).toContain('was not written by samplerun');
    const { out } = await grade(TINY, folder, { out: join(folder, 'out') });
    expect((await grade(TINY, folder, { out })).stdout).toContain('Graded 0, 1 unchanged.');
    expect((await grade('boardsquare', folder, { out })).stderr).toContain('holds the results of "tiny"');
    writeFileSync(join(out, 'results/a.json'), '{"schema": 2}');
    expect((await grade(TINY, folder, { out })).stderr).toContain('from a later samplerun');
    expect([read(mine, 'grades.csv'), read(out, 'results/a.json')]).toEqual(['mine', '{"schema": 2}']);
  });

  test.skipIf(!isLinux)('a link is never followed to another student’s work', async () => {
    const folder = scratch({ 'a.c': RIGHT });
    symlinkSync('a.c', join(folder, 'b.c'));
    mkdirSync(join(folder, 'c'));
    symlinkSync('../a.c', join(folder, 'c/game.c'));
    expect(scoresOf((await grade(TINY, folder)).out)).toEqual({ a: '1', b: '0', c: '0' });
  });

  test('shards and merge give what one run gives', async () => {
    const folder = scratch({
      'a.c': SOUND,
      'b.c': DOUBTFUL,
      'c.c': BROKEN,
      'd.c': OFF_BY_ONE,
      'e.c': SOUND,
      'notes.md': '',
    });
    const whole = await gradeTiny(PEG_JUMP, folder);
    const shards = [];
    for (const shard of ['1/3', '2/3', '3/3'])
      shards.push((await gradeTiny(PEG_JUMP, folder, { args: ['--shard', shard] })).out);
    expect(shards.flatMap((out) => rowsOf(out).map(({ student }) => student)).sort()).toEqual([
      'a',
      'b',
      'c',
      'd',
      'e',
    ]);
    const out = join(scratch(), 'merged');
    const some = shards.toSorted((a, b) => rowsOf(a).length - rowsOf(b).length).slice(0, 2);
    expect(await samplerun(['merge', ...some, '--out', out])).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining('Its shard was not among those merged'),
    });
    expect((await samplerun(['merge', ...shards, '--out', out])).exitCode).toBe(0);
    expect(reportsOf(out)).toEqual(reportsOf(whole.out));
    expect((await samplerun(['merge', shards[0], whole.out, '--out', out])).stderr).toContain(
      'differ in the number of shards',
    );
    expect((await grade(PEG_JUMP, folder, { args: ['--shard', '0/3'] })).stderr).toContain('I from 1 to N');
  });
});
