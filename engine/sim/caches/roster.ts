/**
 * A room's things, listed by the stage of a tick that has to look at them. Most things are scenery, which is on no
 * list. A list keeps the order of `world.things`, and may hold things that have died, so each stage still checks.
 */
import type { Game } from '../../game/game.ts';
import type { Thing, World } from '../world.ts';
import { traitsOf } from './definition-cache.ts';
import { effectsOf } from './effect-index.ts';

export interface Roster {
  game: Game;
  things: readonly Thing[];
  count: number;
  /** Those that may move or attack of their own accord, and all the others. */
  deciding: Thing[];
  passive: Thing[];
  /** Those with "every" or "becomesTrue" rules, and those with something that can run out. */
  timed: Thing[];
  ageing: Thing[];
  mortal: Thing[];
  solid: Thing[];
  /** Those that can stop a shot, and those that can stop a body or be stood on. */
  inShotsWay: Thing[];
  carriers: Thing[];
  pulling: Thing[];
  stomping: Thing[];
  /** Those that may hurt, hear or be collected when they meet another. */
  touching: Thing[];
  usable: Thing[];
  draggable: Thing[];
  /** Those with phases or states. */
  changing: Thing[];
  mustDie: Thing[];
  bosses: Thing[];
}

export function isPassive(game: Game, world: World, thing: Thing): boolean {
  const isBusy = thing === world.things[0] || thing.activeAttacks.length > 0;
  return !isBusy && thing.faction === 'neutral' && traitsOf(game, thing).passive;
}

function enrol(roster: Roster, world: World, thing: Thing): void {
  const traits = traitsOf(roster.game, thing);
  const effects = effectsOf(roster.game, thing);
  const { mortal, solid } = thing;
  const decides = !isPassive(roster.game, world, thing);
  const carries = thing.carried.length > 0;
  const isItem = thing.item !== null;
  (decides ? roster.deciding : roster.passive).push(thing);
  if (traits.timed.length > 0 || effects.timed.length > 0) roster.timed.push(thing);
  if (decides || carries || thing.acting !== null || traits.lasts < Infinity) roster.ageing.push(thing);
  if (mortal) roster.mortal.push(thing);
  if (solid) roster.solid.push(thing);
  if (mortal || solid) roster.inShotsWay.push(thing);
  if (solid || traits.platform) roster.carriers.push(thing);
  if (traits.pulls || effects.pulling.length > 0) roster.pulling.push(thing);
  if (traits.stomps || effects.stomping.length > 0) roster.stomping.push(thing);
  if (mortal || carries || isItem || traits.hurtsOnContact || traits.hearsTouch || traits.pickUp)
    roster.touching.push(thing);
  if (traits.usable || isItem || thing.offer !== 0) roster.usable.push(thing);
  if (traits.draggable) roster.draggable.push(thing);
  if (traits.changes) roster.changing.push(thing);
  if (traits.mustDie) roster.mustDie.push(thing);
  if (traits.boss) roster.bosses.push(thing);
}

function listThings(game: Game, world: World): Roster {
  const { things } = world;
  const roster: Roster = {
    game,
    things,
    count: things.length,
    deciding: [],
    passive: [],
    timed: [],
    ageing: [],
    mortal: [],
    solid: [],
    inShotsWay: [],
    carriers: [],
    pulling: [],
    stomping: [],
    touching: [],
    usable: [],
    draggable: [],
    changing: [],
    mustDie: [],
    bosses: [],
  };
  for (const thing of things) enrol(roster, world, thing);
  return roster;
}

/** Bots step two copies of a world in turn. */
let latest: Roster | undefined;
let previous: Roster | undefined;

function isCurrent(roster: Roster, game: Game, { things }: World): boolean {
  return roster.things === things && roster.count === things.length && roster.game === game;
}

/** It relies on `world.things` being only ever added to or replaced whole, and on `forgetRoster`. */
export function rosterOf(game: Game, world: World): Roster {
  if (latest && isCurrent(latest, game, world)) return latest;
  const roster = previous && isCurrent(previous, game, world) ? previous : listThings(game, world);
  if (latest?.things !== world.things) previous = latest;
  return (latest = roster);
}

/** Call it after changing anything about a thing that `enrol` reads. */
export function forgetRoster({ things }: World): void {
  if (latest?.things === things) latest = undefined;
  if (previous?.things === things) previous = undefined;
}
