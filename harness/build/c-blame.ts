import type { SubmittedFile } from '../intake/files.js';
import { codeOf, hasPairedBraces } from '../intake/language.js';
import type { Diagnostic } from '../model/result.js';
import type { Finished } from '../process/run.js';
import { readText } from '../text/encoding.js';
import { anyOf } from '../text/patterns.js';
import { CLASH, MISUSE, NO_MEMBER, NOT_LINKED, SYNTAX, UNDECLARED } from './c-messages.js';
import {
  couldBeStandard,
  foreignHeaders,
  isDeclaredBy,
  isInline,
  isSlipForFirstCall,
  isSlipForOwnName,
} from './c-names.js';
import { isSameFile } from './c-source.js';
import { diagnosticOn, withoutOurs } from './diagnostics.js';
import { lackingInBuild } from './lacking.js';
import { isExhausted, type Job } from './language.js';

// Students with the same caveat share one question, so a caveat names the cause and nothing of the one program.
const UNCLEAR = 'The program does not build here, and it may build with the student’s own compiler.';
const NEWER = 'The program may need a newer standard of C or C++, or an extension, that this compiler lacks.';
const WINDOWS = 'The program uses functions that only Windows has.';
const ONLY_THERE = 'The program makes a call that Visual Studio may accept, and this compiler does not.';
const LIMIT = 'The build went past a limit of time, memory or size, which the student’s own machine may not have.';
const CRASH = 'The compiler itself crashed on the program.';
const BY_PROJECT = 'The program uses a name that its project file may define, and samplerun builds without that file.';
const lacking = (name: string) => `The program uses ${name}, which may be at hand on the student’s own machine.`;

const COMPILER_CRASH = /internal compiler error|PLEASE submit a bug report|frontend command failed/;
const PROJECT_FILE = /(CMakeLists\.txt|tasks\.json|\.(vcxproj|cbp|dev|pbxproj))$/i;
const WINDOWS_HEADER = /^(windows|conio|tchar|stdafx|pch)\.h$/;
// This only puts their users under one question. A function that it misses goes to review under its own name.
const WINDOWS_FUNCTION = /^(?:[a-z]+_s|_?(?:itoa|str(?:rev|lwr|upr|icmp|cmpi)))$/;
/** There an exception takes a message, a reference takes a temporary, a path is wide, and a size_t is a long long. */
const VISUAL_STUDIO = anyOf(
  /\bstd::exception::exception\(|(initialization of|to) '(std::)?exception'/,
  /expects an lvalue|\bwchar_t\b|\bsize_t\b.*\blong long\b|\blong long\b.*\bsize_t\b/,
);
/** To a compiler that lacks them, these are syntax errors. Names with a leading underscore are the compilers' own. */
const LATER_SYNTAX = anyOf(
  /\b_[_A-Z]\w+|\[\[|\.\.\.\s*\[|\^\^|\^\s*[({]|\bfor\s+each\b|#\s*(embed|elifn?def|import)\b/,
  /^\s*(export\s+)?(import|module)\s+[\w<:]+>?\s*;|[(,]\s*this\s+\w|\benum\b[\w\s]*:|\bdelete\s*\(\s*\)|\[\s*\]\s*\(.*\bstatic\b/,
  /\b(consteval|constexpr|constinit|concept|requires|co_\w+|typeof\w*|contract_assert|template\s+for)\b|\bauto\s*[({]/,
);

/**
 * Why a failed build may not be the student's fault. There is no caveat only where the first error is of a kind that
 * is known to be the program's own, so a message that nobody foresaw goes to review.
 */
export function caveatAboutBuild(job: Job, failure: Finished): string | undefined {
  const lines = withoutOurs(failure.output.replace(/[‘’`]/g, "'").split('\n'));
  const [first, second] = lines.flatMap((line, at) => (diagnosticOn(line) ? [at] : []));
  const error = diagnosticOn(lines[first ?? -1] ?? '');
  const caveat = error ? aboutError(job, error, lines.slice(first, second)) : aboutLink(job, lines);
  if (!caveat) return undefined;
  if (COMPILER_CRASH.test(failure.output)) return CRASH;
  const isStopped = failure.signal || isExhausted(failure) || /Killed signal|limit exceeded/.test(failure.output);
  return isStopped ? LIMIT : caveat;
}

/** `report` is the error with its quoted source and its notes. */
function aboutError(job: Job, { file, line, message }: Diagnostic, report: string[]): string | undefined {
  const sources = [job.main, ...job.companions, ...job.provided];
  const sourceAt = (named: string) => sources.find(({ path }) => isSameFile(named, path));
  const source = sourceAt(file);
  if (!source) return UNCLEAR;
  if (/No such file|file not found/.test(message)) return lackingInBuild(report.join('\n')) && UNCLEAR;
  if (LATER_SYNTAX.test(codeOf(source).split('\n')[line - 1] ?? '')) return NEWER;

  const member = firstGroups(NO_MEMBER, message);
  if (member) return aboutMember(job, member.owner ?? '', member.name ?? '');
  const undeclared = firstGroups(UNDECLARED, message)?.name;
  if (undeclared) return aboutUndeclared(job, undeclared, report.join('\n'));
  if (SYNTAX.test(message)) return undefined;
  // gcc takes a function inside another, and clang does not. More often a closing brace is missing.
  if (/function.definition is not allowed here/.test(message))
    return hasPairedBraces(codeOf(source)) ? NEWER : undefined;

  const noted = report.flatMap((one) => /^(.+?):\d+:(?:\d+:)? note: /.exec(one)?.[1] ?? []);
  const involvesSystem = noted.some((named) => !sourceAt(named));
  if (CLASH.test(message)) return involvesSystem ? UNCLEAR : undefined;
  if (MISUSE.test(message) && VISUAL_STUDIO.test(messagesIn(report))) return ONLY_THERE;
  // Otherwise the standard library takes the same arguments everywhere. Those of a system, such as mkdir, do not.
  if (MISUSE.test(message)) return involvesSystem && foreignHeaders(job).length > 0 ? UNCLEAR : undefined;
  return UNCLEAR;
}

/** The error itself, and clang's notes on why no function fits. The list of all that the library offers is left out. */
const messagesIn = ([error = '', ...rest]: string[]): string =>
  [error, ...rest.filter((line) => /not viable: expects an lvalue|deduced conflicting types/.test(line))].join('\n');

function aboutMember(job: Job, owner: string, name: string): string | undefined {
  const [outermost = ''] = /\w+/.exec(owner.replace(/\b(const|class|struct|union|enum)\b/g, '')) ?? [];
  if (outermost === 'std') return lacking(owner === 'std' ? `std::${name}` : `the standard library’s ${name}`);
  const definition = `\\b(?:class|struct|union|enum|namespace)\\s+${outermost}\\s*(?:final\\s*)?[{:]|\\}\\s*${outermost}\\s*;`;
  return new RegExp(definition).test(job.code) ? undefined : lacking(name);
}

function aboutUndeclared(job: Job, name: string, report: string): string | undefined {
  // The name is there, and the program left out its "std::".
  if (report.includes(`did you mean 'std::${name}'`)) return undefined;
  if (isDeclaredBy(job, name) || isSlipForOwnName(job, name)) return undefined;
  const isSetByProject = ({ path, bytes }: SubmittedFile) =>
    PROJECT_FILE.test(path) && new RegExp(`(?:\\b|-D)${name}\\b`).test(readText(bytes));
  if (/^[A-Z]/.test(name) && job.files.some(isSetByProject)) return BY_PROJECT;
  // One library's header brings in another that ours does not.
  if (/is defined in header/.test(report)) return lacking(name);
  const isVariable = /^[a-z]/.test(name) && !couldBeStandard(job, name) && !isTypeOrCall(job, name);
  if (isVariable) return undefined;
  return couldBeStandard(job, name) || foreignHeaders(job).length > 0 ? aboutOutsideName(job, name) : undefined;
}

function aboutLink(job: Job, lines: string[]): string | undefined {
  const symbols = lines.flatMap((line) => firstGroups(NOT_LINKED, line)?.name ?? []);
  if (symbols.length === 0) {
    const library = /(?:cannot find|library not found for|unable to find library) -l(\S+?):?(?:\s|$)/.exec(
      lines.join('\n'),
    );
    if (library) return lacking(`the library ${library[1]}`);
    return lines.some((line) => /multiple definition|duplicate symbol/.test(line)) ? undefined : UNCLEAR;
  }
  const isOwn = (symbol: string) => {
    const name = /\w+$/.exec(symbol)?.[0] ?? '';
    // Visual Studio has other names for where a program starts.
    if (name === 'main') return !/\b(w?WinMain|wmain)\b/.test(job.code);
    if (symbol.startsWith('std::') || WINDOWS_FUNCTION.test(name) || isInline(job, name)) return false;
    if (foreignHeaders(job).length === 0 && (!couldBeStandard(job, name) || isSlipForFirstCall(name))) return true;
    return (
      isDeclaredBy(job, name) || isSlipForOwnName(job, name) || new RegExp(`\\bclass\\s+${name}\\b`).test(job.code)
    );
  };
  // One function of its own that is missing would stop the build on any machine.
  return symbols.some(isOwn) ? undefined : aboutOutsideName(job, symbols.sort()[0] ?? '');
}

function aboutOutsideName(job: Job, name: string): string {
  const headers = foreignHeaders(job);
  const isOfWindows = WINDOWS_FUNCTION.test(name) || headers.some((header) => WINDOWS_HEADER.test(header));
  return isOfWindows ? WINDOWS : lacking(name);
}

const isTypeOrCall = ({ code }: Job, name: string): boolean =>
  new RegExp(`\\b${name}(?:\\s*\\(|[ \\t]+\\w)`).test(code);

const firstGroups = (patterns: RegExp[], text: string) =>
  patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
