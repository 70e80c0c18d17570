/** So much of one answer must come before it is held against an earlier flood. */
const LEAST_BYTES = 8192;
const COMPARED = 1024;

const endOf = (chunks: Buffer[], bytes: number): string =>
  Buffer.concat(chunks.slice(-bytes)).subarray(-bytes).toString('latin1');

/**
 * What one program has printed without end. A loop that prints a character at a time takes long to reach the limit on
 * output, so it is run that far once. After that it is known by its text.
 */
export class Floods {
  readonly #known: string[] = [];

  note(chunks: Buffer[]): void {
    this.#known.push(endOf(chunks, LEAST_BYTES));
  }

  /** `bytes` is the size of the answer that `chunks` hold. */
  isAgain(chunks: Buffer[], bytes: number): boolean {
    if (bytes < LEAST_BYTES || this.#known.length === 0) return false;
    const latest = endOf(chunks, COMPARED);
    return this.#known.some((flood) => flood.includes(latest));
  }
}
