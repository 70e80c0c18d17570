import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, SamplerunError } from '../../errors.js';
import { atLatestOnExit } from '../../process/cleanup.js';
import { fingerprint } from '../../support/fingerprint.js';

const LOCK = /^\.lock-(\w+)-(\d+)$/;
const HEARTBEAT_MS = 5000;
const ABANDONED_MS = 60_000;
const TRIES = 5;

export interface Lock {
  /** Throws if another run took the folder over while this one stood still, as under a closed lid. */
  confirm(): void;
  release(): void;
}

/**
 * Each run puts down a file of its own and then looks for others, so two can never both go on. Unlike proper-lockfile,
 * whose lock must first grow stale, it lets a killed run be resumed at once.
 */
export async function lockFolder(folder: string): Promise<Lock> {
  const host = fingerprint(hostname());
  const name = `.lock-${host}-${process.pid}`;
  const file = join(folder, name);
  const busy = new SamplerunError(`Another samplerun is working in ${folder}. Wait for it to end, and try again.`);
  const isHeld = (other: string) => {
    const [, otherHost, pid] = LOCK.exec(other) ?? [];
    if (!pid || other === name) return false;
    const touched = statSync(join(folder, other), { throwIfNoEntry: false })?.mtimeMs;
    if (touched === undefined) return false;
    if (Date.now() - touched < ABANDONED_MS && (otherHost !== host || isAlive(Number(pid)))) return true;
    rmSync(join(folder, other), { force: true });
    return false;
  };
  for (let tries = 1; ; tries++) {
    const remove = atLatestOnExit(() => rmSync(file, { force: true }));
    writeFileSync(file, '');
    if (!readdirSync(folder).some(isHeld)) {
      const touch = () => utimesSync(file, new Date(), new Date());
      const heartbeat = setInterval(() => existsSync(file) && touch(), HEARTBEAT_MS);
      return {
        confirm() {
          if (!existsSync(file)) throw busy;
          // A long run of writes leaves the heartbeat no turn.
          touch();
        },
        release() {
          clearInterval(heartbeat);
          remove();
        },
      };
    }
    remove();
    if (tries === TRIES) throw busy;
    await sleep(Math.random() * 100);
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
