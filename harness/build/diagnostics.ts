import type { Diagnostic } from '../model/result.js';
import type { Finished } from '../process/run.js';

const ERROR_LINE = /^(?:\.[\\/])*(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)/;
export const LINK_ERROR = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;
const LINE_LENGTH = 1000;

const OUR_PLACE = /^(?:In file included from | +from )?(?:shims[\\/]|make[\\/]mark\.h|<command[- ]line>|<built-in>)/;
const OUR_FLAG = /^\S+: (?:note|warning): .*(?:option|argument).*[‘'"]-[A-Za-z]|^g?make(?:\[\d+\])?: \*\*\* /;
// All other lines quote the source that the last such line speaks of.
const MESSAGE = /^\S.*:\d+[:,]|^\S+: |^\S.*: (In|At) |^\d+ errors? /;

// The object that a compiler hands to the linker has a random name: gcc's /tmp/ccAb12Cd.o, or clang's /tmp/main-1a2b3c.o.
const TEMPORARY_OBJECT =
  /(?<![^\s(])(?:[A-Z]:)?[\\/](?:[^\s:]{0,200}[\\/])?(?:cc\w{6}|([^\\/:\n]{1,200})-[\da-f]{6})\.o\b/g;

/** The tool's output, as it is in every run. */
export const withSteadyNames = (output: string): string =>
  output.replace(TEMPORARY_OBJECT, (_, source = 'program') => `${source}.o`);

export function diagnosticOn(line: string): Diagnostic | undefined {
  const [, file, number, message = ''] = ERROR_LINE.exec(line.slice(0, LINE_LENGTH)) ?? [];
  return file ? { file, line: Number(number), message } : undefined;
}

export const diagnosticsIn = (output: string): Diagnostic[] =>
  output.split('\n').flatMap((line) => diagnosticOn(line) ?? []);

/**
 * Of several tries at one program, the one with the student's own errors. A later try wins if it is rid of the first
 * error and has fewer, since that error then came from the way of building. A try that only our flags failed says nothing.
 */
export function mostTelling(failures: Finished[]): Finished {
  const tries = failures
    .map((failure) => ({ failure, errors: diagnosticsIn(failure.output) }))
    .filter(({ failure, errors }) => errors.length > 0 || LINK_ERROR.test(failure.output));
  if (tries.length === 0) return failures[0] ?? { code: 1, output: '' };
  return tries.reduce((best, next) => {
    const [first] = best.errors;
    const isRid = !next.errors.some(({ file, line }) => file === first?.file && line === first.line);
    return isRid && next.errors.length < best.errors.length ? next : best;
  }).failure;
}

/** The try that got furthest before its first error. One that reached the linker had none. */
export function furthest(failures: Finished[]): Finished | undefined {
  const reach = ({ output }: Finished) =>
    diagnosticsIn(withoutOurs(output.split('\n')).join('\n'))[0]?.line ??
    (LINK_ERROR.test(output) ? Number.MAX_SAFE_INTEGER : 0);
  return failures.toSorted((a, b) => reach(b) - reach(a))[0];
}

/** The compiler's lines as they would be without the shim and our flags. */
export function withoutOurs(lines: string[]): string[] {
  let isOurs = false;
  let displaced: string | undefined;
  const kept = lines.flatMap((line) => {
    if (OUR_PLACE.test(line) || MESSAGE.test(line)) isOurs = OUR_PLACE.test(line) || OUR_FLAG.test(line);
    // gcc places an error in one of the shim's macros at its definition, and names the student's line in a note.
    if (isOurs) displaced = diagnosticOn(line)?.message ?? displaced;
    if (isOurs) return [];
    if (!displaced || !/: note: /.test(line)) return [line];
    const moved = `${line.slice(0, line.indexOf(': note: '))}: error: ${displaced}`;
    displaced = undefined;
    return [moved];
  });
  // gcc puts this heading above its notes on flags.
  if (/^At (top level|global scope):$/.test(kept.at(-1) ?? '')) kept.pop();
  return (kept.length > 0 ? kept : lines).map((line) => line.replace(/\bsamplerun_|^(\.[\\/])+/g, ''));
}
