import { type Assignment, allScenarios } from '../assignment/assignment.js';
import type { SourceFile } from '../intake/language.js';
import { UNCHANGED } from '../judge/board/compare.js';
import type { FirstFault } from '../model/first-fault.js';
import type { Diagnosis, Result } from '../model/result.js';
import { outputsOf } from '../model/transcript.js';
import { readableLines } from '../text/screen.js';
import { type OwnLine, remarkOn } from './places.js';

export interface Signs {
  assignment: Assignment;
  result: Result;
  fault: FirstFault;
  sources: SourceFile[];
}

/** Slips that show in the behaviour. Each says whether the evidence plainly fits it, or at which line. */
const HINTS: [message: string, fits: (signs: Signs) => boolean | OwnLine | undefined][] = [
  [
    'This reads the newline that is left from the line before. Put a space before %c, as in " %c".',
    (signs) => asksTwiceInOneTurn(signs) && lineWith(signs, /\bscanf(_s)?\s*\(\s*"%c/),
  ],
  [
    'This reads the newline that the read before it left, and so gets an empty line. Read past that newline first.',
    (signs) => {
      const word = lineWith(signs, /\.next(Int|Double|Long|Float)?\(\)|\bcin\s*>>|\bscanf\s*\(\s*"[^"]*%\w+"/);
      const skips = lineWith(
        signs,
        /^\s*(\w+\.nextLine|getchar|cin\.get)\(\);|\.ignore\(|\bws\b|%\*|'\\n'\s*[)&]|fflush\(stdin|new Scanner.*\.next/,
      );
      const line = lineWith(signs, /[=(]\s*\w+\.nextLine\(\)|\bgetline\s*\(\s*(std::)?cin|\bfgets\s*\(.*stdin/);
      const isOneScanner =
        signs.sources.flatMap(({ text }) => text.match(/new (java\.util\.)?Scanner\(System/g) ?? []).length < 2;
      return !!word && !skips && isOneScanner && signs.fault.evidence.typed.length > 0 && skipsAQuestion(signs) && line;
    },
  ],
  [
    'The board is the same after every move. Check that a move changes the very variables that the board prints.',
    ({ fault: { stage, evidence } }) => evidence.reason === UNCHANGED && stage.points === 0,
  ],
  [
    'The same input works in lower case. Turn what is typed into one case before you test it.',
    ({ assignment, fault: { stage, evidence } }) => {
      const last = evidence.typed.at(-1) ?? '';
      const typedElsewhere = assignment.scenarios.flatMap(({ hidden, steps }) =>
        hidden ? [] : steps.map(({ typed }) => typed),
      );
      const failing = stage.checks.flatMap(
        (check) => (check.verdict === 'failed' ? check.evidence?.typed.slice(-1) : []) ?? [],
      );
      const isUpper = (line: string) => line !== line.toLowerCase();
      return stage.points > 0 && failing.every(isUpper) && isUpper(last) && typedElsewhere.includes(last.toLowerCase());
    },
  ],
];

export function hintFor(signs: Signs): Diagnosis['hint'] {
  for (const [message, fits] of HINTS) {
    const fit = fits(signs);
    if (fit) return fit === true ? { message } : remarkOn(fit, message);
  }
}

/** A compiler notices a missing semicolon only in what follows, and may then name another fault. */
export function missingSemicolon({ source, line }: OwnLine): Diagnosis['hint'] {
  if (!/^(c|cpp|java)$/.test(source.language)) return undefined;
  const lines = source.text.split('\n').map((text) => text.replace(/\/\/.*/, '').trim());
  const above = lines.findLastIndex((text, at) => at < line - 1 && text !== '');
  const isOpen = (at: number) => {
    const [text = '', next = ''] = [lines[at], lines.slice(at + 1).find(Boolean)];
    const isBalanced = text.split('(').length === text.split(')').length;
    const isStatement = /^(?!(if|else|for|while|switch|do)\b)\w.*[=(]/.test(text) && /[\w)"'\]]$/.test(text);
    return isStatement && isBalanced && /^[\w*}]/.test(next);
  };
  const open = [above, line - 1].find(isOpen);
  return open === undefined
    ? undefined
    : remarkOn({ source, line: open + 1 }, 'This line has no semicolon at its end.');
}

function lineWith({ sources }: Signs, pattern: RegExp): OwnLine | undefined {
  const isIn = (text: string) => pattern.test(text.slice(0, 500).replace(/\/\/.*/, ''));
  const places = sources.map((source) => ({ source, line: source.text.split('\n').findIndex(isIn) + 1 }));
  return places.find(({ line }) => line > 0);
}

const runOf = ({ result, fault }: Signs) =>
  result.scenarios.find(({ id }) => id === fault.evidence.scenario)?.transcript;

/** It has gone round its loop without waiting. */
function asksTwiceInOneTurn(signs: Signs): boolean {
  const run = runOf(signs);
  const prompt = readableLines(run?.opening ?? '')
    .at(-1)
    ?.replace(/^[\W\d]+/, '')
    .split(/\d/)[0]
    ?.trim();
  return !!run && !!prompt && run.turns.some(({ output }) => output.split(prompt).length > 2);
}

/** It has printed on after a question, on the same line, where a terminal would show what was typed. */
function skipsAQuestion(signs: Signs): boolean {
  const run = runOf(signs);
  const golden = allScenarios(signs.assignment).find(({ id }) => id === signs.fault.evidence.scenario)?.golden;
  const questionsIn = (output = '') => output.match(/[:?>] /g)?.length ?? 0;
  const isAhead = (output: string, at: number) => questionsIn(output) > questionsIn(golden && outputsOf(golden)[at]);
  return !!run && (outputsOf(run).some((output, at) => at > 0 && isAhead(output, at)) || !!signs.fault.broken);
}
