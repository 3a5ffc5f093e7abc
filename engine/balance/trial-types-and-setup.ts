/** A trial is one thing played on one seed. Every figure is worked out from trials, and any of them can be watched. */
import type { Place } from '../../schemas/fields.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import type { ActorDef, EffectDef, Game } from '../game/game.ts';
import { arenaRoom, freshStream, heroOf, placement, startWorld, type Setup } from '../sim/index.ts';
import type { Skill } from '../bots/skill-levels.ts';
import type { Usage } from '../bots/usage-log.ts';
import { controlOf, ENDLESS_LIFE, duelSetup, weaponSetup } from '../playtest/simulate-duel.ts';
import type { Confidence } from './confidence-intervals.ts';
import { waveFightSetup } from './relics/wave-fight-setup.ts';
import { sideViewStartOf } from './side-view-room-start.ts';

export type BotTrial = { seed: number; skill: Skill } &
  /** With `through`, the run is won once it has left all of those floors. */
  (
    | { of: 'run'; item?: string; relics?: string[]; through?: string[] }
    | { of: 'room'; room: string; items?: string[] }
    | { of: 'duel'; enemy: string; weapon?: string }
  );

/** A trial with no bot, in which one side stands still. */
export type Drill = { seed: number; enemy: string } & ({ of: 'hits' | 'power'; weapon: string } | { of: 'approach' });

/** A fight of the study of relics: one relic alone, a short one that screens a pair, or a full one that confirms it. */
export interface WaveFight {
  of: 'waves';
  seed: number;
  skill: Skill;
  stage: 'alone' | 'screen' | 'confirm';
  /** How many enemies the first wave has. */
  crowd: number;
  relics: string[];
}

/** The hero takes a pick-up or an item, and stands still. */
export interface PickUpDrill {
  of: 'pickUp';
  seed: number;
  what: string;
}

export type Trial = BotTrial | Drill | WaveFight | PickUpDrill;

/** Something for sale that a run was shown. */
export interface PriceSeen {
  panel: string;
  offer: string;
  price: number;
  currency: string;
  /** All of that currency that the hero had come by when he was last on the shop's floor, spent or not. */
  earned: number;
  atMs: number;
}

export interface Fight {
  room: string;
  atMs: number;
  damage: number;
  cleared: boolean;
}

export interface TrialResult {
  trial: Trial;
  /** A room, a duel or a drill is won when its end is reached. */
  outcome: 'won' | 'lost' | 'stuck' | 'crashed';
  ms: number;
  /** The life that the hero lost. */
  damage: number;
  /** What a drill or a wave fight measured. */
  amount?: number;
  /** Set if its study could stop early: what each interval that rests on it must allow for. */
  confidence?: Confidence;
  /** The rules of its relic that fired. */
  fired?: string[];
  prices?: PriceSeen[];
  floors: string[];
  /** The rooms that had enemies in them, in order. */
  fights: Fight[];
  /** What the bot used, left unused and could not work out. */
  usage?: Usage;
  /** Where a trial that was not won ended, as a place of the room's file, and what killed the hero or crashed. */
  end?: { room: string; at: Place; cause?: string };
  /** The deaths of a whole run that the hero came back from, if there were any. */
  respawns?: { room: string; at: Place; cause: string; ms: number }[];
}

/** How many cells lie between the hero and the enemy at the start. */
const DUEL_CELLS = 8;
const APPROACH_CELLS = 12;

export function trialKey(trial: Trial): string {
  return JSON.stringify(
    Object.entries<unknown>({ ...trial })
      .filter(([, value]) => value !== undefined)
      .sort(([one], [other]) => (one < other ? -1 : 1)),
  );
}

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => first + at);
}

/** The items that attack when a control is held. */
export function weaponsOf(game: Game): EffectDef[] {
  return [...game.effects.values()].filter((item) => item.attack && controlOf(game, item) !== undefined);
}

/** The enemies that a duel ends by killing. */
export function duelEnemiesOf(game: Game): ActorDef[] {
  return [...game.actors.values()].filter((actor) => actor.kind === 'enemies' && actor.mustDie);
}

export function startingItemsOf(game: Game): string[] {
  return game.actors.get(game.settings.hero)?.items ?? [];
}

/** He has half his life, so that both healing and harm show. */
function pickUpSetup(game: Game, { seed, what }: PickUpDrill): Setup {
  const room = arenaRoom(game);
  const hero = heroOf(startWorld(game, { seed, room }));
  const { life } = hero.stats;
  const stats: Record<string, number> = Number.isFinite(life)
    ? { life: life / 2, maxLife: hero.own.get('maxLife') ?? life }
    : {};
  if (game.effects.has(what)) return { seed, room, hero: { stats, items: [what] } };
  return { seed, room, hero: { stats }, things: [placement({ is: what, at: room.start ?? [0, 0] })] };
}

export function setupOf(game: Game, trial: Trial): Setup {
  const { seed } = trial;
  switch (trial.of) {
    case 'run':
      return { seed, hero: { items: trial.item === undefined ? (trial.relics ?? []) : [trial.item] } };
    case 'waves':
      return waveFightSetup(
        game,
        trial,
        weaponsOf(game).map(({ id }) => id),
      );
    case 'pickUp':
      return pickUpSetup(game, trial);
    case 'room':
      return { seed, room: trial.room, hero: { items: trial.items, at: sideViewStartOf(game, trial.room, seed) } };
    case 'duel': {
      // From one fixed place, every seed would play much the same duel and its interval would be too narrow.
      const random = freshStream(seed, 'duel');
      const setup = duelSetup(game, trial.enemy, DUEL_CELLS - 1 + Math.floor(random() * 3), { seed });
      const rows = Math.floor(random() * 5) - 2;
      // In a side view the hero stands on the floor, and only what flies starts above it.
      setup.things[0].at[1] += !game.side ? rows : game.actors.get(trial.enemy)?.flies ? -Math.abs(rows) : 0;
      if (trial.weapon === undefined) return setup;
      const without = startingItemsOf(game).filter((id) => game.effects.get(id)?.attack);
      return { ...setup, hero: { items: [trial.weapon], without } };
    }
    case 'approach':
      return duelSetup(game, trial.enemy, APPROACH_CELLS, { seed });
    case 'hits':
    case 'power': {
      const life = trial.of === 'power' ? ENDLESS_LIFE : undefined;
      return weaponSetup(game, game.effects.get(trial.weapon)!, trial.enemy, { seed, life });
    }
  }
}

/** A trial that can be played again, and how long it took. */
export interface Replay {
  trial: Trial;
  ms: number;
  /** When the part worth watching begins, if that is not the start. */
  fromMs?: number;
}

/** The playtest that plays a trial again. A weapon's drill differs in that nothing refills the hero's pools. */
export function playtestOf(game: Game, { trial, ms }: Replay): Playtest {
  const { hero, things = [], ...setup } = setupOf(game, trial);
  const weapon = trial.of === 'hits' || trial.of === 'power' ? game.effects.get(trial.weapon) : undefined;
  const consumed =
    trial.of === 'pickUp' && game.effects.get(trial.what)?.consume ? [{ atMs: 0, consume: trial.what }] : [];
  return {
    ...setup,
    seed: trial.seed,
    hero: { ...hero, stats: hero?.stats ?? {}, items: hero?.items ?? [] },
    things,
    ...('skill' in trial && { bot: trial.skill }),
    inputs: weapon ? [{ atMs: 0, aim: things[0].at, hold: controlOf(game, weapon) }] : consumed,
    forMs: ms,
    track: [],
    watch: {},
    expect: [],
  };
}
