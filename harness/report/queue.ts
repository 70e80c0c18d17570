// Puts the questions of a whole class together, so that each is asked once.
import type { Row, Student } from '../model/class.js';
import type { Draft } from '../model/request.js';
import { fingerprint } from '../support/fingerprint.js';
import { groupBy } from '../support/lists.js';
import { lowerFirst } from './explain.js';
import { type Question, questionsOf } from './questions.js';

export type Asked = Question & { student: Student };

function groupKey({ key, wording, isShared, evidence, detail, student }: Asked): string {
  if (wording || isShared) return key;
  return JSON.stringify([key, detail, evidence ? [evidence.scenario, evidence.typed, evidence.actual] : student.id]);
}

/** It stays the same while other questions come and go. */
export const questionId = ([first]: [Asked, ...Asked[]]): string => fingerprint(groupKey(first));

/** Each question once, for all who share its wording or its evidence. The widest come first, and marking by hand last. */
export function queueOf(rows: Row[]): [Asked, ...Asked[]][] {
  const asked = rows.flatMap(({ student, result }) =>
    result ? questionsOf(result).map((one) => ({ ...one, student })) : [],
  );
  const groups = groupBy(asked, groupKey);
  const width = (group: [Asked, ...Asked[]]) => (group[0].answers.length > 0 ? group.length : 0);
  return [...groups.values()].sort((a, b) => width(b) - width(a));
}

export function titleOf(group: [Asked, ...Asked[]]): string {
  const [{ title, variation }] = group;
  if (!variation) return title;
  return `${group.length === 1 ? '1 student fails' : `${group.length} students fail`} when ${lowerFirst(title)}`;
}

/** What the nth answer asks for. One ruling serves all who share its wording, and one decision a whole variation. */
export function requestsOf(group: [Asked, ...Asked[]], nth: number): Draft[] {
  const [first] = group;
  const inputs = [...new Set(group.flatMap(({ variation }) => variation?.input ?? []))];
  const asked = first.wording || first.variation ? [first] : group;
  const requests = asked.flatMap(({ answers }) => answers[nth]?.requests ?? []);
  return requests.map((request) => (request.kind === 'variation' ? { ...request, inputs } : request));
}
