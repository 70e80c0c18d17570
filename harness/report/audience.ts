import { type CheckResult, type Evidence, type Result, round, sum, totals } from '../model/result.js';
import { stageVerdict } from './explain.js';

/** The Result as a student may see it: of a hidden scenario, only the name and the verdict. */
export function forStudent(result: Result): Result {
  const hidden = new Map(result.scenarios.filter((scenario) => scenario.hidden).map(({ id, name }) => [id, name]));
  const withheld = (evidence?: Evidence): Evidence | undefined => {
    const { scenario = '' } = evidence ?? {};
    const reason = `This shows in the hidden scenario "${hidden.get(scenario)}".`;
    return hidden.has(scenario) ? { scenario, typed: [], reason, expected: [], actual: [] } : evidence;
  };
  const redact = (check: CheckResult) => ({
    ...check,
    evidence: withheld(check.evidence),
    question: withheld(check.question),
  });
  return {
    ...result,
    stages: result.stages.map((stage) => ({ ...stage, checks: stage.checks.map(redact) })),
    findings: result.findings.map(({ evidence, input, ...finding }) =>
      evidence && !hidden.has(evidence.scenario) ? { ...finding, evidence, input } : finding,
    ),
    scenarios: result.scenarios.map((scenario) =>
      scenario.hidden ? { ...scenario, transcript: undefined } : scenario,
    ),
  };
}

/** The Result of the stages up to this one, for a student who builds them in order. */
export function upToStage(result: Result, id: string): Result {
  const stages = result.stages.slice(0, result.stages.findIndex((stage) => stage.id === id) + 1);
  const max = round(sum(stages.map((stage) => stage.max)));
  const isRight = stages.every((stage) => stageVerdict(stage) === 'passed');
  const later = isRight ? { reason: undefined, diagnosis: undefined } : {};
  return { ...result, ...totals(stages, result.findings), ...later, stages, max };
}
