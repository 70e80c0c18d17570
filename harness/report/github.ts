import type { Place, Result } from '../result.js';
import { oneLine } from './explain.js';

/** Workflow commands that mark compile errors and findings at their lines. `locate` gives a source's path in the repository. */
export function githubAnnotations({ problem, findings }: Result, locate: (file: string) => string | undefined): string {
  const annotate = (level: string, title: string, message: string, place?: Place) => {
    const file = place && locate(place.file);
    const where = file ? `file=${property(file)},line=${place.line},` : '';
    return `::${level} ${where}title=${property(title)}::${data(message)}\n`;
  };
  const errors = problem?.diagnostics.map((one) => annotate('error', 'Does not build', one.message, one)) ?? [];
  return [
    ...(problem && errors.length === 0 ? [annotate('error', 'Not graded', problem.message)] : errors),
    ...findings.flatMap(({ rule, message, places, deduction }) =>
      (places.length > 0 ? places.slice(0, 10) : [undefined]).map((place) =>
        annotate(deduction > 0 ? 'error' : 'warning', rule, message, place),
      ),
    ),
  ].join('');
}

const data = (text: string): string => oneLine(text).replaceAll('%', '%25').replaceAll('##[', '##\\[');

const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
