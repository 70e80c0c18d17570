import type { Place, Result } from '../model/result.js';
import { workflowMessage, workflowProperty } from './escape.js';
import { findingLine } from './explain.js';
import { firstThing } from './first.js';
import { hintOf } from './hint.js';

/** Workflow commands that mark the first cause, compile errors and findings at their lines. `locate` gives a source's path in the repository. */
export function githubAnnotations(result: Result, locate: (file: string) => string | undefined): string {
  const { problem, findings } = result;
  const annotate = (level: string, title: string, message: string, place?: Place) => {
    const file = place && locate(place.file);
    return annotation(level, title, message, file ? `file=${workflowProperty(file)},line=${place.line},` : '');
  };
  const first = problem ? undefined : firstThing(result);
  const [cause, ...others] = first?.remarks ?? [];
  const saidAt = (place: Place) =>
    first?.remarks.flatMap(
      ({ file, line, message }) => (file === place.file && line === place.line && message) || [],
    ) ?? [];
  const slip = result.diagnosis?.hint;
  const errors = [...(problem && slip && 'line' in slip ? [slip] : []), ...(problem?.diagnostics ?? [])];
  const hints = result.stages
    .flatMap(({ checks }) => checks)
    .flatMap((check) => {
      const hint = hintOf(check);
      return hint ? annotate('notice', `Hint for "${check.title}"`, hint) : [];
    });
  return [
    ...(problem && errors.length === 0 ? [annotate('error', 'Not graded', problem.message)] : []),
    ...errors.map((one) => annotate('error', 'Does not build', one.message, one)),
    ...(first?.stage
      ? [
          annotate(
            'error',
            first.label.slice(0, -1),
            [upperFirst(first.sentence), ...(cause ? saidAt(cause) : [])].join(' '),
            cause,
          ),
        ]
      : []),
    ...others.flatMap((one) =>
      one.line === cause?.line && one.file === cause.file
        ? []
        : annotate('warning', 'Look at this too', one.message, one),
    ),
    ...hints,
    ...findings.flatMap((one) => (one.variation ? annotate('notice', one.rule, findingLine(one)) : [])),
    ...findings
      .filter(({ variation }) => !variation)
      .flatMap(({ rule, message, places, deduction }) =>
        (places.length > 0 ? places.slice(0, 10) : [undefined]).map((place) =>
          annotate(deduction > 0 ? 'error' : 'warning', rule, message, place),
        ),
      ),
  ].join('');
}

export const annotation = (level: string, title: string, message: string, where = ''): string =>
  `::${level} ${where}title=${workflowProperty(title)}::${workflowMessage(message)}\n`;

const upperFirst = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
