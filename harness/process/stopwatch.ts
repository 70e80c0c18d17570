const LONGEST_STEP_MS = 500;

/** Read it often. A long gap between readings is the machine's (a closed lid, a stall), and is not charged to a program. */
export class Stopwatch {
  #elapsed = 0;
  #last = performance.now();

  seconds(): number {
    const now = performance.now();
    this.#elapsed += Math.min(now - this.#last, LONGEST_STEP_MS);
    this.#last = now;
    return this.#elapsed / 1000;
  }
}
