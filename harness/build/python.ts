import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { findProgram, installationOf } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { type Builder, missingTool, once, type Toolchain } from './language.js';
import { type Features, newerThan } from './newer.js';

// JSON is plain ASCII. A path as it stands would come in the console's encoding, which on Windows is not UTF-8.
const ABOUT = 'import json, sys; print(json.dumps([sys.version.split()[0], sys.executable, sys.base_prefix]))';
const FEATURES: Features = [
  ['3.12', /error: f-string(: unmatched|: expecting '}'| expression part)/],
  ['3.10', /^[ \t]*match .*:\s*$/m],
];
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
    const found = findProgram(name);
    const answer = found ? await execa(found, ['-c', ABOUT], { reject: false, lines: true }) : undefined;
    const line = answer?.stdout.findLast((one) => /^\[".*"\]$/.test(one));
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
  if (checked.code !== 0) return { ...checked, caveat: newerThan(python, 'Python', FEATURES, checked.output) };
  // An IDE lets a program import from the project's root.
  const imports = job.root === job.home ? [job.shims] : [job.shims, join(job.folder, job.root)];
  return {
    command: [python.path, '-u', '-B', '-X', 'utf8', join(job.folder, job.start.path)],
    // A fixed seed keeps the order of a set the same in every run.
    env: { PYTHONPATH: imports.join(delimiter), PYTHONHASHSEED: '0' },
    visible: python.visible,
    remarks: checked.output,
    runtimeMb: 64,
    announces: !/\b(os\.read|open)\(\s*0/.test(job.code),
    caveat: /\bimport\s+(msvcrt|termios|curses)\b/.test(job.code)
      ? 'The program reads single keys, which needs a real terminal.'
      : undefined,
  };
};
