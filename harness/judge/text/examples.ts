// Tiny goldens for the examples of the rules that learn and read a program's text.

export const TWICE = ['Number: ⟦3⟧\nTwice: 6\n', 'Number: ⟦4⟧\nTwice: 8\n'];

export const TWICE_IN_A_LOOP = ['Number: ⟦3⟧\nTwice: 6\nNumber: ⟦4⟧\nTwice: 8\nNumber: ⟦10⟧\nTwice: 20\nNumber: ⟦'];

export const TWICE_WITH_ECHO = ['Number: ⟦3⟧\nTwice 3 makes 6\n', 'Number: ⟦4⟧\nTwice 4 makes 8\n'];

export const SUM_AND_PRODUCT = ['Numbers: ⟦2 3⟧\nSum: 5\nProduct: 6\n', 'Numbers: ⟦4 7⟧\nSum: 11\nProduct: 28\n'];

export const ODD_OR_EVEN = ['Number: ⟦3⟧\nThe number is odd.\n', 'Number: ⟦4⟧\nThe number is even.\n'];

export const PASS_OR_FAIL = ['Mark: ⟦30⟧\nScore: 60 (pass)\n', 'Mark: ⟦10⟧\nScore: 20 (fail)\n'];

export const GREETING = ['Name: ⟦Ann⟧\nHello, Ann!\n', 'Name: ⟦Bob⟧\nHello, Bob!\n'];

export const HALF_OR_REFUSAL = [
  'Number: ⟦8⟧\nHalf: 4\n',
  'Number: ⟦6⟧\nHalf: 3\n',
  'Number: ⟦-2⟧\nNegative values get rejected here.\n',
];

export const TRIANGLES = ['Rows: ⟦2⟧\n*\n**\n', 'Rows: ⟦3⟧\n*\n**\n***\n', 'Rows: ⟦4⟧\n*\n**\n***\n****\n'];

/** It halves two numbers, and refuses four. */
export const MOSTLY_REFUSING = [
  ...HALF_OR_REFUSAL.slice(0, 2),
  `${['-1', '-3', '-5', '-7'].map((number) => `Number: ⟦${number}⟧\nToo small.\n`).join('')}Number: ⟦0⟧\nStopped here.\n`,
];
