// How a program writes values: what its commas mean, and which symbols it has for the goldens'.
import { commonest, countDistinct, maxBy, shareOf } from '../../../../support/lists.js';
import { COMMAS, type Commas, tokensOf } from '../../../../text/tokens.js';
import { firstRule, type RuleList } from '../../../rule.js';
import type { PlayedScreen } from '../../../turn.js';
import { TRIANGLES } from '../../examples.js';
import { type Notation, vocabularyOf } from '../../values.js';
import { answersAt, goldenLinesAt, textsAt } from './screen.js';

/** With fewer different counts of a symbol, another symbol could follow it by chance. */
const FEWEST_DIFFERENT_COUNTS = 3;

export function learnNotation(screens: PlayedScreen[]): Notation {
  return {
    commas: firstRule(COMMA_RULES, screens)?.decision ?? 'thousands',
    texts: new Set(screens.flatMap(answersAt).flatMap(({ kind, key }) => (kind === 'text' ? key : []))),
    vocabulary: vocabularyOf(screens),
    standIns: standInsOf(screens.filter(({ step }) => step)),
  };
}

export const COMMA_RULES: RuleList<PlayedScreen[], Commas> = {
  question: 'What does a comma between digits mean in this program?',
  rules: [
    {
      name: 'commas-that-give-most-answers',
      reason: 'A comma may part thousands, items or decimals. It is read in the way that makes the most answers right.',
      example: {
        goldens: ['Number: ⟦3⟧\nHalf: 1.5\n', 'Number: ⟦5⟧\nHalf: 2.5\n'],
        changes: [['.5', ',5']],
        verdict: 'passed',
      },
      decide: (screens) => maxBy(COMMAS, (commas) => screens.flatMap((screen) => answersShown(screen, commas)).length),
    },
  ],
};

function answersShown(screen: PlayedScreen, commas: Commas) {
  const shown = new Set(screen.lines.flatMap((line) => tokensOf(line, commas).map(({ key }) => key)));
  return answersAt(screen).filter(({ key }) => shown.has(key));
}

/** Of one turn: the golden's drawings and answers in text, and all that the program printed. */
interface TurnTexts {
  golden: string;
  printed: string;
}

interface SymbolSearch {
  symbol: string;
  /** The program's symbols that are in no drawing or answer of the goldens. */
  ownSymbols: string[];
  turns: TurnTexts[];
}

export const STAND_IN_RULES: RuleList<SymbolSearch, string> = {
  question: 'Does the program have a symbol of its own for one of the goldens’?',
  rules: [
    {
      name: 'symbol-with-the-same-counts',
      reason: 'A symbol stands in for one of the goldens’ if its number rises and falls just as that one’s does.',
      example: { goldens: TRIANGLES, changes: [['*', '#']], verdict: 'passed' },
      decide({ symbol, ownSymbols, turns }) {
        const counted = turns.map(({ golden, printed }) => ({ printed, due: countIn(golden, symbol) }));
        if (countDistinct(counted.map(({ due }) => due)) < FEWEST_DIFFERENT_COUNTS) return undefined;
        const withSymbol = counted.filter(({ due }) => due > 0);
        // A prompt or a frame may hold the symbol too, so a steady excess is allowed.
        const follows = (shown: string) => {
          const excesses = withSymbol.map(({ printed, due }) => countIn(printed, shown) - due);
          const usual = commonest(excesses);
          return shareOf(excesses, (excess) => excess >= 0 && excess === usual) > 0.5;
        };
        return follows(symbol) ? undefined : ownSymbols.findLast(follows);
      },
    },
  ],
};

const countIn = (text: string, symbol: string): number => text.split(symbol).length - 1;

const symbolsIn = (texts: string[]): string[] => [...new Set(texts.join('').match(/[^\p{L}\p{N}\s]/gu))];

function standInsOf(steps: PlayedScreen[]): Notation['standIns'] {
  const turns = steps.map((screen): TurnTexts => {
    const drawn = goldenLinesAt(screen).flatMap(({ drawing }) => drawing ?? []);
    return { golden: [...drawn, ...textsAt(screen)].join(''), printed: screen.lines.join('') };
  });
  const goldenSymbols = symbolsIn(turns.map(({ golden }) => golden));
  const ownSymbols = symbolsIn(turns.map(({ printed }) => printed)).filter((one) => !goldenSymbols.includes(one));
  const standIns: Notation['standIns'] = {};
  for (const symbol of goldenSymbols) {
    const standIn = firstRule(STAND_IN_RULES, { symbol, ownSymbols, turns });
    if (standIn) standIns[symbol] = standIn.decision;
  }
  return standIns;
}
