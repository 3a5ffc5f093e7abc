/** Puts a document's enemies where the starter had its own, and finds room for those that are left over. */
import { pathOf } from '../../content/classify-file-paths.ts';
import { entriesOf, isObject, own, type JsonObject } from '../../content/json-paths.ts';
import type { Game, RoomDef } from '../../game/game.ts';
import type { Written } from '../../parts/read-written-definitions.ts';
import { emptiestCell, farthestCell, roomyCells } from './free-cells.ts';
import type { GameDraft } from './game-draft.ts';

/** In a top-down room, any more enemies than this come in a later wave. */
const MOST_AT_ONCE = 5;

/** Gives the items of a list in turn, for ever. */
function inTurn<Item>(items: readonly Item[]): () => Item | undefined {
  let count = 0;
  return () => items.at(count++ % items.length);
}

function thingsOf(game: GameDraft, room: string): JsonObject[] {
  return entriesOf(game.fieldsOf(room).things).flatMap(([, placement]) => (isObject(placement) ? [placement] : []));
}

/** A boss's death may open the way on or win the game, so its successor's does the same. */
function inheritDuties(game: GameDraft, from: Written, to: Written): void {
  const { rules, loot } = game.merged(from);
  for (const [name, rule] of entriesOf(rules))
    if (own(rule, 'on') === 'death') game.set(to.file, ['rules', name], rule);
  if (loot) game.set(to.file, ['loot'], loot);
}

function replaceInRooms(
  game: GameDraft,
  starter: Game,
  successors: Map<string, () => Written | undefined>,
  fliers: Written[],
): void {
  const nextFlier = inTurn(fliers);
  for (const { file } of game.all(['rooms'])) {
    const before = thingsOf(game, file);
    const things = before.flatMap((placement): JsonObject[] => {
      const { is, any, stats: _stats, vars: _vars, path: _path, ...rest } = placement;
      if (any !== undefined && successors.size > 0) return [{ ...placement, any: 'enemy' }];
      const old = starter.actors.get(String(is));
      const next = old && successors.get(pathOf('enemies', old.id));
      if (!old || !next) return [placement];
      // In a side view only a flier can take a place in the air.
      const successor =
        starter.side && old.flies && !old.boss && (fliers.length > 0 || !rest.name) ? nextFlier() : next();
      return successor ? [{ is: successor.id, ...rest }] : [];
    });
    if (JSON.stringify(things) !== JSON.stringify(before)) game.set(file, ['things'], things);
  }
}

function placeLeftOver(game: GameDraft, starter: Game, enemies: Written[]): void {
  const isEnemy = ({ is = '', any }: RoomDef['things'][number]): boolean =>
    any !== undefined || starter.actors.get(is)?.kind === 'enemies';
  const all = [...starter.rooms.values()]
    .map((room) => ({ room, cells: roomyCells(starter, room) }))
    .filter(({ cells }) => cells.length > 0);
  const fought = all.filter(({ room }) => room.things.some(isEnemy));
  const rooms = fought.length > 0 ? fought : all;
  const lair =
    rooms.find(({ room }) => room.role === 'boss' || room.things.some(({ is = '' }) => starter.actors.get(is)?.boss)) ??
    rooms.at(-1);
  const nextRoom = inTurn(rooms.length > 1 ? rooms.filter((one) => one !== lair) : rooms);
  let bosses = 0;
  for (const enemy of enemies) {
    const isBoss = enemy.value.boss === true;
    const { room, cells = [] } = (isBoss ? lair : nextRoom()) ?? {};
    if (!room) return;
    const file = pathOf('rooms', room.id);
    const things = thingsOf(game, file);
    const taken = things.map(({ at }) => entriesOf(at).map(([, value]) => Number(value)));
    const at = isBoss
      ? farthestCell(cells, taken, room.start ?? [0, 0])
      : emptiestCell(cells, [...taken, room.start ?? [0, 0]]);
    const others = things.filter(({ is, any }) => any ?? game.fileOf(['enemies'], String(is))).length;
    const wave = isBoss ? 2 + bosses++ : 1 + Math.floor(others / MOST_AT_ONCE);
    game.set(file, ['things'], [...things, { is: enemy.id, at, ...(wave > 1 && !starter.side && { wave }) }]);
  }
}

/** Returns the starter's enemies that were replaced. It keeps its bosses, or its others, if the document has none. */
export function placeEnemies(game: GameDraft, starter: Game, files: readonly string[]): string[] {
  const enemies = files.flatMap((file) => game.read(file) ?? []);
  const [bosses, others] = [true, false].map((isBoss) =>
    enemies.filter(({ value }) => (value.boss === true) === isBoss),
  );
  const fliers = others.filter(({ value }) => value.flies === true);
  const nextOther = inTurn(
    starter.side && fliers.length < others.length ? others.filter((one) => !fliers.includes(one)) : others,
  );
  const successors = new Map<string, () => Written | undefined>();
  const spareBosses = [...bosses];
  for (const { id, kind, boss } of starter.actors.values()) {
    const old = kind === 'enemies' ? game.read(pathOf(kind, id)) : undefined;
    const heir = old && boss ? spareBosses.shift() : undefined;
    if (old && heir) inheritDuties(game, old, heir);
    if (old && (boss ? heir : others.length > 0)) successors.set(old.file, heir ? () => heir : nextOther);
  }
  replaceInRooms(game, starter, successors, fliers);
  for (const { file, value } of game.all(['floors']))
    if (value.enemies && others.length > 0)
      game.set(file, ['enemies'], Object.fromEntries(others.map(({ id }) => [id, 1])));
  const placed = new Set(game.all(['rooms']).flatMap(({ file }) => thingsOf(game, file).map(({ is }) => is)));
  game.redirect((named, holder, path) => {
    if (successors.has(holder.file) || path[0] === 'extends' || !successors.has(named)) return undefined;
    const isOfPlaytest = holder.kind === 'playtests';
    const { id } =
      (isOfPlaytest && game.field('enemies', game.read(named)?.id, 'boss') !== true
        ? others[0]
        : successors.get(named)?.()) ?? {};
    if (!isOfPlaytest) placed.add(id);
    return id;
  });
  placeLeftOver(
    game,
    starter,
    enemies.filter(({ id }) => !placed.has(id)),
  );
  return [...successors.keys()];
}
