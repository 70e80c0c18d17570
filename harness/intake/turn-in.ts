import { posix } from 'node:path';
import type { AssignmentFile } from '../assignment/schema.js';
import type { Finding } from '../model/result.js';
import { expectedName, matchesName } from './file-name.js';
import { isArchive, kindOf } from './kind.js';
import type { Contents, Submission } from './submission.js';

/** The `turn-in` and `file-name` rules. `main` is the path of the source that is graded. */
export function checkTurnIn(
  { file, rules }: AssignmentFile,
  submission: Submission,
  contents: Contents,
  main: string,
): { findings: Finding[]; notes: string[] } {
  const findings: Finding[] = [];
  const notes: string[] = [];
  if (!file) return { findings, notes };
  const { login, origin } = submission;
  const name = posix.basename(main);
  const netid = submission.netid ?? (login && matchesName(file, name, login, true) ? login : undefined);
  const wanted = expectedName(file, netid);
  const misnamed = `the file is called ${name}, not ${wanted}`;

  if (rules['turn-in']) {
    const isNamed = matchesName(file, name, netid);
    const asked = `The handout asks for one file, ${wanted}, zipped by itself and not in a folder.`;
    const isTurnIn = origin === 'lms' || contents.archive !== undefined;
    const breaches = [...packagingBreaches(submission, contents, main), ...(isNamed ? [] : [misnamed])];
    if (!isTurnIn) {
      notes.push(`Reminder: ${asked}${isNamed ? '' : ` Now ${misnamed}.`} "samplerun pack" makes that zip.`);
    } else if (breaches.length > 0) {
      const message = `${asked} Here ${breaches.join('; ')}.`;
      findings.push({ rule: 'turn-in', deduction: rules['turn-in'].deduction, review: false, message, places: [] });
    }
  }
  if (rules['file-name'] && !matchesName(file, name, netid, true)) {
    const message = `The handout fixes the name, and ${misnamed}. It was graded all the same.`;
    findings.push({ rule: 'file-name', deduction: rules['file-name'].deduction, review: true, message, places: [] });
  }
  return { findings, notes };
}

function packagingBreaches({ files }: Submission, { archive }: Contents, main: string): string[] {
  if (!archive) {
    const zipped = files.some(({ bytes }) => isArchive(kindOf(bytes)));
    return [zipped ? `${files.length} files were handed in` : 'the file was not zipped'];
  }
  const inInnerArchive = !archive.paths.includes(main);
  const others = archive.paths.filter((path) => path !== main && !main.startsWith(`${path}/`));
  return [
    ...(archive.kind === 'zip' ? [] : ['the archive is not a zip']),
    ...(inInnerArchive ? ['there is an archive inside the archive'] : []),
    ...(!inInnerArchive && main.includes('/') ? [`the file is in the folder ${posix.dirname(main)}`] : []),
    ...(others.length > 0
      ? [`it also holds ${others.slice(0, 3).join(', ')}${others.length > 3 ? ' and more' : ''}`]
      : []),
  ];
}
