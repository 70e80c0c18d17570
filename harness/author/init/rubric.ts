import { extname } from 'node:path';
import { Document, isSeq, stringify, visit } from 'yaml';
import { defaultLimits, type Limits, MOST_OUTPUT_KB } from '../../assignment/schema.js';
import { round, sum } from '../../model/result.js';
import { plural } from '../../text/words.js';
import { schemaComment } from '../editor-schemas.js';

export const ANSWERS_CHECK = 'answers';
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

# These checks have every line that no other check owns.
ordinary: [${ANSWERS_CHECK}]

# The points of a stage's checks add up to the stage's, and the stages' to the points above.
# A check with "lines" owns those lines in every scenario. "samplerun explain" prints the patterns.
# After each change, run "samplerun verify" on this folder.
stages:
${asks ? START : ''}  - id: answers
    title: ${asks ? 'Answer each line' : 'Give the answer'}
    points: ${forAnswers}
    checks:
      - { id: answers, title: ${asks ? 'Each typed line gets the right answer' : 'Each run gives the right answer'}, points: ${forAnswers}, kind: text }
${ends ? ending : ''}`;
}

export interface DraftStage {
  id: string;
  title: string;
  checks: { id: string; title: string; points: number; lines?: string[] }[];
}

/** The text of a first rubric, with these stages in place of "answers", and a word on its decimals. */
export function withStages(text: string, stages: DraftStage[] | undefined, decimals: number | undefined): string {
  const offer = `# To require ${plural(decimals ?? 0, 'decimal')} wherever the goldens have them:\n# compare: { exact: decimals }\n\n`;
  const offered = decimals === undefined ? text : text.replace(/^# These checks have/m, (next) => offer + next);
  return stages ? offered.replace(/^ {2}- id: answers\n( {4}.*\n)+/m, () => stages.map(stageText).join('\n')) : offered;
}

function stageText({ id, title, checks }: DraftStage): string {
  const document = new Document([
    {
      id,
      title,
      points: round(sum(checks.map(({ points }) => points))),
      checks: checks.map(({ lines, ...check }) => ({ ...check, kind: 'text', lines })),
    },
  ]);
  visit(document, {
    Pair(_, { key, value }) {
      if (`${key}` === 'lines') Object.assign(value ?? {}, { flow: true });
    },
    Scalar(_, scalar, path) {
      if (path.some((node) => isSeq(node) && node.flow)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replace(/^(?=.)/gm, '  ');
}
