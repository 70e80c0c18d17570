import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { findProgram } from '../harness/process/find-program.js';

export interface Toolchain {
  name: string;
  packages: string[];
  /** Its compiler or interpreter, and for C the compiler of C++ too. */
  program: string;
  cpp?: string;
  /** The files that it builds. */
  sources: RegExp;
}

const C_OR_CPP = /\.(c|cc|cpp|cxx)$/i;

export const TOOLCHAINS: Toolchain[] = [
  { name: 'gcc', packages: ['gcc', 'gxx'], program: 'gcc', cpp: 'g++', sources: C_OR_CPP },
  { name: 'clang', packages: ['clang', 'clangxx'], program: 'clang', cpp: 'clang++', sources: C_OR_CPP },
  { name: 'jdk', packages: ['openjdk'], program: 'javac', sources: /\.java$/i },
  { name: 'python', packages: ['python'], program: 'python3', sources: /\.py$/i },
];

/** Delete this folder to get newer releases. */
const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'samplerun-toolchains');

/** Installs a toolchain unless it is there, and returns the environment in which samplerun finds it. */
export async function install({ name, packages, program, cpp }: Toolchain) {
  const prefix = join(FOLDER, name);
  const bin = join(prefix, 'bin');
  if (!existsSync(join(bin, program))) {
    const micromamba = findProgram('micromamba');
    if (!micromamba) throw new Error('micromamba was not found. Install it, and run this again.');
    console.log(`Installing ${packages.join(' and ')} in ${prefix}`);
    const words = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
    await execa(micromamba, [...words, ...packages], { stdio: 'inherit' });
  }
  const env: NodeJS.ProcessEnv = {
    PATH: bin + delimiter + process.env.PATH,
    ...(cpp && { CC: join(bin, program), CXX: join(bin, cpp) }),
  };
  const [version = name] = (await execa(join(bin, program), ['--version'], { lines: true })).stdout;
  return { env, version };
}
