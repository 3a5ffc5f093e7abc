import { tilesetOf, type ActorDef, type Game, type RoomDef } from '../../../game/game.ts';
import { locksDoors } from '../../../sim/index.ts';
import { quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';
import { candidatesFor } from './check-every-room.ts';
import { spawnsAndExitsOf, type Holder } from './list-spawns-and-exits.ts';
import { inPlay, onEveryFloor, roomsOn, withAllBrought } from './where-floors-lead.ts';

/** If the way on waits for an enemy's death, the hero or something in its room can bring that about. */
export function* checkHeroCanKill(game: Game): Iterable<GameProblem> {
  if (game.settings.endless || anyHarms(game, onEveryFloor(game))) return;
  const mayJoinHero = (holder: Holder): boolean =>
    'modifiers' in holder || ('phases' in holder && (holder.kind === 'heroes' || holder.followsHero === true));
  if (anyHarms(game, inPlay(game).filter(mayJoinHero))) return;
  for (const [floor, { endless }] of game.floors)
    for (const room of endless ? [] : roomsOn(game, floor)) {
      const enemy = enemyInTheWay(game, floor, room);
      if (!enemy) continue;
      const message = `the hero can deal no damage, but can't go on from the room ${quote(room.id)} until ${quote(enemy.id)} dies. Give him a weapon or an attack whose damage is above 0, or place one.`;
      return yield { kind: 'heroes', id: game.settings.hero, severity: 'warning', path: ['items'], message };
    }
}

function isEnemy(holder: Holder): boolean {
  return 'phases' in holder && holder.kind === 'enemies' && holder.faction === 'enemy';
}

/** Whether any of these, or what they bring, can hurt an enemy. */
function anyHarms(game: Game, holders: readonly Holder[]): boolean {
  return withAllBrought(game, holders, []).some((holder) => {
    const { attacks, ends } = spawnsAndExitsOf(holder);
    // An enemy may be given a status, in which "self" is then that enemy.
    const spared = 'modifiers' in holder && holder.kind === 'statuses' ? ['hero'] : ['hero', 'self'];
    return (attacks && !isEnemy(holder)) || [...ends].some((target) => !spared.includes(target));
  });
}

function hasDeadlyTerrain(game: Game, floor: string, room: RoomDef): boolean {
  const { legend } = tilesetOf(game, room, floor);
  const isIn = (rows: readonly string[], character: string): boolean => rows.some((row) => row.includes(character));
  return Object.entries(legend).some(
    ([character, { is, damage, kills }]) =>
      ((damage > 0 || kills) && isIn(room.terrain, character)) ||
      (game.side && is !== 'solid' && isIn(room.terrain.slice(-1), character)),
  );
}

function enemyInTheWay(game: Game, floor: string, room: RoomDef): ActorDef | undefined {
  const placed = [...new Set(room.things.flatMap((placement) => candidatesFor(game, room, placement, floor)))];
  if (hasDeadlyTerrain(game, floor, room) || anyHarms(game, [room, ...placed])) return undefined;
  const leadsOut = (holder: Holder): boolean =>
    withAllBrought(game, [holder], []).some((each) => spawnsAndExitsOf(each).exits.length > 0);
  const { generate, rooms } = game.floors.get(floor) ?? { rooms: [] };
  const isShut = locksDoors(game, room, floor) && (generate ? generate.maxRooms : rooms.length) > 1;
  const waitsForClearing = isShut || (room.rulesOn.has('roomClear') && leadsOut({ ...room, things: [] }));
  return placed.find(
    (actor) =>
      actor.lastsMs === undefined &&
      !spawnsAndExitsOf(actor).ends.has('self') &&
      ((actor.mustDie && waitsForClearing) || ((actor.rulesOn.has('death') || actor.loot) && leadsOut(actor))),
  );
}
