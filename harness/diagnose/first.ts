import { cleanChecksOf } from '../assignment/clean.js';
import { programFor } from '../build/program.js';
import { startedBy } from '../intake/course-main.js';
import { firstFaultIn } from '../model/first-fault.js';
import type { Diagnosis, Result } from '../model/result.js';
import { diagnose } from './diagnose.js';
import type { Patient } from './patient.js';

/** Diagnoses the program that the first fault's scenario started. A hidden scenario's main takes no part in that. */
export async function diagnoseFirst(result: Result, patient: Patient): Promise<Diagnosis | undefined> {
  const { assignment, sources, program } = patient;
  const fault = firstFaultIn(result);
  if (!fault || fault.isHidden || !program) return diagnose(result, patient);
  // Its evidence names the function, and there is no line to look for.
  if (fault.broken?.unplayable) return undefined;
  if (cleanChecksOf(assignment).includes(fault.check.id)) {
    const { memory } = result.scenarios.find(({ id }) => id === fault.evidence.scenario)?.transcript ?? {};
    const place = memory && 'place' in memory ? memory.place : undefined;
    return place && { check: fault.check.id, cause: { kind: 'misuse', ...place, message: '' }, warnings: [] };
  }
  const setup = assignment.scenarios.find(({ id }) => id === fault.evidence.scenario)?.setup;
  const called = setup?.main && startedBy(setup.main, sources, assignment.provided);
  return diagnose(result, called ? { ...patient, sources: called, program: programFor(program, setup) } : patient);
}
