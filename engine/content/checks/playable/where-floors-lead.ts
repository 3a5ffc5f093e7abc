/** Where each floor can lead, going by the `goto` and `win` actions of all that can turn up on it. */
import type { Floor } from '../../../../schemas/floor.ts';
import type { ActorDef, Game, RoomDef } from '../../../game/game.ts';
import { poolOf } from '../../../sim/index.ts';
import { broughtBy, SAME_FLOOR, spawnsAndExitsOf, type Holder } from './list-spawns-and-exits.ts';
import { planWithWallsOpened } from './terrain-that-opens.ts';

/** A floor's id, or null for winning the game. */
export type FloorOrWin = string | null;

/** Whether a condition can never hold in this game. */
type IsNever = (condition: boolean | string) => boolean;

/** The rooms that the hero can walk into: those joined to the first by doors, or the templates that a floor asks for. */
export function roomsOn(game: Game, id: string): RoomDef[] {
  const roles = game.floors.get(id)?.generate?.roles;
  if (roles) {
    const asked = Object.keys(roles).filter((role) => roles[role].count > 0 && roles[role].chance > 0);
    return poolOf(game, id).filter(({ role }) => ['start', 'fight', ...asked].includes(role));
  }
  const plans = planWithWallsOpened(game, id);
  return [...new Set([...reachedOn(game, id)].flatMap((index) => game.rooms.get(plans[index].template) ?? []))];
}

interface NamedEntrance {
  floor: string | undefined;
  name: string;
}

const namedEntrances = new WeakMap<Game, NamedEntrance[]>();

function listNamedEntrances({ actors, effects, panels, rooms }: Game): NamedEntrance[] {
  const all: NamedEntrance[] = [];
  for (const { things } of rooms.values())
    for (const { leadsTo, entrance } of things) if (entrance) all.push({ floor: leadsTo, name: entrance });
  for (const holders of [actors, effects, panels, rooms])
    for (const holder of holders.values())
      for (const { action } of spawnsAndExitsOf(holder).exits)
        if (action.do === 'goto' && action.entrance) all.push({ floor: action.floor, name: action.entrance });
  return all;
}

/** The names that exits put the hero at on a floor. An exit that names no floor is taken to be on any. */
export function usedEntrances(game: Game, floor: string): Set<string> {
  const all = namedEntrances.get(game) ?? listNamedEntrances(game);
  namedEntrances.set(game, all);
  return new Set(all.filter((exit) => (exit.floor ?? floor) === floor).map(({ name }) => name));
}

/** The indexes of an authored floor's rooms that its start or an entrance leads to. */
export function reachedOn(game: Game, id: string): Set<number> {
  const [plans, used] = [planWithWallsOpened(game, id), usedEntrances(game, id)];
  const hasEntrance = (index: number): boolean =>
    used.size > 0 && (game.rooms.get(plans[index].template)?.things.some(({ name }) => used.has(name ?? '')) ?? false);
  const reached = new Set([0, ...[...plans.keys()].filter(hasEntrance)]);
  for (const index of reached) for (const { to } of plans[index].doors) reached.add(to);
  return reached;
}

export function enemiesOfFloor(game: Game, { enemies }: Floor): ActorDef[] {
  return Object.keys(enemies).flatMap((id) => (enemies[id] > 0 && game.actors.get(id)) || []);
}

export function withAllBrought(game: Game, first: Iterable<Holder>, enemies: readonly ActorDef[]): Holder[] {
  const present = new Set(first);
  for (const holder of present) for (const brought of broughtBy(game, holder, enemies)) present.add(brought);
  return [...present];
}

/** What can be on any floor: the hero, his first panel, and what the game's settings, terrain and skipped floors give. */
export function onEveryFloor(game: Game): Holder[] {
  const { hero, firstPanel = '', enemiesCarry = [] } = game.settings;
  const given = [
    ...enemiesCarry,
    ...[...game.floors.values()].flatMap(({ skipReward = [] }) => skipReward),
    ...[...game.tilesets.values()].flatMap(({ legend }) => Object.values(legend).flatMap(({ status }) => status ?? [])),
  ];
  const all = [game.actors.get(hero), game.panels.get(firstPanel), ...given.map((id) => game.effects.get(id))];
  return all.filter((holder) => holder !== undefined);
}

/** All that can turn up on some floor. */
export function inPlay(game: Game): Holder[] {
  return [...game.floors].flatMap(([id, floor]) =>
    withAllBrought(game, [...onEveryFloor(game), ...roomsOn(game, id)], enemiesOfFloor(game, floor)),
  );
}

function destinationsOf(floor: Floor, present: readonly Holder[], isNever: IsNever): Set<FloorOrWin> {
  const all = present.map(spawnsAndExitsOf);
  const supplied = {
    enemy: present.some((holder) =>
      'terrain' in holder ? holder.things.some(isLater) : 'mustDie' in holder && holder.mustDie,
    ),
    offer: all.some(({ offers }) => offers),
  };
  const leadsOf = (holder: Holder): (string | undefined)[] =>
    'phases' in holder
      ? all.flatMap(({ actors, leadsTo }) => [
          ...(leadsTo.get(holder.id) ?? (actors.has(holder.id) ? [undefined] : [])),
          ...(leadsTo.get('') ?? []),
        ])
      : [];
  return new Set(
    present.flatMap((holder, index) =>
      all[index].exits.flatMap(({ action, needs, conditions }) => {
        if (conditions.some(isNever)) return [];
        if (needs && !supplied[needs]) return [];
        if (action.do === 'win') return [null];
        const leads = leadsOf(holder);
        const usual = action.entrance === undefined ? (floor.next.at(0) ?? null) : SAME_FLOOR;
        const destinations = (leads.length > 0 ? leads : [undefined]).map((to) => action.floor ?? to ?? usual);
        return destinations.filter((to) => to !== SAME_FLOOR);
      }),
    ),
  );
}

/** A room with a later wave is cleared even if nothing in it must die. */
export function isLater({ wave }: { wave: number }): boolean {
  return wave > 1;
}

export interface WaysOut {
  ways: Map<string, Set<FloorOrWin>>;
  /** For a floor with no way out, a condition of one of its exits that can never hold. */
  shutBy: Map<string, string | undefined>;
}

export function findWaysOut(game: Game, isNever: IsNever): WaysOut {
  const fromTheStart = onEveryFloor(game);
  // What the hero carries from one floor may take him off the next.
  const helpsToLeave = new Set<Holder>(
    [...game.effects.values()].filter((effect) =>
      withAllBrought(game, [effect], []).some((holder) => spawnsAndExitsOf(holder).exits.length > 0),
    ),
  );
  const shutBy: WaysOut['shutBy'] = new Map();
  const carriedIn = new Map<string, Set<Holder>>();
  const ways = new Map<string, Set<FloorOrWin>>();
  const due = new Set(game.floors.keys());
  for (const id of due) {
    due.delete(id);
    const floor = game.floors.get(id) as Floor;
    const first = [...fromTheStart, ...roomsOn(game, id), ...(carriedIn.get(id) ?? [])];
    const present = withAllBrought(game, first, enemiesOfFloor(game, floor));
    const destinations = destinationsOf(floor, present, isNever);
    ways.set(id, destinations);
    if (destinations.size === 0) {
      const conditions = present.flatMap((holder) => spawnsAndExitsOf(holder).exits.flatMap((exit) => exit.conditions));
      shutBy.set(id, conditions.filter((each) => typeof each === 'string').find(isNever));
    }
    for (const item of present.filter((holder) => helpsToLeave.has(holder))) {
      for (const next of destinations) {
        if (next === null || carriedIn.get(next)?.has(item)) continue;
        carriedIn.set(next, (carriedIn.get(next) ?? new Set()).add(item));
        due.add(next);
      }
    }
  }
  return { ways, shutBy };
}
