import { replaceInCode } from './java-stand-ins.js';

const CLOCK = 'samplerun.SamplerunClock';
const HAVE_NOW = [
  ...['Instant', 'LocalDate', 'LocalTime', 'LocalDateTime', 'ZonedDateTime', 'OffsetDateTime', 'OffsetTime'],
  ...['Year', 'YearMonth', 'MonthDay'],
];
/** What stands between a call's brackets, with calls in it to a depth of two. */
const ARGUMENTS = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`;

/** A pattern, and what takes its place. The groups of the pattern follow the whole match. */
type Swap = [pattern: string, by: (whole: string, ...groups: string[]) => string];

/** Patterns for the JDK's classes. A program may well have a Date or a Clock of its own. */
function jdkClasses(allCode: string) {
  const isOwn = (name: string) => new RegExp(String.raw`\b(class|record|enum|interface)\s+${name}\b`).test(allCode);
  return (...names: string[]) => {
    const spellings = names.map((name) => String.raw`(?:java\.[a-z.]+)${isOwn(name) ? '' : '?'}${name}`);
    return String.raw`(?<![\w.$])(?:${spellings.join('|')})`;
  };
}

function looks(allCode: string): Swap[] {
  const jdk = jdkClasses(allCode);
  const setToNow = (calendar: string) => `${CLOCK}.setToNow(${calendar})`;
  return [
    [String.raw`${jdk('System')}(?=\s*(?:\.|::)\s*currentTimeMillis\b)`, () => CLOCK],
    [String.raw`${jdk('Clock')}(?=\s*\.\s*system(?:UTC|DefaultZone)?\b)`, () => CLOCK],
    [String.raw`\bnew\s+${jdk('Date')}\s*\((?=\s*\))`, (start) => `${start}${CLOCK}.currentTimeMillis()`],
    [String.raw`\bnew\s+${jdk('GregorianCalendar')}\s*\(\s*\)`, setToNow],
    [String.raw`${jdk('Calendar', 'GregorianCalendar')}\s*\.\s*getInstance\s*\(${ARGUMENTS}\)`, setToNow],
    [
      String.raw`(${jdk(...HAVE_NOW)}\s*\.\s*now\s*)\((${ARGUMENTS})\)`,
      (_, now, zone = '') => `${now}(${CLOCK}.${zone.trim() ? 'system' : 'systemDefaultZone'}(${zone}))`,
    ],
  ];
}

function sleeps(allCode: string): Swap[] {
  const jdk = jdkClasses(allCode);
  return [
    [String.raw`${jdk('Thread')}(?:\.currentThread\(\))?(?=\s*\.\s*sleep\s*\()`, () => CLOCK],
    [String.raw`(${jdk('TimeUnit')}\.[A-Z]+)\.sleep\(`, (_, unit) => `${CLOCK}.sleep(${unit}, `],
  ];
}

const swapped = (text: string, swaps: Swap[]): string =>
  swaps.reduce((soFar, [pattern, by]) => replaceInCode(soFar, pattern, by), text);

export const looksAtClock = (allCode: string): boolean => swapped(allCode, looks(allCode)) !== allCode;

/** The source is made to name shims/SamplerunClock.java wherever it would read the clock. Its lines stay where they are. */
export const withClockSet = (text: string, allCode: string): string =>
  looksAtClock(allCode) ? swapped(text, [...looks(allCode), ...sleeps(allCode)]) : text;

/** Whether some reading of the clock is in a form that `withClockSet` does not know. */
export function hasOtherLook(allCode: string): boolean {
  const jdk = jdkClasses(allCode);
  const others = [
    String.raw`(?<!${CLOCK}\s*(?:\.|::)\s*)\bcurrentTimeMillis\b`,
    String.raw`${jdk(...HAVE_NOW)}\s*(?:\.|::)\s*now\b(?!\s*\(${CLOCK})`,
    String.raw`\bimport\s+static\s+java\.(?:time\.(?:${HAVE_NOW.join('|')}|Clock)\.(?:\*|now|system)|util\.Calendar\.getInstance)`,
    String.raw`${jdk('Date', 'GregorianCalendar')}\s*::\s*new|\bextends\s+${jdk('Date', 'GregorianCalendar')}\b`,
    String.raw`\bnew\s+${jdk('GregorianCalendar')}\s*\((?!\s*\))(?:[^,;]*\)\s*;|[^;]*(?:Zone|Locale))`,
    String.raw`${jdk('Clock')}\s*\.\s*tick\w|\b(?:InstantSource|dateNow)\b|\bjava\.time\.chrono\b`,
  ];
  return new RegExp(others.join('|')).test(withClockSet(allCode, allCode));
}
