import { sum } from '../model/result.js';
import { read, threadsOf } from './proc.js';

const LOOK_MS = 20;

/** Calls `onExcess` if a process and its descendants hold more than so much. Returns what ends the watch. */
export function watchMemory(pid: number, megabytes: number, onExcess: () => void): () => void {
  const timer = setInterval(() => {
    const processes = new Set(threadsOf(pid).map((thread) => thread.replace(/\/task\/.*/, '')));
    const kilobytes = [...processes].map((folder) =>
      Number(/^VmRSS:\s+(\d+)/m.exec(read(`${folder}/status`) ?? '')?.[1] ?? 0),
    );
    if (sum(kilobytes) > megabytes * 1024) onExcess();
  }, LOOK_MS);
  return () => clearInterval(timer);
}
