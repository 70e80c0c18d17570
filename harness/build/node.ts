import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installationOf } from '../process/find-program.js';
import { attempt } from '../process/proc.js';
import { type Builder, type Built, type Job, missingTool, type Toolchain } from './language.js';

const REQUIRE_IN_MODULE =
  "import { createRequire as __require__ } from 'node:module'; const require = __require__(import.meta.url);";

export const findNode = (): Toolchain => ({
  path: process.execPath,
  version: process.versions.node,
  visible: installationOf(process.execPath),
});

export const buildJavaScript: Builder = async (job) => {
  for (const { path, text } of [job.main, ...job.companions, ...job.provided]) job.write(path, text);
  const checked = await job.run(findNode(), ['--check', `./${job.main.path}`]);
  if (checked.code === 0) return runWithNode(job, join(job.folder, job.start.path));
  const [, place, excerpt, message] = /^(.+:\d+)\n([\s\S]*?)\n+(\w*Error: .*)/.exec(checked.output) ?? [];
  const output = message ? `${place}: error: ${message}\n${excerpt}` : checked.output;
  return { ...checked, output, caveat: await newerSyntax(job) };
};

/** esbuild knows the latest JavaScript. A copy of samplerun that lacks it cannot tell. */
async function newerSyntax({ main, run }: Job): Promise<string | undefined> {
  const esbuild = attempt(findEsbuild);
  const parsed = esbuild && (await run(esbuild, [`./${main.path}`, '--log-level=silent']));
  return parsed?.code === 0
    ? `The program may need a later Node than this machine’s ${process.versions.node}.`
    : undefined;
}

/** Types are stripped and not checked, as `tsx` and Node itself do it. */
export const buildTypeScript: Builder = async (job) => {
  for (const { path, text } of [job.main, ...job.companions, ...job.provided]) job.write(path, text);
  // Only CommonJS has these names, and ts-node makes it by default.
  const isCommonJs = /\b(require\.main|__dirname|__filename)\b/.test(job.code) && !/\bimport\.meta\b/.test(job.code);
  const script = join(job.out, isCommonJs ? 'program.cjs' : 'program.mjs');
  const home = dirname(join(job.folder, job.start.path));
  const format = isCommonJs
    ? ['--format=cjs', `--define:__dirname=${JSON.stringify(home)}`]
    : ['--format=esm', `--banner:js=${REQUIRE_IN_MODULE}`];
  const compiled = await job.run(findEsbuild(), [
    ...[`./${job.start.path}`, '--bundle', '--platform=node', '--packages=external', '--tsconfig-raw={}', ...format],
    ...[`--target=node${process.versions.node}`, `--outfile=${script}`, '--log-level=error', '--color=false'],
  ]);
  if (compiled.code === 0) return runWithNode(job, script);
  return { ...compiled, output: compiled.output.replace(/^.*\[ERROR\] (.*)\n\n\s+(.+:\d+):\d+:/gm, '$2: error: $1') };
};

function runWithNode(job: Job, script: string): Built {
  const { path, visible } = findNode();
  const heap = `--max-old-space-size=${Math.max(32, Math.ceil(job.limits['memory-mb']))}`;
  return {
    command: [path, '--no-warnings', heap, '--require', join(job.shims, 'node-console.cjs'), script],
    visible,
    runtime: { megabytes: 384, threads: 12 },
    // A repeating timer keeps the event loop from running dry, which is what the shim waits for.
    announces: !/\b(setInterval|readFileSync|createReadStream)\b/.test(job.code),
    caveat: /\bsetRawMode\b/.test(job.code) ? 'The program reads single keys, which needs a real terminal.' : undefined,
  };
}

export function findEsbuild(): Toolchain {
  try {
    const besideEsbuild = createRequire(createRequire(import.meta.url).resolve('esbuild'));
    const file = process.platform === 'win32' ? 'esbuild.exe' : 'bin/esbuild';
    const path = besideEsbuild.resolve(`@esbuild/${process.platform}-${process.arch}/${file}`);
    const { version } = besideEsbuild('esbuild/package.json') as { version: string };
    return { path, version, visible: [path] };
  } catch {
    throw missingTool('esbuild, which builds TypeScript,', 'npm install esbuild');
  }
}
