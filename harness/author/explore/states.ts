// Writes the answers into assignment.yaml, and leaves every other byte of it as its author wrote it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { RUBRIC_FILE } from '../../assignment/locate.js';
import type { VariationState } from '../../assignment/schema.js';
import { writeAtomically } from '../../support/atomic.js';
import { readText } from '../../text/encoding.js';

const COMMENT =
  '# Whether the handout asks for such input: accepted, rejected or open. "samplerun explore" shows each.';

export function writeStates(folder: string, states: Record<string, VariationState>): void {
  const file = join(folder, RUBRIC_FILE);
  writeAtomically(file, withStates(readText(readFileSync(file)), states));
}

function withStates(text: string, states: Record<string, VariationState>): string {
  const document = parseDocument(text, { schema: 'failsafe' });
  const { contents } = document;
  if (!isMap(contents) || contents.flow) {
    document.set('variations', states);
    return document.toString({ lineWidth: 120 });
  }
  const pair = contents.items.find(({ key }) => isScalar(key) && key.value === 'variations');
  const lines = Object.entries(states).map(([id, state]) => `  ${id}: ${state}${commentOn(id, pair?.value)}`);
  if (!pair && lines.length === 0) return text;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const block = [lines.length > 0 ? 'variations:' : 'variations: {}', ...lines].join(lineEnd);
  const endOfLineAt = (offset: number) => offset + text.slice(offset).search(/\r?\n|$/);

  if (pair) {
    const last = isMap(pair.value) && !pair.value.flow ? pair.value.items.at(-1)?.value : pair.value;
    const end = endOfLineAt((isNode(last) && last.range?.[1]) || pair.key.range[1]);
    return text.slice(0, pair.key.range[0]) + block + text.slice(end);
  }
  // It goes below the plain keys, so that the stages stay last and can be added to.
  const plain = contents.items.findLast(({ value }) => isScalar(value) && value.type === 'PLAIN')?.value;
  const at = plain ? endOfLineAt(plain.range[1]) : text.length;
  return [text.slice(0, at), '', COMMENT, block].join(lineEnd) + text.slice(at);
}

function commentOn(id: string, states: unknown): string {
  const state = isMap(states) ? states.get(id, true) : undefined;
  return state?.comment ? ` #${state.comment}` : '';
}
