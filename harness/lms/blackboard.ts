import { fromLms, netidFrom, type Part, type Sorted } from '../intake/class/handed-in.js';
import { type Item, peek } from '../intake/class/items.js';
import { groupBy } from '../support/lists.js';
import { readText } from '../text/encoding.js';
import { dropStandIns, parseReceipt, type Receipt } from './blackboard-receipt.js';
import { htmlCell } from './html-cell.js';
import type { Layout, Lms, Table } from './lms.js';

// Titles, usernames and file names can all hold "_", and the word "attempt" is translated. The stamp is the landmark.
const ENTRY = /^(.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:(\.txt)|_(.+))$/s;
const GRADE = /^(.*?)\s*(?:\[([^[\]]*)\]\s*)?\|(\d+)$/s;
const LONGEST_FEEDBACK = 8000;

interface Attempt {
  /** The title and the username. */
  prefix: string;
  stamp: string;
  parts: Part[];
  receipt?: Receipt;
}

export const blackboard: Lms = {
  name: 'Blackboard',
  sort,
  layout,
  takesOldCells: true,
  gradesGo:
    'In Blackboard Ultra, upload it from the Gradebook page. In an Original course’s Grade Center, choose "Work Offline", then "Upload".',
  feedback: {
    goes: 'The feedback is in the same file, under "Feedback to Learner". Ultra may not take that column, so look at one student afterwards. If it is missing, send each their page from feedback/.',
    headers: ['Grading Notes', 'Notes Format', 'Feedback to Learner', 'Feedback Format'],
    cells: ({ text }, [notes = '', format]) => [notes, format || 'SMART_TEXT', htmlCell(shortened(text)), 'SMART_TEXT'],
  },
};

async function sort(items: Item[]): Promise<Sorted | undefined> {
  const strays = new Set(items.filter(({ name }) => !ENTRY.test(name)));
  // One student's own file can bear a stamp by chance.
  const isEnglish = items.some((item) => !strays.has(item) && item.name.includes('_attempt_'));
  if (!isEnglish && strays.size > items.length / 2) return undefined;
  const attempts = await findAttempts(items);
  const notices = attempts.flatMap((attempt) => followReceipt(attempt, strays));
  const { title, usernameOf } = usernames(attempts);
  const handedIn = [...groupBy(attempts, usernameOf)].map(([id, own]) => {
    own.sort((a, b) => a.stamp.localeCompare(b.stamp));
    // An attempt that holds only a comment must not wipe out the program before it.
    const graded = (own.findLast(({ parts }) => parts.length > 0) ??
      own.findLast(({ receipt }) => receipt?.typed) ??
      own.at(-1)) as Attempt;
    for (const empty of own.filter(({ parts }) => parts.length === 0)) {
      const instead = empty === graded ? '' : ` The attempt of ${timeOf(graded)} was graded.`;
      notices.push(`${id}: the attempt of ${timeOf(empty)} has no files.${instead}`);
    }
    const attempt = `${timeOf(graded)} (${own.indexOf(graded) + 1} of ${own.length})`;
    const name = own.findLast(({ receipt }) => receipt?.name)?.receipt?.name;
    const said = (section: 'typed' | 'comment') =>
      [...new Set(own.slice(own.indexOf(graded)).flatMap(({ receipt }) => receipt?.[section] ?? []))].join('\n\n') ||
      undefined;
    const student = { id, name, netid: netidFrom(id), attempt, handedIn: timeOf(graded), comment: said('comment') };
    return fromLms(student, graded.parts, said('typed'));
  });
  return { handedIn, strays: [...strays], notices, title: title.slice(0, -1) || undefined };
}

const timeOf = ({ stamp }: Attempt): string => stamp.replace(/^(.{10})-(\d\d)-(\d\d)-/, '$1 $2:$3:');

async function findAttempts(items: Item[]): Promise<Attempt[]> {
  const attempts = new Map<string, Attempt>();
  for (const item of items) {
    const [, prefix, stamp, isReceipt, name = ''] = ENTRY.exec(item.name) ?? [];
    if (!prefix || !stamp) continue;
    const attempt = attempts.get(prefix + stamp) ?? { prefix, stamp, parts: [] };
    attempts.set(prefix + stamp, attempt);
    if (isReceipt) attempt.receipt = parseReceipt(readText(await peek(item)));
    else attempt.parts.push({ item, name });
  }
  dropStandIns([...attempts.values()].flatMap(({ receipt }) => receipt ?? []));
  return [...attempts.values()];
}

/** Blackboard mangles some names, and the receipt says which entry is which file. Returns notices. */
function followReceipt(attempt: Attempt, strays: Set<Item>): string[] {
  return (attempt.receipt?.files ?? []).flatMap(({ original, stored }) => {
    const name = original.replace(/.*[\\/]/, '');
    const own = attempt.parts.find(({ item }) => item.name === stored);
    const stray = [...strays].find((item) => item.name === stored);
    if (own) own.name = name;
    else if (stray && strays.delete(stray)) attempt.parts.push({ item: stray, name });
    else return [`The receipt of ${attempt.prefix} for ${timeOf(attempt)} lists ${name}, which the download lacks.`];
    return [];
  });
}

/** A receipt shows where the title ends. Without any, the title is what all entries start with. */
function usernames(attempts: Attempt[]): { title: string; usernameOf(attempt: Attempt): string } {
  const fromReceipt = ({ prefix, receipt }: Attempt) =>
    receipt?.username && prefix.endsWith(`_${receipt.username}`) ? receipt.username : undefined;
  const witness = attempts.find(fromReceipt);
  const prefixes = [...new Set(attempts.map(({ prefix }) => prefix))];
  const [first = ''] = prefixes;
  const starts = [...first.matchAll(/_(?=\S+$)/g)].map(({ index }) => first.slice(0, index + 1));
  const shared =
    prefixes.length === 1 ? starts[0] : starts.findLast((start) => prefixes.every((one) => one.startsWith(start)));
  const title = witness ? witness.prefix.slice(0, -(fromReceipt(witness) ?? '').length) : (shared ?? '');
  const usernameOf = (attempt: Attempt) =>
    fromReceipt(attempt) ??
    (title && attempt.prefix.startsWith(title)
      ? attempt.prefix.slice(title.length)
      : (attempt.receipt?.username ?? attempt.prefix));
  return { title, usernameOf };
}

function layout({ headers }: Table): Layout | undefined {
  const columns = headers.flatMap((header, index) => {
    const [, title, total = '', id] = GRADE.exec(header) ?? [];
    // A calculated column has words before its figure: "Total Pts: up to 30".
    const worth = /:\s*([\d.,]+)/.exec(total)?.[1];
    return id ? [{ index, title, id, worth, isCalculated: total.includes(':') && !worth }] : [];
  });
  const [first] = columns;
  if (!first || first.index === 0) return undefined;
  // The headers are translated, and the first three keep their places.
  const isTranslated = first.index > 2 && !headers.some((header) => /^user ?name$/i.test(header));
  return {
    fields: isTranslated ? { last: 0, first: 1, username: 2 } : {},
    grades: columns.filter(({ isCalculated }) => !isCalculated),
  };
}

const shortened = (text: string): string =>
  text.length > LONGEST_FEEDBACK ? `${text.slice(0, LONGEST_FEEDBACK)}\n(Ask your TA for the rest.)` : text;
