import type { AssignmentFile } from '../assignment/schema.js';
import type { Sources } from '../intake/sources.js';
import type { Circumstances } from '../model/result.js';

const PLACES_NAMED = 5;

/** The rules that are read from the source. A command after `--` has none to read. */
export async function checkSourceRules(
  { rules }: AssignmentFile,
  sources?: Sources,
): Promise<Pick<Circumstances, 'findings' | 'notes'>> {
  const rule = rules['no-arrays'];
  if (!rule) return { findings: [], notes: [] };
  const { canParse, findArrays } = await import('./no-arrays.js');
  if (!sources || !canParse(sources.main.language)) {
    return {
      findings: [],
      notes: ['The no-arrays rule was not checked: samplerun reads only C, C++ and Java source for it.'],
    };
  }
  const language = sources.main.language;
  const found = await Promise.all(
    [sources.main, ...sources.companions].map((source) => findArrays(source, language, rule.collections)),
  );
  const places = found.flat();
  if (places.length === 0) return { findings: [], notes: [] };
  const named = places.slice(0, PLACES_NAMED).map(({ file, line }) => `${file}:${line}`);
  const what = rule.collections ? 'arrays, and collections that are written by position' : 'arrays';
  const message = `The handout forbids ${what}. See ${named.join(', ')}${places.length > PLACES_NAMED ? ' and more' : ''}.`;
  return { findings: [{ rule: 'no-arrays', deduction: rule.deduction, review: true, message, places }], notes: [] };
}
