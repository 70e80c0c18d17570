import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTemporaryFolder } from '../../harness/process/cleanup.js';
import type { Rivals } from './baseline.js';
import { median, report, samplerun, seconds } from './measure.js';

const TURNS = 5;
const SAMPLE = 'Width: 30\nDepth: 45\nHeight: 12\nVolume: 16200\nSurface: 4500\n';

/** A student's program has its own words, so the judge has to read every run. */
const PROGRAMS: Record<string, (volume: string) => string> = {
  'box.c': (volume) => `#include <stdio.h>
static int ask(const char *name) { int n = 0; printf("%s: ", name); scanf("%d", &n); return n; }
int main(void) {
  int w = ask("Width"), d = ask("Depth"), h = ask("Height");
  printf("${volume}: %d\\nSurface: %d\\n", w * d * h, 2 * (w * d + d * h + w * h));
}
`,
  'Box.java': (volume) => `public class Box {
  static final java.util.Scanner in = new java.util.Scanner(System.in);
  static int ask(String name) { System.out.print(name + ": "); return in.nextInt(); }
  public static void main(String[] args) {
    int w = ask("Width"), d = ask("Depth"), h = ask("Height");
    System.out.println("${volume}: " + w * d * h + "\\nSurface: " + 2 * (w * d + d * h + w * h));
  }
}
`,
  'box.py': (volume) => `w, d, h = (int(input(name + ": ")) for name in ("Width", "Depth", "Height"))
print("${volume}:", w * d * h)
print("Surface:", 2 * (w * d + d * h + w * h))
`,
};

/** What about 200 generated scenarios cost a check, and what it costs `init` to make them. */
export async function benchExplored({ present: cli }: Rivals): Promise<void> {
  for (const [name, sourceWith] of Object.entries(PROGRAMS)) {
    await withTemporaryFolder(async (folder) => {
      const at = (path: string) => join(folder, path);
      const student = `own-${name}`;
      writeFileSync(at('sample.txt'), SAMPLE);
      writeFileSync(at(name), sourceWith('Volume'));
      writeFileSync(at(student), sourceWith('It holds'));
      const init = (made: string, ...more: string[]) =>
        samplerun(cli, 'init', at(made), '--from', at('sample.txt'), '--reference', at(name), ...more);
      await init('plain', '--no-explore');
      const exploring = await seconds(() => init('explored'));

      const times = { plain: [] as number[], explored: [] as number[] };
      for (let turn = 0; turn < TURNS; turn++) {
        for (const made of ['plain', 'explored'] as const) {
          times[made].push(await seconds(() => samplerun(cli, 'check', at(made), at(student), '--min-score', '0')));
        }
      }
      const plain = median(times.plain);
      const explored = median(times.explored);
      report(
        `check with generated scenarios, ${name}`,
        explored / plain,
        'times',
        3,
        `${explored.toFixed(2)} s against ${plain.toFixed(2)} s`,
      );
      report(`init against that check, ${name}`, exploring / explored, 'times', 20, `${exploring.toFixed(1)} s`);
    });
  }
}
