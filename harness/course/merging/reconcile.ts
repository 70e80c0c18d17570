import { fingerprint } from '../../support/fingerprint.js';
import { uniqueBy } from '../../support/lists.js';

/** One folder's side of a decision: every state that it has had there, oldest first. */
interface Versioned<State> {
  revisions: State[];
}

export interface Comparing<State> {
  /** With no state, what stands before anything is decided. */
  contentOf(state: State | undefined): string;
  /** Whether two states, which two TAs came to apart, give the same points. */
  agree(one: State | undefined, other: State | undefined): boolean;
}

/** The side that is to stand, with the states of both. Nothing, if the two are rivals. */
export function reconciled<State extends { id: string }, Side extends Versioned<State>>(
  ours: Side,
  theirs: Side,
  { contentOf, agree }: Comparing<State>,
): Side | undefined {
  const knows = (side: Side, state?: State) => side.revisions.some(({ id }) => id === state?.id);
  const [ourLast, theirLast] = [ours.revisions.at(-1), theirs.revisions.at(-1)];
  if (!theirLast || knows(ours, theirLast)) return ours;
  if (!ourLast || knows(theirs, ourLast)) return theirs;

  // Both have changed it since they parted. A side that is back where they parted, as after an undo, gives way.
  const parted = contentOf(ours.revisions.findLast((state) => knows(theirs, state)));
  const isBack = (state: State) => contentOf(state) === parted;
  if (!isBack(ourLast) && !isBack(theirLast) && !agree(ourLast, theirLast)) return undefined;
  const [side, last] = isBack(ourLast) ? [theirs, theirLast] : [ours, ourLast];
  const joined = { ...last, id: fingerprint([ourLast.id, theirLast.id].sort()) };
  return { ...side, revisions: [...uniqueBy([...ours.revisions, ...theirs.revisions], ({ id }) => id), joined] };
}
