// A submission is built once as it is, and once more for each course's program that a scenario names under `main`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GivenFile } from '../assignment/assignment.js';
import type { OwnFile } from '../assignment/own-files.js';
import { defaultLimits } from '../assignment/schema.js';
import { startedBy } from '../intake/course-main.js';
import type { Sources } from '../intake/sources.js';
import { isStart } from '../intake/uses.js';
import type { Problem } from '../model/result.js';
import { type BuildSite, build } from './build.js';
import { LINK_ERROR } from './diagnostics.js';
import type { BuildFailure } from './failure.js';
import { NO_MAIN_METHOD } from './java.js';
import { misfitIn } from './misfit.js';
import { capsFor, type Program, type Unstarted } from './program.js';

/** The course's files that take part in a build. */
export interface Course {
  provided: OwnFile[];
  mains: GivenFile[];
}

const TRY_BY_HAND = 'A TA has to look at its functions.';

/** It fails as a whole only if nothing can be played, and then with the errors of the student's own build. */
export async function buildWithMains(
  sources: Sources,
  site: BuildSite,
  { provided, mains: files }: Course,
): Promise<Program | BuildFailure> {
  if (files.length === 0) return build(sources, site);
  // A program sees just its own folder, so that none can read another scenario's main.
  const siteOf = (name: string): BuildSite => {
    mkdirSync(join(site.work, name));
    site.sandbox.adopt(site.work);
    return { ...site, work: join(site.work, name) };
  };
  const own = await build(sources, siteOf('own'));
  const mains = new Map<string, Program>();
  for (const [at, file] of files.entries()) {
    mains.set(file.from, await buildMain(file, sources, provided, { ...siteOf(`main-${at}`), wantsHost: false }));
  }
  if (!('problem' in own)) return { ...own, mains };

  const built = [...mains.values()].find(({ unstarted }) => !unstarted);
  const lacksOnlyMain =
    !isStart(sources.start, []) && own.problem.diagnostics.every(({ message }) => message === NO_MAIN_METHOD);
  if (!built && !lacksOnlyMain) return own;
  const cause = lacksOnlyMain ? 'has no main of its own' : `does not build with its own main${firstError(own.problem)}`;
  return { ...unstartable({ cause }, own.caveat), alternative: built?.alternative, mains };
}

async function buildMain(file: GivenFile, own: Sources, provided: OwnFile[], site: BuildSite): Promise<Program> {
  const sources = startedBy(file, own, provided);
  if (!sources) return unstartable({ cause: `is in another language than the course’s ${file.path}` }, TRY_BY_HAND);
  const built = await build(sources, site);
  if (!('problem' in built)) return built;
  const misfit = await misfitIn(built.problem, sources, file.path);
  if (misfit) return unstartable({ cause: misfit.cause, misfit: { name: misfit.name, is: misfit.is } });
  const error = firstError(built.problem).replace(sources.start.path, () => file.path);
  return unstartable({ cause: `does not build with the course’s ${file.path}${error}` }, TRY_BY_HAND);
}

/** A command has no sources that a course's program could be built with. */
export const mainsOfACommand = (files: GivenFile[]): Map<string, Program> =>
  new Map(
    files.map(({ from, path }) => [
      from,
      unstartable({ cause: `was given as a command, which the course’s ${path} cannot call` }, TRY_BY_HAND),
    ]),
  );

function firstError({ diagnostics: [first], detail }: Problem): string {
  if (first) return ` (${first.file}:${first.line}: ${first.message})`;
  const [linkError] = new RegExp(`(?:${LINK_ERROR.source})[^;\n]*`, 'i').exec(detail) ?? [];
  return linkError ? ` (${linkError})` : '';
}

const unstartable = (unstarted: Unstarted, caveat?: string): Program => ({
  unstarted: { ...unstarted, caveat },
  launch: { command: [], env: {}, visible: [], hidden: [], caps: capsFor(defaultLimits()) },
  announces: false,
  tidy: String,
});
