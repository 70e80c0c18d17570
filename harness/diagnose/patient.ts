import type { Assignment } from '../assignment/assignment.js';
import type { BuildSite } from '../build/build.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import type { Sources } from '../intake/sources.js';

/** A submission that lost points, with all that is needed to build and play it again. */
export interface Patient {
  assignment: Assignment;
  machine: Machine;
  sources: Sources;
  site: BuildSite;
  program?: Program;
}
