import { SamplerunError } from '../../errors.js';
import type { Shard } from '../../model/class.js';
import { fingerprint } from '../../support/fingerprint.js';

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new SamplerunError(`--shard takes I/N with I from 1 to N, such as 2/4, and got "${text}".`);
}

/** By the id alone, so that a late submission moves nobody else to another shard. */
export const isInShard = (id: string, shard: Shard | undefined): boolean =>
  !shard || Number.parseInt(fingerprint(id).slice(0, 8), 16) % shard.count === shard.index - 1;
