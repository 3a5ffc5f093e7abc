/** What a target can measure: each measure's unit, its words, the trials that it needs, and its value in a trial. */
import type { Measure, Target } from '../../schemas/target.ts';
import type { Game } from '../game/game.ts';
import { damageOf, floorWonOf, msOf, wonOf, type FigureUnit } from './trials-to-samples.ts';
import { duelEnemiesOf, weaponsOf, type TrialResult, type Trial } from './trial-types-and-setup.ts';

/** Each measure's unit, its usual number of tries, and how slow it is, from 0 for a drill to 3 for whole runs. */
export const MEASURES: Readonly<Record<Measure['by'], { unit: FigureUnit; tries: number; slowness: number }>> = {
  hits: { unit: 'hits', tries: 3, slowness: 0 },
  approachMs: { unit: 'ms', tries: 5, slowness: 0 },
  duelMs: { unit: 'ms', tries: 20, slowness: 1 },
  duelDamage: { unit: 'life', tries: 30, slowness: 1 },
  weaponGap: { unit: 'times', tries: 5, slowness: 2 },
  roomWins: { unit: 'share', tries: 40, slowness: 2 },
  roomMs: { unit: 'ms', tries: 20, slowness: 2 },
  roomDamage: { unit: 'life', tries: 30, slowness: 2 },
  floorWins: { unit: 'share', tries: 100, slowness: 3 },
  wins: { unit: 'share', tries: 100, slowness: 3 },
  winMs: { unit: 'ms', tries: 100, slowness: 3 },
};

export function needsWholeRuns({ measure }: Target): boolean {
  return measure.by === 'wins' || measure.by === 'floorWins' || measure.by === 'winMs';
}

export function measureText(measure: Measure): string {
  const bot = 'skill' in measure ? `${measure.skill === 'novice' ? 'a' : 'an'} ${measure.skill} bot` : '';
  switch (measure.by) {
    case 'hits':
      return `${measure.weapon} hits to kill ${measure.enemy}`;
    case 'approachMs':
      return `time for ${measure.enemy} to hurt a hero who stands still`;
    case 'duelMs':
    case 'duelDamage': {
      const what = measure.by === 'duelMs' ? `time for ${bot} to kill` : `life that ${bot} loses to`;
      return `${what} ${measure.enemy}${measure.weapon === undefined ? '' : ` with ${measure.weapon}`}`;
    }
    case 'weaponGap':
      return `gap between the best and worst ${[measure.rarity, measure.slot].join(' ').trim()} weapons for ${bot}`;
    case 'roomWins':
      return `how often ${bot} clears ${measure.room}`;
    case 'roomMs':
      return `time for ${bot} to clear ${measure.room}`;
    case 'roomDamage':
      return `life that ${bot} loses in ${measure.room}`;
    case 'floorWins':
      return `how often ${bot} finishes ${measure.floor}`;
    case 'wins':
      return `how often ${bot} wins`;
    case 'winMs':
      return `time for ${bot} to win`;
  }
}

/** The trials that measure something on one seed. */
export function trialsOn(game: Game, measure: Measure, seed: number): Trial[] {
  switch (measure.by) {
    case 'hits':
      return [{ of: 'hits', seed, enemy: measure.enemy, weapon: measure.weapon }];
    case 'approachMs':
      return [{ of: 'approach', seed, enemy: measure.enemy }];
    case 'duelMs':
    case 'duelDamage':
      return [{ of: 'duel', seed, skill: measure.skill, enemy: measure.enemy, weapon: measure.weapon }];
    case 'weaponGap': {
      const { rarity, slot, skill } = measure;
      const enemies = duelEnemiesOf(game).filter(({ boss }) => !boss);
      return weaponsOf(game)
        .filter((weapon) => weapon.rarity === rarity && (slot === undefined || weapon.slot === slot))
        .flatMap((weapon) =>
          enemies.map(({ id }): Trial => ({ of: 'duel', seed, skill, weapon: weapon.id, enemy: id })),
        );
    }
    case 'roomWins':
    case 'roomMs':
    case 'roomDamage':
      return [{ of: 'room', seed, skill: measure.skill, room: measure.room, items: measure.items }];
    case 'floorWins':
    case 'wins':
    case 'winMs':
      return [{ of: 'run', seed, skill: measure.skill }];
  }
}

/** Null if the trial gave no value, and undefined if it has nothing to do with the measure. */
export function valueIn(played: TrialResult, measure: Measure): number | null | undefined {
  switch (measure.by) {
    case 'hits':
    case 'approachMs':
      return played.amount ?? null;
    case 'duelMs':
    case 'roomMs':
    case 'weaponGap':
      return msOf(played);
    case 'duelDamage':
    case 'roomDamage':
      return damageOf(played);
    case 'roomWins':
    case 'wins':
      return wonOf(played);
    case 'winMs':
      return played.outcome === 'won' ? played.ms : undefined;
    case 'floorWins':
      // A run that was stuck on an earlier floor might have reached this one.
      return played.outcome === 'stuck' && !played.floors.includes(measure.floor)
        ? null
        : floorWonOf(played, measure.floor);
  }
}
