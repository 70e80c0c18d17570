import type { Scenario } from '../assignment/assignment.js';
import { readText } from '../text/encoding.js';

/**
 * The scenario with its input as plain text, if that file was saved with Windows's line ends or byte order mark.
 * A program that is written on Windows never meets the first, and a student cannot see either.
 */
export function withPlainInput(scenario: Scenario): Scenario[] {
  const { setup } = scenario;
  if (!setup?.input) return [];
  const bytes = Buffer.from(readText(setup.input.bytes));
  return bytes.equals(setup.input.bytes)
    ? []
    : [{ ...scenario, setup: { ...setup, input: { ...setup.input, bytes } } }];
}
