import { findProgram } from './find-program.js';

const PACKAGES = {
  c: {
    apt: 'build-essential',
    dnf: 'gcc gcc-c++',
    mac: 'xcode-select --install',
    winget: 'BrechtSanders.WinLibs.POSIX.UCRT',
  },
  java: {
    apt: 'default-jdk-headless',
    dnf: 'java-latest-openjdk-devel',
    mac: 'brew install --cask temurin',
    winget: 'Microsoft.OpenJDK.21',
  },
  python: { apt: 'python3', dnf: 'python3', mac: 'brew install python', winget: 'Python.Python.3.12' },
  bubblewrap: { apt: 'bubblewrap', dnf: 'bubblewrap', mac: '', winget: '' },
  gzip: { apt: 'gzip', dnf: 'gzip', mac: 'brew install gzip', winget: 'GnuWin32.Gzip' },
};

/** The command that installs a tool on this system. */
export function installCommand(tool: keyof typeof PACKAGES): string {
  const { apt, dnf, mac, winget } = PACKAGES[tool];
  if (process.platform === 'darwin') return mac;
  if (process.platform === 'win32') return `winget install ${winget}`;
  return findProgram('dnf') ? `sudo dnf install ${dnf}` : `sudo apt install ${apt}`;
}
