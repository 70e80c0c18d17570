// Whether a Java program that javac refuses may be right on a later JDK.
import { basename, dirname, join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { functionsIn } from '../intake/functions.js';
import { codeOf, type SourceFile } from '../intake/language.js';
import { diagnosticsIn } from './diagnostics.js';
import { JVM_FLAGS } from './jdk.js';
import type { Job, Toolchain } from './language.js';
import { type Features, newerSyntax, newerThan } from './newer.js';

const FEATURES: Features = [
  ['25', /preview feature|\bIO\.(print|readln)|\bimport module\b/],
  ['21', /symbol: +method ((get|remove|add)(First|Last)|reversed|clamp)\(|\bcase [A-Z]\w* \w+ (->|when)/],
  ['21', /no suitable method found for (sleep\(Duration|indexOf\(\w+,int,int)\)/],
  ['17', /\bcase\b.*->|"{3}|\brecord \w+ ?\(|\binstanceof \w+ \w|symbol: +method (toList|formatted)\(/],
  ['17', /found for nextInt\(int,int\)|method next(Long|Double|Float) in class Random cannot be applied/],
  ['11', /symbol: +(class var$|method (isBlank|strip|repeat|of)\()/m],
];
/** What javac says of syntax that it does not know. Its other errors are about what the program means. */
const UNKNOWN_SYNTAX = /expected|illegal start|is a keyword|not supported in|preview|must be first statement/;
/** What javac took before Java 9, and Eclipse may still, such as a stray import of one of the JDK's inner packages. */
const ONCE_ALLOWED = /^package \S+ is not visible|restricted (identifier|type)/;
const MISSING_MEMBER =
  /^\s*symbol: +(?:method|variable|class) (\w+).*\n\s*location: (?:.* of type|class|interface|package) ([\w.]+)/;
const USUAL_PACKAGES = [
  'java.lang',
  'java.util',
  'java.util.stream',
  'java.io',
  'java.nio.file',
  'java.math',
  'java.time',
];

/** javac's first error decides, since the others may follow from it. */
export async function caveatAboutErrors(job: Job, jdk: Toolchain, output: string): Promise<string | undefined> {
  const known = caveatAboutMain(jdk, job.start) ?? newerThan(jdk, 'Java', FEATURES, output);
  const [first] = diagnosticsIn(output);
  const source = [job.main, ...job.companions].find(({ path }) => path === first?.file);
  if (known || !first || !source) return known;
  if (UNKNOWN_SYNTAX.test(first.message)) return newerSyntax(jdk, 'Java', source);
  if (ONCE_ALLOWED.test(first.message)) return 'The program may need an older Java than this machine has.';
  if (first.message !== 'cannot find symbol') return undefined;

  const [, name, owner] = MISSING_MEMBER.exec(output.slice(output.search(/^\s*symbol:/m))) ?? [];
  const isOwn = new RegExp(`\\b(class|interface|enum|record)\\s+${owner}\\b`).test(job.code);
  if (!name || !owner || isOwn || (await isSlip(name, owner, job, jdk))) return undefined;
  return `The program uses ${owner}.${name}, which this machine’s Java ${jdk.version.replace(/[+-].*/, '')} lacks. A later one may have it.`;
}

/** A name that the JDK lacks is a slip if it is nearly one that the JDK has. */
async function isSlip(name: string, owner: string, job: Job, jdk: Toolchain): Promise<boolean> {
  // A class's name starts with a capital.
  if (/^[a-z.]+$/.test(owner)) return /^[a-z]/.test(name);
  const javap = { ...jdk, path: join(dirname(jdk.path), basename(jdk.path).replace('javac', 'javap')) };
  const classes = owner.includes('.') ? [owner] : USUAL_PACKAGES.map((one) => `${one}.${owner}`);
  const { output } = await job.run(javap, [...JVM_FLAGS.map((flag) => `-J${flag}`), '-J-Xmx64m', ...classes]);
  const members = output.match(/\w+(?=[(;])/g) ?? [];
  return members.some((member) => distance(member.toLowerCase(), name.toLowerCase()) <= Math.min(2, name.length / 3));
}

/** Java 25 also starts a `main` that is in no class, is not public or not static, or takes no arguments. */
export function caveatAboutMain(jdk: Toolchain, start: SourceFile): string | undefined {
  const code = codeOf(start);
  // A brace too many also puts `main` outside its class, and is a slip.
  const isBalanced = code.split('{').length === code.split('}').length;
  const isInClass = !isBalanced || !functionsIn(start).some(({ name }) => name === 'main');
  const [, modifiers = ''] = /((?:\b\w+\s+){0,5})void\s+main\s*\(\s*[^\s)]/.exec(code) ?? [];
  if (/\bprivate\b/.test(modifiers)) return undefined;
  const isClassic = isInClass && /\bpublic\b/.test(modifiers) && /\bstatic\b/.test(modifiers);
  return isClassic ? undefined : newerThan(jdk, 'Java', [['25', /\bvoid\s+main\s*\(/]], code);
}
