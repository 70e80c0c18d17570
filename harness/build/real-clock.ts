import type { Language } from '../intake/language.js';

const IN_C = /\b(__DATE__|__TIME__|__TIMESTAMP__|ftime|CLOCK_TAI|SYS_(time|gettimeofday|clock_gettime))\b/;
/** The system holds such a deadline against its own clock. */
const DEADLINE = /\b(\w+_timed(wait|lock)|wait_until|TIMER_ABSTIME)\b/;
const ANY_IN_C = /\b(time|gettimeofday|clock_gettime|timespec_get|Get(Local|System)Time)\s*\(|\bsystem_clock\b/;
const IN_NODE = /\b(Temporal|timeOrigin)\b|\.format(ToParts)?\(\)/;
const hasClockShim = process.platform === 'linux' && process.arch.endsWith('64');
const NATIVE = [IN_C, DEADLINE, ...(hasClockShim ? [] : [ANY_IN_C])];

/** The ways to the time of day that pass by the shims. Java's builder knows its own, since it rewrites the others. */
const UNREACHED: Record<Language, RegExp[]> = {
  c: NATIVE,
  cpp: NATIVE,
  java: [],
  python: [/\b(datetime64|to_datetime|Timestamp)\b/],
  javascript: [IN_NODE],
  typescript: [IN_NODE],
};

const STARTS_A_COMMAND = /\b(system|popen|subprocess|ProcessBuilder|exec\w*|spawn\w*)\b/;
const DATE_COMMAND = /["'`](\/[\w/]+\/)?date(["'`]| [-+/])/;

/** `code` lacks the comments and strings that `text` has. */
export const mayReadRealClock = (language: Language, code: string, text: string): boolean =>
  UNREACHED[language].some((way) => way.test(code)) || (STARTS_A_COMMAND.test(code) && DATE_COMMAND.test(text));
