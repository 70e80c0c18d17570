import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { builtFile } from '../../harness/package.js';
import { sum } from '../../harness/result.js';

const SAMPLE_MS = 100;

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export async function median(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await seconds(work));
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

/** Throws unless the command exits 0, so that a failure is never timed as a success. */
export const samplerun = (...args: string[]) => execa(process.execPath, [builtFile('cli.js'), ...args]);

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
    `${what.padEnd(44)}${`${Number(value.toPrecision(3))} ${unit}`.padStart(9)}   ${verdict.padEnd(15)}${remark}`.trimEnd(),
  );
}
