// Which of the student's functions kept a course's program from building.
import { codeOf, type SourceFile } from '../intake/language.js';
import type { Sources } from '../intake/sources.js';
import type { Problem } from '../model/result.js';
import type { Misfit } from '../model/transcript.js';
import { type Signature, signaturesIn } from '../source/signatures.js';
import { NO_MEMBER, NOT_LINKED, UNDECLARED } from './c-messages.js';

/** The words of the error that c-signatures.ts gives. The function's name follows. */
export const OTHER_SIGNATURE = 'another signature of';

const LONGEST_HEAD = 200;
const NAMING = [
  new RegExp(`^${OTHER_SIGNATURE} (?<name>\\w+)`),
  /^\s*symbol: +(?:method|variable|class) (?<name>[\p{L}\p{N}_$]+)/u,
  ...NOT_LINKED,
  ...UNDECLARED,
  ...NO_MEMBER,
];

/** Its `cause` continues the words "The program". There is none where the errors point at no function of the student's. */
export async function misfitIn(
  { detail, diagnostics: [first] }: Problem,
  { start, main, companions, provided }: Sources,
  file: string,
): Promise<(Misfit & { cause: string }) | undefined> {
  if (first && first.file !== start.path) return undefined;
  const signaturesOf = async (sources: SourceFile[]) => (await Promise.all(sources.map(signaturesIn))).flat();
  const defined = (await signaturesOf([main, ...companions])).filter(({ hasBody }) => hasBody);
  const definitionOf = (name: string) => defined.find((one) => one.name === name);
  const code = codeOf(start);
  const calledIn = (text: string): string[] => text.match(/[\p{L}\p{N}_$]+(?=\s*\()/gu) ?? [];

  // In C++, a name that is not called may be one that the course's program expects some header to bring in.
  const isWanted = (name: string) => start.language === 'java' || calledIn(code).includes(name);
  const named = namesIn([first?.message ?? '', ...detail.split('\n')]).find(isWanted);
  const { before, whole } = quotedLine(detail);
  const onTheLine = [...calledIn(before).reverse(), ...calledIn(whole)].filter((one) => one !== 'main');
  const name = named ?? (first && onTheLine.find(definitionOf));
  if (!name) return undefined;
  const own = definitionOf(name);
  if (!own) return { name, is: 'missing', cause: `has no ${name}, which the course’s ${file} needs` };
  const wanted = (await signaturesOf(provided)).find((one) => one.name === name && !one.hasBody);
  const need = wanted ? `needs ${quoted(wanted)}` : 'cannot call it with that signature';
  return { name, is: 'different', cause: `has ${quoted(own)}, and the course’s ${file} ${need}` };
}

const quoted = ({ head }: Signature): string => `"${head.slice(0, LONGEST_HEAD)}"`;

/** The line that the compiler quotes with its first error, and its part up to the word or bracket above the caret. */
function quotedLine(detail: string): { before: string; whole: string } {
  const [, whole = '', indent = ''] = /^(.*)\n([ \t|~]*)\^/m.exec(detail) ?? [];
  const [word = ''] = /^\w*\(?/.exec(whole.slice(indent.length)) ?? [];
  return { before: whole.slice(0, indent.length) + word, whole };
}

function namesIn(lines: string[]): string[] {
  return lines.flatMap((line) => {
    const plain = line.replace(/[‘’`]/g, "'");
    const { name = '', owner = '' } = NAMING.map((pattern) => pattern.exec(plain)?.groups).find(Boolean) ?? {};
    const isStandard = [name, owner].some((one) => /^std\b/.test(one));
    return name && !isStandard ? name.replace(/.*::/, '') : [];
  });
}
