import { readFileSync } from 'node:fs';
import { groupBy, uniqueBy } from '../support/lists.js';
import { readText } from '../text/encoding.js';
import { type Assignment, checksTriedBy, filesGivenBy } from './assignment.js';
import { readRubric } from './extends.js';
import { formatGenerated, GENERATED_FILE, type GeneratedFile, inputOf, readGenerated } from './generated-file.js';
import { RUBRIC_FILE } from './locate.js';

type Audience = 'staff' | 'students';

/**
 * The files of a copy that loads from any folder, with all that it inherits. It never holds the reference. For
 * students it has no hidden scenario, and of the generated ones only those that count.
 */
export function copyOf(assignment: Assignment, audience: Audience): { path: string; bytes: Uint8Array }[] {
  const document = readRubric(assignment.folder).yaml.document();
  document.delete('reference');
  document.delete('goldens');
  document.delete('allowed');
  const generated = generatedFor(assignment, audience);
  if (audience === 'students') {
    document.delete('hidden-variations');
    document.delete('variations');
    const states = generated?.variations.map(({ id }) => [id, 'accepted']) ?? [];
    if (states.length > 0) document.set('variations', Object.fromEntries(states));
  }
  const withheld = withheldFrom(assignment, audience);
  if (withheld.length > 0) document.set('withheld', withheld);
  const files = [
    { path: RUBRIC_FILE, bytes: withoutSchemaComment(document.toString({ lineWidth: 120 })) },
    ...(generated ? [{ path: GENERATED_FILE, bytes: Buffer.from(formatGenerated(generated)) }] : []),
    ...assignment.provided,
    ...assignment.checkers,
    ...assignment.scenarios
      .filter(({ hidden }) => !hidden || audience === 'staff')
      .flatMap(({ id, file, goldenFile, setup }) => [
        ...filesGivenBy(setup).map(({ from, bytes }) => ({ path: from, bytes })),
        { path: `${id}.yaml`, bytes: withoutSchemaComment(readText(readFileSync(file))) },
        { path: `golden/${id}.txt`, bytes: readFileSync(goldenFile) },
      ]),
  ];
  return uniqueBy(files, ({ path }) => path);
}

function generatedFor(assignment: Assignment, audience: Audience): GeneratedFile | undefined {
  const file = readGenerated(assignment);
  if (!file || audience === 'staff') return file;
  const handedOut = new Set(
    assignment.generated.flatMap(({ counts, hidden, input }) => (counts && !hidden ? input : [])),
  );
  const variations = file.variations
    .filter(({ id }) => assignment.variations?.[id] === 'accepted')
    .map((variation) => ({ ...variation, runs: variation.runs.filter((run) => handedOut.has(inputOf(run))) }))
    .filter(({ runs }) => runs.length > 0);
  // The replies hold no input, and let a student's check read as the TA's does. They could tell a hidden message.
  const replies = assignment.generated.some(({ hidden }) => hidden) ? undefined : file.replies;
  return { format: file.format, replies, variations };
}

/** A hidden variation is one entry, however many scenarios it has. */
export function withheldFrom(
  { withheld, scenarios, generated }: Assignment,
  audience: Audience,
): Assignment['withheld'] {
  if (audience === 'staff') return withheld;
  const variations = groupBy(
    generated.filter(({ hidden, counts }) => hidden && counts),
    ({ name }) => name,
  );
  const groups = [...scenarios.flatMap((one) => (one.hidden ? [[one]] : [])), ...variations.values()];
  return [
    ...withheld,
    ...groups.map((group) => ({ name: group[0]?.name ?? '', checks: [...new Set(group.flatMap(checksTriedBy))] })),
  ];
}

/** Its path would lead nowhere from the copy. */
const withoutSchemaComment = (yaml: string): Buffer => Buffer.from(yaml.replace(/^# yaml-language-server:.*\n/, ''));
