// Grades every labelled submission, and compares the result with its label: npm run fairness [-- portable]
import pLimit from 'p-limit';
import { check } from '../harness/index.js';
import { disagreements, labelledSubmissions } from './labels.js';

const driver = process.argv[2] === 'portable' ? 'portable' : 'auto';
const limit = pLimit(2);

for (const set of ['submissions', 'more-submissions']) {
  const counts = { agreed: 0, review: 0, wrong: 0 };
  const grading = labelledSubmissions(set).map(({ assignment, name, path, label }) =>
    limit(async () => {
      const result = await check(assignment, path, { driver });
      const faults = disagreements(label, result);
      const outcome = faults.length > 0 ? 'wrong' : result.undecided > 0 ? 'review' : 'agreed';
      counts[outcome]++;
      if (outcome !== 'agreed') console.log(`${outcome} ${assignment}/${name} ${faults.join('; ')}`);
    }),
  );
  await Promise.all(grading);
  console.log(`${set}: ${counts.agreed} agreed, ${counts.review} for review, ${counts.wrong} wrong\n`);
  if (counts.wrong > 0) process.exitCode = 1;
}
