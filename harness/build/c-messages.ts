// How gcc and clang word the errors that may be a program's own, with their quotes made plain.
// An error that is not here goes to review, so a gap costs a TA a look and never costs a student a point.
import { anyOf } from '../text/patterns.js';

export const SYNTAX = anyOf(
  /^expected |^extraneous |^stray '|^missing terminating|^unterminated |^empty character constant/,
  /without a previous 'if'|not within (a )?(loop|switch)|not in (loop|switch)|^#(endif|else) without/,
  /^invalid preprocessing directive|^#include expects|^invalid digit|^too many decimal points|^invalid suffix ['"][a-z]{3}/,
  /^two or more data types|^cannot combine with previous|^duplicate case value|^unexpected character/,
  /^non-ASCII characters are not allowed|^extended character .* is not valid|^array size missing|^storage size of/,
);

/** A call, an operator or an assignment that does not fit its values. */
export const MISUSE = anyOf(
  /^too (few|many) arguments|^no matching (member )?function for call|^no matching constructor|^no match for /,
  /^invalid operands|^invalid type argument|^wrong type argument|^indirection requires|^incompatible types?\b/,
  /^(cannot|could not) convert|^no viable |^conversion from .* to non-scalar|^passing .* incompatible type/,
  /^lvalue required|is not assignable|^assignment (to expression with array|of read-only)|^cannot assign to/,
  /^subscripted value|^array subscript is not|^invalid types .* for array subscript|^invalid array assignment/,
  /^called object|cannot be used as a function|^void value not ignored|^invalid use of void|^switch quantity not/,
  /^request for member|^member reference |is a pointer; did you mean|^base operand of|is (a )?(private|protected)/,
);

/** One name with two meanings. */
export const CLASH = anyOf(
  /^conflicting (types|declaration)|^redefinition of|^redeclaration of|redeclared as different kind/,
  /^ambiguating new declaration|^functions that differ only|^no declaration matches|^out-of-line definition/,
);

export const UNDECLARED = [
  /^'(?<name>\w+)' (undeclared|was not declared|has not been declared|does not name a type)/,
  /^(use of undeclared identifier|unknown type name|no template named) '(?<name>\w+)'/,
];

export const NO_MEMBER = [
  /^'(?<name>\w+)' (is not a member of|in namespace) '(?<owner>[^']+)'/,
  /^'(?<owner>[^']+)'.* has no member named '(?<name>\w+)'/,
  /^no (member|type|template) named '(?<name>\w+)' in (namespace )?'(?<owner>[^']+)'/,
  /^'(?<owner>std)::(?<name>\w+)' has not been declared/,
];

/** The linkers of GNU, LLVM and Apple. The last puts an underscore before a name of C. */
export const NOT_LINKED = [
  /undefined reference to '(?:vtable for )?(?<name>[\w:~]+)/,
  /undefined symbol: (?:vtable for )?(?<name>[\w:~]+)/,
  /^\s*"_?(?<name>[\w:~]+).*", referenced from/,
];
