import { machine as processor } from 'node:os';
import { execa } from 'execa';
import { defaultLimits } from '../assignment/schema.js';
import { capsFor } from '../build/program.js';
import { describeError, SamplerunError } from '../errors.js';
import { bubblewrap, GENERATIONS } from '../process/bubblewrap.js';
import { findProgram } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import type { Launch, Sandbox } from '../process/launch.js';
import { runToEnd } from '../process/run.js';
import { unconfined, unconfinedAsNobody } from '../process/unconfined.js';
import type { Driver, Machine } from './driver.js';
import { lockStep } from './lock-step.js';
import { play } from './play.js';
import { portable } from './portable.js';
import { canReadProc } from './waits.js';

export interface MachineOptions {
  driver?: 'auto' | 'portable';
  /** `nobody` is for root in a container that is thrown away: no sandbox, and the rights of the user nobody. */
  sandbox?: 'auto' | 'on' | 'off' | 'nobody';
}

const PROBE_SECONDS = 30;
const chosen = new Map<string, Promise<Machine>>();

/** Both the sandbox and the driver are tried on a known program first, once in a process. */
export function chooseMachine({ driver = 'auto', sandbox = 'auto' }: MachineOptions): Promise<Machine> {
  const key = `${driver} ${sandbox}`;
  const machine = chosen.get(key) ?? choose(driver, sandbox);
  chosen.set(key, machine);
  return machine;
}

async function choose(driver: MachineOptions['driver'], wanted: MachineOptions['sandbox']): Promise<Machine> {
  const driverIn = (sandbox: Sandbox) =>
    driver === 'auto' && canReadProc() ? tryLockStep(sandbox) : tryPortable(sandbox);
  const unboxed = wanted === 'nobody' ? unconfinedAsNobody : unconfined;
  const [found, fixAddresses] = await Promise.all([
    wanted === 'off' || wanted === 'nobody' ? undefined : findSandbox(driverIn),
    findAddressFixer(),
  ]);
  if (typeof found === 'object') return { ...found, fixAddresses };
  if (found && wanted === 'on') throw new SamplerunError(`No sandbox works here, so nothing was run. ${found}`);
  return { sandbox: unboxed, sandboxGap: found, fixAddresses, driver: await driverIn(unboxed) };
}

/** One probe tries the sandbox and the driver together. A text says why there is no sandbox. */
async function findSandbox(driverIn: (sandbox: Sandbox) => Promise<Driver>): Promise<Machine | string> {
  if (process.platform !== 'linux') {
    return 'The sandbox needs Linux. Run other people’s code in a Linux virtual machine or in WSL 2.';
  }
  const bwrap = findProgram('bwrap');
  if (!bwrap) return `bubblewrap is not installed. Install it with: ${installCommand('bubblewrap')}`;
  let complaint = '';
  for (const generation of GENERATIONS) {
    const sandbox = bubblewrap(bwrap, generation);
    try {
      return { sandbox, driver: await driverIn(sandbox) };
    } catch (error) {
      complaint = describeError(error);
    }
  }
  const needs = 'It needs bubblewrap 0.4 or later, and user namespaces; on Ubuntu 24.04 allow them with:';
  return `${complaint} ${needs} sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`;
}

/** A container's filter of system calls may refuse it. */
async function findAddressFixer(): Promise<string[] | undefined> {
  const setarch = process.platform === 'linux' && findProgram('/usr/bin/setarch');
  if (!setarch) return undefined;
  const words = [setarch, processor(), '--addr-no-randomize'];
  return (await execa(setarch, [...words.slice(1), '/bin/true'], { reject: false })).failed ? undefined : words;
}

async function tryLockStep(sandbox: Sandbox): Promise<Driver> {
  if (!findProgram('/bin/sh')) return portable;
  const program = { launch: probe('read line'), announces: false, tidy: String };
  const driver: Driver = { ...lockStep, quietSeconds: [0.5, 0.5] };
  const { ending, approximate } = await play(program, { driver, sandbox }, defaultLimits(), () => undefined);
  return ending.kind === 'waiting' && !approximate ? lockStep : tryPortable(sandbox);
}

/** The portable driver needs nothing, so only a sandbox can fail here. */
async function tryPortable(sandbox: Sandbox): Promise<Driver> {
  if (sandbox.name === 'none') return portable;
  const { code, output } = await runToEnd(sandbox, probe('exit 0'), PROBE_SECONDS);
  if (code !== 0) throw new SamplerunError(`The sandbox did not start: ${output.trim()}`);
  return portable;
}

const probe = (script: string): Launch => ({
  command: ['/bin/sh', '-c', script],
  env: {},
  cwd: '/',
  visible: [],
  hidden: [],
  caps: capsFor(defaultLimits()),
});
