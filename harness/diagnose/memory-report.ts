// What the sanitizers said in one run of a build for a `clean` check.
import { MARK_KEY } from '../drive/driver.js';
import { outputsOf, type Transcript } from '../model/transcript.js';
import { meaningOf } from './causes.js';

/** `places` are addresses or FILE:LINE, the innermost first. A run that has no report shows nothing of leaks. */
export type Report = { is: 'clean' } | { is: 'leak' | 'misuse'; message: string; places: string[]; turn: number };

/** shims/leaks.h prints it. */
const LEAKS_MARK = new RegExp(`\\x1b_leaks ${MARK_KEY} (found|none)\\x1b\\\\`, 'g');
/** Deep calls are no misuse, and the sanitizers' frames are larger than the program's own. */
const MISUSE =
  /(\S+:\d+:\d+): runtime error: (index .*)|ERROR: AddressSanitizer: (?!stack-overflow|out of memory)(.*)\n(?:.*\n){0,4}?((?: +#\d+ 0x.*\n)+)/;
const LEAK = /^(Direct|Indirect) leak of .*\n((?: +#\d+ 0x.*\n)+)/gm;
const FRAME_OF_THE_PROGRAM = /(?<=#\d+ )0x\w+(?= .*\bprogram\+0x)/g;

const MORE_MEANINGS: [RegExp, string][] = [
  [
    /alloc-dealloc-mismatch/,
    'This gives memory back in the wrong way: malloc needs free, new needs delete, and new[] needs delete[].',
  ],
  [/param-overlap/, 'This copies between two places that overlap.'],
  [/^SEGV/, 'This follows a pointer that is null, or that points nowhere.'],
];

export function reportIn(run: Transcript): Report | undefined {
  const outputs = outputsOf(run);
  const turn = outputs.findIndex((output) => MISUSE.test(output));
  const misuse = MISUSE.exec(outputs[turn] ?? '');
  if (misuse) {
    const [, place, index, error, frames = ''] = misuse;
    return {
      is: 'misuse',
      message: misuseInWords(index ?? error ?? ''),
      places: place ? [place] : addressesIn(frames),
      turn,
    };
  }
  const whole = outputs.join('');
  const answers = [...whole.matchAll(LEAKS_MARK)].map(([, answer]) => answer);
  if (answers.length === 0) return undefined;
  // The block that a lost list starts with is a direct leak. A lost ring has only indirect ones.
  const leaks = [...whole.matchAll(LEAK)].sort(([, a = ''], [, b = '']) => a.localeCompare(b));
  // What a library has allocated with no call of the program's is that library's own.
  const places = leaks.map(([, , frames = '']) => addressesIn(frames)).find(({ length }) => length > 0);
  if (!answers.includes('found')) return { is: 'clean' };
  if (!places) return leaks.length > 0 ? { is: 'clean' } : undefined;
  return { is: 'leak', message: 'What is allocated there is never freed.', places, turn: run.turns.length };
}

const addressesIn = (frames: string): string[] => frames.match(FRAME_OF_THE_PROGRAM) ?? [];

const misuseInWords = (fault: string): string =>
  meaningOf(fault) ||
  (MORE_MEANINGS.find(([pattern]) => pattern.test(fault))?.[1] ?? 'This uses memory that is not the program’s own.');
