import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { read } from '../../test-helpers/classes.js';
import { isLinux, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { playBothWays, typing } from '../../test-helpers/hosts.js';
import { loadAssignment } from '../assignment/load.js';
import { hasOtherLook } from '../build/java-clock.js';
import { check } from '../index.js';

const rubric = (date) => `id: a\ntitle: A\npoints: 10\nordinary: c\ndate: ${date}
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 10, kind: text }] }]`;

/** A program tells the time and the seconds since 1970, rolls a die, sleeps for 0.2 s, and waits until a minute is up. */
const EVERY_WAY = scratch({
  'assignment.yaml': rubric('2024-02-29 23:59'),
  'one.yaml': 'name: One\nrandom: [4 of 6]\nsteps: [go]',
  'golden/one.txt': `# date: 2024-02-29 23:59\n# random draws: 4 of 6\n$ ./program\n> ⟦go⟧
2024-02-29 23:59:00\n1709251140 1709251140 1709251140\n4\n201\n2024-03-01 00:00:00\n`,
});

const IN_JAVASCRIPT = `const show = () => console.log(new Date().toLocaleString('sv'));
process.stdout.write('> ');
process.stdin.once('data', async () => { process.stdin.pause(); show();
  console.log([Date.now(), +new (class extends Date {})(), Date.parse(Date())].map((ms) => Math.floor(ms / 1000)).join(' '));
  console.log(String(Math.floor(Math.random() * 6) + 1));
  const before = Date.now(); await new Promise((wake) => setTimeout(wake, 200)); console.log(String(Date.now() - before));
  while (new Date().getMinutes() === 59); show(); });`;

const PROGRAMS = {
  'a.c': `#include <stdio.h>\n#include <stdlib.h>\n#include <sys/time.h>\n#include <time.h>\n#include <unistd.h>
    void show() { char text[40]; time_t now = time(0); strftime(text, 40, "%F %T", localtime(&now)); puts(text); }
    int main() { struct timeval a; struct timespec b, c; printf("> "); getchar(); show();
      gettimeofday(&a, 0); clock_gettime(CLOCK_REALTIME, &b); timespec_get(&c, TIME_UTC);
      printf("%ld %ld %ld\\n", a.tv_sec, b.tv_sec, c.tv_sec); srand(time(0)); printf("%d\\n", rand() % 6 + 1);
      timespec_get(&b, TIME_UTC); usleep(200000); timespec_get(&c, TIME_UTC); printf("%ld\\n", (c.tv_nsec - b.tv_nsec) / 1000000);
      while (time(0) % 3600); show(); }`,
  'a.cpp': `#include <chrono>\n#include <ctime>\n#include <thread>\nusing namespace std::chrono;
    long now() { return system_clock::to_time_t(system_clock::now()); }
    void show() { char text[40]; time_t at = now(); strftime(text, 40, "%F %T", localtime(&at)); puts(text); }
    int main() { printf("> "); getchar(); show(); printf("%ld %ld %ld\\n", now(), std::time(0), now());
      srand(now()); printf("%d\\n", rand() % 6 + 1); auto before = system_clock::now();
      std::this_thread::sleep_for(milliseconds(200)); printf("%ld\\n", (system_clock::now() - before) / milliseconds(1));
      while (now() % 3600); show(); }`,
  'A.java': `import java.time.*; import java.util.*;
    public class A { public static void main(String[] v) throws Exception { System.out.print("> "); System.in.read();
      System.out.printf("%tF %<tT%n", new Date());
      System.out.println(Calendar.getInstance().getTimeInMillis() / 1000 + " " + new GregorianCalendar().getTimeInMillis() / 1000
        + " " + ZonedDateTime.now(ZoneId.of("Asia/Tokyo")).toEpochSecond());
      System.out.println(new Random(System.currentTimeMillis()).nextInt(6) + 1);
      Instant before = Instant.now(); Thread.sleep(200); System.out.println(Clock.systemUTC().millis() - before.toEpochMilli());
      while (LocalTime.now().getMinute() == 59); System.out.printf("%tF %<tT%n", LocalDateTime.now()); } }`,
  'a.py': `import calendar, logging, random, time\nfrom datetime import date, datetime, timezone
input("> "); print(time.strftime("%Y-%m-%d %H:%M:%S"))
print(int(time.time()), calendar.timegm(logging.Formatter().converter()), int(datetime.now(timezone.utc).timestamp()))
random.seed(time.time()); print(random.randint(1, 6))
before = time.time_ns(); time.sleep(0.2); print((time.time_ns() - before) // 10**6)
while date.today().day == 29: pass
print(datetime.now().replace(microsecond=0))`,
  'a.js': IN_JAVASCRIPT,
  'a.ts': `${IN_JAVASCRIPT}\nconst typed: Date = new Date();`,
};

const YEARS = {
  'assignment.yaml': rubric('2024-03-01'),
  'one.yaml': 'name: One\nsteps: [2000]',
  'golden/one.txt': '# date: 2024-03-01 00:00\n$ ./program\nBorn: ⟦2000⟧\nAge: 24\n',
  'two.yaml': 'name: Two\ndate: 1999-12-31 11:59 pm\nsteps: [1990]',
  'golden/two.txt': '# date: 1999-12-31 23:59\n$ ./program\nBorn: ⟦1990⟧\nAge: 9\n',
};
const ager = (year) => `import datetime, os\nborn = int(input("Born: "))\nprint("Age:", ${year} - born)`;
const RIGHT = ager('datetime.date.today().year');

describe.skipIf(!isLinux || lacks('gcc', 'g++', 'javac', 'python3', 'bwrap'))('a date', () => {
  test.each(Object.entries(PROGRAMS))('sets the clock of %s, whatever the machine’s zone', async (name, source) => {
    const args = ['check', EVERY_WAY, scratchFile(name, source), '--sandbox', 'off', '--format', 'json'];
    const { score, scenarios } = JSON.parse((await samplerun(args, { env: { TZ: 'Pacific/Auckland' } })).stdout);
    const [{ transcript }] = scenarios;
    expect(transcript.turns[0].output).toBe(loadAssignment(EVERY_WAY).scenarios[0].golden.turns[0].output);
    expect([score, transcript.undated, transcript.unsteered]).toEqual([10, undefined, undefined]);
  });

  test.each([
    [
      'a.c',
      '#include <time.h>\nint main() { time_t now = time(0); puts(ctime(&now)); srand(now); printf("%d", rand()); }',
    ],
    [
      'a.py',
      'import datetime, random, time\nprint(repr(datetime.datetime.now()), time.ctime())\nrandom.seed(time.time()); print(random.random())',
    ],
    [
      'A.java',
      `class A { public static void main(String[] v) { System.out.println(new java.util.Date(0) + " " + java.time.LocalDate.now());
      System.out.println(new java.util.Random(System.currentTimeMillis()).nextInt()); } }`,
    ],
  ])('is each run’s own in a host, and no seed: %s', async (name, source) => {
    const dates = ['1999-12-31 23:59', '2024-03-01 09:00', '2200-01-01 00:00'];
    const scripts = { ...dates.map((date) => typing([], { date })), today: typing([]) };
    const { hosted, alone } = await playBothWays({ [name]: source }, scripts);
    const openings = [...hosted.values()].map(({ opening }) => opening);
    const years = [...dates.map((date) => date.slice(0, 4)), `${new Date().getUTCFullYear()}`];
    expect(openings).toEqual(years.map((year) => expect.stringContaining(year)));
    expect(new Set(openings.map((opening) => opening.trim().split('\n').at(-1))).size).toBe(1);
    for (const runs of [hosted, alone]) runs.delete('today');
    expect(hosted).toEqual(alone);
  });

  test('holds with both drivers and in a students’ bundle, and a report shows it', async () => {
    const cwd = scratch({ 'right.py': RIGHT, 'fixed.py': ager(2024) });
    await samplerun(['bundle', scratch(YEARS), '--out', 'years'], { cwd });
    for (const driver of ['auto', 'portable']) {
      expect((await check(join(cwd, 'years'), join(cwd, 'right.py'), { driver })).score).toBe(10);
    }
    const { stdout, exitCode } = await samplerun(['check', './years', 'fixed.py'], { cwd });
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining('its clock at 1999-12-31 23:59')]);
  });

  test('that may not reach a program sends its lost points to review', async () => {
    const asksTheSystem = scratchFile('a.py', ager('int(os.popen("date +%Y").read())'));
    for (const target of [asksTheSystem, { command: ['python3', scratchFile('a.py', RIGHT)] }]) {
      const { score, undecided, stages } = await check(scratch(YEARS), target);
      expect([score, undecided]).toEqual([0, 10]);
      expect(stages[0].checks[0].evidence.reason).toContain('may have seen the real date');
    }
  });

  test.each([
    ['a.c', 'int time, sleep; int main() { time = 2; sleep = 3; srand(1); printf("%d", time + sleep); }'],
    [
      'A.java',
      `class Date { int day = 2; } class Clock { static int system() { return 3; } }
      class A { public static void main(String[] v) { new java.util.Date(); System.out.print(new Date().day + Clock.system()); } }`,
    ],
  ])('leaves a program’s own names alone: %s', async (name, source) => {
    const scripts = { ...Array(4).fill(typing([], { date: '2024-03-01 09:00' })) };
    const { opening, undated } = (await playBothWays({ [name]: source }, scripts)).alone.get('0');
    expect([opening, undated]).toEqual(['5', undefined]);
  });

  test('is asked for by init, which writes it for all, while record writes it for one', async () => {
    const cwd = scratch({ 'ref.py': RIGHT, 'sample.txt': 'Born: 1990\nAge: 11\n' });
    const init = (...words) =>
      samplerun(['init', ...words, '--from', 'sample.txt', '--reference', 'ref.py', '--no-explore'], { cwd });
    expect((await init('undated')).stdout).toMatch(/The cause is the clock\. .*--date/);
    expect((await init('bad', '--date', 'May')).stderr).toContain('--date: expected a date such as 2024-03-01');
    expect((await init('a', '--date', '2001-05-06')).exitCode).toBe(0);
    await samplerun(['record', 'a', 'same'], { cwd, input: '1950\n' });
    await samplerun(['record', 'a', 'later', '--date', '2030-01-02 03:04:05'], { cwd, input: '1950\n' });
    expect(read(cwd, 'a/same.yaml')).not.toContain('date');
    expect(read(cwd, 'a/golden/same.txt')).toBe('# date: 2001-05-06 00:00\n$ ./program\nBorn: ⟦1950⟧\nAge: 51\n');
    expect(read(cwd, 'a/later.yaml')).toContain('date: 2030-01-02 03:04:05');
    expect(read(cwd, 'a/golden/later.txt')).toContain('Age: 80');
  });
});

test.each(['2023-02-29', '03/01/2024', '2024-03-01 09:00 +01:00', '1969-07-20', 'today'])('%s is no date', (date) => {
  const loading = (files) => () => loadAssignment(scratch({ ...YEARS, ...files }));
  expect(loading({ 'assignment.yaml': rubric(date) })).toThrow(
    /assignment\.yaml:5.*expected a date such as 2024-03-01/,
  );
  expect(loading({ 'two.yaml': `name: Two\ndate: ${date}` })).toThrow(
    /two\.yaml:2.*expected a date such as 2024-03-01/,
  );
});

test.each([
  ['import static java.time.LocalDate.now;', true],
  ['Supplier<Instant> at = Instant::now;', true],
  ['import static java.lang.System.*; long at = currentTimeMillis();', true],
  ['Calendar at = new GregorianCalendar(zone);', true],
  ['Calendar at = new GregorianCalendar(2024, 2, 1);', false],
  ['long at = System.currentTimeMillis() + Year.now().getValue(); LongSupplier s = System::currentTimeMillis;', false],
  ['class Date { static Date now() {} } Supplier<Date> make = Date::new;', false],
])('in Java, %s passes by the clock that is set: %s', (code, passesBy) => {
  expect(hasOtherLook(code)).toBe(passesBy);
});
