import type { Assignment } from '../assignment/assignment.js';
import { codeOf } from '../intake/language.js';
import { providedSources } from '../intake/provided.js';
import type { Transcript } from '../model/transcript.js';

/**
 * A student reads nothing of a hidden scenario's run, and must still learn which function it could not call. So these
 * notes have just the function's name, and only one that stands in the code of the course's program.
 */
export function notesOnHiddenMisfits({ scenarios }: Assignment, transcripts: Map<string, Transcript>): string[] {
  return scenarios.flatMap(({ id, name, hidden, setup }) => {
    const { unplayable, caveat } = transcripts.get(id) ?? {};
    if (!hidden || !setup?.main || !unplayable?.misfit || caveat) return [];
    const { misfit } = unplayable;
    const words = providedSources([setup.main]).flatMap((source) => codeOf(source).split(/[^\p{L}\p{N}_$]+/u));
    const flaw = misfit.is === 'missing' ? 'which the program lacks' : 'which has another signature in the program';
    return words.includes(misfit.name) ? `The hidden scenario "${name}" needs ${misfit.name}, ${flaw}.` : [];
  });
}
