// The entry that a bundle's script starts: platform.js gradescope|classroom50 ASSIGNMENT SUBMISSION
// It prints the platform's result, or exits 2 with the cause when the fault is not the student's.
import { loadAssignment } from '../assignment/load.js';
import { check } from '../check.js';
import { describeError } from '../errors.js';
import { forStudent } from '../report/audience.js';
import { classroom50Scores } from '../report/classroom50.js';
import { gradescopeResults } from '../report/gradescope.js';
import { markdownReport } from '../report/markdown.js';

const [platform, folder = '', submission = ''] = process.argv.slice(2);

try {
  // Gradescope grades as root, beside the hidden scenarios and the result.
  const asNobody = platform === 'gradescope' && process.getuid?.() === 0;
  const result = forStudent(await check(loadAssignment(folder), submission, asNobody ? { sandbox: 'nobody' } : {}));
  const answer =
    platform === 'gradescope'
      ? gradescopeResults(result)
      : { scores: classroom50Scores(result), markdown: markdownReport(result) };
  process.stdout.write(`${JSON.stringify(answer, undefined, 2)}\n`);
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 2;
}
