// How javac words the errors that are a program's own on every JDK.
// An error that is not here goes to review, so a gap costs a TA a look and never costs a student a point.
import { anyOf } from '../text/patterns.js';

/** What javac says of syntax that it does not know, which a later release may. */
export const UNKNOWN_SYNTAX = /\bexpected|illegal start|is a keyword|not supported in|preview/;

/** Whose fault these are depends on the name. */
export const NOT_FOUND = /^cannot find symbol|^package \S+ does not exist/;

export const MISTAKE = anyOf(
  /^reached end of file|^not a statement|^unclosed |^illegal (character|escape|line end|forward)|^empty character/,
  /without '\w+'|^orphaned |outside (of )?(switch|loop)|not allowed here|^integer number too large|^malformed /,
  /^invalid method declaration|^missing (return|method body)|^array (dimension missing|required)|^duplicate /,
  /might (not|already) have been|is already defined|^unreachable |^cannot assign a value|must be final or/,
  /^non-static |^unreported exception|is never thrown|has already been caught|^unexpected type/,
  /has (private|protected) access|is not public in|is abstract|is not abstract|cannot (override|implement|inherit)/,
  /^method does not override|^bad operand|^incomparable types|cannot be dereferenced|^for-each not applicable/,
  /^reference to \w+ is ambiguous|^generic array creation|^constant (string )?expression required|^repeated modifier/,
  /is public, should be declared|^illegal (combination|initializer|parenthesized)|^bad initializer|^'void' type/,
);

/** A value that does not fit its place. A later release may have made room for it, as for `Thread.sleep(Duration)`. */
export const MISFIT = /^incompatible types|^no suitable (method|constructor)|cannot be applied to given types/;
