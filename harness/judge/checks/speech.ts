import type { ReaderOf } from '../../assignment/readers-schema.js';
import type { CheckOf } from '../../assignment/schema.js';
import type { Moment } from '../moments.js';
import { signature } from '../read/habits.js';
import type { GridSpec } from '../read/layouts.js';
import { classesNamed, isAbout, isVague, subjectOf } from '../read/message.js';
import { type Context, failed, messages, type Outcome, PASSED, perProgram, unsure } from './outcome.js';
import { changedGrid, onlySigns, refuses } from './refuses.js';

const FEWEST_CLASSES_FOR_CATCH_ALL = 3;

/** The turn says something that the program does not say elsewhere. */
export function says({ unlike }: CheckOf<'says'>, moment: Moment, context: Context, spec?: GridSpec): Outcome {
  const { golden, actual } = moment;
  if (actual.cause) return failed(`The program ${actual.cause}.`, messages(moment));
  const changed = actual.next === 'asks' && changedGrid(moment, spec, 'This is a command, and it changed the board.');
  if (changed) return changed;

  const sameInput = (other: Moment) => other.actual.typed.toLowerCase() === actual.typed.toLowerCase();
  const saidAt = (other: Moment, line: string) => signatures(other).includes(signature(line, actual.typed));
  const steps = context.moments.filter((other) => other.step);
  const isOwn = (line: string) => !steps.some((other) => !sameInput(other) && saidAt(other, line));
  if (unlike === 'other-input') {
    if (actual.marks || actual.said.some(isOwn)) return PASSED;
    const reason =
      actual.said.length > 0 ? 'The program says the same to other input too.' : 'The program said nothing.';
    return failed(`${reason} This command needs a message of its own.`, messages(moment));
  }
  const opposites = steps.filter(
    (other) => sameInput(other) && other.inStep && other.golden.said.join() !== golden.said.join(),
  );
  const news = actual.said.filter(
    (line) => opposites.filter((other) => saidAt(other, line)).length * 2 <= opposites.length,
  );
  if (news.some(isOwn)) return PASSED;
  const more = { ...messages(moment), wording: actual.said.join('\n') };
  if (news.length > 0 && actual.next === 'ends') return unsure('The program says this after other input too.', more);
  return (
    (actual.next === 'ends' ? onlySigns(moment, context) : undefined) ??
    failed('The program said nothing that sets this outcome apart from the others.', more)
  );
}

/** Word lists only grant points. What takes them away is the program's saying the same thing for different errors. */
export function names(reader: ReaderOf<'message'>, moment: Moment, context: Context): Outcome | undefined {
  const errors = errorsOf(context, reader);
  const own = errors.find((error) => error.moment === moment);
  if (!own) return undefined;
  const { actual } = moment;
  const more = { ...messages(moment), wording: actual.said.join('\n') };
  const lacks = `The message should say that ${own.wanted}.`;
  if (actual.said.length === 0)
    return failed(actual.cause ? `The program ${actual.cause}.` : `There was no message. ${lacks}`, more);

  const classes = new Set(errors.map((error) => error.wanted));
  const classesSaying = (line: string) =>
    new Set(errors.filter((error) => error.lines.includes(signature(line, actual.typed))).map((error) => error.wanted))
      .size;
  const telling = actual.said.filter(
    (line) => classes.size < FEWEST_CLASSES_FOR_CATCH_ALL || classesSaying(line) < classes.size,
  );
  if (telling.length === 0) return failed(`Every kind of error gets this same message. ${lacks}`, more);
  const named = classesNamed(telling, reader);
  if (named.includes(own.wanted)) return PASSED;

  const others = errors.filter((error) => error.wanted !== own.wanted);
  const isAnothers = others.some((error) => named.includes(error.wanted) && error.lines.join() === own.lines.join());
  const isHandouts = others.some(
    ({ moment: { golden } }) =>
      named.join() === classesNamed(golden.said, reader).join() && quotes(telling, golden.said),
  );
  const isSwapped = others.some(
    (error) => named.join() === error.wanted && classesNamed(error.moment.actual.said, reader).join() === own.wanted,
  );
  if (isAnothers || isHandouts || isSwapped) return failed(`This is the message for another error. ${lacks}`, more);
  const isCatchAll = telling.every((line) => classesSaying(line) >= FEWEST_CLASSES_FOR_CATCH_ALL);
  if (isCatchAll || isVague(telling, reader) || refuses(moment, context).verdict === 'failed')
    return failed(lacks, more);
  // It has a message for this error alone, on the right subject, and plainly names the other errors on that subject.
  const subject = (name: string) => subjectOf(name, reader).join();
  const siblings = others.filter((error) => subject(error.wanted) === subject(own.wanted));
  const isOnlyOneLeft = siblings.every((error) =>
    classesNamed(error.moment.actual.said, reader).includes(error.wanted),
  );
  const unique = telling.filter((line) => classesSaying(line) === 1);
  if (named.length === 0 && isOnlyOneLeft && isAbout(unique, own.wanted, reader)) return PASSED;
  return unsure(`samplerun cannot tell whether these words say that ${own.wanted}.`, more);
}

/** The lines hold the first sentence of a golden message. */
const quotes = (lines: string[], golden: string[]): boolean =>
  golden.some((message) => lines.some((line) => signature(line).includes(signature(message.split(/\.\s/)[0] ?? ''))));

const signatures = ({ actual }: Moment): string[] => actual.said.map((line) => signature(line, actual.typed));

const errorsOf = perProgram(({ assignment, moments }, reader: ReaderOf<'message'>) => {
  const checks = assignment.stages.flatMap((stage) => stage.checks);
  const ids = checks
    .filter((check) => check.kind === 'same' && assignment.readers[check.reader] === reader)
    .map(({ id }) => id);
  return moments
    .filter(({ step, inStep }) => inStep && step?.checks.some((id) => ids.includes(id)))
    .flatMap((moment) => {
      const [wanted] = classesNamed(moment.golden.said, reader);
      return wanted ? [{ moment, wanted, lines: signatures(moment) }] : [];
    });
});
