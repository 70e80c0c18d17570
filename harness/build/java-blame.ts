// Whether a Java program that javac refuses may be right on another JDK.
import { functionsIn } from '../intake/functions.js';
import { codeOf, hasPairedBraces, type SourceFile } from '../intake/language.js';
import { diagnosticsIn } from './diagnostics.js';
import { MISFIT, MISTAKE, NOT_FOUND, UNKNOWN_SYNTAX } from './java-messages.js';
import { familiarClasses, lackingName } from './java-names.js';
import type { Job, Toolchain } from './language.js';
import { type Features, newerSyntax, newerThan, releaseOf } from './newer.js';

const FEATURES: Features = [
  ['25', /preview feature|must be first statement in constructor|\bIO\.(print|readln)|\bimport module\b/],
  ['21', /symbol: +method ((get|remove|add)(First|Last)|reversed|clamp)\(|\bcase [A-Z]\w* \w+ (->|when)/],
  ['21', /found for indexOf\(\w+,int,int\)|must be the unqualified name of an enum/],
  ['17', /\bcase\b.*->|"{3}|\brecord \w+ ?\(|\binstanceof \w+ \w|symbol: +method (toList|formatted)\(/],
  ['17', /found for nextInt\(int,int\)|method next(Long|Double|Float) in class Random cannot be applied/],
  ['11', /symbol: +(class var$|method (isBlank|strip|repeat|of)\()/m],
];

/** javac's first error decides, since the others may follow from it. */
export async function caveatAboutErrors(job: Job, jdk: Toolchain, output: string): Promise<string | undefined> {
  const known = caveatAboutMain(jdk, job.start) ?? newerThan(jdk, 'Java', FEATURES, output);
  const [first] = diagnosticsIn(output);
  const source = [job.main, ...job.companions].find(({ path }) => path === first?.file);
  if (known || !first || !source) return known;
  if (UNKNOWN_SYNTAX.test(first.message)) return newerSyntax(jdk, 'Java', source);
  const report = firstReport(output);
  const release = releaseOf(jdk);
  const lacking = await lackingName(first.message, report, job, jdk);
  if (lacking)
    return `The program uses ${lacking}, which this machine’s Java ${release} lacks. Another one may have it.`;
  const isOwn =
    NOT_FOUND.test(first.message) || MISTAKE.test(first.message) || isPlainMisfit(first.message, report, job);
  return isOwn ? undefined : `The program does not build with this machine’s Java ${release}, and may with another.`;
}

/** The lines below the first error's quoted source and its caret. */
const firstReport = (output: string): string => /^ *\^\r?\n((?: .*\n?)*)/m.exec(output)?.[1] ?? '';

/** All the classes that it involves are the program's own, or those of a first course. */
function isPlainMisfit(message: string, report: string, job: Job): boolean {
  if (!MISFIT.test(message)) return false;
  const given = /(\S+) cannot be converted|found for \w+\((.*)\)|^ *found: +(.*)/m.exec(`${message}\n${report}`);
  const types = given?.slice(1).join(' ') ?? '';
  const familiar = familiarClasses(job);
  return (types.match(/\b[A-Z]\w+/g) ?? []).every((name) => familiar.includes(name));
}

/** Java 25 also starts a `main` that is in no class, is not public or not static, or takes no arguments. */
export function caveatAboutMain(jdk: Toolchain, start: SourceFile): string | undefined {
  const code = codeOf(start);
  // A brace too many also puts `main` outside its class, and is a slip.
  const isInClass = !hasPairedBraces(code) || !functionsIn(start).some(({ name }) => name === 'main');
  const [, modifiers = ''] = /((?:\b\w+\s+){0,5})void\s+main\s*\(\s*[^\s)]/.exec(code) ?? [];
  if (/\bprivate\b/.test(modifiers)) return undefined;
  const isClassic = isInClass && /\bpublic\b/.test(modifiers) && /\bstatic\b/.test(modifiers);
  return isClassic ? undefined : newerThan(jdk, 'Java', [['25', /\bvoid\s+main\s*\(/]], code);
}
