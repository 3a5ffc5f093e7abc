import type { LootEntry } from '../../schemas/loot.ts';
import type { EffectDef, Game } from '../game/game.ts';
import { passOnOrigin } from './pay-kept-variables-once.ts';
import { carriedBy } from './query-carried-effects.ts';
import { happens, pickWeighted, stream, type Random } from './random.ts';
import { Scope } from './rules/expression-scope.ts';
import { spawn, spawnItem, toss } from './spawn.ts';
import { actorOf, heroOf } from './thing-accessors.ts';
import type { Point, Thing, World } from './world.ts';

export type Prize = { thing: string } | { item: string };

/** One drawing from a table. It gives no item that `winner` has, could pick up here or has just won all he can of. */
interface Drawing {
  game: Game;
  world: World;
  winner: Thing;
  random: Random;
  prizes: Prize[];
  /** Items that it must not give. */
  except?: readonly string[];
}

export function rollLoot(
  game: Game,
  world: World,
  table: string,
  winner: Thing = heroOf(world),
  random: Random = stream(world, 'loot'),
): Prize[] {
  const drawing = { game, world, winner, random, prizes: [] };
  rollTable(drawing, table);
  return drawing.prizes;
}

/** Up to `count` different items for the hero, other than those in `except`. */
export function drawItems(game: Game, world: World, table: string, count: number, except: readonly string[]): string[] {
  const drawn: string[] = [];
  // A table may also give things, or nothing, so a roll can come up empty.
  for (let tries = 0; drawn.length < count && tries < count * 8; tries++) {
    const prizes: Prize[] = [];
    const random = stream(world, 'loot');
    rollTable({ game, world, winner: heroOf(world), random, prizes, except: [...except, ...drawn] }, table);
    for (const prize of prizes) if ('item' in prize && !drawn.includes(prize.item)) drawn.push(prize.item);
  }
  return drawn.slice(0, Math.max(0, count));
}

function rollTable(drawing: Drawing, id: string): void {
  const table = drawing.game.loot.get(id);
  for (let roll = 0; table && roll < table.rolls; roll++) {
    const open = table.entries.filter((entry) => canGive(drawing, entry));
    const entry = pickWeighted(drawing.random, open, (option) => luckyWeight(drawing, option));
    if (entry) for (let count = 0; count < entry.count; count++) takeEntry(drawing, entry);
    else if (table.otherwise !== undefined) rollTable(drawing, table.otherwise);
  }
}

function takeEntry(drawing: Drawing, entry: LootEntry): void {
  if (entry.table !== undefined) rollTable(drawing, entry.table);
  if (entry.thing !== undefined) drawing.prizes.push({ thing: entry.thing });
  const items = itemsOf(drawing, entry);
  const { rarities } = drawing.game.settings;
  const item =
    items.length < 2
      ? items[0]
      : pickWeighted(drawing.random, items, ({ rarity }) =>
          rarity === undefined ? 1 : luckyWeight(drawing, rarities[rarity]),
        );
  if (item) drawing.prizes.push({ item: item.id });
}

function luckyWeight({ winner }: Drawing, { weight, luck }: { weight: number; luck: number }): number {
  return weight * (1 + luck * (Math.min(winner.stats.luck, 1000) - 1));
}

function canGive(drawing: Drawing, entry: LootEntry): boolean {
  const { game, world, winner } = drawing;
  if (entry.if !== undefined && !new Scope(game, world, { self: winner, vars: {}, memory: winner }).holds(entry.if))
    return false;
  const table = game.loot.get(entry.table ?? '');
  if (table) return table.otherwise !== undefined || table.entries.some((inner) => canGive(drawing, inner));
  return (entry.item === undefined && entry.any === undefined) || itemsOf(drawing, entry).length > 0;
}

function itemsOf({ game, world, winner, prizes, except }: Drawing, { item, any }: LootEntry): EffectDef[] {
  if (item === undefined && !any) return [];
  const matches = (effect: EffectDef): boolean =>
    effect.id === item ||
    (any !== undefined &&
      effect.kind !== 'statuses' &&
      (any.kind ?? effect.kind) === effect.kind &&
      (any.rarity ?? effect.rarity) === effect.rarity &&
      (any.tagged === undefined || effect.tags.includes(any.tagged)));
  const lying =
    winner === heroOf(world)
      ? [...world.things, ...world.rooms.flatMap((room) => room.kept)].filter((thing) => thing.alive)
      : [];
  const taken = (id: string): number =>
    (carriedBy(winner, id)?.stacks ?? 0) +
    lying.filter((thing) => thing.item === id).length +
    prizes.filter((prize) => 'item' in prize && prize.item === id).length;
  return [...game.effects.values()].filter(
    (effect) => matches(effect) && !except?.includes(effect.id) && taken(effect.id) < effect.stacks,
  );
}

export function spawnPrize(game: Game, world: World, prize: Prize, at: Point): Thing | undefined {
  if ('item' in prize) return spawnItem(game, world, prize.item, at);
  const actor = game.actors.get(prize.thing);
  return actor && spawn(game, world, actor, at);
}

export function dropLoot(game: Game, world: World, table: string, at: Point): void {
  for (const prize of rollLoot(game, world, table)) {
    const thing = spawnPrize(game, world, prize, at);
    if (thing) toss(game, world, thing);
  }
}

/** Luck multiplies the odds of a drop, so that a sure drop stays sure and an impossible one impossible. */
export function dropLootOf(game: Game, world: World, dead: Thing): void {
  const { loot } = actorOf(game, dead);
  if (!loot) return;
  const odds = loot.chance * Math.min(heroOf(world).stats.luck, 1000);
  const chance = loot.chance >= 1 ? 1 : odds / (odds + 1 - loot.chance);
  if (!happens(stream(world, 'loot'), chance)) return;
  const count = world.things.length;
  dropLoot(game, world, loot.table, dead);
  passOnOrigin(world, dead, count);
}
