import type { Actor, Projectile } from '../../schemas/actor.ts';
import type { Content } from '../../schemas/content.ts';
import type { Effect } from '../../schemas/effect.ts';
import type { Floor } from '../../schemas/floor.ts';
import type { Control, Settings } from '../../schemas/game.ts';
import { EFFECT_KINDS, THING_KINDS, type EffectKind, type ThingKind } from '../../schemas/kinds.ts';
import type { Loot } from '../../schemas/loot.ts';
import type { Room } from '../../schemas/room.ts';
import type { EventName, Rule } from '../../schemas/rule.ts';
import type { Music, Sound } from '../../schemas/sound.ts';
import type { Sprite } from '../../schemas/sprite.ts';
import type { Terrain, Tileset } from '../../schemas/tileset.ts';
import { compileExpression, type Compiled } from './compile.ts';
import { controlsOf, poolsOf, statsOf } from './vocabulary.ts';

/** What anything with rules gains by linking: its id, and its rules by event. */
export interface Ruled {
  id: string;
  vars: Record<string, number>;
  rulesOn: ReadonlyMap<EventName, readonly (readonly [name: string, rule: Rule])[]>;
}

export type ActorDef = Actor & Ruled & { kind: ThingKind | 'projectiles' };
export type ProjectileDef = Projectile & Ruled;
/** `varies` is whether a modifier is an expression, and so must be worked out every tick. */
export type EffectDef = Effect & Ruled & { kind: EffectKind; varies: boolean };
export type RoomDef = Room & Ruled;

/** Resolved content, indexed for play. It never changes: new content is a new Game. */
export interface Game {
  content: Content;
  settings: Settings;
  side: boolean;
  /** Every actor, a projectile too as the bodiless thing that its rules run on, and `LYING_ITEM` and `ROOM_ITSELF`. */
  actors: ReadonlyMap<string, ActorDef>;
  projectiles: ReadonlyMap<string, ProjectileDef>;
  effects: ReadonlyMap<string, EffectDef>;
  rooms: ReadonlyMap<string, RoomDef>;
  floors: ReadonlyMap<string, Floor>;
  loot: ReadonlyMap<string, Loot>;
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
): T & Ruled {
  const rulesOn = new Map<EventName, [string, Rule][]>();
  for (const [name, rule] of Object.entries(definition.rules))
    rulesOn.set(rule.on, [...(rulesOn.get(rule.on) ?? []), [name, rule]]);
  return { ...definition, id, rulesOn };
}

/** Sorted by id, so that play never depends on the order that files were read in. */
function index<T, U>(definitions: Record<string, T>, link: (id: string, definition: T) => U): Map<string, U> {
  return new Map(
    Object.keys(definitions)
      .sort()
      .map((id) => [id, link(id, definitions[id])]),
  );
}

function asWritten<T>(_id: string, definition: T): T {
  return definition;
}

function varies(effect: Effect): boolean {
  return Object.values(effect.modifiers).some(({ add, mul }) => typeof add === 'string' || typeof mul === 'string');
}

function linkActors(content: Content): Map<string, ActorDef> {
  const actor =
    (kind: ActorDef['kind']) =>
    (id: string, definition: Partial<Actor>): ActorDef =>
      linkRules(id, { ...BARE_PROP, ...definition, kind });
  return new Map([
    ...THING_KINDS.flatMap((kind) => [...index(content[kind], actor(kind))]),
    ...index(content.projectiles, actor('projectiles')),
    ...index({ [LYING_ITEM]: {}, [ROOM_ITSELF]: {} }, actor('props')),
  ]);
}

export function linkGame(content: Content): Game {
  const compiled = new Map<string, Compiled>();
  return {
    content,
    settings: content.game,
    side: content.game.view === 'side',
    actors: linkActors(content),
    projectiles: index(content.projectiles, linkRules),
    effects: new Map(
      EFFECT_KINDS.flatMap((kind) => [
        ...index(content[kind], (id, effect) => linkRules(id, { ...effect, kind, varies: varies(effect) })),
      ]),
    ),
    rooms: index(content.rooms, linkRules),
    floors: index(content.floors, asWritten),
    loot: index(content.loot, asWritten),
    tilesets: index(content.tilesets, (_id, tileset) => withBasics(tileset)),
    sprites: index(content.sprites, asWritten),
    sounds: index(content.sounds, asWritten),
    music: index(content.music, asWritten),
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

/** The floor that a room is played on when it is played alone: one that holds it, else the first of its pools. */
export function homeFloorOf(game: Game, room: Room & { id?: string }): string | undefined {
  for (const [id, floor] of game.floors) if (floor.rooms.some((placed) => placed.room === room.id)) return id;
  return room.pools[0];
}
