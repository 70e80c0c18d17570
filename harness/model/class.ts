import type { Finding, Result } from './result.js';

export interface Student {
  /** Unique in the class, and safe as a file name. */
  id: string;
  name?: string;
  netid?: string;
  /** The download's number for this person or group. It means nothing in another LMS. */
  lmsId?: string;
  /** Other numbers in a Canvas file's name that could be the user's. The gradebook decides. */
  otherLmsIds?: string[];
  /** Which attempt was graded, where the download tells attempts apart. */
  attempt?: string;
  late?: boolean;
  /** From the roster. */
  section?: string;
  /** When the graded work came in, as "YYYY-MM-DD HH:MM:SS" on the LMS's clock. */
  handedIn?: string;
  /** What the student wrote in the LMS beside the files. */
  comment?: string;
  /** What the LMS hangs feedback on: the id of a Canvas attachment, or a Brightspace folder. */
  upload?: { id: string; isZip?: boolean };
  /** The roster's netid was found by the name alone, so a match that rests on it is no surer than that. */
  matchedByName?: true;
}

/** The lists of overrides.yaml. */
export const DECISION_LISTS = ['overrides', 'rulings', 'verdicts', 'extensions', 'items', 'variations'] as const;

export interface DecisionKey {
  list: (typeof DECISION_LISTS)[number];
  key: string;
}

export const overrideKey = ({ student, stage, rule, name }: Partial<Record<OverridePart, string>>): string =>
  JSON.stringify([student, stage, rule, ...(name ? [name] : [])]);

type OverridePart = 'student' | 'stage' | 'rule' | 'name';

/** What a decision about one student is about. The same files, handed in again, are another attempt. */
export interface Basis {
  /** The fingerprint of the files. */
  submission?: string;
  /** When they came in or, where the LMS does not say, its id of the upload. */
  attempt?: string;
}

/** Work that was graded in this folder, and that the student has since replaced. */
export interface EarlierWork extends Basis {
  handedIn?: string;
  /** What samplerun gave it. */
  score: number;
  sources: SourceText[];
}

/** A decision that was made on something that has changed since. It still counts, and the TA is asked again. */
export interface Recheck {
  /** The decision, and what would stand without it. */
  what: string;
  /** The work that it was made on. Without it, what has changed is the stage's maximum. */
  madeOn?: Basis;
  /** An entry of overrides.yaml, or the marks of a stage. */
  subject: DecisionKey | { stage: string };
}

/** What a stored result was made from. A difference in any of the first three means that it must be graded again. */
export interface Fingerprints {
  submission: string;
  assignment: string;
  harness: string;
  /** The overrides, rulings and names that it shows. A difference here needs only the stored transcripts. */
  decisions: string;
}

export interface SourceText {
  path: string;
  text: string;
}

/** DIR/results/<student>.json: a Result with the TA's overrides in it. */
export interface StudentResult extends Result {
  student: Student;
  beforeOverrides: { score: number; findings: Finding[] };
  fingerprints: Fingerprints;
  sources: SourceText[];
  /** Oldest first. */
  earlier?: EarlierWork[];
  rechecks?: Recheck[];
  /** For the TA: a sentence for each decision that another one keeps from counting. */
  overruled?: string[];
  /** Of all the rest but the timings. Results of release 0.1.0 lack it. */
  checksum?: string;
}

export const attemptOf = ({ handedIn, upload }: Student): string | undefined => handedIn ?? upload?.id;

export const basisOf = ({
  student,
  fingerprints,
}: {
  student: Student;
  fingerprints: { submission: string };
}): Basis => ({
  submission: fingerprints.submission,
  attempt: attemptOf(student),
});

/** What one side does not know is no difference. */
export const isSameWork = (one: Basis, other: Basis): boolean =>
  (['submission', 'attempt'] as const).every((part) => !one[part] || !other[part] || one[part] === other[part]);

export const nameOf = ({ id, name }: Student): string => (name && name !== id ? `${id} (${name})` : id);

export type Platform = 'Blackboard' | 'Brightspace' | 'Canvas' | 'Moodle' | 'turnin' | 'plain';

export interface Shard {
  index: number;
  count: number;
}

/** DIR/class.json: what the last run found in the class. A shard's copy lists the whole class too. */
export interface ClassRecord {
  schema: 1;
  assignment: string;
  platform: Platform;
  /** What the LMS calls the assignment, where the download says. */
  title?: string;
  shard?: Shard;
  /** The fingerprints of the assignment's versions that this folder was graded with, the present one last. */
  rubrics?: string[];
  /** False while a run is under way, and after one that was cut short. */
  finished: boolean;
  students: Student[];
  /** On the roster, with nothing handed in. */
  absent: Student[];
  /** What was in the download and was not graded, and what else a TA should know of it. */
  notices: string[];
  /** Students whom the machine kept from being graded. */
  failures: { student: string; cause: string }[];
}

/** A result without its bulk, so that a whole class fits in memory. */
export type Summary = Omit<StudentResult, 'scenarios' | 'sources' | 'earlier'>;

export interface Row {
  student: Student;
  result?: Summary;
  absent?: true;
  /** Why there is no result, or why it is not current. */
  remark?: string;
}

/** All that the class's reports show. */
export interface ClassSummary {
  title: string;
  max: number;
  stages: { id: string; title: string; points: number }[];
  platform: Platform;
  /** Every submission has a current result. */
  complete: boolean;
  rows: Row[];
  notices: string[];
}
