export type { Assignment } from './assignment/assignment.js';
export { loadAssignment } from './assignment/load.js';
export { type CheckOptions, check } from './check.js';
export { SamplerunError } from './errors.js';
export type { CheckResult, Evidence, Finding, Result, ScenarioResult, StageResult, Verdict } from './model/result.js';
export type { Transcript } from './model/transcript.js';
