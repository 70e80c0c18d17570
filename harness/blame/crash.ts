// What the words of a crash say about whose fault it is.
import type { SourceFile } from '../intake/language.js';
import { faultOf, outputsOf, type Transcript } from '../model/transcript.js';
import { lackingName } from './names.js';

/** Causes that lie outside a program, wherever it meets them. Each says the same of all who share it. */
const OUTSIDE: [RegExp, (name: string) => string][] = [
  [/No module named '([^'.]+)/, (name) => `needs the module ${name}, which this machine lacks`],
  [/Cannot find (?:module|package) '(.+?)'/, (name) => `needs the module ${name}, which this machine lacks`],
  [/cannot import name '(\w+)' from '\w+' \((?!source)/, (name) => `imports ${name}, which a later Python may have`],
  [/Cannot run program "(.+?)"/, (name) => `starts the command ${name}, which this machine lacks`],
  [/unsupported locale|the 'C' locale|locale::facet/, () => 'needs a locale that this machine lacks'],
  [
    /\/dev\/(?:tty|std)|Inappropriate ioctl|no display|HeadlessException/,
    () => 'needs a terminal or a screen, and has none here',
  ],
  [
    /(?:start new|create native) thread|Resource temporarily unavailable/,
    () => 'needs more threads or processes than samplerun allows',
  ],
  [/No space left on device|file that is too large|File too large/, () => 'writes more than samplerun allows'],
  [/read-only file system/i, () => 'writes outside its working folder, which samplerun does not allow'],
];

/** What only a program's own code brings about. Any other crash is not known to be its fault. */
const OWN = [
  // C and C++
  /segmentation fault|bus error|arithmetic error|Windows exception/,
  /instance of 'std::(out_of_range|invalid_argument|length_error|logic_error)|Assertion|free\(\)|malloc|double free|smashing/,
  // Java
  /(OutOfBounds|NullPointer|NumberFormat|InputMismatch|NoSuchElement|Arithmetic|ClassCast|NegativeArraySize)Exception/,
  /(Illegal(Argument|State|Format\w*)|\w*Format\w+|ConcurrentModification|EmptyStack)Exception|Stream closed/,
  /StackOverflowError|Main method/,
  // Python and JavaScript
  /\((Index|Key|Value|Type|Name|Attribute|UnboundLocal|ZeroDivision|Recursion|EOF|Range|Reference|Indentation|Tab)Error\b/,
];

/** These are among the kinds above, and are also how a later Python's library and type hints are found lacking. */
const LACKING = [
  /unexpected keyword argument|takes no keyword arguments|passed to Fraction|name '(frozendict|sentinel)'/,
  /(type '[\w.]+'|'type' object) is not subscriptable|operand type\(s\) for \|/,
];

const LAST_WORDS = 2000;

/** The cause, with what the runtime printed last where the cause is only a signal. */
function wordsOf(run: Transcript): string {
  const cause = faultOf(run) ?? '';
  return cause.includes('aborted') ? `${cause}\n${outputsOf(run).at(-1)?.slice(-LAST_WORDS)}` : cause;
}

/** Words that continue "The program". */
export function outsideCause(run: Transcript, sources: SourceFile[]): string | undefined {
  const words = wordsOf(run);
  if (!words) return undefined;
  for (const [pattern, describe] of OUTSIDE) {
    const found = pattern.exec(words);
    if (found) return describe(found[1] ?? '');
  }
  const name = lackingName(words, sources);
  return name && `uses ${name}, which another release or system may have`;
}

export function isOwnFault(run: Transcript, sources: SourceFile[]): boolean {
  const words = wordsOf(run);
  if (!OWN.some((kind) => kind.test(words)) || LACKING.some((kind) => kind.test(words))) return false;
  // Python's library raises the same errors as a program's own lines do, so the innermost frame has to be one of those.
  const innermost = [...(outputsOf(run).at(-1) ?? '').matchAll(/^ +File "(.+)", line \d+/gm)].at(-1)?.[1];
  return !innermost || sources.some(({ path }) => innermost.replaceAll('\\', '/').endsWith(path));
}
