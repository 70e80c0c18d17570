import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { explored } from '../../../test-helpers/explored.js';
import { lacks } from '../../../test-helpers/helpers.js';
import { check, loadAssignment } from '../../index.js';

const MENU = `total = 0
while True:
    choice = input("Choice (ticket, snack, park, bill, quit): ")
    if choice == "quit":
        break
    if choice == "ticket":
        price = 12 if int(input("Row: ")) <= 4 else 8
        print(f"Ticket price: \${price:.2f}")
    elif choice == "snack":
        price = int(input("Bags: ")) * 2.5
        print(f"Popcorn comes to \${price:.2f}")
    elif choice == "park":
        price = 0
        print(f"Leave within {int(input('Hours: ')) * 60} minutes")
    elif choice == "bill":
        price = 0
        print(f"Bill: \${total:.2f}")
    else:
        price = 0
        print("Unknown choice.")
    total += 1 if price else 0
`;
const ASK = 'Choice (ticket, snack, park, bill, quit): ';
const MENU_RUN = `${ASK}ticket\nRow: 2\nTicket price: $12.00\n${ASK}snack\nBags: 3\nPopcorn comes to $7.50
${ASK}park\nHours: 2\nLeave within 120 minutes\n${ASK}dance\nUnknown choice.\n${ASK}ticket\nRow: 7\nTicket price: $8.00
${ASK}bill\nBill: $3.00\n${ASK}quit\n`;

const WORD_GAME = `word, used, lives = "piano", [], 6
while lives and not set(word) <= set(used):
    letter = input("Letter: ")
    used.append(letter)
    lives -= letter not in word
    print("Word:", " ".join(one if one in used else "_" for one in word))
    print("Lives left:", lives)
    print("Tried:", " ".join(sorted(used)))
`;
const WORD_RUN = [
  ['p', 'p _ _ _ _', 6, 'p'],
  ['e', 'p _ _ _ _', 5, 'e p'],
  ['o', 'p _ _ _ o', 5, 'e o p'],
  ['i', 'p i _ _ o', 5, 'e i o p'],
  ['t', 'p i _ _ o', 4, 'e i o p t'],
  ['n', 'p i _ n o', 4, 'e i n o p t'],
  ['a', 'p i a n o', 4, 'a e i n o p t'],
]
  .map(([letter, word, lives, tried]) => `Letter: ${letter}\nWord: ${word}\nLives left: ${lives}\nTried: ${tried}\n`)
  .join('');

const stagesOf = (made) => loadAssignment(made).stages.filter(({ points }) => points > 0);

/** The stages in which the solution loses points once it has this fault. */
async function lostBy({ cwd, made }, solution, [from, to], options) {
  expect(solution).toContain(from);
  writeFileSync(join(cwd, 'faulty.py'), solution.replace(from, to));
  const { stages, undecided } = await check(
    { ...loadAssignment(made), generated: [] },
    join(cwd, 'faulty.py'),
    options,
  );
  expect(undecided).toBe(0);
  return stages.flatMap(({ id, points, max }) => (points < max ? id : []));
}

describe.skipIf(lacks('python3|python'))('a menu program', () => {
  let copy;
  beforeAll(async () => {
    copy = await explored({ 'sample.txt': MENU_RUN, 'solution.py': MENU });
  });

  test('gets a stage for each feature and one for its refusals, with no step tagged', () => {
    const { made, said } = copy();
    expect(stagesOf(made).map(({ id, title, points }) => [id, title, points])).toEqual([
      ['ticket-price', 'Ticket price', 4],
      ['popcorn-comes', 'Say “Popcorn comes to …”', 3],
      ['leave-within', 'Say “Leave within … minutes”', 3],
      ['answers', 'Bill, and other answers', 5],
      ['refusals', 'Refuse wrong input', 3],
      ['ending', 'End at the right time', 2],
    ]);
    expect(readFileSync(join(made, 'sample-run.yaml'), 'utf8')).not.toContain('check:');
    expect(said).toMatch(/^✓ The points add up/m);
  });

  test.each([
    ['ticket-price', ['<= 4', '< 2']],
    ['popcorn-comes', ['* 2.5', '* 2']],
    ['leave-within', ['* 60', '* 100']],
    ['answers', ['{total:', '{total + 1:']],
    ['refusals', ['print("Unknown choice.")', 'pass']],
  ])('with one fault loses points in %s alone', async (stage, fault) => {
    expect(await lostBy(copy(), MENU, fault)).toEqual([stage]);
  });

  test('is scored alike by the portable driver, and from a students’ bundle', async () => {
    const one = copy();
    expect(await lostBy(one, MENU, ['* 60', '* 100'], { driver: 'portable' })).toEqual(['leave-within']);
    await one.run('bundle', 'made', '--for', 'students', '--out', 'handed');
    const handed = { ...one, made: join(one.cwd, 'handed') };
    expect(await lostBy(handed, MENU, ['* 60', '* 100'])).toEqual(['leave-within']);
  });

  test('is charged in the owner of a line in a generated scenario too', async () => {
    const { cwd, run, json } = copy();
    const { variations } = await json('explore', 'made');
    await run('explore', 'made', ...variations.flatMap(({ id }) => ['--accept', id]));
    writeFileSync(join(cwd, 'edge.py'), MENU.replace('<= 4', '< 4'));
    const { stages } = await json('check', 'made', 'edge.py');
    expect(stages.flatMap(({ id, points, max }) => (points < max ? id : []))).toEqual(['ticket-price']);
  });

  test('is offered the line that requires its two decimals', async () => {
    const one = copy();
    expect(one.said).toContain('# compare: { exact: decimals }');
    const plain = ['price:.2f', 'price'];
    expect(await lostBy(one, MENU, plain)).toEqual([]);
    const file = join(one.made, 'assignment.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace('# compare:', 'compare:'));
    expect(await lostBy(one, MENU, plain)).toEqual(['ticket-price']);
  });

  test('has patterns in explain that can be pasted', async () => {
    const { made, run } = copy();
    const { stdout } = await run('explain', 'made');
    expect(stdout).toContain('belongs to the check ticket-price');
    const [pasted] = /lines: \["Bill.*/.exec(stdout);
    const file = join(made, 'assignment.yaml');
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/lines: \["Leave.*/, () => pasted),
    );
    expect((await run('explain', 'made')).stdout).toMatch(/Bill: .*(\n {2}.*)*\n {2}belongs to the check leave-within/);
  });

  test.each([
    ['lines: ["Ticket prize: $[..]"]', /"Ticket prize: \$\[\.\.\]" matches no line.*Did you mean/],
    ['lines: ["Ticket [..]"]', /belongs to the check "ticket-price" already/],
    ['lines: []', /expected at least one line/],
    ['lines: { of: 1 }', /expected/],
  ])('refuses %s, and names its line', (written, message) => {
    const { made } = copy();
    const file = join(made, 'assignment.yaml');
    const text = readFileSync(file, 'utf8').replace(/lines: \["Leave.*/, () => written);
    writeFileSync(file, text);
    const line = text.split('\n').findIndex((one) => one.includes(written)) + 1;
    expect(() => loadAssignment(made)).toThrow(`assignment.yaml:${line}`);
    expect(() => loadAssignment(made)).toThrow(message);
  });
});

describe.skipIf(lacks('python3|python'))('a word game with three lines a turn', () => {
  let copy;
  beforeAll(async () => {
    copy = await explored({ 'sample.txt': WORD_RUN, 'solution.py': WORD_GAME });
  });

  test('gets four stages', () => {
    const { made, said } = copy();
    expect(stagesOf(made).map(({ id }) => id)).toEqual(['word', 'lives-left', 'answers', 'ending']);
    expect(said).toMatch(/^✓ The points add up/m);
  });

  test.each([
    ['word', ['one in used else', 'one in used[1:] else']],
    ['lives-left', ['left:", lives', 'left:", lives + 1']],
    ['answers', ['sorted(used)', 'sorted(used)[:3]']],
    ['ending', ['while lives and not set(word) <= set(used)', 'while lives']],
  ])('with one fault loses points in %s alone', async (stage, fault) => {
    expect(await lostBy(copy(), WORD_GAME, fault)).toEqual([stage]);
  });
});
