/** A way to an exit that may be shut: through other rooms, and by way of whatever seems to open a door. */
import type { Game } from '../../game/game.ts';
import { inside } from '../../sim/floors/travel.ts';
import { isPickUp } from '../../sim/pick-ups.ts';
import { placeOf, terrainOf } from '../../sim/terrain.ts';
import { actorOf, heroOf, thingById } from '../../sim/things.ts';
import type { Thing, World } from '../../sim/world.ts';
import { distanceLeft, fieldTo } from './field.ts';
import { aimOf, type Goal } from './goal.ts';
import { findRoute, type Bounds, type Finding } from './search.ts';
import { exitDeedOf, thingOf, type Deed, type Target } from './targets.ts';

/** The ticks that are left to simulate. Searches share it, and take from it. */
export interface Budget {
  ticks: number;
}

interface Errand {
  id: string;
  goal: Goal;
  /** Whether it is a door, which is best left until its key has been fetched. */
  last?: boolean;
}

/** So dear that a distance beyond it means a solid thing in the way. */
const BARRED = 2000;
/** The ticks that a leg may go without getting nearer. One that is only a guess, after the way has failed, gets few. */
const [PATIENCE, FOR_A_GUESS] = [30_000, 4000];
const MOST_LEGS = 48;

function errandTo(deed: Deed, { name, id }: Thing): Errand {
  return { id: `${deed} ${id}`, goal: deed === 'to' ? { to: name } : deed === 'use' ? { use: name } : { kill: name } };
}

/** The words in the conditions of the room's solid things and exits, such as an item's id or a stat. */
function wordsAskedFor(game: Game, world: World): Set<string> {
  const conditions = world.things.flatMap((thing) => {
    const actor = actorOf(game, thing);
    if (!thing.solid && !exitDeedOf(actor)) return [];
    return [actor.interact?.if, ...Object.values(actor.rules).map((rule) => rule.if)];
  });
  return new Set(conditions.join(' ').match(/\w+/g));
}

function isKey(game: Game, thing: Thing, asked: Set<string>): boolean {
  if (thing.item !== null) return asked.has(thing.item);
  return Object.values(actorOf(game, thing).rules).some((rule) =>
    rule.then.some((action) =>
      action.do === 'set' ? asked.has(action.stat ?? '') : action.do === 'give' && asked.has(action.what ?? ''),
    ),
  );
}

/** Keys, doors, whatever is linked to a door or an exit, and the foes that a room waits for. */
function errandsOf(game: Game, world: World, mustClear: boolean): Errand[] {
  const asked = wordsAskedFor(game, world);
  return world.things.slice(1).flatMap((thing): Errand[] => {
    const actor = actorOf(game, thing);
    if (!thing.alive || exitDeedOf(actor)) return [];
    if (isPickUp(game, thing) && isKey(game, thing, asked)) return [errandTo('to', thing)];
    const linked = thingById(world, thing.link);
    if (linked && (linked.solid || exitDeedOf(actorOf(game, linked))))
      return [errandTo(actor.interact ? 'use' : thing.mortal ? 'kill' : 'to', thing)];
    if (thing.solid && (actor.interact || thing.mortal))
      return [{ ...errandTo(actor.interact ? 'use' : 'kill', thing), last: true }];
    return mustClear && actor.mustDie ? [errandTo('kill', thing)] : [];
  });
}

/** Through the first door on the way to another room. */
function doorTowards(game: Game, world: World, wanted: number): Errand | undefined {
  const here = world.room;
  const reached = new Set([wanted]);
  for (const room of reached) {
    const ground = terrainOf(game, world);
    const door = ground.doors.find(({ to }) => to === room);
    if (door)
      return {
        id: `door ${room}`,
        goal: { to: placeOf(game, inside(ground, door)), until: (now) => now.room === room },
      };
    for (const { to } of world.rooms[room].doors) if (to !== here) reached.add(to);
  }
  return undefined;
}

/** What to head for now. It is missing while the doors are shut, or the thing has yet to appear. */
function mainErrand(game: Game, world: World, target: Target | null): Errand | undefined {
  if (target && target.roomIndex !== world.room)
    return world.rooms[world.room].locked ? undefined : doorTowards(game, world, target.roomIndex);
  const thing = target ? thingOf(world, target) : world.things.find((other) => exitDeedOf(actorOf(game, other)));
  if (!thing) return undefined;
  const deed = exitDeedOf(actorOf(game, thing));
  return errandTo(deed ?? 'to', thing);
}

/** The main errand if its way seems open; then the others that seem open, nearest first; then the main one anyway. */
function nextErrand(game: Game, world: World, main: Errand | undefined, others: Errand[]): Errand | undefined {
  const farOf = ({ goal }: Errand): number =>
    distanceLeft(fieldTo(game, world, aimOf(game, world, goal).at, { barred: BARRED }), heroOf(world));
  if (main && (others.length === 0 || farOf(main) < BARRED)) return main;
  const open = others
    .map((errand) => ({ errand, far: farOf(errand) }))
    .filter(({ errand, far }) => errand.last || far < BARRED)
    .sort((a, b) => Number(a.errand.last ?? false) - Number(b.errand.last ?? false) || a.far - b.far);
  return open.at(0)?.errand ?? main;
}

/**
 * Yields one leg's search after another, and the caller plays on the world each that found a way. It ends once the floor
 * is left or nothing is left to try. With no target, any exit will do.
 */
export function* legsTo(
  game: Game,
  world: World,
  target: Target | null,
  budget: Budget,
  unhurt: boolean,
  onTicks?: Bounds['onTicks'],
): Generator<Finding, void> {
  const { rooms } = world;
  const tried = new Set<string>();
  const done = new Set<string>();
  for (let leg = 0; leg < MOST_LEGS && budget.ticks > 0; leg++) {
    if (world.outcome !== 'running' || world.rooms !== rooms) return;
    const main = mainErrand(game, world, target);
    const others = errandsOf(game, world, !main || tried.has(main.id)).filter(
      ({ id }) => !tried.has(id) && !done.has(id),
    );
    const errand = nextErrand(game, world, main && !tried.has(main.id) ? main : undefined, others);
    if (!errand) break;
    const patience = main && tried.has(main.id) ? FOR_A_GUESS : PATIENCE;
    const finding = findRoute(game, world, { ...errand.goal, unhurt }, { patience, limit: budget.ticks, onTicks });
    budget.ticks -= finding.effort;
    yield finding;
    if (finding.found && errand !== main) {
      // What failed before may work now that something has changed.
      if (!errand.last) {
        done.add(errand.id);
        tried.clear();
      } else if (main) tried.delete(main.id);
    }
    tried.add(errand.id);
  }
}
