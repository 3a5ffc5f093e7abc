/** What a new file holds: something small that already works in this game. */
import { setValue } from '../../../engine/content/edit-json-text.ts';
import { formatValue } from '../../../engine/content/format-json-text.ts';
import { own, type JsonObject } from '../../../engine/content/json-paths.ts';
import { GAME_FILE, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { tilesetIdOf, type Game } from '../../../engine/game/game.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import type { GameSources } from '../../base/field-tree/allowed-field-values.ts';
import { writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import type { Changes } from '../../base/store/editor-state.ts';
import { freshId } from '../../../engine/content/valid-names.ts';

const WEAPON_SLOT = 'weapon';
const DISC = ['..oooo..', '.o++++o.', ...Array<string>(4).fill('o++++++o'), '.o++++o.', '..oooo..'];

/** "Cave troll" for caveTroll or cave_troll. */
function nameFrom(id: string): string {
  const words =
    id
      .replace(/(?<=\p{Ll})(?=[\p{Lu}\d])|[_-]+/gu, ' ')
      .trim()
      .toLowerCase() || id;
  return words.replace(/^./u, (initial) => initial.toUpperCase());
}

/** From the side, the hero of an empty room starts on its ground, and not in the air at its middle. */
export function startIn(game: Game | null, height: number): Place | undefined {
  return game?.side ? [3, height - 2] : undefined;
}

function walled(width: number, height: number, open: boolean): string[] {
  const [wall, inside] = ['#'.repeat(width), `#${'.'.repeat(width - 2)}#`];
  return [open ? inside : wall, ...Array<string>(height - 2).fill(inside), wall];
}

/** An empty room, like the game's other templates in size, tileset and pools. */
function room(game: Game | null): JsonObject {
  const rooms = [...(game?.rooms.values() ?? [])];
  const like = rooms.find(({ role, pools }) => role === 'fight' && pools.length > 0) ?? rooms.at(0);
  const view = game?.settings.viewSize.map((pixels) => Math.round(pixels / game.settings.tileSize)) ?? [15, 9];
  const [width, height] = like && !game?.side ? [like.terrain[0].length, like.terrain.length] : view;
  return {
    tileset: game && like ? tilesetIdOf(game, like) : undefined,
    pools: like?.pools.length ? like.pools : undefined,
    start: startIn(game, Math.max(5, height)),
    terrain: walled(Math.max(5, width), Math.max(5, height), game?.side === true),
  };
}

/** The room of a new floor. It has the game's plainest exit, so that the floor can be finished. */
function firstRoom(game: Game | null): JsonObject {
  const empty = room(game);
  const terrain = empty.terrain as string[];
  const exit = Object.entries(game?.content.props ?? {})
    .filter(([, { rules }]) =>
      Object.values(rules).some(({ then }) => then.some((action) => action.do === 'goto' || action.do === 'win')),
    )
    .sort(([, a], [, b]) => Object.keys(a.rules).length - Object.keys(b.rules).length)
    .at(0);
  const at = [terrain[0].length - 3, game?.side ? terrain.length - 2 : 2];
  return { ...empty, role: 'start', pools: undefined, things: exit && [{ is: exit[0], at }] };
}

/** A disc to draw over, in the game's shared palette if it has one. */
function sprite(game: Game | null): JsonObject {
  const shared = Object.entries(game?.content.sprites ?? {}).find(
    ([, { frames, palette }]) => Object.keys(frames).length === 0 && Object.keys(palette).length > 1,
  );
  const light = (colour: string): number =>
    [1, 3, 5].reduce((sum, at) => sum + parseInt(colour.slice(at, at + 2), 16), 0);
  const palette = shared?.[1].palette ?? { o: '#1c1826', w: '#e8e4f0' };
  const inks = Object.keys(palette)
    .filter((ink) => palette[ink].length === 7)
    .sort((a, b) => light(palette[a]) - light(palette[b]));
  const disc = DISC.map((row) => `....${row.replace(/[o+]/g, (ink) => inks.at(ink === 'o' ? 0 : -1) ?? '.')}....`);
  const gap = (rows: number): string[] => Array<string>(rows).fill('.'.repeat(16));
  return { ...(shared ? { extends: shared[0] } : { palette }), frames: { idle: [...gap(8), ...disc] } };
}

function contentOf(game: Game | null, kind: Kind, name: string): JsonObject {
  const slots = Object.entries(game?.settings.slots ?? {});
  const hero = game?.actors.get(game.settings.hero);
  const strike = { shape: 'slash', reach: 24 };
  switch (kind) {
    case 'heroes':
      return hero ? { extends: hero.id, name } : { name, stats: { life: 6, speed: 100 } };
    case 'enemies':
      return {
        name,
        stats: { life: { draft: 6 }, speed: { draft: 35 } },
        move: { by: game?.side ? 'patrol' : 'chase' },
        attacks: { hit: { delayMs: 1200, windUpMs: 400, damage: 1, strike } },
      };
    case 'props':
      return { name };
    case 'projectiles':
      return { stats: { speed: 160 }, body: { width: 6, height: 6 } };
    case 'weapons':
      return {
        name,
        slot: slots.find(([, slot]) => slot.control)?.[0],
        attack: { delayMs: 400, damage: { draft: 3 }, strike },
      };
    case 'relics':
      return {
        name,
        rarity: Object.keys(game?.settings.rarities ?? {}).at(0),
        modifiers: { speed: { mul: { draft: 1.2 } } },
      };
    case 'equipment':
      return {
        name,
        slot: slots.find(([, slot]) => !slot.control)?.[0],
        modifiers: { defense: { add: { draft: 0.1 } } },
      };
    case 'statuses':
      return { name, durationMs: 3000, modifiers: { speed: { mul: { draft: 0.5 } } } };
    case 'rooms':
      return room(game);
    case 'floors':
      return { name };
    case 'loot':
      return {
        entries: [{ item: Object.keys({ ...game?.content.relics, ...game?.content.weapons }).at(0), weight: 1 }],
      };
    case 'panels':
      return { pages: { start: { lines: [{ text: 'Hello.' }] } } };
    case 'tilesets':
      return { name, legend: { '#': { is: 'solid', colour: '#6b6480' }, '.': { is: 'open', colour: '#2a2638' } } };
    case 'sprites':
      return sprite(game);
    case 'sounds':
      return { wave: 'square', frequency: 440, volume: 0.3, slide: 600 };
    case 'music':
      return {
        instruments: { lead: { wave: 'triangle' } },
        patterns: { tune: { lead: 'C4 E4 G4 E4 | D4 F4 A4 -' } },
        order: ['tune'],
      };
    case 'targets': {
      const enemy = Object.keys(game?.content.enemies ?? {}).at(0);
      return enemy
        ? { measure: { by: 'duelMs', enemy }, min: 1000, max: 10_000 }
        : { measure: { by: 'wins' }, min: 0.2 };
    }
    case 'playtests':
      return { room: { terrain: walled(9, 7, false) }, forMs: 1000, expect: ['hero.alive'] };
  }
}

/** A file points at its JSON Schema if game.json does. */
function textOf(texts: Texts, kind: Kind, content: JsonObject): string {
  const games = own(writtenIn(texts, GAME_FILE), '$schema');
  const beside =
    typeof games === 'string' && games.endsWith('game.schema.json')
      ? games.replace(/game(?=\.schema\.json$)/, kind)
      : undefined;
  return formatValue({ $schema: beside && /^(\w+:|\/)/.test(beside) ? beside : beside && `../${beside}`, ...content });
}

/** game.json with a slot for weapons, and a control that makes their attack. */
function withWeaponSlot(text: string, game: Game): string {
  const slotted = setValue(text, ['slots', WEAPON_SLOT, 'control'], 'attack');
  if (own(game.settings.controls, 'attack')) return slotted;
  return setValue(slotted, ['controls', 'attack'], { name: 'Attack', keys: ['MouseLeft', 'KeyJ'] });
}

/** game.json with a floor at the end of its level selector, if it has one. */
export function listedAsLevel(texts: GameSources['texts'], floor: string): [file: string, text: string][] {
  const path = ['screens', 'levels', 'floors'];
  const listed = path.reduce<unknown>(own, writtenIn(texts, GAME_FILE));
  if (!Array.isArray(listed) || listed.includes(floor)) return [];
  return [[GAME_FILE, setValue(texts.get(GAME_FILE) ?? '', [...path, listed.length], floor)]];
}

/** The files that a new definition begins as. A floor comes with a room, and a game's first weapon with a slot. */
export function newDefinitionFiles(
  { texts, game }: GameSources,
  kind: Kind,
  id: string,
  content?: JsonObject,
): Changes {
  const fields = content ?? contentOf(game, kind, nameFrom(id));
  const changes = new Map<string, string>();
  if (!content && kind === 'floors') {
    const start = freshId(texts, 'rooms', `${id}Start`);
    fields.rooms = [{ room: start }];
    changes.set(pathOf('rooms', start), textOf(texts, 'rooms', firstRoom(game)));
  }
  if (kind === 'floors') for (const [file, text] of listedAsLevel(texts, id)) changes.set(file, text);
  if (!content && kind === 'weapons' && !fields.slot && game && writtenIn(texts, GAME_FILE)) {
    fields.slot = WEAPON_SLOT;
    changes.set(GAME_FILE, withWeaponSlot(texts.get(GAME_FILE) ?? '', game));
  }
  return changes.set(pathOf(kind, id), textOf(texts, kind, fields));
}
