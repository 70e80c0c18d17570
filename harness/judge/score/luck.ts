// What other random draws could explain, and what they could not.
import type { Transcript } from '../../model/transcript.js';
import type { FaultName } from '../faults.js';
import { faultsIn } from '../outcome.js';
import type { GoldenTurn } from '../turn.js';
import type { TurnPair } from '../turns/pairs.js';
import type { Ruled } from './subjects.js';

/** The value is the golden's, so the draw was the same. */
const OF_FORM: FaultName[] = [
  'misspelt-value',
  'misspelt-line',
  'too-few-decimals',
  'other-decimals',
  'no-leading-zero',
  'wrong-row-number',
];
const OF_PARTS: FaultName[] = ['wrong-answers', 'doubtful-answers'];

const answers = ({ text, board }: GoldenTurn) => board.lines.length > 0 || text.some(({ need }) => need === 'required');

export function couldBeLuck(one: Ruled, pairs: TurnPair[]): boolean {
  const { golden, actual } = one.pair;
  const faults = faultsIn(one).filter((fault) => !OF_PARTS.includes(fault));
  if (actual.cause || faults.every((fault) => OF_FORM.includes(fault))) return false;
  if (one.check.kind !== 'text') return true;
  const alike = pairs.filter((other) => other.golden.asked === golden.asked).map((other) => answers(other.golden));
  if (!alike.includes(true)) return golden.next === 'ends' || !faults.includes('extra-line');
  const isSilent = actual.lines.length <= (actual.next === 'asks' ? 1 : 0) && faults.includes('missing-line');
  return !isSilent || alike.includes(false);
}

export function howItDraws({ draws, otherRange }: Transcript): string {
  if (otherRange) return 'The program draws among more or fewer outcomes than the scenario gives.';
  if (draws) return 'The program draws again where the solution does not, so its luck may be another.';
  return 'The program draws its random numbers in a way that samplerun cannot steer, or draws none.';
}
