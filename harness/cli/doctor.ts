import { command } from './options.js';
import { say } from './terminal.js';

export const doctorCommand = command({
  command: 'doctor',
  describe: 'Show what this machine can build and run, and how to mend each gap',
  async handler() {
    const { diagnose } = await import('../doctor.js');
    const all = await diagnose();
    say(...all.map(({ part, works, detail }) => `${works ? '✓' : '✗'} ${part.padEnd(11)}${detail}`));
    if (all.some(({ works }) => !works)) {
      say('', 'You need only the language of your program. A sandbox is needed only to run other people’s code.');
    }
  },
});
