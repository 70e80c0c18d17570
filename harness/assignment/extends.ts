import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { round, sum } from '../model/result.js';
import { documentOf, readUnchecked, type YamlFile } from '../yaml/file.js';
import { errorInMerged, isKeys, itemsOf, type Keys, mergeKeys } from '../yaml/merge.js';
import type { Home } from './assignment.js';
import { locate, RUBRIC_FILE } from './locate.js';

const MAX_BASES = 8;

interface Layer extends Home {
  yaml: YamlFile<unknown>;
  keys: Keys;
}

export interface Rubric {
  /** As if it had all been written in one file, with no `extends`. Its errors name the real file and line. */
  yaml: YamlFile<unknown>;
  /** The assignment's own, then its base's, and so on. */
  homes: [Home, ...Home[]];
}

/** Reads the assignment.yaml in a folder, and lays it over all that it extends. */
export function readRubric(folder: string): Rubric {
  const own = readLayer(folder);
  const bases = basesOf(own, [own]);
  const homeOf = ({ yaml, keys, ...home }: Layer): Home => home;
  const homes: Rubric['homes'] = [homeOf(own), ...bases.map(homeOf)];
  if (bases.length === 0) return { yaml: own.yaml, homes };

  if (bases.some(({ goldens }) => realPath(goldens) === realPath(own.goldens))) {
    const cause = '"goldens" is the folder of the base’s goldens, which are inherited and never rewritten.';
    throw own.yaml.errorAt(['goldens'], `${cause} Name another folder, or leave the key out.`);
  }
  const layers = [own, ...bases];
  const value = layers.reduceRight<Keys>(layOver, {});
  const errorAt: Rubric['yaml']['errorAt'] = (path, message) => {
    const files = layers.map(({ yaml }) => yaml);
    return errorInMerged(files, value, path, message) ?? own.yaml.errorAt([], message);
  };
  return { yaml: { value, errorAt, document: () => documentOf(value) }, homes };
}

function readLayer(folder: string): Layer {
  const yaml = readUnchecked(join(folder, RUBRIC_FILE), { isCached: true });
  const keys = isKeys(yaml.value) ? yaml.value : {};
  const place = (path: unknown) => (typeof path === 'string' ? resolve(folder, path) : undefined);
  const goldens = place(keys.goldens) ?? join(folder, 'golden');
  return {
    folder,
    goldens,
    reference: place(keys.reference || undefined),
    allowed: place(keys.allowed || undefined),
    yaml,
    keys,
  };
}

function basesOf({ folder, yaml, keys }: Layer, above: Layer[]): Layer[] {
  if (keys.extends === undefined) return [];
  const refuse = (message: string) => yaml.errorAt(['extends'], `"extends": ${message}`);
  if (typeof keys.extends !== 'string' || keys.extends === '') {
    throw refuse('expected the name of one built-in assignment, or the path of one from this file.');
  }
  const found = locate(keys.extends, folder, refuse);
  if (above.some((layer) => realPath(layer.folder) === realPath(found))) {
    const circle = [...above.map((layer) => layer.folder), found].join(' extends ');
    throw refuse(`this goes round in a circle: ${circle}. Name another base, or remove the key.`);
  }
  if (above.length > MAX_BASES) {
    throw refuse(`a chain may have at most ${MAX_BASES} bases. Extend one that is nearer to its start.`);
  }
  const base = readLayer(found);
  if (!isKeys(base.yaml.value)) throw base.yaml.errorAt([], 'the file: expected keys with values.');
  return [base, ...basesOf(base, [...above, base])];
}

function layOver(base: Keys, { yaml, keys: { extends: named, ...own } }: Layer): Keys {
  if (named === undefined) return own;
  refuseMovedChecks(base, own, yaml);
  const merged = mergeKeys(base, own);
  if (Array.isArray(base.provides) && Array.isArray(own.provides)) {
    merged.provides = [...new Set([...base.provides, ...own.provides])];
  }
  // Whoever adds a check or a stage need not add up the points again.
  for (const stage of itemsOf(merged.stages)) {
    const given = itemsOf(own.stages).find(({ id }) => id === stage.id);
    if (given?.points === undefined && itemsOf(given?.checks).length > 0) stage.points = pointsOf(stage.checks);
  }
  return { ...merged, points: own.points ?? pointsOf(merged.stages) };
}

/** It would be found later as a check that is there twice, but perhaps at the base's line. */
function refuseMovedChecks(base: Keys, own: Keys, { errorAt }: YamlFile<unknown>): void {
  for (const [stageAt, stage] of itemsOf(own.stages).entries()) {
    for (const [checkAt, { id }] of itemsOf(stage.checks).entries()) {
      const home = itemsOf(base.stages).find(({ checks }) => itemsOf(checks).some((check) => check.id === id));
      if (!home || home.id === stage.id) continue;
      const cause = `the base has the check "${id}" in its stage "${home.id}".`;
      throw errorAt(['stages', stageAt, 'checks', checkAt], `${cause} Change it there, or give this one another id.`);
    }
  }
}

/** What is no fit number counts as 0 here, so that the schema refuses it alone, at its own line. */
const pointsOf = (list: unknown): string =>
  `${round(sum(itemsOf(list).map(({ points }) => Math.max(0, Number(points) || 0))))}`;

const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
