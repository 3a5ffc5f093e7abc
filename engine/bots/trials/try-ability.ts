/** What a `use` does, or an item that is used up from the inventory. */
import type { Use } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { distanceToEdge, makeInput, NO_INPUT, ownScope, toTicks, type Input } from '../../sim/index.ts';
import { isStatus, unlessBroken } from './fork-for-trial.ts';
import { PracticeResults, PracticeRoom, type Kit } from './practice-room.ts';

export interface AbilityResult {
  /** Whether it lessens a hit that comes just afterwards. */
  guards: boolean;
  /** How far it carries him the way that he steers and aims, in pixels. Backwards is negative. */
  carries: number;
  /** The pools that it fills. */
  restores: string[];
  hurtsHim: boolean;
  /** Whether it uses up a pool, and whether it uses up something that he counts, such as bombs. */
  drains: boolean;
  spends: boolean;
  /** The stats, other than pools, that it lowers. */
  supplies: string[];
  /** The farthest target that it harms or hinders, in pixels; -1 for none. */
  reach: number;
  /** Whether it gives him a status or a companion, and whether it gives him something for good. */
  boosts: boolean;
  improves: boolean;
  /** The statuses and items that it gives him at once. */
  gives: string[];
}

const NOTHING: AbilityResult = {
  guards: false,
  carries: 0,
  restores: [],
  hurtsHim: false,
  drains: false,
  spends: false,
  supplies: [],
  reach: -1,
  boosts: false,
  improves: false,
  gives: [],
};
const WATCHED_FOR = 200;
/** He tilts the stick this little, so that he shows a way and hardly walks. */
const TILT = 1 / 64;
/** It is tried on a target at each of these distances in turn, until it reaches one. */
const DISTANCES = [130, 80, 48, 32, 20];

interface Watched {
  used: PracticeRoom;
  idle: PracticeRoom;
  gained: string[];
  boosts: boolean;
  hinders: boolean;
}

/** With no `use`, the item of this name is used from the inventory. Without `acts` he only waits, for comparison. */
function begin(game: Game, kit: Kit, name: string, use: Use | undefined, acts: boolean, away: number): PracticeRoom {
  const room = new PracticeRoom(game, kit, [{ x: away, y: 0 }]);
  const { hero, world } = room;
  room.fillPools(1);
  for (const [pool, maximum] of game.pools) hero.stats[pool] = hero.stats[maximum] * (pool === 'life' ? 0.5 : 0.9);
  // He has a few of whatever the game counts, since it may be what the ability costs.
  for (const stat of Object.keys(game.settings.stats))
    if (!game.pools.has(stat) && hero.stats[stat] === 0) hero.own.set(stat, (hero.stats[stat] = 3));
  // Other abilities may share its control.
  for (const other of Object.keys(game.actors.get(kit.hero)?.uses ?? {}))
    if (other !== name)
      hero.uses.set(other, { chargingSince: -1, usedAt: 0, activeUntil: 0, readyAt: Infinity, inAir: 0 });
  const steer = (held: string[]): Input => makeInput(held, { x: hero.x + 130, y: hero.y }, { x: TILT, y: 0 });
  const charge = use ? Math.min(600, toTicks(ownScope(game, world, hero).number(use.chargeMs))) : 0;
  for (let tick = 0; tick <= charge; tick++)
    room.step(
      use ? steer(acts ? [use.control] : []) : { ...steer([]), choices: acts ? [{ do: 'consume', what: name }] : [] },
    );
  room.step(steer([]));
  return room;
}

/** What he is like after using it and after only waiting, and whether a target this far away was harmed or hindered. */
function watch(game: Game, kit: Kit, name: string, use: Use | undefined, away: number): Watched {
  const [used, idle] = [true, false].map((acts) => begin(game, kit, name, use, acts, away));
  const gained = used.hero.carried.filter(({ id }) => !idle.hero.carried.some((other) => other.id === id));
  const boosts = gained.length > 0 || used.world.things.length > idle.world.things.length;
  const [target, other] = [used.targets[0], idle.targets[0]];
  let hinders = false;
  for (let tick = 0; tick < WATCHED_FOR; tick++) {
    for (const room of [used, idle]) room.step(NO_INPUT);
    const isMoved = target.pushX !== other.pushX || target.stunnedUntil > other.stunnedUntil;
    hinders ||= isMoved || target.carried.length > other.carried.length || used.damageDealt > idle.damageDealt;
  }
  return { used, idle, gained: gained.map(({ id }) => id), boosts, hinders };
}

function practise(game: Game, kit: Kit, name: string, use: Use | undefined): AbilityResult {
  const [hitWith, hitWithout] = [true, false].map((acts) => {
    const room = begin(game, kit, name, use, acts, DISTANCES[0]);
    return room.hitHero(Math.min(room.hero.stats.maxLife, 1e6) / 10);
  });
  let watched = watch(game, kit, name, use, DISTANCES[0]);
  for (const away of DISTANCES.slice(1)) if (!watched.hinders) watched = watch(game, kit, name, use, away);
  const { used, idle, gained, boosts, hinders } = watched;
  const change = (stat: string): number => used.hero.stats[stat] - idle.hero.stats[stat];
  const [pools, others] = [[...game.pools.keys()], game.stats.filter((stat) => !game.pools.has(stat))];
  const isBoosted = used.hero.carried.some(({ until }) => until < Infinity);
  const setsVariable = [...used.world.gameVars].some(([id, value]) => value > (idle.world.gameVars.get(id) ?? 0));
  return {
    guards: hitWith < hitWithout,
    carries: used.hero.x - idle.hero.x,
    restores: pools.filter((pool) => change(pool) > 0),
    hurtsHim: change('life') < 0 || used.world.outcome === 'lost',
    drains: pools.some((pool) => change(pool) < 0),
    spends: others.some((stat) => change(stat) < 0) || used.hero.carried.length < idle.hero.carried.length,
    supplies: others.filter((stat) => change(stat) < 0),
    reach: hinders ? distanceToEdge(idle.hero, idle.targets[0]) : -1,
    boosts,
    gives: gained,
    improves:
      used.world.outcome === 'won' ||
      setsVariable ||
      gained.some((id) => !isStatus(game, id)) ||
      (!isBoosted && others.some((stat) => change(stat) > 0)),
  };
}

const results = new PracticeResults<AbilityResult>();

/** `name` is that of one of the hero's own uses, or an item's id. Without a `use`, the item is used from the inventory. */
export function tryAbility(game: Game, kit: Kit, name: string, use?: Use): AbilityResult {
  const key = JSON.stringify([kit, name, use !== undefined]);
  return results.get(game, key, () => unlessBroken(() => practise(game, kit, name, use), NOTHING));
}
