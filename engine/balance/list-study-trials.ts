/** Lists the trials that a set of studies needs. */
import type { Game, RoomDef } from '../game/game.ts';
import type { Skill } from '../bots/bot.ts';
import { typicalEnemy } from '../playtest/simulate-duel.ts';
import { pickUpDrills } from './harmful-pick-ups.ts';
import { duelEnemiesOf, startingItemsOf, seedsFrom, weaponsOf, type Trial } from './trial-types-and-setup.ts';

export const STUDIES = ['runs', 'duels', 'rooms', 'items', 'relics'] as const;
export type Study = (typeof STUDIES)[number];

export interface StudyPlan {
  studies: readonly Study[];
  skills: readonly Skill[];
  /** The first seed. */
  seed: number;
  /** The seeds of whole runs. */
  runs: number;
  /** The seeds of each duel, room and item. */
  tries: number;
}

/** A weapon's power is measured on the same seeds in every report, so that merged ones agree with a whole one. */
const POWER_SEEDS = [1, 2, 3, 4, 5];

function hasEnemies(game: Game, room: RoomDef): boolean {
  return room.things.some(({ is = '', any }) => any !== undefined || game.actors.get(is)?.mustDie);
}

function powerTrials(game: Game): Trial[] {
  const enemy = (typicalEnemy(game) ?? duelEnemiesOf(game).at(0))?.id;
  if (enemy === undefined) return [];
  return weaponsOf(game).flatMap(({ id }) =>
    POWER_SEEDS.map((seed): Trial => ({ of: 'power', seed, enemy, weapon: id })),
  );
}

function studyTrials(game: Game, study: Study, seed: number, skill: Skill): Trial[] {
  switch (study) {
    case 'runs':
      return [{ of: 'run', seed, skill }];
    case 'duels':
      return weaponsOf(game).flatMap((weapon) =>
        duelEnemiesOf(game).map((enemy): Trial => ({ of: 'duel', seed, skill, weapon: weapon.id, enemy: enemy.id })),
      );
    case 'rooms':
      return [...game.rooms.values()]
        .filter((room) => hasEnemies(game, room))
        .map(({ id }) => ({ of: 'room', seed, skill, room: id }));
    case 'items':
      return [...game.effects.values()]
        .filter(({ id, kind }) => kind !== 'statuses' && !startingItemsOf(game).includes(id))
        .map(({ id }) => ({ of: 'run', seed, skill, item: id }));
    case 'relics':
      // Which fights it needs depends on how the earlier ones went.
      return [];
  }
}

export function trialsOf(game: Game, { studies, skills, seed, runs, tries }: StudyPlan): Trial[] {
  // An item's effect is measured against the run without it.
  const wholeRuns = Math.max(studies.includes('runs') ? runs : 0, studies.includes('items') ? tries : 0);
  const played = STUDIES.flatMap((study) =>
    seedsFrom(seed, study === 'runs' ? wholeRuns : studies.includes(study) ? tries : 0).flatMap((one) =>
      skills.flatMap((skill) => studyTrials(game, study, one, skill)),
    ),
  );
  const takesThings = studies.includes('runs') || studies.includes('items');
  return [...played, ...powerTrials(game), ...(takesThings ? pickUpDrills(game) : [])];
}
