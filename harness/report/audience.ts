import type { CheckResult, Result } from '../result.js';

/** The Result as a student may see it: of a hidden scenario, only the name and the verdict. */
export function forStudent(result: Result): Result {
  const hidden = new Map(result.scenarios.filter((scenario) => scenario.hidden).map(({ id, name }) => [id, name]));
  const redact = (check: CheckResult): CheckResult => {
    const { scenario = '' } = check.evidence ?? {};
    if (!hidden.has(scenario)) return check;
    const reason = `This shows in the hidden scenario "${hidden.get(scenario)}".`;
    return { ...check, evidence: { scenario, typed: [], reason, expected: [], actual: [] } };
  };
  return {
    ...result,
    stages: result.stages.map((stage) => ({ ...stage, checks: stage.checks.map(redact) })),
    scenarios: result.scenarios.map((scenario) =>
      scenario.hidden ? { ...scenario, transcript: undefined } : scenario,
    ),
  };
}
