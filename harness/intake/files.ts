import { SubmissionError } from '../errors.js';

/** `path` is relative and uses `/`. */
export interface SubmittedFile {
  path: string;
  bytes: Uint8Array;
}

export interface IntakeLimits {
  entries: number;
  megabytes: number;
}

const SUBMISSION_LIMITS: IntakeLimits = { entries: 2000, megabytes: 50 };
const MAX_FOLDER_DEPTH = 16;
export const MAX_ARCHIVE_DEPTH = 3;
const MAX_NAME_BYTES = 255;

const SYSTEM_CLUTTER = /(^|\/)(__MACOSX(\/|$)|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const TOOL_CLUTTER =
  /(^|\/)(\.[^/]+|node_modules|__pycache__|venv|CMakeFiles|cmake-build-[^/]*|nbproject|[^/]+\.(xcodeproj|dSYM))(\/|$)|(^|\/)(Debug|Release|x64|ipch)\/|(~|\.(class|o|obj|exe|pdb|ilk|sdf|suo|pyc|ctxt|iml|bak|swp))$/i;

/** What macOS and Windows add unasked. It never counts against a student. */
export const isSystemClutter = (path: string): boolean => SYSTEM_CLUTTER.test(path);

/** What editors and compilers leave behind. It is never read. */
export const isClutter = (path: string): boolean => isSystemClutter(path) || TOOL_CLUTTER.test(path);

/** An entry's name as a path that stays inside its folder. */
export function safePath(name: string, container: string): string {
  const slashed = name.replaceAll('\\', '/').normalize('NFC');
  const parts = slashed.split('/').filter((part) => part !== '' && part !== '.');
  const refuse = (cause: string) => new SubmissionError(`${container} holds "${name.slice(0, 200)}", ${cause}`);
  if (/^\/|^[a-z]:\/|\0/i.test(slashed) || parts.includes('..')) {
    throw refuse('a path that leads out of its folder. Make the archive again from the source file itself.');
  }
  if (parts.length > MAX_FOLDER_DEPTH) throw refuse(`which is more than ${MAX_FOLDER_DEPTH} folders deep. Move it up.`);
  if (parts.some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES))
    throw refuse('whose name is too long. Shorten it.');
  return parts.join('/');
}

export const linkError = (container: string, path: string): SubmissionError =>
  new SubmissionError(`${container} holds "${path}", which is a link and not a file. Hand in the file itself.`);

/** Counts what is really unpacked, through all levels, since an archive's own figures can lie. */
export class Budget {
  #entries = 0;
  #bytes = 0;

  constructor(
    private readonly name: string,
    private readonly limits: IntakeLimits = SUBMISSION_LIMITS,
  ) {}

  get bytesLeft(): number {
    return this.limits.megabytes * 1024 * 1024 - this.#bytes;
  }

  addEntry(): void {
    if (++this.#entries > this.limits.entries) throw this.#tooMuch(`${this.limits.entries} files`);
  }

  addBytes(count: number): void {
    this.#bytes += count;
    if (this.bytesLeft < 0) throw this.tooLarge();
  }

  tooLarge(): SubmissionError {
    return this.#tooMuch(`${this.limits.megabytes} MB`);
  }

  #tooMuch(limit: string): SubmissionError {
    return new SubmissionError(
      `${this.name} holds more than ${limit}, which is the limit. Keep only the source files.`,
    );
  }
}
