import { whyUnknownVariation } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import type { RequestOf } from '../../model/request.js';
import type { Result } from '../../model/result.js';
import type { Decider } from './decider.js';
import type { Decisions } from './decisions.js';
import { entryAt } from './kinds.js';
import type { Entries } from './schema.js';

/** A decision on a variation cannot touch a program that passes all of it. */
export const variationsOn = ({ missedVariations }: Pick<Result, 'missedVariations'>, { variations }: Decisions) =>
  variations.filter(({ variation }) => missedVariations?.includes(variation));

/** Only what a TA was shown can be accepted, and what was accepted before stays so. */
export function variationEntry(request: RequestOf<'variation'>, decider: Decider): Entries['variations'] {
  const { variation, verdict, reason } = request;
  const unknown = whyUnknownVariation(variation, decider.assignment);
  if (unknown) throw new SamplerunError(unknown);
  if (verdict === 'rejected') return { variation, verdict, reason };
  const before = entryAt(decider.decisions, 'variations', variation)?.inputs ?? [];
  const shown = verdict === 'accepted' ? (request.inputs ?? inputsInQueue(variation, decider)) : [];
  const inputs = [...new Set([...before, ...shown])].sort();
  if (verdict === 'accepted' && inputs.length === 0) {
    const next = `To make its examples count, run: samplerun explore ASSIGNMENT --accept ${variation}`;
    throw new SamplerunError(`No student is asked about "${variation}", so there is nothing to accept. ${next}`);
  }
  return { variation, verdict, ...(inputs.length > 0 && { inputs }), reason };
}

/** Those that are asked about now, or were before the variation was rejected. */
function inputsInQueue(variation: string, { ids, resultOf }: Decider): string[] {
  const results = ids().flatMap((id) => resultOf(id) ?? []);
  const findings = results.flatMap(({ findings: now, beforeOverrides }) => [...now, ...beforeOverrides.findings]);
  return findings.flatMap((finding) => (finding.variation?.id === variation && finding.input) || []);
}
