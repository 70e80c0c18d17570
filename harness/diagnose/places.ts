import { posix } from 'node:path';
import type { SourceFile } from '../intake/language.js';
import type { Remark } from '../model/result.js';

const LONGEST_TEXT = 200;

/** A line of the student's own source. */
export interface OwnLine {
  source: SourceFile;
  line: number;
}

/** Tools name a file by any path. A Java file was given the name of its class for the build. */
export function ownLine(sources: SourceFile[], file: string, line: number): OwnLine | undefined {
  const path = `/${file.replaceAll('\\', '/').replaceAll('/./', '/')}`;
  const name = posix.basename(path);
  const declares = ({ language, text }: SourceFile) =>
    language === 'java' &&
    /^\w+\.java$/.test(name) &&
    new RegExp(`\\b(class|enum|record)\\s+${name.slice(0, -5)}\\b`).test(text);
  const source = sources.find((one) => path.endsWith(`/${one.path}`)) ?? sources.find(declares);
  return source && line >= 1 && line <= source.text.split('\n').length ? { source, line } : undefined;
}

/** The student's own among places written as FILE:LINE. */
export const ownLines = (sources: SourceFile[], places: string[]): OwnLine[] =>
  places.flatMap((place) => {
    const [, file = '', line] = /^(.*?):(\d+)(?::\d+)?(?: \(discriminator \d+\))?$/.exec(place) ?? [];
    return ownLine(sources, file, Number(line)) ?? [];
  });

export const remarkOn = ({ source, line }: OwnLine, message: string): Remark => ({
  file: source.path,
  line,
  text: (source.text.split('\n')[line - 1] ?? '').trimEnd().slice(0, LONGEST_TEXT),
  message,
});
