// Lines up the goldens' lines. What stays is wording, and what varies is an answer.
import { everyReply, type Replies } from '../../../assignment/assignment.js';
import { groupBy } from '../../../support/lists.js';
import type { Screen } from '../../turn.js';
import type { GoldenLine, GoldenText } from '../facts.js';
import { caseOf } from './case-words.js';
import { type Draft, draftOf } from './drafts.js';
import { answersOf } from './golden-answers.js';
import { withRoles } from './roles.js';
import { samplesOf } from './samples.js';
import { type SiblingIndex, siblingIndexOf } from './siblings.js';
import { asReply, unwrittenDrafts } from './unwritten.js';

export { areSiblings } from './siblings.js';

/** For each screen its lines: first their needs, then their answers, their case words, and their roles in the turn. */
export function learnGoldenText(screens: Screen[], explored?: Replies): GoldenText {
  const replies = everyReply(explored);
  const samples = samplesOf(screens);
  const answers = answersOf(samples, screens, explored);
  const drafts = samples.map((sample) => draftOf(sample, answers.get(sample) ?? []));
  const unwritten = unwrittenDrafts(replies, drafts);
  const index = siblingIndexOf([...drafts, ...unwritten]);
  const byScreen = groupBy(drafts, ({ sample }) => sample.screen);
  const turns = screens.map((screen) => byScreen.get(screen)?.map((draft) => goldenLineOf(draft, index)) ?? []);
  const required = drafts.filter(({ sample }) => sample.need === 'required' && sample.screen.step && !sample.drawing);
  const otherCases = unwritten.map((draft) => goldenLineOf(draft, index));
  return {
    turns: withRoles(turns, otherCases),
    unwritten: otherCases,
    replies: [...new Set([...replies, ...required.map(asReply)])],
  };
}

const kindKeyOf = ({ words, answers }: Draft, caseSymbols: string[]) => `${words} ${caseSymbols} ${answers.length > 0}`;

function goldenLineOf(draft: Draft, index: SiblingIndex): GoldenLine {
  const { line, drawing, need, screen } = draft.sample;
  const { caseWords, caseSymbols, conclusion, rules } = caseOf(draft, index);
  return {
    line,
    drawing,
    need,
    kind: kindKeyOf(draft, caseSymbols),
    answers: draft.answers,
    words: [...draft.words, ...caseSymbols],
    caseWords,
    conclusion,
    isListed: false,
    isOpening: !screen.step,
    rules: [...draft.sample.rules, ...rules],
  };
}
