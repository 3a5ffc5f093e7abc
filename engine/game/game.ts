import type { Actor, Projectile } from '../../schemas/actor.ts';
import type { Content } from '../../schemas/content.ts';
import type { Effect } from '../../schemas/effect.ts';
import type { Amount } from '../../schemas/fields.ts';
import type { Floor } from '../../schemas/floor.ts';
import type { Control, Settings } from '../../schemas/game.ts';
import { EFFECT_KINDS, THING_KINDS, type EffectKind, type ThingKind } from '../../schemas/kinds.ts';
import type { Loot } from '../../schemas/loot.ts';
import type { Panel } from '../../schemas/panel.ts';
import type { Room } from '../../schemas/room.ts';
import type { EventName, Rule } from '../../schemas/rule.ts';
import type { Music, Sound } from '../../schemas/sound.ts';
import type { Sprite } from '../../schemas/sprite.ts';
import type { Terrain, Tileset } from '../../schemas/tileset.ts';
import { compileExpression, type Compiled } from './compile-expression.ts';
import { controlsOf, poolsOf, statsOf } from './list-stats-and-controls.ts';

/** A way out of a state is a rule too. It fires only in that state, and only after its time. */
export type LinkedRule = Rule & { leaves?: { state: string; afterMs: Amount } };

/** What linking adds to any definition that has rules: its id, and its rules grouped by event. */
export interface RuleOwner {
  id: string;
  vars: Record<string, number>;
  rulesOn: ReadonlyMap<EventName, readonly (readonly [name: string, rule: LinkedRule])[]>;
}

export type ActorDef = Actor & RuleOwner & { kind: ThingKind | 'projectiles' };
export type ProjectileDef = Projectile & RuleOwner;
/** `varies` is whether a modifier is an expression, and so must be worked out every tick. */
export type EffectDef = Effect & RuleOwner & { kind: EffectKind; varies: boolean };
export type RoomDef = Room & RuleOwner;

/** Resolved content, indexed for play. It never changes: new content is a new Game. */
export interface Game {
  content: Content;
  settings: Settings;
  side: boolean;
  /** Every actor, and `LYING_ITEM` and `ROOM_ITSELF`. Projectiles are here too, since their rules need a thing to run on. */
  actors: ReadonlyMap<string, ActorDef>;
  projectiles: ReadonlyMap<string, ProjectileDef>;
  effects: ReadonlyMap<string, EffectDef>;
  rooms: ReadonlyMap<string, RoomDef>;
  floors: ReadonlyMap<string, Floor>;
  loot: ReadonlyMap<string, Loot>;
  panels: ReadonlyMap<string, Panel>;
  /** Each has `#` and `.` in its legend. */
  tilesets: ReadonlyMap<string, Tileset>;
  sprites: ReadonlyMap<string, Sprite>;
  sounds: ReadonlyMap<string, Sound>;
  music: ReadonlyMap<string, Music>;
  controls: ReadonlyMap<string, Control>;
  stats: readonly string[];
  /** Each pool, with the stat that is its maximum. */
  pools: ReadonlyMap<string, string>;
  expression(source: string): Compiled;
}

/** The actor that an item lying in a room is. No file can have this id. */
export const LYING_ITEM = '(item)';
/** The actor that is `self` in a room's rules. No file can have this id. */
export const ROOM_ITSELF = '(room)';

const BARE_PROP: Actor = {
  tags: [],
  cues: {},
  vars: {},
  rules: {},
  faction: 'neutral',
  move: { by: 'still' },
  mustDie: false,
  stats: {},
  caps: {},
  body: { width: 12, height: 12 },
  layers: {},
  flies: false,
  attacks: {},
  phases: {},
  uses: {},
  items: [],
  immuneMs: 0,
  stompable: false,
  solid: false,
  platform: false,
  boss: false,
  drawn: 'upright',
};

const BARE_TERRAIN: Terrain = {
  is: 'open',
  damage: 0,
  kills: false,
  stopsDrag: false,
  tiles: [],
  joins: '',
  scatter: [],
  scatterChance: 0,
  crown: [],
  shadow: 0,
  glows: false,
};

/** The tileset of a room when neither it, its floor nor its game names one. */
export const PLAIN_TILESET: Tileset = withBasics({ legend: {}, background: '#14121c', backdrops: [], darkness: 0 });

function withBasics(tileset: Tileset): Tileset {
  const legend = { '#': BARE_TERRAIN, '.': BARE_TERRAIN, ...tileset.legend };
  return {
    ...tileset,
    legend: { ...legend, '#': { ...legend['#'], is: 'solid' }, '.': { ...legend['.'], is: 'open' } },
  };
}

export function linkRules<T extends { rules: Record<string, Rule>; vars: Record<string, number> }>(
  id: string,
  definition: T,
): T & RuleOwner {
  const rulesOn = new Map<EventName, [string, Rule][]>();
  for (const [name, rule] of Object.entries(definition.rules))
    rulesOn.set(rule.on, [...(rulesOn.get(rule.on) ?? []), [name, rule]]);
  return { ...definition, id, rulesOn };
}

type Linker<T, U> = (definitions: Record<string, T>) => ReadonlyMap<string, U>;

/**
 * Links a folder, sorted by id so that play never depends on the order that files were read in. A folder or a
 * definition that it has met before is not linked again, so an edit costs little however large the game is.
 */
function linker<T extends object, U>(link: (id: string, definition: T) => U): Linker<T, U> {
  const folders = new WeakMap<object, ReadonlyMap<string, U>>();
  const known = new WeakMap<T, readonly [string, U]>();
  return (definitions) => {
    const before = folders.get(definitions);
    if (before) return before;
    const linked = new Map<string, U>();
    for (const id of Object.keys(definitions).sort()) {
      let entry = known.get(definitions[id]);
      if (entry?.[0] !== id) known.set(definitions[id], (entry = [id, link(id, definitions[id])]));
      linked.set(id, entry[1]);
    }
    folders.set(definitions, linked);
    return linked;
  };
}

const asWritten = linker((_id, definition) => definition) as <T>(folder: Record<string, T>) => ReadonlyMap<string, T>;

function varies(effect: Effect): boolean {
  return Object.values(effect.modifiers).some(({ add, mul }) => typeof add === 'string' || typeof mul === 'string');
}

function actorLinker(kind: ActorDef['kind']): Linker<Partial<Actor>, ActorDef> {
  return linker((id, definition) => linkRules(id, { ...BARE_PROP, ...definition, kind }));
}

function effectLinker(kind: EffectKind): Linker<Effect, EffectDef> {
  return linker((id, effect) => linkRules(id, { ...effect, kind, varies: varies(effect) }));
}

const ACTOR_LINKERS = [...THING_KINDS, 'projectiles' as const].map((kind) => [kind, actorLinker(kind)] as const);
const EFFECT_LINKERS = EFFECT_KINDS.map((kind) => [kind, effectLinker(kind)] as const);
const BUILT_IN = actorLinker('props')({ [LYING_ITEM]: {}, [ROOM_ITSELF]: {} });
const linkProjectiles = linker<Projectile, ProjectileDef>(linkRules);
const linkRooms = linker<Room, RoomDef>(linkRules);
const linkTilesets = linker((_id, tileset: Tileset) => withBasics(tileset));

function joined<T>(folders: ReadonlyMap<string, T>[]): Map<string, T> {
  const all = new Map<string, T>();
  for (const folder of folders) folder.forEach((definition, id) => all.set(id, definition));
  return all;
}

/** What every enemy carries is among its starting items, so that checks and live edits need know nothing of it. */
function withWhatEnemiesCarry(actors: Map<string, ActorDef>, { enemiesCarry }: Settings): Map<string, ActorDef> {
  if (enemiesCarry)
    for (const [id, actor] of actors)
      if (actor.kind === 'enemies') actors.set(id, { ...actor, items: [...actor.items, ...enemiesCarry] });
  return actors;
}

/** Content must not be changed once it is linked: copy what differs. */
export function linkGame(content: Content): Game {
  const compiled = new Map<string, Compiled>();
  return {
    content,
    settings: content.game,
    side: content.game.view === 'side',
    actors: withWhatEnemiesCarry(
      joined([...ACTOR_LINKERS.map(([kind, link]) => link(content[kind])), BUILT_IN]),
      content.game,
    ),
    projectiles: linkProjectiles(content.projectiles),
    effects: joined(EFFECT_LINKERS.map(([kind, link]) => link(content[kind]))),
    rooms: linkRooms(content.rooms),
    floors: asWritten(content.floors),
    loot: asWritten(content.loot),
    panels: asWritten(content.panels),
    tilesets: linkTilesets(content.tilesets),
    sprites: asWritten(content.sprites),
    sounds: asWritten(content.sounds),
    music: asWritten(content.music),
    controls: controlsOf(content.game),
    stats: statsOf(content.game),
    pools: poolsOf(content.game),
    expression(source: string): Compiled {
      let expression = compiled.get(source);
      if (!expression) compiled.set(source, (expression = compileExpression(source)));
      return expression;
    },
  };
}

/** The id of a room's tileset: its own, else that of the floor it is on (or of one that may use it), else the game's. */
export function tilesetIdOf(game: Game, room: Room & { id?: string }, floorId?: string | null): string | undefined {
  const floor = game.floors.get(floorId ?? homeFloorOf(game, room) ?? '');
  return room.tileset ?? floor?.tileset ?? game.settings.tileset;
}

export function tilesetOf(game: Game, room: Room & { id?: string }, floorId?: string | null): Tileset {
  return game.tilesets.get(tilesetIdOf(game, room, floorId) ?? '') ?? PLAIN_TILESET;
}

const firstHolders = new WeakMap<Game['floors'], Map<string | undefined, string>>();

/** The floor that a room is played on when it is played alone: one that holds it, else the first of its pools. */
export function homeFloorOf({ floors }: Game, room: Pick<Room, 'pools'> & { id?: string }): string | undefined {
  let holders = firstHolders.get(floors);
  if (!holders) {
    const lastFirst = [...floors].reverse();
    holders = new Map(lastFirst.flatMap(([id, { rooms }]) => rooms.map((placed) => [placed.room, id] as const)));
    firstHolders.set(floors, holders);
  }
  return holders.get(room.id) ?? room.pools[0];
}
