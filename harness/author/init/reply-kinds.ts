// Sorts the sample's lines into kinds of reply, each of which can be a check of its own.
import { type Assignment, isGenerated } from '../../assignment/assignment.js';
import { fitsPattern, goldenLinesOf } from '../../assignment/lines.js';
import { goldensOf } from '../../judge/observe.js';
import { isMemoryless } from '../../judge/score/second-faults.js';
import type { GoldenLine } from '../../judge/text/facts.js';
import { areSiblings } from '../../judge/text/learn/goldens.js';
import { hasWording, patternOf, widerPatterns } from '../../judge/text/patterns.js';
import type { GoldenTurn } from '../../judge/turn.js';
import { countDistinct, groupBy } from '../../support/lists.js';

export interface ReplyKind {
  /** The sample's lines of this kind, with `[..]` for what changes in them. */
  shown: string[];
  /** For `lines`. A kind has none if its lines cannot be told from others, or only stand together with them. */
  patterns?: string[];
  isRefusal: boolean;
  /** How many turns of the sample have it. */
  turns: number;
}

interface Sighting {
  line: GoldenLine;
  turn: GoldenTurn;
}

// This only chooses the stage in which a check is drafted. No verdict depends on it.
const COMPLAINT =
  /\b(invalid|error|illegal|unknown|unrecogni[sz]ed|insufficient|must|cannot|can['’]t|sorry|already|usage|again|not (an? )?(valid|enough|allowed|found)|no such|out of range)\b/i;

const isComputed = ({ line }: Sighting) => line.answers.some(({ isOptional }) => !isOptional);
const isWritten = ({ turn }: Sighting) => !isGenerated(turn.scenario);
const isRefusal = (own: Sighting[]) => own.every((one) => COMPLAINT.test(one.line.line) && !isComputed(one));
const patternsOf = (own: Sighting[]) => [...new Set(own.map(({ line }) => patternOf(line)))];
const withConstantsAsWording = ({ line, turn }: Sighting): Sighting => ({
  line: { ...line, answers: line.answers.filter(({ varies, isOptional }) => varies || !isOptional) },
  turn,
});
const requiredIn = ({ text }: GoldenTurn) => text.filter(({ need }) => need === 'required');

/** In the order in which the sample shows them. The generated runs show what else each kind can say. */
export function replyKindsOf(assignment: Assignment): ReplyKind[] {
  const turns = [...goldensOf(assignment, assignment.generated).turns.values()].flat().filter(({ step }) => step);
  const sightings = turns.flatMap((turn) => requiredIn(turn).map((line) => ({ line, turn })));
  const written = assignment.scenarios.flatMap(goldenLinesOf);
  const everyLine = [...new Set(turns.flatMap(({ text }) => text.flatMap(({ line }) => line.split('\n'))))];

  const cases = [...groupBy(sightings, ({ line }) => line.kind).values()];
  const isSampled = (own: Sighting[]) => own.some(isWritten);
  const decisions = withCasesJoined(cases).filter(isSampled);

  // One check for everything would make the smallest slip dear, so a lone decision is scored case by case. That takes
  // rounds that stand by themselves, or each fault after the first would be a question for a TA.
  const standsByItself = ({ turn }: Sighting) =>
    isMemoryless(turn, assignment.replies) && !turn.scenario.setup?.random.length;
  const isByCase = decisions.length === 1 && sightings.filter(isWritten).every(standsByItself);

  return (isByCase ? cases.filter(isSampled) : decisions).map((own) => {
    const sampled = own.filter(isWritten);
    const lines = new Set(own.map(({ line }) => line.line));
    const others = everyLine.filter((line) => !lines.has(line));
    const fitsAlone = (patterns: string[]) =>
      patterns.every((pattern) => hasWording(pattern) && written.some((line) => fitsPattern(pattern, line))) &&
      [...lines].every((line) => patterns.some((pattern) => fitsPattern(pattern, line))) &&
      !others.some((line) => patterns.some((pattern) => fitsPattern(pattern, line)));
    const wider = widerPatterns(patternsOf(own)).map((one) => [one]);
    return {
      shown: patternsOf(sampled.map(withConstantsAsWording)),
      patterns: standsAlone(own, turns) ? [patternsOf(sampled), ...wider].find(fitsAlone) : undefined,
      isRefusal: isRefusal(own),
      turns: countDistinct(sampled.map(({ turn }) => turn)),
    };
  });
}

/**
 * A list, a drawing or a file is one answer with the lines around it. A fixed line may be a mere heading if it stands
 * beside answers, and a mere "Thank you" if its question gets no other reply.
 */
function standsAlone(own: Sighting[], turns: GoldenTurn[]): boolean {
  const isPartOfMore = ({ turn }: Sighting) =>
    turn.bulk ||
    turn.step?.file ||
    turn.board.lines.length > 0 ||
    requiredIn(turn).some(({ drawing, isListed }) => drawing || isListed);
  const others = turns.filter((other) => !isGenerated(other.scenario) && !own.some(({ turn }) => turn === other));
  const otherwise = others.map(({ asked }) => asked);
  const isWholeReply = ({ turn }: Sighting) =>
    requiredIn(turn).length === 1 && turn.next === 'asks' && otherwise.includes(turn.asked);
  const hasCases = countDistinct(own.map(({ line }) => line.kind)) > 1;
  return !own.some(isPartOfMore) && (hasCases || isRefusal(own) || own.some(isComputed) || own.some(isWholeReply));
}

/** "Too high" and "Too low" are one decision, so a program that always says one of them earns no check by that. */
function withCasesJoined(kinds: Sighting[][]): Sighting[][] {
  let groups: Sighting[][][] = [];
  for (const kind of kinds) {
    const [first, ...more] = groups.filter((group) => group.some((other) => areCases(kind, other)));
    groups = groups.filter((group) => !more.includes(group));
    if (first) first.push(...more.flat(), kind);
    else groups.push([kind]);
  }
  return groups.map((group) => group.flat());
}

function areCases(one: Sighting[], other: Sighting[]): boolean {
  const turns = new Set(one.map(({ turn }) => turn));
  const questions = new Set(one.map(({ turn }) => turn.asked));
  const areAlternatives =
    other.some(({ turn }) => questions.has(turn.asked)) && !other.some(({ turn }) => turns.has(turn));
  if (!areAlternatives || isRefusal(one) !== isRefusal(other)) return false;
  if (isCommanded(one) && isCommanded(other)) return false;
  const [first, second] = [one[0], other[0]];
  if (!first || !second) return false;
  const areBare = first.line.answers.length + second.line.answers.length === 0;
  return (areBare && first.turn.next === second.turn.next) || areSiblings(first.line.words, second.line.words);
}

/** It is the reply to one typed command, and not one outcome of a calculation. */
function isCommanded(own: Sighting[]): boolean {
  const commands = own.map(({ turn }) => turn.input.toLowerCase().trim().split(' ')[0]);
  return own.length > 1 && countDistinct(commands) === 1 && own.every(({ turn }) => turn.next === 'asks');
}
