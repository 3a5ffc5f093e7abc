/** Everything about the hero that decides how he can move, apart from where he is. */
import type { Use } from '../../../schemas/attack.ts';
import type { ActorDef, EffectDef, Game } from '../../game/game.ts';
import { heroOf, type World } from '../../sim/index.ts';

export interface Kit {
  hero: string;
  /** An id for each stack, with the item that a slot has in use after its others. */
  items: string[];
  /** Only those that his movement may depend on. */
  stats: Record<string, number>;
  gameVars: Record<string, number>;
}

export const MOVEMENT_STATS: readonly string[] = ['speed', 'jump', 'airJumps', 'gravity'];

export function definitionsOf(game: Game, { hero, items }: Pick<Kit, 'hero' | 'items'>): (ActorDef | EffectDef)[] {
  return [game.actors.get(hero), ...[...new Set(items)].map((id) => game.effects.get(id))].filter((each) => !!each);
}

/** Each with the name that its cooldown is kept by. */
export function usesOf(definition: ActorDef | EffectDef): [name: string, use: Use][] {
  if ('uses' in definition) return Object.entries(definition.uses);
  return definition.use ? [[definition.id, definition.use]] : [];
}

const dependencies = new WeakMap<ActorDef | EffectDef, readonly string[]>();

/** The words in the conditions of its uses, and in its changes to the stats of movement. */
function dependenciesOf(definition: ActorDef | EffectDef): readonly string[] {
  let words = dependencies.get(definition);
  if (words) return words;
  const changes = 'modifiers' in definition ? MOVEMENT_STATS.map((stat) => definition.modifiers[stat]) : [];
  words = JSON.stringify([usesOf(definition).map(([, use]) => use.if), changes]).match(/\w+/g) ?? [];
  dependencies.set(definition, words);
  return words;
}

/** A status that wears off is left out, unless it gives him something to press. */
export function kitOf(game: Game, world: World): Kit {
  const { is: hero, carried, chosen, own } = heroOf(world);
  const inUse = [...chosen.values()];
  const items = carried
    .filter(({ id, until }) => until === Infinity || (game.effects.get(id)?.moves ?? game.effects.get(id)?.use))
    .sort((a, b) => Number(inUse.includes(a.id)) - Number(inUse.includes(b.id)))
    .flatMap(({ id, stacks }) => Array<string>(stacks).fill(id));
  const words = [...MOVEMENT_STATS, ...definitionsOf(game, { hero, items }).flatMap(dependenciesOf)];
  const named = (values: Map<string, number>): Record<string, number> =>
    Object.fromEntries([...values].filter(([name]) => words.includes(name)));
  return { hero, items, stats: named(own), gameVars: named(world.gameVars) };
}

export function withItems(kit: Kit, items: readonly string[]): Kit {
  return { ...kit, items: [...kit.items, ...items] };
}

/** Remembers what is worked out from a kit, for as long as the game is in use. */
export function cachedByKit<T>(workOut: (game: Game, kit: Kit) => T): (game: Game, kit: Kit) => T {
  const games = new WeakMap<Game, Map<string, T>>();
  return (game, kit) => {
    const known = games.get(game) ?? new Map<string, T>();
    games.set(game, known);
    const key = JSON.stringify(kit);
    if (!known.has(key)) known.set(key, workOut(game, kit));
    return known.get(key) as T;
  };
}
