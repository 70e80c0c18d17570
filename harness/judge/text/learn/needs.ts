// Which of a golden's lines a program must have too. Banners, menus, ruled lines and farewells are the author's own.
import { isFarewell, isRule, startsWithARequest } from '../../../text/lines.js';
import { signature, wordsOf } from '../../../text/words.js';
import type { RuleList } from '../../rule.js';
import type { Screen } from '../../turn.js';
import { hasEnded, type Overview } from './overview.js';

/** One line of a golden, or the rows of one drawing, and what is known of its turn. */
export interface Block {
  line: string;
  drawing?: string[];
  screen: Screen;
  /** It is all that the turn says, but for a prompt. */
  isAlone: boolean;
  opening: string[];
  /** Only in an opening that is an answer: the lines that are printed however the program is started. */
  banner?: string[];
  goldens: Overview;
}

const MENU = '1. Double\n2. Halve\nChoice: ';
const DOUBLES = ['Number: ⟦3⟧\nTwice: 6\n', 'Number: ⟦4⟧\nTwice: 8\n'];

/** Two runs that are given their number as an argument, and so answer in their opening. */
const startingWith = (banner: string) => ({
  goldens: [`${banner}Twice: 6\nMore: ⟦1⟧\nTwice: 2\n`, `${banner}Twice: 8\nMore: ⟦5⟧\nTwice: 10\n`],
  scenarios: [{ args: ['3'] }, { args: ['4'] }],
});

/** Every golden ends on this input. Where only one golden ends, the opening must offer the input. */
function isWayOut({ screen: { input }, opening, goldens }: Block): boolean {
  if (goldens.endings > 1) return goldens.lastInputs.size === 1;
  const offered = opening.flatMap(wordsOf);
  return wordsOf(input).every((word) => offered.includes(word));
}

export const NEED_RULES: RuleList<Block, 'required' | 'optional' | 'ignored'> = {
  question: 'Must a program have this line of the golden?',
  rules: [
    {
      name: 'expected-by-the-step',
      reason: 'A step’s `expect` takes the place of the golden’s turn, and each of its lines is required.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice: 6\nHalf: 1.5\n'],
        scenarios: [{ steps: [{ type: '3', expect: 'Twice: 6' }] }],
        changes: [['Half: 1.5\n', '']],
        verdict: 'passed',
      },
      decide: ({ screen }) => (screen.step?.expect === undefined ? undefined : 'required'),
    },
    {
      name: 'drawing-in-the-banner',
      reason: 'A drawing that the goldens print however they are started is a logo.',
      example: { ...startingWith(' /\\\n/  \\\n'), changes: [[' /\\\n/  \\\n', '']], verdict: 'passed' },
      decide: ({ drawing, banner }) =>
        banner && drawing?.every((row) => banner.includes(row)) ? 'ignored' : undefined,
    },
    {
      name: 'drawing-is-required',
      reason:
        'Two or more rows without a word or a number are one drawing, which is an answer. So is one row in the symbols of the goldens’ other drawings.',
      example: {
        goldens: ['Size: ⟦2⟧\n*\n**\n', 'Size: ⟦3⟧\n*\n**\n***\n'],
        changes: [['***\n', '']],
        verdict: 'failed',
      },
      decide: ({ drawing }) => (drawing ? 'required' : undefined),
    },
    {
      name: 'ruled-line-is-decoration',
      reason: 'A line such as `-----` is decoration, unless it is all that the turn says.',
      example: {
        goldens: DOUBLES.map((golden) => `${golden}-----\n`),
        changes: [['-----\n', '']],
        verdict: 'passed',
      },
      decide: ({ line, isAlone }) => (isRule(line) && !isAlone ? 'ignored' : undefined),
    },
    {
      name: 'line-of-the-banner',
      reason: 'What the goldens print at the start, however they are started, is a banner and no answer.',
      example: {
        ...startingWith('Welcome to version 2.\n'),
        changes: [['Welcome to version 2.\n', '']],
        verdict: 'passed',
      },
      decide: ({ line, banner }) => (banner?.includes(line) ? 'optional' : undefined),
    },
    {
      name: 'farewell-is-optional',
      reason: 'Thanks or a goodbye is no answer, in the last turn or beside the answers of an opening.',
      example: {
        goldens: DOUBLES.map((golden) => `${golden}Goodbye!\n`),
        changes: [['Goodbye!\n', '']],
        verdict: 'passed',
      },
      decide({ line, screen, banner, isAlone }) {
        const mayTakeLeave = banner ? !isAlone : hasEnded(screen);
        return mayTakeLeave && isFarewell(line) ? 'optional' : undefined;
      },
    },
    {
      name: 'bare-thanks',
      reason: 'A line that only says thank you is manners, in any turn.',
      example: {
        goldens: ['Width: ⟦3⟧\nThank you. Height: ⟦4⟧\nArea: 12\n'],
        changes: [['Thank you. ', '']],
        verdict: 'passed',
      },
      decide: ({ line }) => (/^\W*(thank you|thanks)\W*$/i.test(line) ? 'optional' : undefined),
    },
    {
      name: 'reply-to-the-way-out',
      reason:
        'What the goldens always say to the one input that ends them, and never otherwise, is a farewell if it has no value.',
      example: {
        goldens: DOUBLES.map((golden) => `${golden}Number: ⟦quit⟧\nShutting down\n`),
        changes: [['Shutting down\n', '']],
        verdict: 'passed',
      },
      decide(block) {
        const { line, screen, banner, goldens } = block;
        if (banner || !hasEnded(screen)) return undefined;
        const hasValue = /\d|[:=] *\S/.test(line);
        return !hasValue && goldens.closingLines.has(line) && isWayOut(block) ? 'optional' : undefined;
      },
    },
    {
      name: 'menu-of-the-opening',
      reason: 'A line of the opening that comes again, and never with other values, is part of a menu.',
      example: {
        goldens: ['0 ends the program\nNumber: ⟦3⟧\nTwice: 6\n0 ends the program\nNumber: ⟦0⟧\n'],
        changes: [['6\n0 ends the program\n', '6\n']],
        verdict: 'passed',
      },
      decide({ line, screen, banner, opening, goldens }) {
        if (banner || !screen.step || screen.step.file || screen.next === 'ends') return undefined;
        const variants = goldens.linesBySignature.get(signature(line));
        return variants?.every((variant) => opening.includes(variant)) ? 'optional' : undefined;
      },
    },
    {
      name: 'menu-before-a-question',
      reason: 'Lines that close every turn before one question, after different answers, are its menu.',
      example: {
        goldens: [`Size: ⟦9⟧\n${MENU}⟦1⟧\nTwice: 18\n${MENU}⟦2⟧\nHalf: 4.5\n${MENU}⟦`],
        changes: [['1. Double\n2. Halve\n', '']],
        verdict: 'passed',
      },
      decide: ({ line, screen, goldens }) => (goldens.menuOf(screen).includes(line) ? 'optional' : undefined),
    },
    {
      name: 'first-line-of-a-prompt',
      reason:
        'A request is part of the prompt below it, if that always follows it and goes on in lower case or in brackets.',
      example: {
        goldens: ['Sum: ⟦50⟧\nPlease type the rate.\n(8% is 0.08): ⟦0.1⟧\nInterest: 5\n'],
        changes: [['Please type the rate.\n(8% is 0.08)', 'Rate']],
        verdict: 'passed',
      },
      decide({ line, screen, goldens }) {
        const goesOn = /^\s*[(\p{Ll}]/u.test(screen.lines.at(-1) ?? '');
        return goesOn && startsWithARequest(line) && goldens.lineAbovePrompt(screen) === line ? 'ignored' : undefined;
      },
    },
    {
      name: 'any-other-line-is-required',
      reason: 'Whatever else a golden says in a turn that is checked, a program must say too, in its own words.',
      example: { goldens: DOUBLES, changes: [['Twice: 8\n', '']], verdict: 'failed' },
      decide: () => 'required',
    },
  ],
};
