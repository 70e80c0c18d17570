// Whether a name that javac does not find is a slip, or one that another JDK may have.
import { basename, dirname, join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { JVM_FLAGS } from './jdk.js';
import type { Job, Toolchain } from './language.js';

/** The classes of a first course. What fits them has not changed in years, and a name near to theirs is a slip. */
const FIRST_CLASSES = `Object String Character Boolean Integer Long Float Double Math System Scanner Random File
  Exception StringBuilder Arrays List ArrayList Map HashMap Set HashSet`.split(/\s+/);
const MISSING_NAME = /^\s*symbol: +(?:variable|class) ([A-Z]\w*)/;
const MISSING_MEMBER =
  /^\s*symbol: +(?:method|variable|class) (\w+).*\n\s*location: (?:.* of type|class|interface|package) ([\w.]+)/;
const USUAL_PACKAGES = [
  'java.lang',
  'java.util',
  'java.util.stream',
  'java.text',
  'java.io',
  'java.nio.file',
  'java.math',
  'java.time',
];

const classesOf = ({ code }: Job): string[] =>
  [...code.matchAll(/\b(?:class|interface|enum|record)\s+(\w+)/g)].map(([, name = '']) => name);

export const familiarClasses = (job: Job): string[] => [...FIRST_CLASSES, ...classesOf(job)];

/** The package, class or member that javac did not find, unless it is nearly one that the JDK or the program has. */
export async function lackingName(
  message: string,
  report: string,
  job: Job,
  jdk: Toolchain,
): Promise<string | undefined> {
  const [, named] = /^package (java\.\S+) does not exist/.exec(message) ?? [];
  if (named) return USUAL_PACKAGES.some((usual) => isNear(named, usual)) ? undefined : named;

  const [, member, owner] = MISSING_MEMBER.exec(report) ?? [];
  if (member && owner && !classesOf(job).includes(owner)) {
    // A class's name starts with a capital.
    if (/^[a-z.]+$/.test(owner))
      return /^[a-z]/.test(member) || isSlipForClass(member, job) ? undefined : `${owner}.${member}`;
    return (await membersOf(owner, job, jdk)).some((one) => isNear(member, one)) ? undefined : `${owner}.${member}`;
  }

  const [, name] = MISSING_NAME.exec(report) ?? [];
  if (!name || !/[a-z]/.test(name) || !new RegExp(`\\b${name}(\\s*[.<]|[ \\t]+\\w)`).test(job.code)) return undefined;
  if (isSlipForClass(name, job)) return undefined;
  // The JDK has it, and the program left out its import.
  return (await membersOf(name, job, jdk)).length > 0 ? undefined : name;
}

const isSlipForClass = (name: string, job: Job): boolean => familiarClasses(job).some((one) => isNear(name, one));

const isNear = (name: string, meant: string): boolean =>
  distance(meant.toLowerCase(), name.toLowerCase()) <= Math.min(2, name.length / 3);

async function membersOf(owner: string, job: Job, jdk: Toolchain): Promise<string[]> {
  const javap = { ...jdk, path: join(dirname(jdk.path), basename(jdk.path).replace('javac', 'javap')) };
  const classes = owner.includes('.') ? [owner] : USUAL_PACKAGES.map((one) => `${one}.${owner}`);
  const { output } = await job.run(javap, [...JVM_FLAGS.map((flag) => `-J${flag}`), '-J-Xmx64m', ...classes]);
  return output.match(/\w+(?=[(;])/g) ?? [];
}
