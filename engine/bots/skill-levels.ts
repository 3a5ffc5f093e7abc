import type { SKILLS } from '../../schemas/playtest.ts';

export type Skill = (typeof SKILLS)[number];

/** All that one skill does differently from another. */
export interface SkillSettings {
  /** The ticks between two decisions. The controls stay as they are in between. */
  thinksEvery: number;
  /** He reacts to a shot or a wind-up this many ticks after it appears. */
  reactsAfter: number;
  /** The share of shots and wind-ups that he is not looking at, and never reacts to. */
  overlooks: number;
  /** How far off he may be about where a threat is, in pixels. */
  misjudges: number;
  /** How far his aim may be off, to either side. */
  aimDeg: number;
  /** How well he aims ahead of a moving target, from 0 (not at all) to 1 (exactly). */
  leads: number;
  /** How often he raises a shield against a hit that he can't dodge. */
  shields: number;
  /** Whether he explores a whole floor before its last room, and goes back for what he left. */
  thorough: boolean;
  /** Whether he looks for secrets in each room, rather than only when he finds no other way on. */
  searches: boolean;
  /** How far taste sways his choice of an item or a card, as a share of its worth. */
  whims: number;
}

export const SKILL_SETTINGS: Readonly<Record<Skill, SkillSettings>> = {
  novice: {
    thinksEvery: 9,
    reactsAfter: 20,
    overlooks: 0.25,
    misjudges: 5,
    aimDeg: 14,
    leads: 0,
    shields: 0.3,
    thorough: false,
    searches: false,
    whims: 1.4,
  },
  average: {
    thinksEvery: 6,
    reactsAfter: 15,
    overlooks: 0.08,
    misjudges: 3,
    aimDeg: 7,
    leads: 0.5,
    shields: 0.6,
    thorough: true,
    searches: false,
    whims: 0.9,
  },
  expert: {
    thinksEvery: 5,
    reactsAfter: 11,
    overlooks: 0.02,
    misjudges: 1,
    aimDeg: 2,
    leads: 1,
    shields: 0.95,
    thorough: true,
    searches: true,
    whims: 0.4,
  },
};
