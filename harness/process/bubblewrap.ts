import { type Caps, COMMON_ENV, type Launch, type Sandbox } from './launch.js';
import { type Mount, mountsFor } from './mounts.js';
import { giveToNobody, NOBODY, nobodyCanReach } from './nobody.js';

const MB = 1024 * 1024;
const SCRATCH = '/tmp/scratch';
// The first stage needs some folder that exists everywhere and that the second stage never reads.
const STAGE = '/sys';

// Without --new-session the whole sandbox stays in one process group, which a single kill ends.
const ISOLATION =
  '--unshare-all --unshare-user --disable-userns --die-with-parent --cap-drop ALL --uid 1000 --gid 1000';

export function bubblewrap(bwrap: string): Sandbox {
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
    adopt(folder) {
      if (isRoot) giveToNobody(folder);
    },
    prepare(launch) {
      const { mounts, staged } = layouts.get(launch.visible) ?? layOut(launch);
      const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: SCRATCH, ...COMMON_ENV, ...launch.env };
      const sourceOf = (path: string) => (staged.includes(path) ? `${STAGE}/${staged.indexOf(path)}` : path);
      const command = [sourceOf(bwrap), ...confine(launch, mounts, sourceOf)];
      if (staged.length === 0) return { command, env, cwd: '/', user: isRoot ? NOBODY : undefined };
      return { command: [bwrap, ...stageForNobody(staged), ...command], env, cwd: '/' };
    },
  };
}

function confine({ command, caps, cwd, data }: Launch, mounts: Mount[], sourceOf: (path: string) => string): string[] {
  const mount = (one: Mount): string[] => {
    if (one.kind === 'link') return ['--symlink', one.target, one.path];
    if (one.kind === 'hide-folder') return ['--tmpfs', one.path];
    if (one.kind === 'hide-file') return ['--ro-bind', '/dev/null', one.path];
    return [one.kind === 'write' ? '--bind' : '--ro-bind', sourceOf(one.path), one.path];
  };
  const masks = mounts.filter(({ kind }) => kind === 'hide-folder').map(({ path }) => path);
  return [
    ...ISOLATION.split(' '),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...['--size', bytes(caps.scratchMb), '--tmpfs', '/tmp', '--dir', SCRATCH],
    ...mounts.flatMap(mount),
    ...[...masks, '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', cwd ?? SCRATCH],
    ...['prlimit', ...limitFlags(caps)],
    // From here on stderr is the program's, so that what arrives on the real one is the sandbox's own complaint.
    ...['sh', '-c', `${data ? 'cp -R "$0"/. . && ' : ''}exec "$@" 2>&1`, data ?? 'sh', ...command],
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

const limitFlags = (caps: Caps): string[] => [
  `--${caps.memoryKind === 'addresses' ? 'as' : 'data'}=${bytes(caps.memoryMb)}`,
  `--nproc=${Math.ceil(caps.processes)}`,
  `--fsize=${bytes(caps.fileMb)}`,
  // With the soft limit below the hard one, the signal says why the program died.
  `--cpu=${Math.ceil(caps.cpuSeconds)}:${Math.ceil(caps.cpuSeconds) + 1}`,
  '--core=0',
  '--nofile=256',
];

const bytes = (megabytes: number): string => `${Math.ceil(megabytes * MB)}`;
