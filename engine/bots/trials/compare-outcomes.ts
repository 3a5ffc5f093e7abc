/** What came of doing something, told by comparing a world in which he did it with one in which he didn't. */
import { gameVarOf, heroOf, type Thing, type World } from '../../sim/index.ts';
import { worthOfChange } from '../item-worth.ts';
import { worthOfNumberChange } from '../number-worth.ts';
import type { Perception } from '../perception.ts';
import type { NumberChange } from './practice-room.ts';

export interface Outcome {
  ends: 'won' | 'lost' | null;
  /** The room that it takes him to. */
  leadsTo: Pick<World, 'floor' | 'room'> | null;
  /** What each pool gained or lost. */
  pools: [pool: string, change: number][];
  /** The other stats that rose. */
  raises: string[];
  /** What the rest is worth, on a scale where a useful item is about 1. */
  worth: number;
  /** Names what changed, apart from pools. It is empty if nothing did. */
  changes: string[];
}

export const NO_OUTCOME: Outcome = { ends: null, leadsTo: null, pools: [], raises: [], worth: 0, changes: [] };

/** The worth of more of something that the game counts, and of spending all that he has of it. */
const COUNTED = 0.3;
const SPENT = -0.2;
const ROOM_CHANGED = 0.4;

function shareOf(before: number, after: number): number {
  return Math.max(-1, Math.min(1, (after - before) / Math.abs(before))) || 0;
}

/** More of what the game counts is taken to be good, unless a trial shows that it harms him. */
function worthOfCounted(view: Perception, of: NumberChange['of'], name: string, was: number, is: number): number {
  const effect = worthOfNumberChange(view, { of, name, by: is - was });
  if (effect < 0) return effect;
  if (is > was) return COUNTED + (of === 'gameVar' ? effect : 0);
  const harmEnded = -worthOfNumberChange(view, { of, name, by: was - is });
  return harmEnded > 0 ? harmEnded : SPENT * -shareOf(was, is);
}

function stateOf({ id, solid, pose, state, vars, x, y }: Thing): string {
  return `${id} ${solid} ${pose} ${state} ${[...vars].join()} ${Math.round(x)} ${Math.round(y)}`;
}

function roomStateOf(world: World, ignored: Thing | undefined): string {
  const { itself, changed, locked } = world.rooms[world.room];
  const things = [itself, ...world.things.slice(1)].filter(({ alive, id }) => alive && id !== ignored?.id);
  return JSON.stringify([things.map(stateOf), changed, locked, world.checkpoint]);
}

/** `ignored` is a thing whose own change is no news, as a pick-up's going is not. */
export function compareOutcomes(view: Perception, without: World, done: World, ignored?: Thing): Outcome {
  const { game } = view;
  const [before, after] = [heroOf(without), heroOf(done)];
  const [end, endWithout] = [done, without].map(({ heldOutcome, outcome }) => heldOutcome ?? outcome);
  const hasLeft = done.floor !== without.floor || done.room !== without.room || done.floorSince !== without.floorSince;
  const items = worthOfChange(view, before, after);
  const outcome: Outcome = {
    ends: end === 'running' || end === endWithout ? null : end,
    leadsTo: hasLeft ? { floor: done.floor, room: done.room } : null,
    pools: [],
    raises: [],
    ...items,
  };
  const note = (name: string, worth: number): void => {
    outcome.changes.push(name);
    outcome.worth += worth;
  };
  for (const stat of game.stats) {
    const [was, is] = [before.stats[stat], after.stats[stat]];
    if (was === is) continue;
    const isCounted = Object.hasOwn(game.settings.stats, stat) || stat === 'lives';
    if (isCounted && is > was) outcome.raises.push(stat);
    if (game.pools.has(stat)) outcome.pools.push([stat, is - was]);
    // What an item does to a stat is in the item's worth already.
    else if (before.own.get(stat) !== after.own.get(stat))
      note(stat, isCounted ? worthOfCounted(view, 'stat', stat, was, is) : 3 * shareOf(was, is));
  }
  for (const name of done.gameVars.keys()) {
    const [was, is] = [without, done].map((world) => gameVarOf(game, world, name) ?? 0);
    if (was !== is) note(`game.${name}`, worthOfCounted(view, 'gameVar', name, was, is));
  }
  if (hasLeft) return outcome;
  const isMoved = Math.abs(before.x - after.x) + Math.abs(before.y - after.y) > 2 * game.settings.tileSize;
  if (isMoved) note('(moved)', 0);
  if (roomStateOf(without, ignored) !== roomStateOf(done, ignored)) note('(room)', ROOM_CHANGED);
  return outcome;
}

/** The whole worth of an outcome to the hero as he is now. Life counts for more the less of it he has. */
export function worthOfOutcome({ game }: Perception, { stats }: Thing, outcome: Outcome): number {
  if (outcome.ends) return outcome.ends === 'won' ? 1000 : -1000;
  let { worth } = outcome;
  for (const [pool, change] of outcome.pools) {
    const most = stats[game.pools.get(pool) ?? pool];
    const share = Math.min(change, most - stats[pool]) / most || 0;
    const left = Math.min(stats[pool], stats[pool] + change) / most || 0;
    worth += share * (pool === 'life' ? 5 - 4 * left : 0.5);
  }
  return worth;
}

/** Whether he is the worse for it: it loses the game, takes life, or gives him something that weakens him. */
export function isHarmful({ ends, pools, worth }: Outcome): boolean {
  return ends === 'lost' || worth < SPENT || pools.some(([pool, change]) => pool === 'life' && change < 0);
}
