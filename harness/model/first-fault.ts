import type { CheckResult, Evidence, Result, StageResult } from './result.js';
import { faultOf, type Transcript } from './transcript.js';

export interface FirstFault {
  stage: StageResult;
  check: CheckResult;
  evidence: Evidence;
  isHidden: boolean;
  /** The run, if it crashed or was stopped at that very turn. */
  broken?: Transcript;
}

/** Stages build on each other, so it is in the earliest that is not right, on the shortest input that shows it. */
export function firstFaultIn({ stages, scenarios }: Result): FirstFault | undefined {
  // A stage that is worth nothing matters where it keeps the first points from being earned.
  const isStuck = stages.find(({ max }) => max > 0)?.points === 0;
  const lacking = stages.filter(({ points, max, override }) => !override && (points < max || (max === 0 && isStuck)));
  const faults = lacking.map((stage) =>
    stage.checks.flatMap((check): FirstFault[] => {
      const { evidence, verdict } = check;
      if (!evidence || (verdict !== 'failed' && check.undecided === 0 && !stage.reason)) return [];
      const { hidden = false, transcript } = scenarios.find(({ id }) => id === evidence.scenario) ?? {};
      const isBroken = transcript && faultOf(transcript) && transcript.turns.length <= evidence.typed.length;
      return [{ stage, check, evidence, isHidden: hidden, broken: isBroken ? transcript : undefined }];
    }),
  );
  const isFailure = ({ check }: FirstFault) => check.verdict === 'failed';
  // A doubt comes before a later failure only where it leaves its stage with nothing.
  const first =
    faults.find((own) => own.some((one) => isFailure(one) || one.stage.points === 0)) ??
    faults.find(({ length }) => length);
  const earliest = first?.some(isFailure) ? first.filter(isFailure) : first;
  const rank = ({ isHidden, evidence, broken }: FirstFault) =>
    (isHidden ? 1e6 : 0) + evidence.typed.length - (broken ? 0.5 : 0);
  return earliest?.toSorted((a, b) => rank(a) - rank(b))[0] ?? faultAtStart(lacking, scenarios);
}

/** A program that dies before it first asks has reached no check, so none has evidence of it. */
function faultAtStart(lacking: StageResult[], [first]: Result['scenarios']): FirstFault | undefined {
  const stage = lacking.find(({ checks }) => checks.length > 0);
  const [check, broken] = [stage?.checks[0], first?.transcript];
  const cause = broken?.turns.length === 0 && faultOf(broken);
  if (!stage || !check || !first || !cause) return undefined;
  const evidence = { scenario: first.id, typed: [], reason: `The program ${cause}.`, expected: [], actual: [] };
  return {
    stage,
    check: { ...check, verdict: stage.review ? 'unsure' : 'failed' },
    evidence,
    isHidden: first.hidden,
    broken,
  };
}
