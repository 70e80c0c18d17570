import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

// These install the package from nothing, and so spend their time in npm and its registry.
const INSTALLS = ['harness/package.test.ts', 'harness/cli/action.test.ts'];

// A long file that starts late would leave a core idle at the end. vitest goes by size, which says little here.
const LONGEST = /\b(fairness|safety|init|diagnose|build|grade|intake|platforms|drive|recipes|evening)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    // Only npm needs certificates, and every Node that a test starts would spend a tenth of a second on loading them.
    env: mode === 'install' ? {} : { NODE_EXTRA_CA_CERTS: '' },
    include: mode === 'install' ? INSTALLS : ['{harness,reference,docs}/**/*.test.ts'],
    exclude: mode === 'install' ? [] : INSTALLS,
    // Tests run real compilers, and must pass on a slow machine. None of them measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // Many tests wait for a program that sleeps, so it takes three workers to keep two cores busy.
    maxWorkers: 3,
    maxConcurrency: 2,
    sequence: { sequencer: LongestFirst },
    // A worker then loads the harness, and warms up, only once.
    isolate: false,
    setupFiles: ['test-helpers/each-file.ts'],
  },
}));
