// The command line that confines one program: what it sees, where it may write, and who it runs as.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isWithin } from './tools.js';

export interface View {
  folder: string;
  readOnly: readonly string[];
  writable: readonly string[];
  hidden: readonly string[];
}

/** The user that a program runs as when root starts it, since the limit on processes does not bind root. */
export const NOBODY = 65534;
export const isRoot = (): boolean => process.getuid?.() === 0;
/** The most that a program can write to its folder, to /tmp, or to any one file. */
export const DISK_BYTES = 128 * 2 ** 20;

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** The parts of /etc that compilers and interpreters need. */
const SETTINGS = /^(ld[.-]|alternatives$|java|crypto-policies$|fonts$|python|perl$|php$|mono$|R$)/;
const ORIGINAL = '/.original';

interface Mount {
  at: string;
  args: string[];
}

function mountsOf({ folder, readOnly, writable, hidden }: View): { mounts: Mount[]; covers: string[] } {
  const system = SYSTEM.filter((path) => existsSync(path));
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? [join('/etc', name)] : []));
  const secrets = hidden.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const shown = [...new Set([...system, ...settings, ...readOnly.map((path) => resolve(path))])]
    .filter((path) => existsSync(path) && !links.includes(path))
    // Nothing can be mounted on a link, and the links in the system's folders are there already.
    .map((path) => (system.some((top) => isWithin(path, top)) ? realpathSync(path) : path))
    .filter((path) => !secrets.includes(realpathSync(path)));
  const covers = shown.flatMap((path) => {
    const real = realpathSync(path);
    return secrets.filter((secret) => isWithin(secret, real)).map((secret) => join(path, relative(real, secret)));
  });
  const isFolder = (path: string) => statSync(path).isDirectory();
  const scratch = (at: string) => ({ at, args: ['--perms', '0777', '--size', `${DISK_BYTES}`, '--tmpfs', at] });
  return {
    covers: covers.filter(isFolder),
    mounts: [
      scratch('/tmp'),
      scratch('/dev/shm'),
      scratch(folder),
      { at: ORIGINAL, args: ['--ro-bind', folder, ORIGINAL] },
      ...links.map((at) => ({ at, args: ['--symlink', readlinkSync(at), at] })),
      ...shown.map((at) => ({ at, args: ['--ro-bind', at, at] })),
      ...covers.map((at) => ({ at, args: isFolder(at) ? ['--tmpfs', at] : ['--ro-bind', '/dev/null', at] })),
      ...writable.map((at) => ({ at, args: ['--bind', at, at] })),
    ],
  };
}

/** The arguments of `bwrap`, up to the program's own command. It writes the id of its first process to descriptor 3. */
export function bubblewrapArgs(view: View): string[] {
  const { mounts, covers } = mountsOf(view);
  const asNobody = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  return [
    ...['--unshare-net', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--die-with-parent', '--info-fd', '3'],
    ...(isRoot() ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : ['--unshare-user']),
    ...['--proc', '/proc', '--dev', '/dev'],
    // A folder is mounted before what lies in it. `--dir` makes the folders above it readable for every user.
    ...mounts.sort((a, b) => a.at.length - b.at.length).flatMap(({ at, args }) => ['--dir', dirname(at), ...args]),
    ...[...covers, '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', view.folder, '--'],
    ...(isRoot() ? asNobody : []),
    // In a user namespace of its own, only this program's processes count towards its limit.
    // That namespace maps no user, so the program cannot make another and mount things there.
    ...['unshare', '--user'],
    ...(view.writable.includes(view.folder) ? [] : ['sh', '-c', `cp -R ${ORIGINAL}/. . && exec "$@"`, 'sh']),
  ];
}
