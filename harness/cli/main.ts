import yargs from 'yargs';
import { describeError, errorCode, SamplerunError } from '../errors.js';
import { readManifest } from '../package.js';
import { bundleCommand } from './bundle.js';
import { checkCommand } from './check.js';
import { doctorCommand } from './doctor.js';
import { explainCommand } from './explain.js';
import { exploreCommand } from './explore.js';
import { exportCommand } from './export.js';
import { gradeCommand } from './grade.js';
import { initCommand } from './init.js';
import { mergeCommand } from './merge.js';
import { overrideCommand } from './override.js';
import { packCommand } from './pack.js';
import { playCommand } from './play.js';
import { recordCommand } from './record.js';
import { rescoreCommand } from './rescore.js';
import { reviewCommand } from './review.js';
import { similarCommand } from './similar.js';
import { warn } from './terminal.js';
import { verifyCommand } from './verify.js';

const COULD_NOT_GRADE = 2;

function giveUp(error: unknown): void {
  warn(`samplerun: ${describeError(error)}`);
  process.exitCode = COULD_NOT_GRADE;
}

// Node's own exit code for a crash is 1, which here would mean a low score.
process.on('uncaughtException', (error) => {
  giveUp(error);
  process.exit();
});
// A reader such as `head` may stop early.
process.stdout.on('error', (error) => errorCode(error) === 'EPIPE' || giveUp(error));

async function main(): Promise<void> {
  await yargs(process.argv.slice(2))
    .scriptName('samplerun')
    .locale('en')
    .parserConfiguration({ 'populate--': true, 'parse-positional-numbers': false, 'dot-notation': false })
    .command(checkCommand)
    .command(packCommand)
    .command(doctorCommand)
    .command(playCommand)
    .command(gradeCommand)
    .command(reviewCommand)
    .command(overrideCommand)
    .command(rescoreCommand)
    .command(exportCommand)
    .command(mergeCommand)
    .command(similarCommand)
    .command(initCommand)
    .command(exploreCommand)
    .command(recordCommand)
    .command(verifyCommand)
    .command(explainCommand)
    .command(bundleCommand)
    .demandCommand(1, 'Name a command.')
    .recommendCommands()
    .strict()
    .version(readManifest().version)
    // yargs lays the help text out before every command, and wrapping it is slow.
    .wrap(process.argv.some((word) => /^(--)?help$/.test(word)) ? Math.min(110, process.stdout.columns ?? 110) : null)
    .fail((message, error) => {
      throw message ? new SamplerunError(`${message}\nFor the commands and options, see: samplerun --help`) : error;
    })
    .parseAsync();
}

main().catch(giveUp);
