// What Moodle does with a worksheet and with a zip of feedback.
import { SamplerunError } from '../errors.js';
import { toNumber } from './column.js';
import { htmlCell } from './html-cell.js';
import type { CellFeedback, Column, Gradebook, Person, ZipFeedback } from './lms.js';

export const GRADES_GO = [
  'In Moodle, open the assignment’s submissions and choose "Upload grading worksheet".',
  'Moodle skips each row that was graded since you downloaded the worksheet, also by an earlier upload.',
  'To replace those, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".',
].join(' ');

export const isEnglish = (words: string[]): boolean => words.includes('identifier');

/** "Last modified (grade)" is the last header with brackets in every language. */
export const modifiedColumn = (headers: string[]): number => headers.findLastIndex((header) => /[)）]$/.test(header));

export function skips({ words }: Gradebook, column: Column, { rows: [cells] }: Person, score: number) {
  const textAt = (index: number) => cells[index]?.text.trim() ?? '';
  if (/^no$/i.test(textAt(words.indexOf('grade can be changed'))))
    return 'Moodle will skip these grades, which are locked or overridden in its gradebook. Release them there first';
  // In a translated worksheet, the maximum is known only by its place after the grade.
  const worth = isEnglish(words) ? column.worth : toNumber(textAt(column.index + 1));
  if (worth && score > worth)
    return `Moodle will skip these grades, which are above its maximum of ${worth}. Raise the assignment’s maximum grade first`;
  return undefined;
}

export const zipOfPages: ZipFeedback = {
  goes: 'In Moodle, choose "Upload multiple feedback files in a zip". Do so after the grades, or Moodle skips those.',
  // Moodle takes what follows the first "_" for the participant.
  files: async ({ people, page }) =>
    people.flatMap(({ name = 'Participant', lmsId }) => {
      const folder = `${name.replace(/[\p{C}_/\\:*?"<>|]|^[.~]/gu, ' ').trim()}_${lmsId}_assignsubmission_file`;
      return lmsId ? [{ path: `${folder}/feedback.html`, bytes: Buffer.from(page) }] : [];
    }),
};

/** Every version of Moodle reads this column by participant. */
export function commentsColumn({ headers, words }: Gradebook): CellFeedback {
  const modified = modifiedColumn(headers);
  // In a translated worksheet, it is known only as the one column after that date.
  const isLast = modified >= 0 && headers.findLastIndex(Boolean) === modified + 1;
  const placed = isLast ? modified + 1 : -1;
  const index = isEnglish(words) ? words.indexOf('feedback comments') : placed;
  if (index < 0) {
    throw new SamplerunError(
      'This may be a group assignment, where Moodle can give a zip’s feedback to another group, and the worksheet has no "Feedback comments" column to use instead. ' +
        'Turn that feedback type on in the assignment’s settings and download the worksheet again, or leave out --feedback.',
    );
  }
  return {
    goes: `The feedback is in the same file, under "${headers[index]}". Upload no zip of feedback: in a group assignment, Moodle can give it to another group.`,
    index,
    cell: ({ text }) => htmlCell(text),
  };
}
