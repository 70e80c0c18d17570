import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { sum } from '../../harness/model/result.js';
import type { Rivals } from './baseline.js';

const SAMPLE_MS = 100;

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

/** Throws unless the command exits 0, so that a failure is never timed as a success. */
export const samplerun = (cli: string, ...args: string[]) => execa(process.execPath, [cli, ...args, '--sandbox', 'on']);

/** The machine's speed drifts, so the two take turns, and only their ratio is held to a target. */
export async function inTurns(rivals: Rivals, turns: number, work: (cli: string, turn: number) => Promise<unknown>) {
  const times = { baseline: [] as number[], present: [] as number[] };
  for (let turn = 0; turn < turns; turn++) {
    for (const side of ['baseline', 'present'] as const)
      times[side].push(await seconds(() => work(rivals[side], turn)));
  }
  return times;
}

export function reportRatio(what: string, times: Record<keyof Rivals, number[]>, floor: number, target: number): void {
  const [then, now] = [median(times.baseline), median(times.present)];
  const shares = times.present.map((time, turn) => Math.round((100 * time) / (times.baseline[turn] ?? then)));
  const spread = shares.length > 1 ? `, turns ${Math.min(...shares)} to ${Math.max(...shares)}%` : '';
  const remark = `${Number(now.toPrecision(3))} s against ${Number(then.toPrecision(3))} s${spread}`;
  report(what, (100 * now) / then, '%', target, `${remark}, floor ${Math.round((100 * floor) / then)}%`);
}

/** The most that samplerun's own processes held together, in MB. It reads Linux's /proc. */
export async function peakMegabytes(running: { pid?: number } & Promise<unknown>): Promise<number> {
  const read = (pid: string, file: string) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  const kilobytes = (pid: string) => Number(/^VmHWM:\s+(\d+)/m.exec(read(pid, 'status'))?.[1] ?? 0);
  let peak = 0;
  const timer = setInterval(() => {
    const main = `${running.pid}`;
    const workers = read(main, `task/${main}/children`)
      .split(' ')
      .filter((pid) => pid && read(pid, 'cmdline').includes('worker.js'));
    peak = Math.max(peak, sum([main, ...workers].map(kilobytes)));
  }, SAMPLE_MS);
  await running.finally(() => clearInterval(timer));
  return peak / 1024;
}

export function report(what: string, value: number, unit: string, target: number | undefined, remark = ''): void {
  const verdict = target === undefined ? '' : `${value <= target ? 'within' : 'OVER'} ${target} ${unit}`;
  console.log(
    `${what.padEnd(44)}${`${Number(value.toPrecision(3))} ${unit}`.padStart(9)}   ${verdict.padEnd(17)}${remark}`.trimEnd(),
  );
}
