import { isAtWork, threadsOf } from '../process/proc.js';
import type { Driver, Wait } from './driver.js';
import { bytesRead, inputOf, waitOf } from './waits.js';

const LOOKS_BETWEEN_SEARCHES = 8;

/** Sees the wait itself, in Linux's /proc, so it works for any program. */
export const lockStep: Driver = {
  name: 'lock-step',
  launch: { env: {}, merge: true },
  quietSeconds: [2.5, 0.3],
  watch(pid) {
    let input = inputOf(pid);
    let reader: string | undefined;
    let mustHaveRead = 0;
    let looks = 0;
    let searched: Wait = 'busy';

    function search(stdin: string): Wait {
      const others = threadsOf(pid).filter((thread) => thread !== reader);
      const waits = others.map((thread) => waitOf(thread, stdin));
      if (!waits.includes('waiting')) return waits.includes('maybe') ? 'maybe' : 'busy';
      reader = others[waits.indexOf('waiting')];
      mustHaveRead = 0;
      return 'waiting';
    }

    function waitOfReader(stdin: string): Wait {
      // The order matters. Just after a write, the kernel still shows the old read while it wakes the thread.
      const read = reader ? bytesRead(reader) : undefined;
      const wait = reader && read !== undefined && read >= mustHaveRead ? waitOf(reader, stdin) : 'busy';
      if (wait !== 'busy') return wait;
      if (read === undefined || ++looks % LOOKS_BETWEEN_SEARCHES === 0) searched = search(stdin);
      return searched;
    }

    /** An event loop, or a thread that only reads, is back at the input while others still work out the answer. */
    function isAllAtRest(waiter: string, stdin: string): boolean {
      const others = threadsOf(pid).filter((thread) => thread !== waiter);
      if (others.length === 0) return true;
      const read = bytesRead(waiter);
      // One that finished before we came to it has woken the waiter, which has read that news or is about to.
      return !others.some(isAtWork) && waitOf(waiter, stdin) === 'waiting' && bytesRead(waiter) === read;
    }

    return {
      look() {
        input ??= inputOf(pid);
        if (!input) return 'maybe';
        const wait = waitOfReader(input);
        return wait === 'waiting' && reader && !isAllAtRest(reader, input) ? 'maybe' : wait;
      },
      typing(bytes) {
        mustHaveRead = ((reader ? bytesRead(reader) : undefined) ?? 0) + bytes;
        looks = 0;
        searched = 'busy';
      },
    };
  },
};
