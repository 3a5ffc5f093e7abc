/** The things of a room that could change where the hero gets to, and the part of the room in which each could. */
import type { Placement } from '../../../schemas/room.ts';
import { broughtBy, type Holder } from '../../content/checks/playable/list-spawns-and-exits.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { teleportsOf } from '../../game/teleporters.ts';
import { cellUnder, fits, keyedPlacements, PLATFORM, pointOf, SOLID, type Point } from '../../sim/index.ts';
import type { KeyTraits, LocksAndKeys } from '../keys/locks-and-keys.ts';
import { destinationsOf, type LinkedRooms, type MappedRoom } from '../map/linked-rooms.ts';
import {
  canBeStoodOn,
  familyOf,
  hasPart,
  isEffect,
  isUnforeseeable,
  mayHelp,
  powersOf,
  wanders,
  type Power,
} from './influence.ts';

/** In pixels. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Position {
  room: MappedRoom;
  at: Point;
}

interface Traits {
  powers: Set<Power | 'carries' | 'bounces' | 'fights'>;
  /** The items and statuses that it may give, and that may help. */
  gifts: string[];
  /** Whether all that it does needs him to be at it. */
  isLocal: boolean;
  actor?: ActorDef;
}

export interface Feature extends Traits {
  /** No other among the linked rooms has it. */
  id: string;
  room: MappedRoom;
  /** Its key and its index among the room's placements. The room's own rules and terrain have null and -1. */
  placed: string | null;
  index: number;
  area: Area;
  /** Its body, as it is placed. */
  box: Area;
  keys: KeyTraits;
  /** Where it may put him among the linked rooms. */
  leadsTo: Position[];
}

const AT_HAND: readonly (string | null)[] = ['touch', 'leave', 'collect', 'interact'];
const NOWHERE: Area = { left: 0, right: -Infinity, top: 0, bottom: -Infinity };
const ITEM_SIZE = 16;

function traitsOf(game: Game, holder: Holder, enemies: ActorDef[], actor?: ActorDef): Traits {
  const family = familyOf(game, broughtBy(game, holder, enemies), enemies).filter((other) => other !== actor);
  const gifts = family.filter(isEffect).flatMap((effect) => (mayHelp(game, effect) ? effect.id : []));
  const isOpenEnded = family.some(isUnforeseeable);
  const found = powersOf(actor ?? holder, false).filter(
    ({ power }) => power !== 'gives' || isOpenEnded || gifts.length > 0,
  );
  const powers: Traits['powers'] = new Set(found.map(({ power }) => power));
  if (isOpenEnded) powers.add('anything');
  if (!actor) return { powers, gifts, isLocal: found.length === 0 && !isOpenEnded };
  if (canBeStoodOn(actor)) powers.add('carries');
  if (hasPart(actor, ({ stompable }) => stompable)) powers.add('bounces');
  if (actor.field && actor.field.pulls === undefined) powers.add('launches');
  if (hasPart(actor, ({ contact, strike, shoot, crushes }) => contact ?? strike ?? shoot ?? crushes))
    powers.add(actor.stats.life === undefined ? 'harms' : 'fights');
  const givesAfar = (isOpenEnded || gifts.length > 0) && (actor.stats.life !== undefined || !found.length);
  const actsAfar = found.some(({ power, on }) => power !== 'harms' && !AT_HAND.includes(on));
  return { powers, gifts, actor, isLocal: !givesAfar && !actsAfar && !wanders(actor) };
}

function areaOf({ terrain }: MappedRoom, { at, path }: Placement, actor?: ActorDef): Area {
  const { width = ITEM_SIZE, height = ITEM_SIZE } = actor?.body ?? {};
  const points = [at, ...path].map((place) => pointOf(terrain, place));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const around = Math.max(actor?.interact?.range ?? 0, actor?.field?.radius ?? 0);
  // A tall thing is lifted to stand in its cell.
  const top = Math.min(...ys) - Math.max(height / 2, height - terrain.tileSize / 2);
  let lowest = Math.max(...ys);
  if (actor?.stats.gravity && !actor.flies)
    while (
      lowest < terrain.height * terrain.tileSize &&
      !(cellUnder(terrain, xs[0], lowest + terrain.tileSize) & SOLID)
    )
      lowest += terrain.tileSize;
  const [left, right] = [Math.min(...xs) - width / 2 - around, Math.max(...xs) + width / 2 + around];
  return { left, right, top: top - around, bottom: lowest + Math.min(height, terrain.tileSize) / 2 + around };
}

/** `isClear` is false if it overlaps a wall, which moves it as it appears. */
function boxOf({ terrain }: MappedRoom, { at }: Placement, actor?: ActorDef): Area & { isClear: boolean } {
  const { width = ITEM_SIZE, height = ITEM_SIZE } = actor?.body ?? {};
  const { x, y } = pointOf(terrain, at);
  const size = terrain.tileSize;
  const floats = !terrain.side || !actor || actor.flies || actor.platform;
  const stands = !floats && (cellUnder(terrain, x, y + size) & (SOLID | PLATFORM)) !== 0;
  const bottom = stands ? (Math.floor(y / size) + 1) * size : y + height / 2;
  const isClear = fits(terrain, x, bottom - height / 2, { width, height }, SOLID);
  return { left: x - width / 2, right: x + width / 2, top: bottom - height, bottom, isClear };
}

/** Null if only play can tell. */
function teleportsFrom(room: MappedRoom, { link }: Placement, actor: ActorDef): Position[] | null {
  const { terrain } = room;
  const places = teleportsOf(actor).map(({ where: { near, column, row, distance, anywhere } }) => {
    if (distance !== 0 || anywhere) return undefined;
    if (typeof column === 'number' && typeof row === 'number') return pointOf(terrain, [column, row]);
    const to = link !== undefined && near === 'link' && terrain.room.things.find(({ name }) => name === link);
    return to && (column ?? row) === undefined && to.path.length === 0 ? pointOf(terrain, to.at) : undefined;
  });
  return places.length > 0 && places.every((at) => !!at) ? places.map((at) => ({ room, at })) : null;
}

export function featuresOf(game: Game, linked: LinkedRooms, locks: LocksAndKeys, room: MappedRoom): Feature[] {
  const { room: definition, tileset, rows } = room.terrain;
  const enemies = Object.keys(game.floors.get(room.floor ?? '')?.enemies ?? {}).flatMap(
    (id) => game.actors.get(id) ?? [],
  );
  const statuses = Object.entries(tileset.legend).flatMap(([mark, { status }]) =>
    rows.some((row) => row.includes(mark)) ? (game.effects.get(status ?? '') ?? []) : [],
  );
  const own = traitsOf(game, { ...definition, things: [] }, enemies);
  own.gifts.push(...statuses.filter((status) => mayHelp(game, status)).map(({ id }) => id));
  if (own.powers.has('teleports')) own.powers.add('anything');
  const [where, known] = [`${room.floor} ${room.index}`, new Map<string, Traits>()];
  const things = [...keyedPlacements(definition.things)].flatMap(([placed, placement], index): Feature[] => {
    const { is, any, item, loot, panel } = placement;
    const [key, actor] = [[is, any, item, loot, panel].join(), game.actors.get(is ?? '')];
    const traits = known.get(key) ?? traitsOf(game, { ...definition, rules: {}, things: [placement] }, enemies, actor);
    known.set(key, traits);
    const keys = locks.ofPlacement(room, placement, enemies);
    if (traits.powers.size + traits.gifts.length + keys.gives.length === 0 && !keys.use?.spends.length) return [];
    const powers = new Set(traits.powers);
    const teleports = actor && powers.has('teleports') ? teleportsFrom(room, placement, actor) : [];
    if (!teleports) powers.add('anything');
    const arrivals = destinationsOf(game, room.floor, placement).map((destination) => linked.arrivalAt(destination));
    if (arrivals.length > 0 && arrivals.every(Boolean)) powers.delete('leaves');
    const leadsTo = [...(teleports ?? []), ...arrivals.filter((arrival) => !!arrival)];
    const isLocal = traits.isLocal && any === undefined && !placement.stats.gravity;
    const [id, area, box] = [`${where} ${placed}`, areaOf(room, placement, actor), boxOf(room, placement, actor)];
    keys.bars &&= box.isClear;
    return [{ ...traits, isLocal, powers, id, room, placed, index, area, box, keys, leadsTo }];
  });
  const nowhere = { isLocal: false, placed: null, index: -1, area: NOWHERE, box: NOWHERE, leadsTo: [] };
  return [{ ...own, ...nowhere, id: where, room, keys: locks.ofRoom(room) }, ...things];
}
