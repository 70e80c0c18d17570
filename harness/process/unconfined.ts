import { copyFolder } from '../support/copy-folder.js';
import { temporaryFolder } from './cleanup.js';
import { COMMON_ENV, type Sandbox } from './launch.js';
import { giveToNobody, NOBODY } from './nobody.js';

// These make a runtime print lines of its own, or load the user's code into the student's program.
const UNSET = {
  JAVA_TOOL_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
  NODE_OPTIONS: undefined,
};

export const unconfined: Sandbox = {
  name: 'none',
  adopt() {},
  prepare({ command, env, cwd, data, merge }) {
    const folder = cwd ? { path: cwd, remove: undefined } : temporaryFolder();
    if (data) copyFolder(data, folder.path);
    return {
      command: merge ? ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh', ...command] : command,
      env: { ...process.env, ...UNSET, ...(process.platform === 'linux' ? COMMON_ENV : {}), ...env },
      cwd: folder.path,
      release: folder.remove,
    };
  },
};

export const unconfinedAsNobody: Sandbox = {
  name: 'none',
  adopt: giveToNobody,
  prepare(launch) {
    const spawn = unconfined.prepare(launch);
    if (!launch.cwd) giveToNobody(spawn.cwd);
    return { ...spawn, user: NOBODY };
  },
};
