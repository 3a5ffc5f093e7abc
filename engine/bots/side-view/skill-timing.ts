/** In a side view the skills want the same things and know the same moves. They differ in timing alone. */
import { SKILL_SETTINGS, type Skill, type SkillSettings } from '../skill-levels.ts';

/** What they want. None leaves a pick-up for later, since a level may have no way back. */
export const SIDE_VIEW_SETTINGS: SkillSettings = { ...SKILL_SETTINGS.average, thorough: false };

/** All in ticks. */
export interface Timing {
  /** From one look at what is coming to the next. */
  thinksEvery: number;
  /** He notices a shot or a wind-up this long after it appears. */
  reactsAfter: number;
  /** The most that a press is early or late, and that he is off about when something will arrive. */
  slip: number;
}

export const SKILL_TIMING: Readonly<Record<Skill, Timing>> = {
  novice: { thinksEvery: 12, reactsAfter: 24, slip: 15 },
  average: { thinksEvery: 9, reactsAfter: 17, slip: 9 },
  expert: { thinksEvery: 6, reactsAfter: 11, slip: 3 },
};
