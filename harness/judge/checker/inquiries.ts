import { type Assignment, isGenerated, type Scenario } from '../../assignment/assignment.js';
import type { Transcript } from '../../model/transcript.js';
import { withTurnsAlone } from '../alone.js';
import { goldensOf } from '../observe.js';
import { ownersAt } from '../turns/owners.js';
import { playedScreens } from '../turns/screens.js';
import { type Inquiry, inquiryAt } from './questions.js';

export interface PlacedInquiry extends Inquiry {
  scenario: Scenario;
  check: string;
  turn: number;
}

/** All that the judge will want to know of this run, also of the steps that were played again alone. */
export function inquiriesAbout(assignment: Assignment, scenario: Scenario, played: Transcript): PlacedInquiry[] {
  const goldens = goldensOf(assignment, isGenerated(scenario) ? assignment.generated : []).turns.get(scenario.id);
  const runs = played.turns.some(({ alone }) => alone !== undefined) ? [played, withTurnsAlone(played)] : [played];
  return runs
    .flatMap((run) => playedScreens(scenario, run, goldens ?? []))
    .flatMap((screen) =>
      ownersAt(screen, assignment).flatMap((check) => {
        const inquiry = inquiryAt(check, screen, assignment);
        return inquiry ? { ...inquiry, scenario, check: check.id, turn: screen.index } : [];
      }),
    );
}
