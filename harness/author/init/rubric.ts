import { extname } from 'node:path';
import { stringify } from 'yaml';
import { defaultLimits, type Limits, MOST_OUTPUT_KB } from '../../assignment/schema.js';
import { round } from '../../model/result.js';
import { schemaComment } from '../editor-schemas.js';

export const ENDS_CHECK = 'ends';
const SHARE_FOR_ENDING = 0.1;
const ROOM_FOR_OUTPUT = 4;

const START = `  - id: start
    title: Start and ask
    points: 0
    behaviour: false
    checks:
      - { id: asks, title: The program starts and waits for input, kind: flow, want: asks, at: opening }

`;

export interface Outline {
  id: string;
  title: string;
  points: number;
  reference: string;
  allowed?: string;
  provides: string[];
  date?: string;
  /** The most that the reference prints in one run. */
  outputBytes: number;
  /** Some run reads input, and some run shows an end that is worth a check. */
  asks: boolean;
  ends: boolean;
}

/** Leaves room for a program that is wordier than the reference. */
function limitsFor(outputBytes: number): Partial<Limits> | undefined {
  const kilobytes = Math.min(MOST_OUTPUT_KB, Math.ceil((outputBytes * ROOM_FOR_OUTPUT) / 1024));
  return kilobytes > defaultLimits()['output-kb'] ? { 'output-kb': kilobytes } : undefined;
}

/** A first assignment.yaml. It grades as it stands, and its comments say what to edit. */
export function firstRubric({
  id,
  title,
  points,
  reference,
  allowed,
  provides,
  date,
  outputBytes,
  asks,
  ends,
}: Outline): string {
  const forEnding = ends ? round(points * SHARE_FOR_ENDING) : 0;
  const forAnswers = round(points - forEnding);
  const ending = `
  - id: ending
    title: End at the right time
    points: ${forEnding}
    checks:
      - { id: ${ENDS_CHECK}, title: The program ends when it should, points: ${forEnding}, kind: flow, want: ends }
`;
  return `${schemaComment('assignment')}
${stringify({ format: 1, id, title, points, reference, allowed, provides: provides.length > 0 ? provides : undefined, date, limits: limitsFor(outputBytes) }, { lineWidth: 0 })}
# To fix the name of the file that is handed in:
# file: ${id}${extname(reference) || '.c'}
# rules: { file-name: { deduction: 0 } }

# The checks of every typed line that names none.
ordinary: [answers]

# The points of a stage's checks add up to the stage's, and the stages' to the points above.
# For one more stage, copy "answers" under new ids, and name its check in the steps that show it:
#   - { type: "-5", check: refuses-negative }
# After each change, run "samplerun verify" on this folder.
stages:
${asks ? START : ''}  - id: answers
    title: ${asks ? 'Answer each line' : 'Give the answer'}
    points: ${forAnswers}
    checks:
      - { id: answers, title: ${asks ? 'Each typed line gets the right answer' : 'Each run gives the right answer'}, points: ${forAnswers}, kind: text }
${ends ? ending : ''}`;
}
