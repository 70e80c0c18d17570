import type { CheckResult } from '../model/result.js';
import { oneLine } from './escape.js';

/** The author's sentence, for a failure that cost points. A doubt gets none, since that program may be right. */
export function hintOf({ hint, verdict, lost }: CheckResult): string | undefined {
  // YAML may spread a sentence over several lines.
  return hint && verdict === 'failed' && lost > 0 ? oneLine(hint.replace(/\s*\n\s*/g, ' ')) : undefined;
}

/** Checks may share a hint, which is then told once. */
export const hintLines = (checks: CheckResult[]): string[] =>
  [...new Set(checks.flatMap((check) => hintOf(check) ?? []))].map((hint) => `Hint: ${hint}`);
