import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from harness/ or, bundled, from dist/. Both sit directly in the package. */
export const PACKAGE_ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/** A file that `npm run build` puts in dist/. */
export const builtFile = (...path: string[]): string => join(PACKAGE_ROOT, 'dist', ...path);

type Manifest = Record<'name' | 'version' | 'type' | 'license', string> & { dependencies: Record<string, string> };

export const readManifest = (): Manifest => JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

/** Changes with the harness's code, so that a class is graded again after an upgrade. */
export const harnessFingerprint = (): string =>
  existsSync(builtFile('fingerprint')) ? readFileSync(builtFile('fingerprint'), 'utf8') : readManifest().version;
