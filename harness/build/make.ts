import { chmodSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, posix, sep } from 'node:path';
import { foldersAbove } from '../intake/project.js';
import { findProgram, installationOf } from '../process/find-program.js';
import type { Finished } from '../process/run.js';
import type { Job, Toolchain } from './language.js';

/** A compiler, with what each compilation and each link must get on top of the Makefile's own words. */
export interface Wrapped {
  names: string[];
  compiler: Toolchain;
  flags: string[];
  /** For a Makefile that names no standard, or one that the compiler lacks. */
  standards: Record<'usual' | 'newest', string[]>;
  language: string;
  linked: string[];
}

const MAKEFILE = /^(GNUmakefile|[Mm]akefile)$/;
const PART_OF_MAKEFILE = /(^|\/)(GNUmakefile|[Mm]akefile[^/]*)$|\.(mk|mak|make)$/;
/** A compiler with its folder, its target or its version: /usr/bin/gcc, x86_64-linux-gnu-g++, clang-17, gcc-$(V). */
const NAMED_COMPILER = new RegExp(
  [
    /(?<=[\s;&|(@=]-?)/,
    /(?:(?:\$[({]\w+[)}])?(?:\/[\w.@+-]+)*\/bin\/)?/,
    /(?:(?:x86_64|i686|aarch64|arm64)(?:-[\w.]+){1,3}-)?/,
    /(clang\+\+|clang|gcc|g\+\+|cc|c\+\+)/,
    /(?:(?:-mp)?-(?:\d[\d.]*|\$[({]\w+[)}]))?(?:\.exe)?(?=[\s;)]|$)/,
  ]
    .map(({ source }) => source)
    .join(''),
  'g',
);
const LINES_QUOTED = 3;
const LINE_LENGTH = 200;
const MARK = 'samplerun: built from the source that is graded';
// The sanitizers reserve more addresses than a program may have, so only our own flags, which follow, turn them on.
// -std=c11 hides functions that a Mac declares.
const OVERRULING = ['-fno-sanitize=all', '-D_DEFAULT_SOURCE'];

/** The project's own Makefile, or else the one nearest to the program's start. */
export function findMakefile({ files, root, start }: Job): string | undefined {
  const makefiles = files.map(({ path }) => path).filter((path) => MAKEFILE.test(posix.basename(path)));
  return [root, ...foldersAbove(start.path)].flatMap((folder) =>
    makefiles.filter((path) => posix.dirname(path) === folder),
  )[0];
}

/**
 * Runs a Makefile on a copy of the project, with compilers of ours first on its PATH. They mark what is compiled from the
 * program's start, hand over the first program that bears the mark, and then fail, so that make goes no further. So
 * nothing stale is graded, nor a test program, and a target that runs the program is never reached.
 * Returns nothing where there is no make.
 */
export async function runMake(
  job: Job,
  makefile: string,
  wrapped: Wrapped[],
  executable: string,
): Promise<Finished | undefined> {
  const make = process.platform === 'win32' ? undefined : findProgram('gmake', 'make');
  if (!make) return undefined;
  const tools = join(job.folder, '../make');
  const path = [process.env.PATH ?? [], '/usr/bin', '/bin'].flat().join(delimiter);
  useOurCompilers(job);
  job.write('../make/mark.h', `static const char samplerun_mark[] __attribute__((used)) = "${MARK}";\n`);
  job.write(`../out/${basename(executable)}`, '');
  chmodSync(executable, 0o755);
  const places = { path, start: join(job.folder, job.start.path), mark: join(tools, 'mark.h'), executable };
  for (const one of wrapped) {
    for (const name of one.names) {
      job.write(`../make/${name}`, wrapper(one, places));
      chmodSync(join(tools, name), 0o755);
    }
  }
  const visible = [...installationOf(make), ...wrapped.flatMap(({ compiler }) => compiler.visible)];
  const finished = await job.run(
    { path: '/bin/sh', version: '', visible },
    ['-c', 'exec "$@" </dev/null', 'sh', make, '-s', '-B', '-C', `./${posix.dirname(makefile)}`],
    {
      env: { PATH: tools + delimiter + path, CC: 'cc', CXX: 'c++', MAKEFLAGS: '' },
      cwd: undefined,
      data: job.folder,
      // One file, and no folder in which a Makefile could leave links or fill the disk.
      writable: executable,
    },
  );
  const isBuilt = !finished.stopped && statSync(executable, { throwIfNoEntry: false })?.size;
  return { ...finished, code: isBuilt ? 0 : finished.code || 1 };
}

/** Ours are found by their plain names, so the copy's makefiles get those. */
function useOurCompilers({ files, write }: Job): void {
  for (const { path, bytes } of files.filter((file) => PART_OF_MAKEFILE.test(file.path))) {
    // Latin-1 gives every other byte back as it was.
    write(path, Buffer.from(Buffer.from(bytes).toString('latin1').replace(NAMED_COMPILER, '$1'), 'latin1'));
  }
}

/** A sentence for a run of make that gave no program. It has no path that differs from run to run. */
export function whatMakeSaid({ folder }: Job, { output, stopped }: Finished): string {
  if (stopped) return `make was stopped for ${stopped === 'timeout' ? 'taking too long' : 'printing too much'}.`;
  const lines = output
    .replaceAll(dirname(folder) + sep, '')
    .split('\n')
    .map((line) =>
      line
        .replace(/^gmake\b/, 'make')
        .replace(/\p{Cc}/gu, ' ')
        .trim()
        .slice(0, LINE_LENGTH),
    )
    .filter(Boolean);
  return lines.length > 0 ? `make said: ${lines.slice(0, LINES_QUOTED).join(' / ')}` : 'make said nothing.';
}

const quoted = (...words: string[]): string => words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');

const wrapper = (
  { compiler, flags, standards, language, linked }: Wrapped,
  places: Record<'path' | 'start' | 'mark' | 'executable', string>,
): string => `#!/bin/sh
PATH=${quoted(places.path)}
output=a.out links=yes starts= last= is_newer=
for word; do
  shift
  case $word in
    -W[alp],*) ;;
    # These change nothing in the program, and each compiler knows only its own.
    -W* | -pedantic* | -stdlib=*) continue ;;
    -std=*)
      if ! ${quoted(compiler.path)} "$word" -E -x ${language} /dev/null >/dev/null 2>&1; then
        is_newer=yes
        continue
      fi ;;
  esac
  set -- "$@" "$word"
  case $last in -o) output=$word ;; esac
  case $word in
    -c | -S | -E | -M | -MM | -r | -shared | --version | -dump* | -print*) links= ;;
    -o?*) output=\${word#-o} ;;
    -* | *.o) ;;
    *) cmp -s "$word" ${quoted(places.start)} && starts=yes ;;
  esac
  last=$word
done
# An archive keeps no empty folder, such as obj/.
case $output in */*) mkdir -p "\${output%/*}" ;; esac
set -- "$@" ${quoted(...OVERRULING, ...flags)}
[ "$starts" ] && set -- "$@" -include ${quoted(places.mark)}
[ "$links" ] && set -- "$@" -x none ${quoted(...linked)}
compile() { ${quoted(compiler.path)} "$@"; }
[ "$is_newer" ] && set -- "$@" ${quoted(...standards.newest)}
# The student's compiler may start from another standard than ours does. Only the first try's errors are shown.
{ said=$(compile "$@" 2>&1 >&3); } 3>&1 || {
  compile "$@" ${quoted(...standards.usual)} 2>/dev/null || compile "$@" ${quoted(...standards.newest)} 2>/dev/null ||
    { printf '%s\\n' "$said" >&2; exit 1; }
  said=
}
[ -z "$said" ] || printf '%s\\n' "$said" >&2
[ "$links" ] || exit 0
grep -q ${quoted(MARK)} "$output" || exit 0
cat "$output" >${quoted(places.executable)}
exit 1
`;
