import { codeOf } from '../intake/language.js';
import type { Job } from './language.js';

/** These print nothing, read nothing and start nothing when they are imported, so a host may import them for all runs. */
const QUIET_MODULES = new Set([
  ...['abc', 'argparse', 'calendar', 'collections', 'copy', 'csv', 'dataclasses', 'datetime', 'decimal', 'enum'],
  ...['fractions', 'functools', 'heapq', 'itertools', 'json', 'operator', 'pathlib', 're', 'statistics', 'string'],
  ...['textwrap', 'typing'],
]);
const OUTERMOST_IMPORT = /^from[ \t]+(\w+)|^import[ \t]+(.+)/gm;

/** A host's child has another process id and other addresses than a process of its own. */
const ASKS_WHERE_IT_IS = /(?<![\w.])(id|hash)\s*\(|\bkey\s*=\s*(id|hash)\b|\bgetp?pid\b/;
/** It also collects its garbage at other moments. */
const WATCHES_GARBAGE = /\b(__del__|gc|weakref)\b/;
const MAKES_A_SET = /\b(frozen)?set\s*\(|\{[^{}:]*[^{}:\s][^{}:]*\}/;

/** Objects of a program's own class are hashed by address, which then decides their order in a set. */
export const mayDifferInHost = (code: string): boolean =>
  ASKS_WHERE_IT_IS.test(code) || WATCHES_GARBAGE.test(code) || (/\bclass\b/.test(code) && MAKES_A_SET.test(code));

/** What shims/samplerun_host.py reads. The interpreter itself imports runpy to start a module. */
export function hostEnv({ start, folder }: Job, isModule: boolean): Record<string, string> {
  const imported = [...codeOf(start).matchAll(OUTERMOST_IMPORT)]
    .flatMap(([, source, list = '']) => source ?? list.split(','))
    .map((clause) => /\w+/.exec(clause)?.[0] ?? '')
    .filter((name) => QUIET_MODULES.has(name));
  return { SAMPLERUN_IMPORTS: [...(isModule ? ['runpy'] : []), ...imported].join(' '), SAMPLERUN_SOURCE: folder };
}
