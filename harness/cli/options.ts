import type { Argv, CommandModule } from 'yargs';

/** Keeps the types that `builder` infers for `handler`. A handler imports its work only when run, so that --help is quick. */
export const command = <Args>(module: CommandModule<object, Args>): CommandModule<object, Args> => module;

/** For an option that takes one value. yargs makes a list of one that is given twice. */
const last = <T>(value: T | T[]): T => (Array.isArray(value) ? (value.at(-1) as T) : value);

export const text = (describe: string) =>
  ({ type: 'string', requiresArg: true, coerce: last<string>, describe }) as const;

/** For an option that may be repeated. */
export const texts = (describe: string) =>
  ({ type: 'string', requiresArg: true, coerce: (given: string | string[]) => [given].flat(), describe }) as const;

export const flag = (describe: string) => ({ type: 'boolean', default: false, describe }) as const;

export const choice = <const T extends string>(choices: T[], describe: string) =>
  ({ choices, default: choices[0] as T, requiresArg: true, coerce: last<T>, describe }) as const;

export const number = (name: string, describe: string, least = 0) =>
  ({
    type: 'string',
    requiresArg: true,
    describe,
    coerce(given: string | string[]): number {
      const value = last(given);
      if (/^\d+(\.\d+)?$/.test(value) && Number(value) >= least) return Number(value);
      throw new Error(`--${name} takes a number of at least ${least}, and got "${value}".`);
    },
  }) as const;

export const assignmentArgument = { type: 'string', describe: 'A built-in assignment, or the path of one' } as const;

export const classFolderArgument = {
  type: 'string',
  demandOption: true,
  describe: 'The --out folder of "grade"',
} as const;

export const strictOption = flag('Lines must also match to the letter');

export const withMachineOptions = <T>(yargs: Argv<T>) =>
  yargs
    .option('driver', choice(['auto', 'portable'], 'How to see that a program waits'))
    .option('sandbox', choice(['auto', 'on', 'off'], 'Whether to confine programs'));

export const randomOption = texts('How a random draw comes out, as "300 of 1000". Repeat it for each draw.');

export const dateOption = text('What the program’s clock shows at its start, as "2024-03-01 09:00"');

export const wordsAfterDashes = (args: Record<string, unknown>): string[] => [args['--'] ?? []].flat().map(String);

export const asOption = text('Your name, which is kept with each decision (default: your login)');
