import { choice, classFolderArgument, command } from './options.js';
import { say } from './terminal.js';

export const similarCommand = command({
  command: 'similar <dir>',
  describe: 'Rank the pairs of students whose programs are most alike',
  builder: (yargs) =>
    yargs
      .positional('dir', classFolderArgument)
      .option('format', choice(['text', 'json'], 'What to print'))
      .epilogue('It writes pages for staff into DIR/similar, changes no score, and exits 0 whatever it finds.'),
  async handler({ dir, format }) {
    const { findSimilar } = await import('../similar/similar.js');
    const { similarJson, similarText } = await import('../report/similar.js');
    const { likeness, page } = await findSimilar(dir);
    if (format === 'json') process.stdout.write(similarJson(likeness));
    else say(...similarText(likeness), `Open ${page}`);
  },
});
