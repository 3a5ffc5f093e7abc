/** Puts a document's enemies where the starter had its own, and finds room for those that are left over. */
import { pathOf } from '../../content/classify-file-paths.ts';
import { entriesOf, isObject, type JsonObject } from '../../content/json-paths.ts';
import { homeFloorOf, type Game, type RoomDef } from '../../game/game.ts';
import type { Written } from '../../parts/read-written-definitions.ts';
import type { Successors } from './choose-successors.ts';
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

/** Returns the ids of the enemies that now appear in play. */
export function replaceEnemies(game: GameDraft, starter: Game, successors: Successors): Set<string> {
  const nextFor = new Map([...successors].map(([file, heirs]) => [file, inTurn(heirs)]));
  const placed = new Set<string>();
  for (const room of starter.rooms.values()) {
    const file = pathOf('rooms', room.id);
    const before = thingsOf(game, file);
    const things = before.flatMap((placement): JsonObject[] => {
      const { is, any, stats: _stats, vars: _vars, path: _path, ...rest } = placement;
      if (any !== undefined && successors.size > 0) return [{ ...placement, any: 'enemy' }];
      const heir = nextFor.get(pathOf('enemies', String(is)))?.();
      if (!heir) return [placement];
      const wouldFall = starter.side && starter.actors.get(String(is))?.flies && !heir.value.flies && !heir.value.boss;
      if (wouldFall && rest.name === undefined) return [];
      if (homeFloorOf(starter, room)) placed.add(heir.id);
      return [{ is: heir.id, ...rest }];
    });
    if (JSON.stringify(things) !== JSON.stringify(before)) game.set(file, ['things'], things);
  }
  const others = [...successors.values()].flat().filter(({ value }) => value.boss !== true);
  for (const { file, value } of game.all(['floors']))
    if (value.enemies && others.length > 0)
      game.set(file, ['enemies'], Object.fromEntries(others.map(({ id }) => [id, 1])));
  game.redirect((named, holder, path) => {
    if (successors.has(holder.file) || path[0] === 'extends') return undefined;
    if (holder.kind === 'playtests' || path.at(-1) !== 'what') return successors.get(named)?.[0].id;
    const id = nextFor.get(named)?.()?.id;
    if (id) placed.add(id);
    return id;
  });
  return placed;
}

export function placeLeftOver(game: GameDraft, starter: Game, enemies: readonly Written[]): void {
  const isEnemy = ({ is = '', any }: RoomDef['things'][number]): boolean =>
    any !== undefined || starter.actors.get(is)?.kind === 'enemies';
  const all = [...starter.rooms.values()]
    .filter((room) => homeFloorOf(starter, room))
    .map((room) => ({ room, cells: roomyCells(starter, room) }))
    .filter(({ cells }) => cells.length > 0);
  const fought = all.filter(({ room }) => room.things.some(isEnemy));
  const rooms = fought.length > 0 ? fought : all;
  const hasWaves = !starter.side && fought.length > 0;
  const lair =
    rooms.find(({ room }) => room.role === 'boss' || room.things.some(({ is = '' }) => starter.actors.get(is)?.boss)) ??
    rooms.at(-1);
  const nextRoom = inTurn(rooms.length > 1 ? rooms.filter((one) => one !== lair) : rooms);
  for (const enemy of enemies) {
    const isBoss = enemy.value.boss === true;
    const { room, cells = [] } = (isBoss ? lair : nextRoom()) ?? {};
    if (!room) return;
    const [file, start] = [pathOf('rooms', room.id), room.start ?? [0, 0]];
    const things = thingsOf(game, file);
    const taken = things.map(({ at }) => entriesOf(at).map(([, value]) => Number(value)));
    const at = isBoss ? farthestCell(cells, taken, start) : emptiestCell(cells, [...taken, start]);
    const waves = things
      .filter(({ is, any }) => any ?? game.fileOf(['enemies'], String(is)))
      .map(({ wave = 1 }) => Number(wave));
    const last = Math.max(1, ...waves);
    const wave = isBoss || waves.filter((one) => one === last).length >= MOST_AT_ONCE ? last + 1 : last;
    game.set(file, ['things'], [...things, { is: enemy.id, at, ...(hasWaves && wave > 1 && { wave }) }]);
  }
}
