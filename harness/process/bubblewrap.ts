import { NAME_FIRST_PROCESS, reachInside, SCRATCH, WAIT_TO_BE_HELD } from './inside.js';
import { type Caps, COMMON_ENV, type Launch, type Sandbox } from './launch.js';
import { type Mount, mountsFor } from './mounts.js';
import { giveToNobody, NOBODY, nobodyCanReach } from './nobody.js';

const MB = 1024 * 1024;
// The first stage needs some folder that exists everywhere and that the second stage never reads.
const STAGE = '/sys';

// Without --new-session the whole sandbox stays in one process group, which a single kill ends. bubblewrap does not
// wait for a first process of its own, which in a container with no init would stay behind dead. It waits for our shell.
const ISOLATION = '--unshare-all --unshare-user --as-pid-1 --die-with-parent --cap-drop ALL --uid 1000 --gid 1000';

// Fewer than --dev gives. Every mount is paid for at each start.
const DEVICES = [
  ...['null', 'zero', 'random', 'urandom'].flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
  ...['stdin', 'stdout', 'stderr'].flatMap((name, fd) => ['--symlink', `/proc/self/fd/${fd}`, `/dev/${name}`]),
  ...['--symlink', '/proc/self/fd', '/dev/fd'],
  // Semaphores and shared memory are files here, and count as written files do.
  ...['--symlink', '/tmp', '/dev/shm'],
];

/** What a bubblewrap can do. They are to be tried in this order: 0.8 and later, 0.7, and those before. */
export const GENERATIONS = [
  { capsScratch: true, barsNamespaces: true },
  { capsScratch: true, barsNamespaces: false },
  { capsScratch: false, barsNamespaces: false },
];
type Generation = (typeof GENERATIONS)[number];

function gapsOf({ capsScratch, barsNamespaces }: Generation): string | undefined {
  if (barsNamespaces) return undefined;
  const scratch = capsScratch ? '' : 'cannot cap the total size of written files (scratch-mb), and ';
  return `This bubblewrap ${scratch}cannot keep a program from making namespaces of its own. Version 0.8 can.`;
}

export function bubblewrap(bwrap: string, generation: Generation): Sandbox {
  // The kernel lets root past the cap on processes whatever it is called inside, so root hands over to nobody.
  const isRoot = process.getuid?.() === 0;
  // All scenarios of a program share its list of visible paths, and so its mounts.
  const layouts = new WeakMap<Launch['visible'], { mounts: Mount[]; staged: string[] }>();
  const layOut = (launch: Launch) => {
    const mounts = mountsFor(launch, isRoot);
    const sources = mounts.filter(({ kind }) => kind === 'read' || kind === 'write').map(({ path }) => path);
    const layout = { mounts, staged: isRoot ? [...sources, bwrap].filter((path) => !nobodyCanReach(path)) : [] };
    layouts.set(launch.visible, layout);
    return layout;
  };
  return {
    name: 'bubblewrap',
    gaps: gapsOf(generation),
    adopt(folder) {
      if (isRoot) giveToNobody(folder);
    },
    prepare(launch) {
      const { mounts, staged } = layouts.get(launch.visible) ?? layOut(launch);
      const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: SCRATCH, ...COMMON_ENV, ...launch.env };
      const sourceOf = (path: string) => (staged.includes(path) ? `${STAGE}/${staged.indexOf(path)}` : path);
      const command = [sourceOf(bwrap), ...confine(launch, generation, mounts, sourceOf)];
      const spawn = { env, cwd: '/', ...reachInside(launch.keep ?? false) };
      if (staged.length === 0) return { ...spawn, command, user: isRoot ? NOBODY : undefined };
      return { ...spawn, command: [bwrap, ...stageForNobody(staged), ...command] };
    },
  };
}

function flagsOf(mount: Mount, sourceOf: (path: string) => string): string[] {
  if (mount.kind === 'link') return ['--symlink', mount.target, mount.path];
  if (mount.kind === 'hide-folder') return ['--tmpfs', mount.path];
  if (mount.kind === 'hide-file') return ['--ro-bind', '/dev/null', mount.path];
  return [mount.kind === 'write' ? '--bind' : '--ro-bind', sourceOf(mount.path), mount.path];
}

function confine(
  launch: Launch,
  generation: Generation,
  mounts: Mount[],
  sourceOf: (path: string) => string,
): string[] {
  const { command, caps, cwd, data, keep } = launch;
  const masks = mounts.filter(({ kind }) => kind === 'hide-folder').map(({ path }) => path);
  const script = [...(keep ? WAIT_TO_BE_HELD : []), ...(data ? ['cp -R "$0"/. .'] : []), ...ulimits(caps)];
  return [
    ...ISOLATION.split(' '),
    ...(generation.barsNamespaces ? ['--disable-userns'] : []),
    ...NAME_FIRST_PROCESS,
    ...['--proc', '/proc', ...DEVICES],
    ...(generation.capsScratch ? ['--size', `${Math.ceil(caps.scratchMb * MB)}`] : []),
    ...['--tmpfs', '/tmp', '--dir', SCRATCH],
    ...mounts.flatMap((mount) => flagsOf(mount, sourceOf)),
    ...[...masks, '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', cwd ?? SCRATCH],
    // From here on stderr is the program's, so that what arrives on the real one is the sandbox's own complaint.
    // The program is not the first process, since most signals leave that one alone.
    ...['sh', '-c', [...script, '(exec "$@" 2>&1); exit $?'].join(' && '), data ?? 'sh', ...command],
  ];
}

/** Nobody cannot reach a toolchain in /root. Root shows it at another path, gives up being root, and only then confines. */
const stageForNobody = (paths: string[]): string[] => [
  ...['--dev-bind', '/', '/', '--die-with-parent', '--tmpfs', STAGE],
  ...paths.flatMap((path, index) => ['--bind', path, `${STAGE}/${index}`]),
  ...['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
  ...['setpriv', '--reuid', `${NOBODY}`, '--regid', `${NOBODY}`, '--clear-groups'],
  ...['--inh-caps', '-all', '--ambient-caps', '-all'],
];

/** The shell counts memory in kilobytes and files in blocks of 512 bytes. */
const ulimits = (caps: Caps): string[] => [
  ...(caps.memoryKind === 'watched'
    ? []
    : [`ulimit -${caps.memoryKind === 'addresses' ? 'v' : 'd'} ${Math.ceil(caps.memoryMb * 1024)}`]),
  // bash calls it -u, and dash -p.
  `{ ulimit -u ${Math.ceil(caps.processes)} 2>&- || ulimit -p ${Math.ceil(caps.processes)}; }`,
  `ulimit -f ${Math.ceil(caps.fileMb * 2048)}`,
  // With the soft limit below the hard one, the signal says why the program died.
  `ulimit -t ${Math.ceil(caps.cpuSeconds) + 1}`,
  `ulimit -St ${Math.ceil(caps.cpuSeconds)}`,
  'ulimit -c 0',
  'ulimit -n 256',
];
