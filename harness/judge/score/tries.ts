import type { Scenario } from '../../assignment/assignment.js';
import type { Check } from '../../assignment/schema.js';
import { groupBy } from '../../support/lists.js';
import type { TurnPair } from '../turns/pairs.js';
import type { Ruled } from './subjects.js';

export const isFailedMove = ({ check, verdict }: Ruled): boolean =>
  check.kind === 'change' && check.points > 0 && verdict === 'failed';

/** All of a program's tries, with the look-ups that the rules need. Each is made when it is first used. */
export class Tries {
  #byTurn?: Map<TurnPair, Ruled[]>;
  #byCheck?: Map<Check, Ruled[]>;
  #passing?: Set<Check>;
  #failures?: Map<Scenario, Ruled[]>;
  #failedMoves?: Ruled[];

  constructor(private readonly all: Ruled[]) {}

  at(pair: TurnPair): Ruled[] {
    this.#byTurn ??= groupBy(this.all, (one) => one.pair);
    return this.#byTurn.get(pair) ?? [];
  }

  of(check: Check): Ruled[] {
    this.#byCheck ??= groupBy(this.all, (one) => one.check);
    return this.#byCheck.get(check) ?? [];
  }

  passesSomewhere(check: Check): boolean {
    this.#passing ??= new Set(this.all.flatMap((one) => (one.verdict === 'passed' ? one.check : [])));
    return this.#passing.has(check);
  }

  /** In the order of their turns. */
  failuresIn(scenario: Scenario): Ruled[] {
    this.#failures ??= groupBy(
      this.all.filter(({ verdict }) => verdict === 'failed'),
      ({ pair }) => pair.actual.scenario,
    );
    return this.#failures.get(scenario) ?? [];
  }

  failedMoves(): Ruled[] {
    this.#failedMoves ??= this.all.filter(isFailedMove);
    return this.#failedMoves;
  }
}
