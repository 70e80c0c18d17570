import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Limits } from '../assignment/schema.js';
import { allCodeOf, type Language } from '../intake/language.js';
import type { Sources } from '../intake/sources.js';
import { builtFile, PACKAGE_ROOT } from '../package.js';
import type { Caps, Sandbox } from '../process/launch.js';
import { runToEnd } from '../process/run.js';
import { copyFolder } from '../support/copy-folder.js';
import { homeFolder } from '../support/home.js';
import { buildC } from './c.js';
import { withSteadyNames } from './diagnostics.js';
import { type BuildFailure, explainFailure } from './failure.js';
import { Floods } from './floods.js';
import { buildJava } from './java.js';
import type { Builder, Job } from './language.js';
import { buildJavaScript, buildTypeScript } from './node.js';
import { capsFor, type Program, withRoomFor, withRoomForThreads } from './program.js';
import { buildPython } from './python.js';
import { mayReadRealClock } from './real-clock.js';

const BUILDERS: Record<Language, Builder> = {
  c: buildC,
  cpp: buildC,
  java: buildJava,
  python: buildPython,
  javascript: buildJavaScript,
  typescript: buildTypeScript,
};

const BUILD_CAPS: Omit<Caps, 'cpuSeconds'> = {
  memoryMb: 1024,
  memoryKind: 'data',
  processes: 256,
  fileMb: 64,
  scratchMb: 128,
};

const INPUT_BY_NAME = /\/dev\/(stdin|fd\/0)|\/proc\/self\/fd\/0/;
const THREADS = /thread|async|\bomp\b|Executor|Pool|Timer/i;

export interface BuildSite {
  /** An empty temporary folder, which must outlive the program. */
  work: string;
  sandbox: Sandbox;
  portable: boolean;
  wantsHost?: boolean;
  instrument?: Job['instrument'];
  limits: Limits;
  /** Paths that neither the compiler nor the program may see. */
  hidden: string[];
}

export async function build(sources: Sources, site: BuildSite): Promise<Program | BuildFailure> {
  const { work, sandbox, portable, wantsHost, instrument, limits } = site;
  const { main, companions, provided, files, data } = sources;
  const [folder, out, shims] = [join(work, 'source'), join(work, 'out'), join(work, 'shims')];
  const hidden = [...site.hidden, homeFolder() ?? [], PACKAGE_ROOT].flat();
  let isAdopted = false;
  const write: Job['write'] = (path, content) => {
    isAdopted = false;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  mkdirSync(out);
  copyFolder(builtFile('shims'), shims);
  for (const { path, bytes } of files) write(path, bytes);
  for (const { path, bytes } of data) write(join('../data', path), bytes);

  const seconds = limits['build-seconds'];
  const run: Job['run'] = async ({ path, visible }, args, otherwise) => {
    if (!isAdopted) sandbox.adopt(work);
    isAdopted = true;
    const caps = { ...BUILD_CAPS, cpuSeconds: seconds + 1 };
    const launch = { command: [path, ...args], env: {}, cwd: folder, visible: [work, ...visible], hidden, caps };
    const finished = await runToEnd(sandbox, { ...launch, writable: out, ...otherwise }, seconds);
    return { ...finished, output: withSteadyNames(finished.output) };
  };
  const code = allCodeOf([main, ...companions, ...provided]);
  const built = await BUILDERS[main.language]({
    ...sources,
    folder,
    out,
    shims,
    code,
    portable,
    wantsHost,
    instrument,
    limits,
    write,
    run,
  });

  const tidy = (output: string) =>
    output
      .replaceAll(join(out, 'program'), './program')
      .replaceAll(folder + sep, '')
      .replaceAll(work + sep, '');
  if (!('command' in built)) return explainFailure({ ...built, output: tidy(built.output) }, seconds);
  const { command, env = {}, visible, runtime, ...traits } = built;
  const text = [main, ...companions, ...provided].map((source) => source.text).join('\n');
  const caps = withRoomFor(data, capsFor(limits, runtime));
  const reopensInput = INPUT_BY_NAME.test(text);
  const launch = {
    command,
    env,
    visible: [work, ...visible],
    hidden,
    caps: THREADS.test(code) ? withRoomForThreads(caps, limits) : caps,
    reopensInput,
    ...(data.length > 0 && { data: join(work, 'data') }),
  };
  // A shim sees no read of an input that the program has opened for itself.
  const announces = traits.announces && !reopensInput;
  const readsRealClock = traits.readsRealClock || mayReadRealClock(main.language, code, text);
  const dataPaths = data.map(({ path }) => path);
  return { ...traits, announces, readsRealClock, tidy, text, dataPaths, floods: new Floods(), launch };
}
