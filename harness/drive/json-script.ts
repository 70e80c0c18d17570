import { NO_SETUP } from '../assignment/assignment.js';
import { END_OF_INPUT } from '../model/transcript.js';
import type { Script } from './play-scenarios.js';

/** For a program of the course's that reads one line of JSON, and answers with its exit code. */
export const jsonScript = (json: string): Omit<Script, 'id'> => ({
  typist: ({ turns }) => [json, END_OF_INPUT][turns.length],
  setup: { ...NO_SETUP, exitCode: 0 },
});
