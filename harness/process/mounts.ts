import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from './find-program.js';
import type { Launch } from './launch.js';
import { nobodyCanEnter } from './nobody.js';

export type Mount =
  | { kind: 'read' | 'write' | 'hide-folder' | 'hide-file'; path: string }
  | { kind: 'link'; path: string; target: string };

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies|terminfo|clang)$/;

let systemMounts: Mount[] | undefined;

/** What the sandbox shows of the machine. A deeper path comes later, so that it wins over the folder around it. */
export function mountsFor({ visible, hidden, writable }: Launch, asNobody: boolean): Mount[] {
  systemMounts ??= findSystemMounts();
  const system = systemMounts.map((mount) => mount.path);
  const shown = [...new Set(visible)];
  const masked = [...new Set(hidden.filter(existsSync).map((path) => realpathSync(path)))].filter(
    (path) => !shown.includes(path) && [...system, ...shown].some((root) => isInside(path, root)),
  );
  const outermost = masked.filter((path) => !masked.some((other) => other !== path && isInside(path, other)));
  const isShownAlready = (path: string) =>
    [...system, ...shown.filter((other) => other !== path)].some((root) => isInside(path, root)) &&
    !masked.some((mask) => isInside(path, mask));
  const own: Mount[] = [
    ...shown.filter((path) => !isShownAlready(path)).flatMap((path) => readable(path, asNobody)),
    ...outermost.map((path): Mount => ({ kind: statSync(path).isFile() ? 'hide-file' : 'hide-folder', path })),
    ...(writable ? [{ kind: 'write' as const, path: writable }] : []),
  ];
  return [...systemMounts, ...own].sort((a, b) => a.path.length - b.path.length);
}

/** A folder that only root may enter is shown entry by entry. */
function readable(path: string, asNobody: boolean): Mount[] {
  if (!asNobody || !statSync(path).isDirectory() || nobodyCanEnter(path)) return [{ kind: 'read', path }];
  return [{ kind: 'hide-folder', path }, ...readdirSync(path).map((name) => asItIs(join(path, name)))];
}

const asItIs = (path: string): Mount =>
  lstatSync(path).isSymbolicLink() ? { kind: 'link', path, target: readlinkSync(path) } : { kind: 'read', path };

function findSystemMounts(): Mount[] {
  const settings = readdirSync('/etc').filter((name) => SYSTEM_SETTINGS.test(name));
  return [...SYSTEM_FOLDERS, ...settings.map((name) => `/etc/${name}`)].filter(existsSync).map(asItIs);
}
