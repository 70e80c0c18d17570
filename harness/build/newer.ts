import type { SourceFile } from '../intake/language.js';
import { hasGrammar, withTree } from '../source/syntax.js';
import type { Toolchain } from './language.js';

/** The release that brought some features, and how they show in an older tool's errors, which quote the source. */
export type Features = [release: string, signs: RegExp][];

/** Its version, without the name of the build. */
export const releaseOf = ({ version }: Toolchain): string => version.replace(/[+-].*/, '');

/** A caveat, if a tool failed on what a later release of it accepts. */
export function newerThan(tool: Toolchain, language: string, features: Features, seen: string): string | undefined {
  const isLater = (release: string) => release.localeCompare(tool.version, 'en', { numeric: true }) > 0;
  const [release] = features.find(([since, signs]) => isLater(since) && signs.test(seen)) ?? [];
  return release && `The program may need ${language} ${release}, and this machine has ${releaseOf(tool)}.`;
}

/**
 * The grammars that samplerun carries are of each language's latest release. Where one takes a source whose syntax this
 * machine's tool refuses, the tool may only be too old.
 */
export async function newerSyntax(tool: Toolchain, language: string, source: SourceFile): Promise<string | undefined> {
  if (!(await isWellFormed(source))) return undefined;
  return `The program may need a later ${language} than this machine’s ${releaseOf(tool)}.`;
}

export const isWellFormed = async ({ text, language }: SourceFile): Promise<boolean> =>
  !hasGrammar(language) || (await withTree(text, language, (root) => !root.hasError)) === true;
