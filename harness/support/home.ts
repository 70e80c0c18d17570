import { homedir } from 'node:os';
import { dirname, isAbsolute } from 'node:path';

/** A container's user may have none. Node then throws, or HOME is empty, or Docker has set it to the root folder. */
export function homeFolder(): string | undefined {
  try {
    const home = homedir();
    return isAbsolute(home) && dirname(home) !== home ? home : undefined;
  } catch {
    return undefined;
  }
}
