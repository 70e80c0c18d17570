import { SubmissionError } from '../errors.js';
import { readText } from '../text/encoding.js';
import { anyOf } from '../text/patterns.js';
import type { SubmittedFile } from './files.js';
import { kindOf } from './kind.js';

export type Language = 'c' | 'cpp' | 'java' | 'python' | 'javascript' | 'typescript';

export interface SourceFile extends SubmittedFile {
  language: Language;
  text: string;
}

const MAX_SOURCE_BYTES = 1024 * 1024;

const ENDINGS: [Language, RegExp][] = [
  ['c', /\.[ch]$/i],
  ['cpp', /\.(cpp|cc|cxx|c\+\+|hpp|hh)$/i],
  ['java', /\.java$/i],
  ['python', /\.py$/i],
  ['javascript', /\.[cm]?js$/i],
  ['typescript', /\.[cm]?ts$/i],
];
const CONTENTS: [Language, RegExp][] = [
  ['c', /^[ \t]*#[ \t]*include\s*[<"][\s\S]*\bmain\s*\(/m],
  ['java', /\bstatic\s+void\s+main\s*\(\s*String/],
];

export const languageOf = (path: string): Language | undefined => ENDINGS.find(([, ending]) => ending.test(path))?.[0];

export const familyOf = (language: Language): string => (language === 'cpp' ? 'c' : language);

export const isHeader = ({ path }: SubmittedFile): boolean => /\.h(pp|h)?$/i.test(path);

const ONE_LINE_STRING = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const C_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const TEXT_BLOCK = /"""(?:\\[\s\S]|[^\\])*?"""/;
const TEMPLATE = /`(?:\\[\s\S]|[^`\\])*`/;
const RAW_STRING = /\bR"(?<fence>[^\s(]{0,16})\([\s\S]*?\)\k<fence>"/;

/** Each language's comments, and its strings that may run over several lines. */
const PROSE: Record<Language, RegExp[]> = {
  c: [C_COMMENT],
  cpp: [C_COMMENT, RAW_STRING],
  java: [C_COMMENT, TEXT_BLOCK],
  python: [/#.*/, TEXT_BLOCK, /'{3}(?:\\[\s\S]|[^\\])*?'{3}/],
  javascript: [C_COMMENT, TEMPLATE],
  typescript: [C_COMMENT, TEMPLATE],
};

/** The source with its comments and strings blanked, for a quick look at what it uses. All else stays in its place. */
export function codeOf({ language, text }: SourceFile): string {
  const blanked = new RegExp(anyOf(...PROSE[language], ONE_LINE_STRING), 'g');
  return text.replace(blanked, (part) => ' '.repeat(part.length));
}

export const allCodeOf = (sources: SourceFile[]): string => sources.map(codeOf).join('\n');

export const hasPairedBraces = (code: string): boolean => code.split('{').length === code.split('}').length;

/** The files that are source code by their endings, or, if none is, by their content. */
export function sourcesAmong(files: SubmittedFile[]): SourceFile[] {
  const byEnding = files.flatMap((file) => toSource(file, languageOf(file.path)));
  return byEnding.length > 0 ? byEnding : files.flatMap(recogniseByContent);
}

function toSource(file: SubmittedFile, language: Language | undefined): SourceFile[] {
  if (!language || kindOf(file.bytes) !== 'text') return [];
  if (file.bytes.length > MAX_SOURCE_BYTES) {
    throw new SubmissionError(`${file.path} is larger than 1 MB, which is the limit for a source file. Shorten it.`);
  }
  return [{ ...file, language, text: readText(file.bytes) }];
}

/** Windows hides endings, so `game.c.txt` is common. */
function recogniseByContent(file: SubmittedFile): SourceFile[] {
  if (file.bytes.length > MAX_SOURCE_BYTES) return [];
  const byInnerEnding = languageOf(file.path.replace(/\.txt$/i, ''));
  return toSource(file, byInnerEnding ?? CONTENTS.find(([, looks]) => looks.test(readText(file.bytes)))?.[0]);
}
