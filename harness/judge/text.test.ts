import { describe, expect, test } from 'vitest';
import { scratch } from '../../test-helpers/helpers.js';
import { judgeEdited, judgeTranscripts, replacing } from '../../test-helpers/transcripts.js';
import { loadAssignment } from '../index.js';

/** An assignment of one text check, with a scenario for each golden. `more` has further keys for a typed line's step. */
function assignmentWith({ compare = {}, more = {} }, ...goldens) {
  const check = `{ id: c, title: C, points: 10, kind: text, compare: ${JSON.stringify(compare)} }`;
  const stepsOf = (golden) => golden.match(/(?<=⟦).*(?=⟧)/g).map((type) => ({ type, ...more[type] }));
  const files = goldens.flatMap((golden, at) => [
    [`s${at}.yaml`, `name: S\nsample: ${at === 0}\nsteps: ${JSON.stringify(stepsOf(golden))}`],
    [`golden/s${at}.txt`, golden],
  ]);
  const rubric = `id: a\ntitle: A\npoints: 10\nordinary: c\nstages: [{ id: s, title: S, points: 10, checks: [${check}] }]`;
  return loadAssignment(scratch({ 'assignment.yaml': rubric, ...Object.fromEntries(files) }));
}
const assignmentOf = (...goldens) => assignmentWith({}, ...goldens);

const verdictsFor =
  (assignment) =>
  (_, pairs, verdict, reason = '') => {
    const [check] = judgeEdited(assignment, replacing(...pairs)).stages[0].checks;
    expect([check.verdict, check.evidence?.reason ?? '']).toEqual([verdict, expect.stringContaining(reason)]);
  };

describe('sentences and numbers', () => {
  const bank = assignmentOf(
    'Bank\nAmount: ⟦1200⟧\nThe balance is $1,200.00\nAmount: ⟦-5⟧\nThat amount is valid only as a loan.\nAmount: ⟦0⟧\nReceipt [..] printed\nGoodbye!\n',
    'Bank\nAmount: ⟦7.5⟧\nThe balance is $7.50\nAmount: ⟦x⟧\nThat is not a number.\nAmount: ⟦\n',
  );

  test.each([
    [
      'another banner and prompt',
      [
        ['Bank', 'By a sample student'],
        ['Amount: ', 'How much?\n'],
      ],
      'passed',
    ],
    ['case, stars and colour', [['The balance is', '\x1b[1m** THE  BALANCE IS:\x1b[0m']], 'passed'],
    ['a typo', [['balance', 'balanse']], 'passed'],
    ['the same number in another form', [['1,200.00', '1200.0']], 'passed'],
    [
      'an extra line and no farewell',
      [
        ['The bal', 'Working\nThe bal'],
        ['Goodbye!', ''],
      ],
      'passed',
    ],
    ['anything in a wildcard’s place', [['[..]', '#42 of today']], 'passed'],
    ['its own words', [['That is not a number', 'Digits only, please']], 'unsure'],
    ['a wrong number', [['7.50', '7.00']], 'failed'],
    ['a wrong sign', [['$7.50', '-7.50']], 'failed'],
    ['a missing line', [['That is not a number.\n', '']], 'failed'],
    ['another case’s message', [['That is not a number.', 'That amount is valid only as a loan.']], 'failed'],
  ])('%s', verdictsFor(bank));

  test('a doubt leaves to the TA only what a fault would cost', () => {
    const score = (words) => judgeEdited(bank, replacing(['That is not a number.\n', words]));
    expect(score('')).toMatchObject({ score: 8, undecided: 0 });
    expect(score('Digits only, please.\n')).toMatchObject({ score: 8, undecided: 2 });
  });
});

describe('a value that is worked out from a typed word', () => {
  const mirror = assignmentOf(
    'Word: ⟦stressed⟧\nBackwards: desserts\n',
    'Word: ⟦drawer⟧\nWell done, drawer!\nBackwards: reward\n',
  );
  test.each([
    ['one wrong letter is no typo', [['desserts', 'dessert']], 'failed'],
    ['another word is no rewording', [['reward', 'rewind']], 'failed'],
    ['an echo must be whole', [[', drawer', ', rawer']], 'failed'],
    ['a typo in its label is one', [['Backwards', 'Backwerds']], 'passed'],
  ])('%s', verdictsFor(mirror));
});

describe('questions', () => {
  const shop = assignmentOf(
    '1. Item: ⟦tea⟧\nPay (90 due): ⟦50⟧\nPay (40 due): ⟦40⟧\nPaid in full.\n2. Item: ⟦\n',
    '1. Which item: ⟦jam⟧\nPay (70 due): ⟦70⟧\nPaid in full.\n2. Which item: ⟦\n',
  );
  test.each([
    ['the sample’s wording of a question', [['Which item', 'Item']], 'passed'],
    ['the reference’s wording of it', [['Item', 'Which item']], 'passed'],
    ['another count of the turns', [['2. ', '1. ']], 'passed'],
    ['a prompt with no figure', [[/ \(\d+ due\)/g, '']], 'passed'],
    ['a wrong figure', [['40 due', '90 due']], 'failed'],
    ['the wrong question', [['Pay (40 due)', '2. Item']], 'failed'],
  ])('%s', verdictsFor(shop));
});

describe('drawings', () => {
  const tree = assignmentOf('Size: ⟦3⟧\n  *\n ***\n*****\n', 'Size: ⟦2⟧\n *\n***\n');
  test.each([
    ['wider spacing', [[/[ *]/g, '$& ']], 'passed'],
    ['a star too few', [['*****', '****']], 'failed'],
    ['another outline', [[/^ +/gm, '']], 'failed'],
    ['no drawing', [[/^[ *]+$/gm, '']], 'failed', 'The drawing is missing.'],
  ])('%s', verdictsFor(tree));
});

test('an answer that repeats what was typed must repeat that, and nothing else', () => {
  const greets = assignmentOf('Name: ⟦Al⟧\nHello, Al\n', 'Name: ⟦Bo⟧\nHello, Bo\n');
  const verdictOf = (...pairs) => judgeEdited(greets, replacing(...pairs)).stages[0].checks[0].verdict;
  expect(verdictOf(['Hello, ', 'HELLO '])).toBe('passed');
  expect(verdictOf(['Hello, Al', 'Hello, Cy'])).not.toBe('passed');
});

describe('decimals', () => {
  const fixed = assignmentOf('Bill: ⟦10⟧\nEach pays 3.33\n', 'Bill: ⟦20⟧\nEach pays 6.67\n');
  test.each([
    ['too few', [['6.67', '6.7']], 'failed', '6.7 has too few decimals.'],
    ['too many', [['6.67', '6.666667']], 'unsure', '6.666667 is not rounded.'],
    ['cut off and not rounded', [['6.67', '6.66']], 'failed', 'It should have 6.67, and has 6.66.'],
    ['the noise of a float', [['6.67', '6.670000000000001']], 'passed'],
  ])('fixed by the goldens: %s', verdictsFor(fixed));

  const free = assignmentOf('N: ⟦3⟧\nThe inverse is 0.3333333333\n', 'N: ⟦4⟧\nThe inverse is 0.25\n');
  test.each([
    ['six digits', [['0.3333333333', '0.333333']], 'passed'],
    ['a wrong fourth digit', [['0.3333333333', '0.3334']], 'failed'],
  ])('left free by the goldens: %s', verdictsFor(free));
});

describe('a list with commas and no spaces', () => {
  const steps = assignmentOf('From: ⟦98⟧\nNext: 99,100,101\n', 'From: ⟦7⟧\nNext: 8,9,10\n');
  test.each([
    ['spaces in their place', [[',', ' ']], 'passed'],
    ['a wrong item', [[',101', ',102']], 'failed', 'It should have 101, and has 102.'],
  ])('%s', verdictsFor(steps));
});

describe('what the author asks for', () => {
  const GOLDENS = [
    'Grams: ⟦100⟧\nThat parcel costs $0.40.\nGrams: ⟦-5⟧\nA parcel must weigh from 1 to 2000 grams.\nGrams: ⟦\n',
    'Grams: ⟦300⟧\nThat parcel costs $1.20.\nGrams: ⟦\n',
  ];
  const more = { '-5': { expect: 'must weigh [..] 2000', absent: ['free of charge'] } };
  test.each([
    ['other words round the expected ones', [['from 1 to 2000 grams.', 'at most 2000, sorry']], 'passed'],
    ['another limit', [['2000', '3000']], 'failed'],
    ['a line that must be absent', [['grams.', 'grams.\nIt is FREE of charge!']], 'failed', 'should not appear here'],
  ])('%s', verdictsFor(assignmentWith({ more }, ...GOLDENS)));

  test.each([
    ['case', [['That parcel', 'that parcel']], 'failed', 'The case must be as in'],
    ['punctuation', [['costs', 'costs:']], 'failed', 'The punctuation must be as in'],
    ['spacing', [['parcel costs', 'parcel  costs']], 'failed', 'The spacing must be as in'],
    ['decimals', [['1.20', '1.2']], 'failed', 'The decimals of "1.2"'],
  ])('exact %s is asked for, and is otherwise free', (aspect, pairs, ...failure) => {
    const others = ['case', 'punctuation', 'spacing', 'decimals'].filter((one) => one !== aspect);
    verdictsFor(assignmentWith({ compare: { exact: [aspect] } }, ...GOLDENS))(aspect, pairs, ...failure);
    verdictsFor(assignmentWith({ compare: { exact: others } }, ...GOLDENS))(aspect, pairs, 'passed');
  });
});

describe('the end of a program', () => {
  const twice = assignmentOf('N: ⟦2⟧\nTwice: 4\n', 'N: ⟦5⟧\nTwice: 10\n');
  const waitingAfter = (words) =>
    judgeTranscripts(twice, ({ golden }) => ({
      ...golden,
      turns: golden.turns.map(({ typed, output }) => ({ typed, output: output + words })),
      ending: { kind: 'waiting' },
    })).stages[0].checks[0];

  test.each([
    ['Press any key to close', 'passed'],
    ['Play again? ', 'passed'],
    ['Go on (y/n)? ', 'unsure'],
    ['N: ', 'failed'],
  ])('waiting there after "%s" is %s', (words, verdict) => expect(waitingAfter(words).verdict).toBe(verdict));

  test('an answer in the middle of more output than is read goes to a TA', () => {
    const chatter = 'Still working\n'.repeat(150);
    const { score, undecided, stages } = judgeEdited(twice, (output, typed) =>
      typed ? chatter + output + chatter : output,
    );
    expect([score + undecided, stages[0].checks[0].policy]).toEqual([10, expect.arrayContaining(['too-long'])]);
  });
});

describe('a negation', () => {
  const primes = assignmentOf(
    'N: ⟦7⟧\n7 is a prime number.\n',
    'N: ⟦8⟧\n8 is not a prime number.\n',
    'N: ⟦11⟧\n11 is a prime number.\n',
  );
  test.each([
    ['in another form', [['is not', 'isn’t']], 'passed'],
    ['that is left out', [['is not', 'is']], 'failed'],
    ['that is added', [['11 is', '11 is never']], 'failed'],
    ['in a clause of its own', [['is a prime number.', 'is a prime number, no doubt.']], 'passed'],
  ])('%s', verdictsFor(primes));
});

describe('an extra line with a figure', () => {
  const shares = assignmentOf(
    'Parts: ⟦4⟧\nEach gets 25 coins.\nParts: ⟦0⟧\nNobody is there.\nParts: ⟦\n',
    'Parts: ⟦5⟧\nEach gets 20 coins.\nParts: ⟦2⟧\nEach gets 50 coins.\nParts: ⟦\n',
  );
  test.each([
    [
      'is a question where the program puts its answers',
      [
        [/Each gets (\d+) coins./g, 'Share: $1'],
        ['is there.', 'is there.\nShare: 100'],
      ],
      'unsure',
    ],
    ['is free under another label', [['is there.', 'is there.\nTries left: 3']], 'passed'],
  ])('%s', verdictsFor(shares));
});

describe('a long table below a line of the author’s', () => {
  const rows = [1, 2, 3, 4, 5].map((row) => `${row * 5}%  ${row * 12}.50  ${row * 140}.25\n`);
  const assignment = assignmentOf(`Sum: ⟦900⟧\nBy the course staff\n${rows.join('')}`);

  test('lacks its last row, which is called missing and costs just its share', () => {
    const { score, stages } = judgeEdited(assignment, replacing([rows[4], ''], ['By the course staff', 'Pat Sample']));
    expect([score, stages[0].checks[0].evidence.reason]).toEqual([8, expect.stringContaining('is missing: "25%')]);
  });
});

test('the parts of a time that only a space joins go to a TA', () => {
  const assignment = assignmentOf('Minutes: ⟦65⟧\nTime: 1:05\n', 'Minutes: ⟦150⟧\nTime: 2:30\n');
  verdictsFor(assignment)('', [['2:30', '2 30']], 'unsure');
});
