import { type Likeness, type SimilarPair, type Standing, standsOut } from '../model/likeness.js';
import { plural } from '../text/words.js';
import { oneLine } from './escape.js';

const FEWEST_SHOWN = 10;
const MOST_SHOWN = 200;
const MOST_IN_TEXT = 20;

export const NO_PROOF =
  'Likeness is no proof of copying. Students who work as a group, or who follow one example or one tutor, write alike too. ' +
  'Read the passages, and talk to the students, before you conclude anything.';

const STANDINGS: Record<Standing, string> = {
  'far-above': 'Far more alike than is usual in this class',
  above: 'More alike than is usual in this class',
  usual: 'Not unusual in this class',
  unranked: 'The class is too small to say whether this is unusual',
};

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function standingInWords({ standing, identical, similarity }: SimilarPair): string {
  if (identical && similarity === 0) return 'The same text, but all of it is common code, as in an untouched starter.';
  return `${STANDINGS[standing]}.${identical ? ' The text is the same.' : ''}`;
}

/** The first of the pairs: those that stand out, or a few to show what usual looks like. */
export function pairsToShow({ pairs }: Likeness): SimilarPair[] {
  const notable = pairs.findLastIndex((pair) => standsOut(pair) || pair.similarity === 1) + 1;
  return pairs.slice(0, Math.min(MOST_SHOWN, Math.max(FEWEST_SHOWN, notable)));
}

export function overviewOf({ compared, usual, pairs }: Likeness): string {
  if (compared < 2) return 'There are not two programs to compare.';
  const count = `${compared} programs were compared.`;
  if (pairs.length === 0) return `${count} No two share a passage of their own.`;
  if (pairs[0]?.standing === 'unranked') return `${count} That is too few to say what is usual.`;
  const unusual = pairs.filter(standsOut).length;
  const verdict = unusual === 0 ? 'No pair stands' : `${plural(unusual, 'pair')} ${unusual === 1 ? 'stands' : 'stand'}`;
  return `${count} A typical one is ${percent(usual)} like its closest match. ${verdict} out from that.`;
}

export function similarText(likeness: Likeness): string[] {
  const rows = pairsToShow(likeness)
    .slice(0, MOST_IN_TEXT)
    .map((pair) => ({ pair, names: oneLine(pair.students.map(({ id }) => id).join(' and ')) }));
  const width = Math.max(0, ...rows.map(({ names }) => names.length));
  const table = rows.map(
    ({ pair, names }) => `${percent(pair.similarity).padStart(5)}  ${names.padEnd(width)}  ${standingInWords(pair)}`,
  );
  return [
    `${likeness.title}: ${overviewOf(likeness)}`,
    ...likeness.notes.map((note) => `! ${note}`),
    ...(table.length > 0 ? ['', ...table, '', NO_PROOF] : []),
  ];
}

export function similarJson({ compared, usual, notes, pairs }: Likeness): string {
  const byIds = pairs.map((pair) => ({ ...pair, students: pair.students.map(({ id }) => id) }));
  return `${JSON.stringify({ pairs: byIds, compared, usual, notes }, undefined, 2)}\n`;
}
