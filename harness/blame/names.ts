// Python and JavaScript find a name missing only as they run. It is a slip, or a name that some other machine has.
import { builtinModules } from 'node:module';
import { allCodeOf, type SourceFile } from '../intake/language.js';
import { withTree } from '../source/syntax.js';
import { isTypo } from '../text/words.js';

const NO_ATTRIBUTE =
  /AttributeError: (?<kind>module |type object )?'(?<owner>[\w.]+)'(?: object)? has no attribute '(?<name>\w+)'/;
/** The kinds of value that a first program mixes up. They seldom gain a method, and these are the ones that they did. */
const BASIC_TYPE =
  /^(NoneType|bool|int|float|str|bytes|list|tuple|set|dict(_\w+)?|range|map|\w*(function|method)|_io\.\w+)$/;
const LATER_METHOD = /^(is_integer|bit_count|from_number|remove(pre|suf)fix)$/;

const NOT_A_FUNCTION = /TypeError: (?<called>.*?(?<name>[\w$]+)) is not a function/;
const NOT_DEFINED = /ReferenceError: (?<name>[\w$]+) is not defined/;
/** From Node 22 on, an iterator has most methods of an array. */
const ON_ITERATOR = /\.(keys|values|entries|matchAll)\(\.\.\.\)\.(?!length|sort|join|includes)\w+$/;
const BROWSER_CALLS = ['prompt', 'alert', 'confirm'];

/** The name that a crash was for, unless the evidence makes it a slip. */
export const lackingName = (crash: string, sources: SourceFile[]): string | undefined =>
  lackingAttribute(crash, sources) ?? lackingFunction(crash, sources) ?? lackingGlobal(crash, sources);

function lackingAttribute(crash: string, sources: SourceFile[]): string | undefined {
  const { kind, owner, name } = NO_ATTRIBUTE.exec(crash)?.groups ?? {};
  if (!owner || !name) return undefined;
  if (BASIC_TYPE.test(owner) && kind !== 'module ') return LATER_METHOD.test(name) ? `${owner}.${name}` : undefined;
  const meant = /Did you mean: '(\w+)'/.exec(crash)?.[1];
  const isOwn =
    kind === 'module '
      ? sources.some(({ path }) => `/${path}`.endsWith(`/${owner.replaceAll('.', '/')}.py`))
      : new RegExp(`\\bclass\\s+${owner}\\b|^[ \\t]*${owner}\\s*=`, 'm').test(allCodeOf(sources));
  // date.strptime came later than date.strftime, so a near name says little of a class.
  const isSlip = kind === 'module ' && meant !== undefined && isNear(name, meant);
  return isOwn || isSlip ? undefined : `${owner}.${name}`;
}

/** A method of another kind of value is a mix-up. Programs run on the Node that runs samplerun, so its methods are known. */
function lackingFunction(crash: string, sources: SourceFile[]): string | undefined {
  const { called, name } = NOT_A_FUNCTION.exec(crash)?.groups ?? {};
  if (!called || !name) return undefined;
  if (ON_ITERATOR.test(called)) return `the ${name} of an iterator`;
  const values = [String, Number, Array, Map, Set].map(({ prototype }): object => prototype);
  const known = [...values, console, Math].flatMap((one) => Object.getOwnPropertyNames(one));
  // A variable gives no value a method, as in `const union = a.union(b)`.
  const own = (called === name ? declaredIn : definedIn)(allCodeOf(sources));
  return [...known, ...own].some((meant) => isNear(name, meant)) ? undefined : name;
}

/** What a later Node or a browser adds is an object or a class, such as `navigator`. A plain variable is the program's own. */
function lackingGlobal(crash: string, sources: SourceFile[]): string | undefined {
  const name = NOT_DEFINED.exec(crash)?.groups?.name;
  if (!name || BROWSER_CALLS.includes(name)) return name;
  const code = allCodeOf(sources);
  const word = name.replaceAll('$', '\\$');
  const isObject = new RegExp(`\\bnew\\s+${word}\\b|\\b${word}\\s*\\.\\s*(?!length\\b)\\w`).test(code);
  const known = [...Object.getOwnPropertyNames(globalThis), ...builtinModules, ...declaredIn(code)];
  return isObject && !known.some((meant) => isNear(name, meant)) ? name : undefined;
}

const namesBy = (pattern: RegExp, code: string): string[] => [...code.matchAll(pattern)].map(([, name = '']) => name);

/** The functions and methods that JavaScript defines. */
const definedIn = (code: string): string[] => namesBy(/(?<![\w$])([\w$]+)(?=\s*\([^()]*\)\s*\{)/g, code);

/** Those, and the names that it declares or sets. One that is taken out of a module is the module's. */
const declaredIn = (code: string): string[] => [
  ...definedIn(code),
  ...namesBy(/(?<![\w$])(?:let|const|var|function|class)\s+([\w$]+)/g, code),
  ...namesBy(/(?<![\w$])([\w$]+)(?=\s*(?:=(?!=)|:))/g, code),
];

const isNear = (name: string, meant: string): boolean =>
  name.toLowerCase() === meant.toLowerCase() || (name.length > 3 && isTypo(name.toLowerCase(), meant.toLowerCase()));

/** From Python 3.14 on, an annotation may name a class before its definition, or a type that was never imported. */
export async function needsLateAnnotations(crash: string, sources: SourceFile[]): Promise<boolean> {
  const name = /NameError: name '(\w+)'/.exec(crash)?.[1];
  if (!name) return false;
  const isInAnnotation = ({ text }: SourceFile) =>
    withTree(text, 'python', (root) =>
      root.descendantsOfType('type').some((one) => one?.text.split(/\W+/).includes(name)),
    );
  return (await Promise.all(sources.map(isInAnnotation))).includes(true);
}
