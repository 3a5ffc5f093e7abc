import type { Placement } from '../../../../schemas/room.ts';
import { SIDES } from '../../../../schemas/vocabulary.ts';
import { homeFloorOf, tilesetIdOf, type ActorDef, type Game, type RoomDef } from '../../../game/game.ts';
import { buildTerrain, locksDoors, templateSide, type Door } from '../../../sim/index.ts';
import type { OnProgress } from '../../load.ts';
import { firstFew, type ValueProblem } from '../../problem.ts';
import type { GameProblem } from '../index.ts';
import { roomTraitsOf } from './actor-traits-for-rooms.ts';
import { roomProblems, type Occupant, type RoomSetup } from './stuck-or-unreachable-things.ts';
import { openedCells, planWithWallsOpened, terrainChangesOfThings } from './terrain-that-opens.ts';
import { enemiesOfFloor, usedEntrances } from './where-floors-lead.ts';

/** All that a room's problems depend on, besides its terrain. */
type RoomFacts = Omit<RoomSetup, 'terrain'> & { floor: string | null; doors: Door[]; opens: unknown };

/** The ways into each room on authored floors, as its file has them: not mirrored. */
type Ways = Map<string, { doors: Door[]; entrances: string[] }>;

interface CachedResult {
  shared: unknown[];
  /** Every actor that may be placed in the room. */
  actors: ActorDef[];
  terrain: unknown;
  facts: string;
  problems: GameProblem[];
}

const results = new WeakMap<RoomDef, CachedResult>();
/** What every room depends on. It stays one object while its parts are the same. */
let shared: unknown[] = [];

/** Each room can be played: nothing is in a wall, and everything that matters can be got to. */
export function checkRooms(game: Game, _definitions: unknown, onProgress?: OnProgress): GameProblem[] {
  const hero = game.actors.get(game.settings.hero);
  if (!hero) return [];
  const joined = authoredWays(game);
  const doors = [[...joined], terrainChangesOfThings(game)];
  const { floors, tilesets } = game.content;
  const now = [
    game.settings,
    floors,
    tilesets,
    JSON.stringify([hero.body, hero.flies, blinks(game, hero), freeReach(game, hero), doors]),
  ];
  if (now.some((part, index) => part !== shared[index])) shared = now;
  const isCurrent = (actor: ActorDef): boolean => {
    const edited = game.actors.get(actor.id);
    return edited === actor || (edited !== undefined && roomTraitsOf(edited).key === roomTraitsOf(actor).key);
  };
  const problems: GameProblem[][] = [];
  for (const room of game.rooms.values()) {
    onProgress?.(`looking for ways through the room "${room.id}"`);
    let result = results.get(room);
    if (result?.shared !== shared || !result.actors.every(isCurrent))
      results.set(room, (result = resultFor(game, room, factsOf(game, hero, room, joined), result)));
    if (result.problems.length > 0) problems.push(result.problems);
  }
  return problems.flat();
}

/** Most edits of the game's settings or floors change nothing for a given room, so its last result is reused. */
function resultFor(game: Game, room: RoomDef, roomFacts: RoomFacts, last: CachedResult | undefined): CachedResult {
  // An enemy that lacks the tag asked for may be given it by the next edit.
  const anyEnemy = (placement: Placement): Placement =>
    placement.any === undefined ? placement : { ...placement, any: 'enemy' };
  const sorts = new Map(room.things.map((placement, index) => [sortOf(placement), index]));
  const actors = [
    ...new Set([...sorts.values()].flatMap((index) => candidatesFor(game, room, anyEnemy(room.things[index])))),
  ];
  const terrain = game.content.tilesets[tilesetIdOf(game, room) ?? ''];
  const facts = JSON.stringify([
    game.side,
    game.settings.tileSize,
    { ...roomFacts, occupants: [...sorts.values()].map((index) => roomFacts.occupants[index]) },
  ]);
  const problems =
    last?.facts === facts && last.terrain === terrain
      ? last.problems
      : problemsOf(game, room, roomFacts).map((problem): GameProblem => ({ ...problem, kind: 'rooms', id: room.id }));
  return { shared, actors, terrain, facts, problems };
}

/** What `checkRooms` would say of a version of a room that is not in the game yet. */
export function checkRoom(game: Game, room: RoomDef): ValueProblem[] {
  const hero = game.actors.get(game.settings.hero);
  return hero ? problemsOf(game, room, factsOf(game, hero, room, authoredWays(game))) : [];
}

function factsOf(game: Game, hero: ActorDef, room: RoomDef, joined: Ways): RoomFacts {
  const known = new Map<string, Occupant>();
  const occupants = room.things.map((placement) => {
    const occupant = known.get(sortOf(placement)) ?? occupantOf(game, room, placement);
    known.set(sortOf(placement), occupant);
    return { ...occupant, at: placement.at };
  });
  const { doors = [], entrances = [] } = joined.get(room.id) ?? {};
  const floor = homeFloorOf(game, room) ?? null;
  const isCut = (side: string): boolean =>
    room.pools.length > 0 || doors.some((door) => door.side === side && !door.gap);
  return {
    floor,
    doors: [
      ...SIDES.filter((side) => room.doors.includes(side) && isCut(side)).map((side) => ({
        side,
        to: 0,
        hidden: false,
      })),
      ...doors.filter(({ gap }) => gap),
    ],
    opens: [terrainChangesOfThings(game), game.floors.get(floor ?? '')?.doorWidth],
    locks: locksDoors(game, room, floor),
    entrances: room.things.filter(({ name }) => entrances.includes(name ?? '')).map(({ at }) => at),
    body: hero.body,
    flies: hero.flies,
    blinks: blinks(game, hero),
    reach: freeReach(game, hero),
    occupants,
  };
}

/** Placements of one sort differ only in their place, as far as these checks go. */
function sortOf({ is, any, item, loot, wave }: Placement): string {
  return `${is}/${any}/${item}/${loot}/${wave}`;
}

function problemsOf(game: Game, room: RoomDef, { floor, doors, ...setup }: RoomFacts): ValueProblem[] {
  const changed = openedCells(game, room, floor);
  const terrain = buildTerrain(game, room, floor, { mirrored: false, locked: false, doors, changed });
  return firstFew(roomProblems({ ...setup, terrain }));
}

function authoredWays(game: Game): Ways {
  const ways: Ways = new Map();
  for (const [id, floor] of game.floors) {
    if (floor.rooms.length === 0) continue;
    const entrances = [...usedEntrances(game, id)];
    for (const { template, doors, mirrored } of planWithWallsOpened(game, id)) {
      const columns = Array.from(game.rooms.get(template)?.terrain[0] ?? '').length;
      const own = doors.map(({ side, gap }): Door => {
        const flips = gap && mirrored && templateSide(side, true) === side;
        const ownGap = flips ? { ...gap, first: columns - gap.first - gap.width } : gap;
        return { side: templateSide(side, mirrored), to: 0, hidden: false, gap: ownGap };
      });
      const known = ways.get(template) ?? { doors: [], entrances: [] };
      ways.set(template, { doors: [...known.doors, ...own], entrances: [...known.entrances, ...entrances] });
    }
  }
  return ways;
}

/** The longest reach of the hero's starting attacks that cost nothing. It is null if one shoots, or is an expression. */
function freeReach(game: Game, hero: ActorDef): number | null {
  const attacks = [...Object.values(hero.attacks), ...hero.items.flatMap((id) => game.effects.get(id)?.attack ?? [])];
  const reaches = attacks
    .filter(({ cost }) => Object.keys(cost).length === 0)
    .map(({ strike, shoot }) => (shoot ? null : strike?.reach));
  return reaches.length > 0 && reaches.every((reach) => typeof reach === 'number') ? Math.max(...reaches) : null;
}

/** The actors that a placement may turn out to be. */
export function candidatesFor(game: Game, room: RoomDef, { is, any }: Placement, floor?: string): ActorDef[] {
  const named = game.actors.get(is ?? '');
  if (any === undefined) return named ? [named] : [];
  const home = game.floors.get(floor ?? homeFloorOf(game, room) ?? '');
  return (home ? enemiesOfFloor(game, home) : []).filter(({ tags }) => any === 'enemy' || tags.includes(any));
}

/** For "any enemy", it describes the one among its floor's enemies that is hardest to reach. */
function occupantOf(game: Game, room: RoomDef, placement: Placement): Occupant {
  const { is, item, loot, at, wave } = placement;
  const actors = candidatesFor(game, room, placement).map(roomTraitsOf);
  const first = actors.at(0);
  return {
    label: is ?? item ?? loot ?? 'enemy',
    at,
    size: {
      width: Math.min(1024, ...actors.map(({ body }) => body.width)),
      height: Math.min(1024, ...actors.map(({ body }) => body.height)),
    },
    mustDie: actors.some((actor) => actor.mustDie),
    waits: wave > 1,
    flies: actors.length > 0 && actors.every((actor) => actor.flies),
    chases: actors.every((actor) => actor.chases),
    blocks: first?.blocks ?? false,
    teleports: first?.teleports ?? [],
    wantedWithin: first ? first.wantedWithin : 0,
    scenery: first?.scenery ?? false,
    // In a side view the route search judges exits.
    isExit: !game.side && (first?.isExit ?? false),
  };
}

/** Whether the hero starts with a teleport of his own, which takes him over pits. */
function blinks(game: Game, { uses, items }: ActorDef): boolean {
  const all = [...Object.values(uses), ...items.flatMap((id) => game.effects.get(id)?.use ?? [])];
  return all.some(({ then }) => then.some((action) => action.do === 'teleport' && action.to === 'self'));
}
