import { basename, delimiter, join, posix } from 'node:path';
import { execa } from 'execa';
import { codeOf } from '../intake/language.js';
import { uses } from '../intake/uses.js';
import { installationOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { type Builder, type Job, missingTool, once, type Toolchain } from './language.js';
import { type Features, newerSyntax, newerThan } from './newer.js';
import { hostEnv, mayDifferInHost } from './python-host.js';

// JSON is plain ASCII. A path as it stands would come in the console's encoding, which on Windows is not UTF-8.
const ABOUT = 'import json, sys; print(json.dumps([sys.version.split()[0], sys.executable, sys.base_prefix]))';
const FEATURES: Features = [
  ['3.15', /^[ \t]*lazy (import|from) |unpacking cannot be used in (dict )?comprehension/m],
  ['3.12', /error: f-string(: unmatched|: expecting '}'| expression part)/],
  ['3.10', /^[ \t]*match .*:\s*$/m],
];
/** Python names the slips that it knows, such as a wrong indent. This is what it says where it is at a loss. */
const UNKNOWN_SYNTAX = /error: (invalid syntax|expected '\('|f-string|multiple exception types)/;
const CHECK_SYNTAX = `
import sys
try:
    compile(open(sys.argv[1], encoding="utf-8").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    line = (getattr(error, "text", "") or "").rstrip()
    sys.exit("%s:%s: error: %s\\n%s" % (sys.argv[1], getattr(error, "lineno", 1), getattr(error, "msg", error), line))
`;

/** Python is asked where it lives, since what is on the PATH may be a version manager's script. */
export const findPython = once(async (): Promise<Toolchain> => {
  for (const name of ['python3', 'python', 'py']) {
    // It is started by its bare name. On Windows it may be an execution alias, which a search of the PATH cannot see.
    const answer = await execa(name, ['-c', ABOUT], { reject: false, lines: true });
    const line = answer.stdout.findLast((one) => /^\[".*"\]$/.test(one));
    const [version = '', path, prefix] = JSON.parse(line ?? '[]') as string[];
    if (version.startsWith('3') && path && prefix) return { path, version, visible: [...installationOf(path), prefix] };
  }
  throw missingTool('Python 3', installCommand('python'));
});

export const buildPython: Builder = async (job) => {
  const python = await findPython();
  for (const { path, text } of [job.main, ...job.companions, ...job.provided]) job.write(path, text);
  // -S skips the hooks of installed packages, which can take longer than the check.
  const checked = await job.run(python, ['-I', '-S', '-X', 'utf8', '-c', CHECK_SYNTAX, job.main.path]);
  if (checked.code !== 0) {
    const mayBeNewer = UNKNOWN_SYNTAX.test(checked.output) ? await newerSyntax(python, 'Python', job.main) : undefined;
    return { ...checked, caveat: newerThan(python, 'Python', FEATURES, checked.output) ?? mayBeNewer };
  }
  // An IDE lets a program import from the project's root.
  const imports = job.root === job.home ? [job.shims] : [job.shims, join(job.folder, job.root)];
  const module = job.hasCourseMain ? undefined : moduleOf(job);
  const launcher = job.hasCourseMain ? [join(job.shims, 'samplerun_course_main.py')] : [];
  const start = module ? ['-m', module.name] : [...launcher, join(job.folder, job.start.path)];
  if (module) imports.push(join(job.folder, module.above), join(job.folder, posix.dirname(job.start.path)));
  const command = [python.path, '-u', '-B', '-X', 'utf8', ...start];
  return {
    command,
    host: job.wantsHost && !mayDifferInHost(job.code) ? command : undefined,
    // A fixed seed keeps the order of a set the same in every run.
    env: {
      PYTHONPATH: imports.join(delimiter),
      PYTHONHASHSEED: '0',
      ...hostEnv(job, module !== undefined),
      ...(job.hasCourseMain && courseMainEnv(job)),
    },
    visible: python.visible,
    remarks: checked.output,
    runtime: { megabytes: 64, threads: 0 },
    announces: !/\b(os\.read|(fd)?open)\(\s*0|\b(select|selectors)\s*\./.test(job.code),
    caveat: /\bimport\s+(msvcrt|termios|curses)\b/.test(job.code)
      ? 'The program reads single keys, which needs a real terminal.'
      : undefined,
  };
};

/** What shims/samplerun_course_main.py reads. */
function courseMainEnv({ start, main, companions, provided, folder }: Job): Record<string, string> {
  const isFoundByName = [main, ...companions].some((source) => uses(start, source));
  return {
    SAMPLERUN_COURSE_FILES: provided.map(({ path }) => join(folder, path)).join(delimiter),
    ...(!isFoundByName && { SAMPLERUN_RENAMED: join(folder, main.path) }),
  };
}

/** A relative import works only in a module that is started by its name, from the folder above its package. */
function moduleOf({ start, files, folder }: Job): { name: string; above: string } | undefined {
  const deepest = Math.max(0, ...[...codeOf(start).matchAll(/^\s*from\s+(\.+)/gm)].map(([, dots = '']) => dots.length));
  const names = start.path.replace(/\.py$/i, '').split('/');
  const isPackage = (depth: number) =>
    files.some(({ path }) => path === [...names.slice(0, -depth), '__init__.py'].join('/'));
  let depth = deepest;
  while (depth + 1 < names.length && isPackage(depth + 1)) depth++;
  // A package's own folder is gone where its files were handed in loose. The build's folder then stands for it.
  const whole = [basename(folder), ...names];
  if (depth === 0 || depth >= whole.length) return undefined;
  return { name: whole.slice(-depth - 1).join('.'), above: posix.join('..', ...whole.slice(0, -depth - 1)) };
}
