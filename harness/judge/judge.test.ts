import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../test-helpers/helpers.js';
import { judgeEdited, replacing } from '../../test-helpers/transcripts.js';
import { loadAssignment } from '../index.js';

const pegjump = loadAssignment('pegjump');
const boardsquare = loadAssignment('boardsquare');
const summary = ({ score, undecided }) => [score, undecided];

const lossesOf = ({ stages }) =>
  stages.flatMap(({ checks }) =>
    checks.filter(({ lost }) => lost > 0).map((one) => [one.verdict, one.evidence.reason]),
  );

const HARMLESS = {
  wider: (text) => text.replaceAll(' ', '  '),
  tabs: (text) => text.replace(/ {2,}/g, '\t'),
  indented: (text) => text.replace(/^/gm, '    '),
  trimmed: (text) => text.replace(/^ +| +$/gm, ''),
  blankLines: (text) => text.replaceAll('\n', '\n\n'),
  noBlankLines: (text) => text.replace(/\n+/g, '\n'),
  crlf: (text) => text.replace(/\r?\n/g, '\r\n'),
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  noStars: (text) => text.replaceAll('*', ''),
  rules: (text) => text.replace(/-{3,}/g, '═══════'),
  unnumbered: (text) => text.replace(/\d+\.\s+(?=(please\s+)?enter)/gi, ''),
  extraLine: (text) => `Thinking...\n${text}`,
  notUtf8: (text) => `\ufffd\ufffd\n${text}`,
};
const dressings = [
  (text) => text,
  (text) => text.replace(/\S+/g, '\x1b[1;32m$&\x1b[0m'),
  (text) => `\x1b[H\x1b[2J${text}`,
];

test.each([pegjump, boardsquare])(
  'harmless changes to a correct transcript never change its score in $id',
  (assignment) => {
    fc.assert(
      fc.property(fc.shuffledSubarray(Object.keys(HARMLESS)), fc.constantFrom(...dressings), (names, dress) => {
        const edit = (output) => dress(names.reduce((text, name) => HARMLESS[name](text), output));
        expect(summary(judgeEdited(assignment, edit))).toEqual([55, 0]);
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);

test('no output, however garbled, throws or leaves the range of the score', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(pegjump, boardsquare),
      fc.nat(300),
      fc.string({ unit: 'binary' }),
      (assignment, at, noise) => {
        const { score, undecided } = judgeEdited(
          assignment,
          (output) => output.slice(0, at) + noise + output.slice(at + 9),
        );
        expect(score).toBeGreaterThanOrEqual(0);
        expect(score + undecided).toBeLessThanOrEqual(55.001);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

describe('error messages', () => {
  const HANDOUT = [
    'Invalid source.',
    'Invalid destination.',
    'Source must have a piece.',
    'Destination must be empty.',
    'Must jump a piece.',
  ];
  const worded = (words, options) =>
    judgeEdited(
      pegjump,
      replacing(...HANDOUT.map((text, at) => [text, `<${at}>`]), ...words.map((text, at) => [`<${at}>`, text])),
      options,
    );

  test.each([
    [
      [
        'First letter is out of range',
        'Second letter is out of range',
        'Nothing to move there',
        'That spot is taken',
        'Nothing to jump over',
      ],
    ],
    [
      [
        'Invlaid sorce',
        'Invalid destinaton',
        'Source must have a peice',
        'Destination must be emtpy',
        'Must jmp a piece',
      ],
    ],
    [
      [
        "'from' must be A-O",
        'The target must be A-O',
        'The starting hole is empty',
        "You can't land on a peg",
        'The middle hole is empty',
      ],
    ],
    [
      [
        'Source must be between A and O',
        'Destination must be between A and O',
        "You don't have a peg there to move",
        'That hole is occupied',
        'There is no peg to jump between A and D',
      ],
    ],
  ])('own words that name each error pass: %j', (words) => expect(summary(worded(words))).toEqual([55, 0]));

  test('one message for all earns no message points', () =>
    expect(summary(worded(Array(5).fill('Bad source, or nothing to jump over.')))).toEqual([45, 0]));

  test('a message of its own on the right subject passes, unless it could be either error on that subject', () => {
    const [range, , ...rest] = HANDOUT;
    const [odd, odder] = ['That destination lies beyond our world.', 'That destination seems rather crowded.'];
    expect(summary(worded([range, odd, ...rest]))).toEqual([55, 0]);
    expect(summary(worded([range, odd, rest[0], odder, rest[2]]))).toEqual([51, 4]);
  });

  test('two messages swapped lose their own points', () => {
    expect(summary(worded([HANDOUT[1], HANDOUT[0], ...HANDOUT.slice(2)]))).toEqual([51, 0]);
  });

  test('words that cannot be told go to review, and one ruling settles them', () => {
    const words = [...HANDOUT.slice(0, 4), 'Mind the gap.'];
    expect(summary(worded(words))).toEqual([53, 2]);
    const ruled = (accept) =>
      worded(words, {
        rulings: [{ check: 'names-empty-jump', wording: 'MIND THE GAP! Please retry', accept, reason: '' }],
      });
    expect([summary(ruled(true)), summary(ruled(false))]).toEqual([
      [55, 0],
      [53, 0],
    ]);
  });
});

describe('ratings', () => {
  test.each([
    ['a farewell that holds a rating', ['Thanks for playing.', 'Good job, and thanks for playing.']],
    ['the count after the rating', [/You had (\d+) left. +(.*)/g, '$2 (pegs: $1)']],
    ['a rating cut to its telling word', ['left.  Awesome Genius!', 'left.  Genius!']],
    ['a count of moves beside that of pegs', [/You had/g, 'Moves made: 99\nYou had']],
    ['"5+" in the table', ['>4', '5+']],
    ['a table in sentences', [/^ {2}(>?\d) +/gm, '$1 pegs left means ']],
  ])('%s costs nothing', (_, pair) => expect(summary(judgeEdited(pegjump, replacing(pair)))).toEqual([55, 0]));

  test('a wrong rating, a second rating or a wrong count costs that count’s point', () => {
    for (const closing of ['3 left.  Poor', '3 left.  Mediocre\nPoor', '13 left.  Mediocre']) {
      expect(pointsOf(judgeEdited(pegjump, replacing(['3 left.  Mediocre', closing])))).toEqual({
        move: 15,
        loop: 10,
        ratings: 9,
        validation: 20,
      });
    }
  });

  test.each([
    ['a row that is left out', [/^ {2}4 +Poor\n/gm, ''], 'failed', 'The table has no row for 4.'],
    [
      'another count’s rating',
      ['3 left.  Mediocre', '3 left.  Poor'],
      'failed',
      'should name what the table has for 3',
    ],
    ['a rating that no table has', ['3 left.  Mediocre', '3 left.  So-so'], 'unsure', 'was not found in these words'],
  ])('%s is told as such', (_, pair, verdict, reason) => {
    expect(lossesOf(judgeEdited(pegjump, replacing(pair)))).toEqual([[verdict, expect.stringContaining(reason)]]);
  });

  test('the table alone is no rating', () => {
    expect(summary(judgeEdited(pegjump, replacing([/You had.*/g, ''])))).toEqual([50, 0]);
  });
});

describe('grids', () => {
  test('other symbols for pegs and holes are learnt from the opening', () => {
    const edit = (output) =>
      output.replace(/^[ o+]+(?= [A-K])/gm, (row) => row.replaceAll('+', '●').replaceAll('o', '·'));
    expect(summary(judgeEdited(pegjump, edit))).toEqual([55, 0]);
  });

  test('so are words for them', () => {
    const edit = (output) =>
      output.replace(/^[ o+]+(?= [A-K])/gm, (row) => row.replace(/[+o]/g, (cell) => (cell === '+' ? 'peg' : 'hole')));
    expect(summary(judgeEdited(pegjump, edit))).toEqual([55, 0]);
  });

  test('a board that cannot be read is never a silent 0', () => {
    const upsideDown = (board) => `${board.trimEnd().split('\n').reverse().join('\n')}\n`;
    const { score, undecided } = judgeEdited(pegjump, (output) =>
      output.replace(/(^[ o+]+ [A-K].*\n){5}/gm, upsideDown),
    );
    expect(score + undecided).toBe(55);
    expect(undecided).toBeGreaterThanOrEqual(15);
  });

  test('a symbol that is shown once and never explained is a question, and no wrong cell', () => {
    const edit = (output, typed) => (typed === 'g b' ? output.replace(/\+(?= +A *$)/m, '?') : output);
    const { score, undecided } = judgeEdited(pegjump, edit);
    expect([score + undecided, undecided > 0]).toEqual([55, true]);
  });

  test('a board with blank cells and no frame is never a silent 0', () => {
    const edit = (output) => output.replace(/^[123] \S \S \S/gm, (row) => row.replaceAll('.', ' '));
    const { score, undecided } = judgeEdited(boardsquare, edit);
    expect(score + undecided).toBe(55);
  });

  const remarked = (mark) =>
    judgeEdited(boardsquare, (output) =>
      output.replace(/^ {2}[\d.] [\d.] [\d.] $/gm, (row) => row.replace(/[\d.]/g, mark)),
    );

  test('any marks pass that tell wrong from right', () => {
    expect(summary(remarked((mark) => (mark === '.' ? 'ok' : 'XX')))).toEqual([55, 0]);
    expect(summary(remarked((mark) => (mark === '.' ? '' : mark)))).toEqual([55, 0]);
  });

  test('wrong positions may be named by column and row', () => {
    const named = (mark) => (mark === '.' ? '' : `${'ABC'[(mark - 1) % 3]}${Math.ceil(mark / 3)} is wrong\n`);
    expect(summary(remarked(named))).toEqual([55, 0]);
  });

  test('beside a board with no labels, a word is not taken for a row', () => {
    const edit = replacing([/(^ {2}[\d.] [\d.] [\d.] \n){3}/gm, 'The wrong ones:\n$&'], [/^[123] (?=\S \S \S)/gm, '']);
    expect(pointsOf(judgeEdited(boardsquare, edit))).toMatchObject({ board: 4, check: 10 });
  });

  test('marks on the right positions earn nothing', () => {
    expect(pointsOf(remarked((mark) => (mark === '.' ? 'X' : '.'))).check).toBe(4);
  });
});

test('--strict charges a changed line to its own stage, and forgives the opening text, blank lines and line ends', () => {
  const free = replacing(['Dale Reed', 'Sample Student'], [/ +\n/g, '\n\n']);
  expect(judgeEdited(pegjump, free, { strict: true }).score).toBe(55);
  const lower = replacing(['You had', 'you had']);
  expect(pointsOf(judgeEdited(pegjump, lower, { strict: true }))).toEqual({
    move: 15,
    loop: 10,
    ratings: 5,
    validation: 20,
  });
  expect(judgeEdited(pegjump, lower).score).toBe(55);
});
