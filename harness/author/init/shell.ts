import { shellWords } from '../../text/shell.js';

/** One command of a pasted shell session. What it printed is on the lines from `from` up to `to`. */
export type Command = { from: number; to: number } & (
  | { does: 'run'; args: string[]; input?: { file: string } | { text: string }; isRedirected?: boolean }
  | { does: 'show-file'; file: string }
  | { does: 'show-exit-code' | 'other' }
);

const PROMPT = /^\s*((?:PS )?(?:\[.*\]|[A-Z]:\\[^>]*|\S*?(?: \S+?)??) ?[$%>#]) ?(\S.*)/;
const INTERPRETER = /^(java|python[\d.]*|py|node|tsx|ts-node)$/;
const OTHER = /^(make|gcc|g\+\+|clang(\+\+)?|cc|javac|tsc|ls|cd|rm|clear|chmod)$/;

/** The sample, cut at each command. What stands above the first is a run with no arguments. */
export function commandsIn(sample: string[], programName: string): Command[] {
  const first = sample.find(Boolean) ?? '';
  const found = sample.flatMap((line, at) => {
    const [, prompt = '', words = ''] = (line.length < 2000 && PROMPT.exec(line)) || [];
    // A program's own prompt often ends in ">", and someone may type "cat" or "./notes" at it.
    const isShell = /(?<!: ?)[$%]$|^(PS )?[A-Z]:\\/.test(prompt) || (prompt && first.trimStart().startsWith(prompt));
    const command = isShell && commandOf(words, programName);
    return command ? [{ ...command, from: at + 1, to: 0 }] : [];
  });
  const isSession = found[0]?.from === sample.indexOf(first) + 1 || !/[>#]/.test(PROMPT.exec(first)?.[1] ?? '');
  const all: Command[] = [{ does: 'run', args: [], from: 0, to: 0 }, ...(isSession ? found : [])];
  return all.map((command, at) => {
    const next = all[at + 1];
    return { ...command, to: next ? aboveLeadIn(sample, command.from, next.from - 1) : sample.length };
  });
}

/** A handout leads up to a command with a paragraph of its own, such as "And if the key is missing?" */
function aboveLeadIn(sample: string[], from: number, command: number): number {
  const last = sample.findLastIndex((line, at) => at < command && line !== '');
  const first = sample.findLastIndex((line, at) => at < last && line === '') + 1;
  return first >= from && (first === 0 || first > from) && /\w \w.*[:?]$/.test(sample[last] ?? '') ? first : command;
}

function commandOf(line: string, programName: string) {
  // Signs within quotes are an argument's own.
  const bare = line.replace(/"[^"]*"|'[^']*'/g, (quoted) => '_'.repeat(quoted.length));
  const start = Math.max(...[...bare.matchAll(/^|&&|;|\|/g)].map((sign) => sign.index + sign[0].length));
  const end = bare.slice(start).search(/[<>]|\s#|$/) + start;
  const [name = '', ...words] = shellWords(line.slice(start, end));
  const [firstWord = ''] = words;
  if (/^(cat|type|more|less)$/.test(name) && words.length === 1) return { does: 'show-file' as const, file: firstWord };
  if (name === 'echo' && /^(\$\?|%errorlevel%|\$lastexitcode)$/i.test(firstWord))
    return { does: 'show-exit-code' as const };

  const isProgram = /^\.[/\\]|\.exe$|^a\.out$/.test(name) || name === programName;
  const script = words.findIndex((word, at) => !word.startsWith('-') && !/^-(cp|classpath)$/.test(words[at - 1] ?? ''));
  if (!isProgram && !INTERPRETER.test(name) && `${name} ${words}` !== 'make run') {
    return OTHER.test(name) ? { does: 'other' as const } : undefined;
  }
  const [feeder, ...fed] = bare[start - 1] === '|' ? shellWords(line.slice(0, start - 1)) : [];
  const file =
    feeder === 'cat' ? fed[0] : bare.includes('<') ? shellWords(line.slice(bare.indexOf('<') + 1))[0] : undefined;
  const lineBreak = feeder === 'printf' || fed.includes('-n') ? '' : '\n';
  const text =
    feeder &&
    fed
      .filter((word) => word !== '-e' && word !== '-n')
      .join(' ')
      .replaceAll('\\n', '\n')
      .concat(lineBreak);
  return {
    does: 'run' as const,
    args: isProgram ? words : words.slice(script + 1),
    input: file ? { file } : text === undefined ? undefined : { text },
    isRedirected: bare.includes('>', start),
  };
}
