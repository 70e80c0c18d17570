import { say } from './terminal.js';

const BAR_WIDTH = 24;
const SECONDS_BETWEEN_LOG_LINES = 10;

/** A bar on a terminal, and a line now and then in a log. Lines that are said meanwhile stay above it. */
export class Progress {
  readonly #isTerminal = process.stderr.isTTY === true;
  #started = 0;
  #logged = 0;

  update(done: number, total: number): void {
    const now = performance.now() / 1000;
    if (done === 0) [this.#started, this.#logged] = [now, now];
    if (total === 0) return;
    const left = Math.ceil(((now - this.#started) / done) * (total - done));
    const time =
      done === 0 || done === total ? '' : `, about ${left < 90 ? `${left} s` : `${Math.round(left / 60)} min`} left`;
    const filled = Math.floor((done / total) * BAR_WIDTH);
    const line = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${total}${time}`;
    this.clear();
    if (this.#isTerminal) process.stderr.write(line);
    else if (done === 0 || done === total || now - this.#logged > SECONDS_BETWEEN_LOG_LINES) {
      this.#logged = now;
      process.stderr.write(`${line}\n`);
    }
  }

  say(line: string): void {
    this.clear();
    say(line);
  }

  clear(): void {
    if (this.#isTerminal) process.stderr.write('\r\x1b[K');
  }
}
