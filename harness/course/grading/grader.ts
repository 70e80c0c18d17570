import { fork } from 'node:child_process';
import { builtFile } from '../../package.js';
import type { Answer, Setup, Task } from './worker.js';

/**
 * A process of its own for each job. Judging then uses every core, and a submission that breaks one costs only its own
 * row. tinypool starts its workers from its own folder in node_modules, and dist/ has to run without that.
 */
export class Grader {
  #process?: ReturnType<typeof fork>;

  constructor(private readonly setup: Setup) {}

  grade(task: Task): Promise<Answer> {
    const worker = this.#process?.connected ? this.#process : this.#start();
    return new Promise((resolve) => {
      const finish = (answer: Answer) => {
        worker.off('message', finish).off('exit', died).off('error', died);
        resolve(answer);
      };
      const died = () => finish({ failure: 'The process that graded it ended early. Run the command again.' });
      worker.on('message', finish).on('exit', died).on('error', died);
      worker.send(task);
    });
  }

  async stop(): Promise<void> {
    const worker = this.#process;
    if (!worker?.connected) return;
    await new Promise((resolve) => worker.once('exit', resolve).disconnect());
  }

  #start() {
    this.#process = fork(builtFile('worker.js'), {
      // A worker must not inherit such flags as --eval or --inspect.
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#process.on('error', () => {}).send(this.setup);
    return this.#process;
  }
}
