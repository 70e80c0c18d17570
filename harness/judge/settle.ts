import type { Check } from '../assignment/schema.js';
import { sum, type Verdict } from '../result.js';
import type { Try } from './tries.js';

/** A check after all of its tries. */
export interface Settled {
  check: Check;
  verdict: Verdict;
  /** The part of its points that is proven, from 0 to 1. */
  credit: number;
  tries: Try[];
  /** The shortest try that shows the verdict. */
  example?: Try;
}

/** Any fault keeps a check below its full points. */
const MOST_CREDIT_WITH_A_FAULT = 0.8;

export function settleChecks(checks: Check[], tries: Try[]): Map<string, Settled> {
  const settled = new Map<string, Settled>();
  const brokenMoves = new Set(tries.filter(isFailedMove).map(({ typed }) => typed.at(-1)));
  const settle = (check: Check, waiting: Check[] = []): Settled => {
    const known = settled.get(check.id);
    if (known) return known;
    const verdicts = (ids: string[]) =>
      checks
        .filter((other) => ids.includes(other.id) && !waiting.includes(other))
        .map((other) => settle(other, [...waiting, check]).verdict);
    const isExcused = verdicts(check['excused-by']).some((verdict) => verdict === 'failed' || verdict === 'unsure');
    let own = verdicts(check.needs).every((verdict) => verdict === 'passed')
      ? tries.filter((one) => one.check === check)
      : [];
    if (isExcused) own = own.filter(({ verdict }) => verdict === 'passed');
    // A line that the program cannot play as a legal move says nothing about how it checks errors.
    if (check.kind !== 'change' && check.kind !== 'flow' && own.some(({ verdict }) => verdict === 'passed')) {
      own = own.filter(({ verdict, typed }) => verdict === 'passed' || !brokenMoves.has(typed.at(-1)));
    }
    const result = decide(check, own);
    settled.set(check.id, result);
    return result;
  };
  for (const check of checks) settle(check);
  return settled;
}

const isFailedMove = ({ check, verdict }: Try): boolean =>
  check.kind === 'change' && check.points > 0 && verdict === 'failed';

function decide(check: Check, all: Try[]): Settled {
  const firm = all.filter(({ weak }) => !weak);
  // Scenarios share their first steps, and the same try must not weigh more for that.
  const tries = [
    ...new Map((firm.length > 0 ? firm : all).toReversed().map((one) => [`${one.verdict} ${one.typed}`, one])).values(),
  ].reverse();
  const having = (verdict: Verdict) => tries.filter((one) => one.verdict === verdict);
  const order: Verdict[] = check.pass === 'any-try' ? ['passed', 'unsure', 'failed'] : ['failed', 'unsure', 'passed'];
  const verdict = order.find((one) => having(one).length > 0) ?? 'not-reached';
  const [example] = having(verdict).toSorted(
    (a, b) => Number(a.scenario.hidden) - Number(b.scenario.hidden) || a.typed.length - b.typed.length,
  );
  // What is proven under a doubt is what would be left if the TA ruled against it.
  const against =
    verdict === 'unsure' ? having('unsure').map((one) => ({ ...one, credit: undefined })) : having('failed');
  const credit = verdict === 'passed' ? 1 : against.length > 0 ? partialCredit(having('passed'), against) : 0;
  return { check, verdict, credit, tries, example };
}

/** Where a try is all or nothing, half of them can pass by luck in a stage that was never built. */
function partialCredit(passes: Try[], failures: Try[]): number {
  const share = (passes.length + sum(failures.map(({ credit }) => credit ?? 0))) / (passes.length + failures.length);
  const isGraded = failures.every(({ credit }) => credit !== undefined);
  return isGraded || share > 0.5 ? Math.min(share, MOST_CREDIT_WITH_A_FAULT) : 0;
}
