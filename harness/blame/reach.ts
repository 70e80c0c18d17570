import { posix } from 'node:path';
import { allCodeOf, type SourceFile } from '../intake/language.js';

/** What a program can ask of its machine, and may not get here. The words continue "The program". */
const REQUESTS: [RegExp, string][] = [
  [/\bsetlocale\b|\blocale\s*[({]|\bimbue\b/, 'asks for a locale, which this machine may lack'],
  [
    /\b(popen|execl?v?p?|subprocess|ProcessBuilder|getRuntime|execSync|spawnSync)\b/,
    'starts a command, which this machine may lack',
  ],
  [/\b(getenv|environ|process\.env)\b/, 'reads a setting from its environment, which is empty here'],
  [/\b(getlogin|getpw(uid|nam)|cuserid|userInfo)\b/, 'asks for its user’s name, and has none here'],
  [/\bAudioSystem\b/, 'plays sound, and has no device for it here'],
  [/\b(socket|urllib|urlopen|HttpClient|openConnection|fetch)\b/i, 'uses the network, and has none here'],
  [/\b(isatty|isTTY|ioctl|get_terminal_size|getpass)\b/, 'asks for a terminal, and has none here'],
  [
    /\bexcept\s+\(?(Import|ModuleNotFound)Error|\b(version_info|import\.meta\.main)\b/,
    'looks for a module or a version that this machine may lack',
  ],
];

const OPENS_FILES = /\b(f?open(_s)?|freopen|i?fstream|File\w*|Paths?|readFileSync)\b/;
const FILE_NAME = /(?<!include[ \t]*)["']((?:[\w:. -]*[\\/]+)*[\w -]+\.[a-z]{2,4})["']/gi;

/**
 * A program may notice that the machine lacks something, and stop or carry on without a word that samplerun knows.
 * `files` are those that it has in its folder.
 */
export function unmetRequest(sources: SourceFile[], files: string[]): string | undefined {
  const code = allCodeOf(sources);
  const given = new Set(
    [...files, ...sources.map(({ path }) => path)].map((path) => posix.normalize(path).toLowerCase()),
  );
  const named = sources.flatMap(({ text }) => [...text.matchAll(FILE_NAME)].map(([, name = '']) => name));
  const missing = named.find((name) => !given.has(posix.normalize(name.replace(/\\+/g, '/')).toLowerCase()));
  if (missing && OPENS_FILES.test(code)) return `opens ${missing}, which is not in its folder here`;
  if (sources.some(({ text }) => /\/dev\/(tty|stdout|stderr)|"CON(IN\$|OUT\$)?"/.test(text)))
    return 'needs a terminal or a screen, and has none here';
  return REQUESTS.find(([request]) => request.test(code))?.[1];
}
