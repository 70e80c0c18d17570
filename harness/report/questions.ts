import type { Basis, Recheck, Summary } from '../model/class.js';
import type { Draft } from '../model/request.js';
import { type Evidence, type Finding, type Place, round, type StageResult, sum } from '../model/result.js';

/** Something that a TA has to decide for one student. */
export interface Question {
  /** The same for students of whom the same is asked. */
  key: string;
  title: string;
  why: string;
  /** The words in doubt, and the id under which one ruling settles them for the whole class. */
  wording?: { text: string; doubt: string };
  /** One answer serves all who have this key, as where the machine lacks a module. */
  isShared?: boolean;
  /** An open scenario that this student fails. One answer settles its variation for the whole class. */
  variation?: { id: string; input: string };
  /** What is to be said of this student alone. */
  detail: string;
  evidence?: Evidence;
  places?: Place[];
  /** The earlier work that a decision was made on. */
  madeOn?: Basis;
  /** Yes, and then no. A stage that is marked by hand has none. */
  answers: { label: string; requests: Draft[]; isBare?: boolean }[];
  /** What the TA types with a yes. */
  figure?: { label: string; name: 'deduction' | 'days'; value: number };
}

export const atStake = (points: number): string => `${round(points)} for review`;

const [GIVEN, REFUSED] = ['A TA looked at this, and accepted it.', 'A TA looked at this, and did not accept it.'];

const known = new WeakMap<Summary, Question[]>();

export function questionsOf(result: Summary): Question[] {
  const questions = known.get(result) ?? [
    ...aboutPoints(result),
    ...result.findings
      .filter(({ review }) => review)
      .map((finding) => aboutVariation(finding) ?? aboutRule(finding, result.student.id)),
    ...(result.rechecks ?? []).map(aboutRecheck),
    ...result.stages.filter(({ byHand, review }) => byHand && review).map(aboutMarking),
  ];
  known.set(result, questions);
  return questions;
}

function aboutPoints({ stages, caveat, reason, problem, student: { id: student } }: Summary): Question[] {
  const open = stages.filter(({ review, byHand }) => review && !byHand);
  const whole =
    caveat ?? (open.some(({ checks }) => checks.every(({ verdict }) => verdict !== 'unsure')) ? reason : undefined);
  if (whole && open.length > 0)
    return [
      {
        key: whole,
        // What was typed in place of a program has to be read for each student.
        isShared: caveat !== undefined && problem?.kind !== 'unreadable',
        title: 'The whole program',
        why: whole,
        detail: atStake(undecidedIn(open)),
        answers: allOrNone(open, student),
      },
    ];
  const unreached = open.filter(isOnlyUnreached);
  return [
    ...open.filter((stage) => !unreached.includes(stage)).flatMap((stage) => aboutStage(stage, student)),
    ...(unreached.length > 0 ? [aboutUnfinished(unreached, student)] : []),
  ];
}

/** Nothing in the stage is in doubt but the checks that the program never came to. */
const isOnlyUnreached = ({ policy = [], checks }: StageResult): boolean =>
  policy.includes('mostly-out-of-reach') &&
  checks.every(({ verdict, undecided }) => verdict === 'not-reached' || undecided === 0);

const aboutUnfinished = (stages: StageResult[], student: string): Question => ({
  key: 'unfinished',
  title: 'An unfinished program',
  why: 'The program did not get far enough for these stages to be tried. Its source may show that they were built.',
  detail: `${stages.map(({ title }) => `"${title}"`).join(', ')}: ${atStake(undecidedIn(stages))}`,
  answers: allOrNone(stages, student),
});

function aboutStage(stage: StageResult, student: string): Question[] {
  const asked = stage.checks.flatMap((check) => {
    const evidence = check.verdict === 'unsure' ? check.evidence : check.question;
    return evidence && check.undecided > 0 ? [{ check, evidence }] : [];
  });
  const rest = round(stage.undecided - sum(asked.map(({ check }) => check.undecided)));
  const why = stage.reason ?? 'samplerun could not decide.';
  const ofChecks = asked.map(({ check, evidence }): Question => {
    const { doubt, reason, wording } = evidence;
    const answer = (accept: boolean, said: string): Draft =>
      wording && doubt
        ? { kind: 'ruling', doubt, accept, reason: said }
        : { kind: 'verdict', student, check: check.id, verdict: accept ? 'accepted' : 'rejected', reason: said };
    return {
      key: doubt ?? `${check.id} ${reason}`,
      title: check.title,
      why: reason,
      wording: wording && doubt ? { text: wording, doubt } : undefined,
      detail: atStake(check.undecided),
      evidence,
      answers: [
        { label: 'It passes', requests: [answer(true, GIVEN)] },
        { label: 'It fails', requests: [answer(false, REFUSED)] },
      ],
    };
  });
  const ofTheRest = { key: `${stage.id} ${why}`, title: stage.title, why, detail: atStake(rest) };
  return rest > 0 ? [...ofChecks, { ...ofTheRest, answers: allOrNone([stage], student) }] : ofChecks;
}

const undecidedIn = (stages: StageResult[]): number => round(sum(stages.map(({ undecided }) => undecided)));

function allOrNone(stages: StageResult[], student: string): Question['answers'] {
  const setting = (pointsOf: (stage: StageResult) => number, reason: string) =>
    stages.map((stage): Draft => ({ kind: 'points', student, stage: stage.id, points: pointsOf(stage), reason }));
  return [
    {
      label: 'Give the open points',
      requests: setting(({ points, undecided }) => round(points + undecided), GIVEN),
    },
    { label: 'Give none of them', requests: setting(({ points }) => points, REFUSED) },
  ];
}

function aboutVariation({ variation, evidence, input = '' }: Finding): Question | undefined {
  if (!variation) return undefined;
  const about = { kind: 'variation', variation: variation.id } as const;
  const no = variation.partlyCounts ? 'closed' : 'rejected';
  return {
    key: `variation ${variation.id}`,
    title: variation.title,
    why: 'Does the handout ask for this? If so, the inputs that are shown here count for the whole class.',
    isShared: true,
    variation: { id: variation.id, input },
    detail: input.replace(/^.*?: /, ''),
    evidence,
    answers: [
      {
        label: 'Yes, these count',
        requests: [{ ...about, verdict: 'accepted', reason: 'The handout asks for this.' }],
      },
      {
        label: 'No, leave them out',
        requests: [{ ...about, verdict: no, reason: 'The handout does not ask for this.' }],
      },
    ],
  };
}

function aboutRule({ rule, message, places, deduction }: Finding, student: string): Question {
  const question = { key: rule, detail: message, places };
  if (rule === 'late') {
    const about = { kind: 'days-late', student } as const;
    return {
      ...question,
      title: 'Late work',
      why: 'How many days late is it? The LMS shows that beside the submission.',
      answers: [
        { label: 'It is this late', requests: [{ ...about, reason: 'As the LMS shows.' }] },
        {
          label: 'It counts as in time',
          requests: [{ ...about, days: 0, reason: 'It counts as in time.' }],
          isBare: true,
        },
      ],
      figure: { label: 'days late', name: 'days', value: 1 },
    };
  }
  const about = { kind: 'deduction', student, rule } as const;
  return {
    ...question,
    title: `The ${rule} rule`,
    why: 'The deduction is yours to set.',
    answers: [
      { label: 'Take this off', requests: [{ ...about, reason: `This breaks the ${rule} rule.` }] },
      { label: 'Take nothing off', requests: [{ ...about, deduction: 0, reason: GIVEN }], isBare: true },
    ],
    figure: { label: 'points off', name: 'deduction', value: deduction || 1 },
  };
}

function aboutRecheck({ what, madeOn, subject }: Recheck): Question {
  const question = madeOn
    ? {
        key: 'replaced',
        title: 'A decision is older than the submission',
        why: 'The student has handed in again since this was decided. It still counts, unless you change it.',
      }
    : {
        key: 'outgrown',
        title: 'An override is older than its stage’s maximum',
        why: 'The stage’s maximum has changed since the override was set. It still counts, up to the new maximum.',
      };
  if ('stage' in subject) return { ...question, madeOn, detail: what, answers: [] };
  return {
    ...question,
    madeOn,
    detail: what,
    answers: [
      { label: 'Keep it', requests: [{ kind: 'keep', ...subject }] },
      { label: 'Remove it', requests: [{ kind: 'remove', ...subject }] },
    ],
  };
}

const aboutMarking = ({ id, title, max }: StageResult): Question => ({
  key: `by hand ${id}`,
  title,
  why: 'This stage is marked by hand.',
  detail: `${max} to mark`,
  answers: [],
});
