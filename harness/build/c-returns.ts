import { functionsIn } from '../intake/functions.js';
import { codeOf } from '../intake/language.js';
import { isSameFile } from './c-source.js';
import type { Job } from './language.js';

const FALLS_OFF = /^(.+?):(\d+):\d+: warning: .*\[-Wreturn-(?:type|mismatch)\]/gm;
// After one of these a call is a statement of its own. A type's name before it makes a declaration.
const BEFORE_DROPPED_VALUE = /(?:[;{}):]|\b(?!return\b)\w+)$/;
const LOOK_BACK = 200;

/**
 * Where a function ends without its `return`, gcc hands back the last value that it worked out, which is often the one
 * that was meant. No flag makes clang do so. `remarks` has clang's warnings of such functions.
 */
export function caveatAboutReturns({ main, companions, code }: Job, remarks: string): string | undefined {
  const names = [...remarks.matchAll(FALLS_OFF)].flatMap(([, file = '', line]) =>
    [main, ...companions]
      .filter(({ path }) => isSameFile(file, path))
      .flatMap((source) => {
        const upToLine = codeOf(source).split('\n', Number(line)).join('\n').length;
        return functionsIn(source).findLast(({ from }) => from <= upToLine)?.name ?? [];
      }),
  );
  return names.some((name) => isValueUsed(name, code))
    ? 'The program uses the value of a function that can end without a return, and that value depends on the compiler.'
    : undefined;
}

function isValueUsed(name: string, code: string): boolean {
  return [...code.matchAll(new RegExp(`(?:\\w+(?:\\.|->))?\\b${name}\\s*\\(`, 'g'))].some(({ index }) => {
    const before = code
      .slice(Math.max(0, index - LOOK_BACK), index)
      .replace(/#.*/g, ';')
      .trimEnd();
    return before !== '' && !BEFORE_DROPPED_VALUE.test(before);
  });
}
