import { fingerprint } from '../../support/fingerprint.js';

/** Random choices that are the same in every run for one seed. */
export class Chance {
  #state: number;

  constructor(seed: string) {
    this.#state = (Number.parseInt(fingerprint(seed).slice(0, 7), 16) % 2_147_483_646) + 1;
  }

  /** From 0 up to 1. */
  share(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  maybe(likelihood = 0.5): boolean {
    return this.share() < likelihood;
  }

  /** A whole number. Both ends can come. */
  between(least: number, most: number): number {
    return least + Math.floor(this.share() * (most - least + 1));
  }

  pick<T>(values: readonly T[]): T | undefined {
    return values[this.between(0, values.length - 1)];
  }

  shuffled<T>(values: readonly T[]): T[] {
    const ranked = values.map((value) => ({ value, rank: this.share() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ value }) => value);
  }

  /** At least one, if there is one. */
  some<T>(values: readonly T[]): T[] {
    return this.shuffled(values).slice(0, this.between(1, values.length));
  }
}
