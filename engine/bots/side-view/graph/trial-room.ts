/** A room with nothing in it but some things that the hero can stand on or is thrown by, made from the content alone. */
import type { Placement } from '../../../../schemas/room.ts';
import type { Game } from '../../../game/game.ts';
import {
  forkWorld,
  heroOf,
  linkThings,
  place,
  startWorld,
  terrainOf,
  type Point,
  type RoomState,
  type RoomTerrain,
  type Thing,
  type World,
} from '../../../sim/index.ts';
import { putAt } from '../../trials/fork-for-trial.ts';
import type { MovementKit } from './movement-kit.ts';

/** All that decides where the hero can go in a room. */
export interface RoomLayout extends Pick<RoomState, 'mirrored' | 'doors' | 'changed'> {
  floor: string | null;
  room: RoomTerrain['room'];
  /** Where the blocks that were pushed stand, by the name of their placement. */
  moved?: Readonly<Record<string, Point>>;
}

export function nameOfPlacement({ is, at }: Placement): string {
  return `${is} ${at.join()}`;
}

const ENDLESS_LIFE = 1e9;
const FAR_ABOVE: Point = { x: 0, y: -1e5 };

export class TrialRoom {
  readonly terrain: RoomTerrain;
  /** One for each placement that it was given. */
  readonly things: Thing[];
  private readonly world: World;

  constructor(game: Game, layout: RoomLayout, kit: MovementKit, placements: readonly Placement[]) {
    const { floor, room, mirrored, changed } = layout;
    const written = { ...room, things: [], rules: {} };
    const hero = { ...kit.hero, stats: { ...kit.hero.stats, life: ENDLESS_LIFE } };
    const world = startWorld(game, { room: written, floor: floor ?? undefined, hero });
    Object.assign(world, { panels: [], scenes: [] });
    // Every door leads back in, so a trial may go through one.
    const doors = layout.doors.map((door) => ({ ...door, to: 0 }));
    Object.assign(world.rooms[0], { mirrored, changed, doors, cleared: true, locked: false });
    world.things = [heroOf(world)];
    this.things = placements.flatMap((placement, at) => place(game, world, { ...placement, chance: 1 }, `${at}`));
    for (const thing of this.things) {
      const at = thing.placement && layout.moved?.[nameOfPlacement(thing.placement)];
      if (at) putAt(thing, at);
    }
    linkThings(world);
    this.world = world;
    this.terrain = terrainOf(game, world);
  }

  /** A copy with only these of its things. The hero stands at a point, or else is out of the way. */
  fork(things: readonly Thing[], feet?: Point): World {
    const own = [heroOf(this.world), ...[...new Set(things)].sort((a, b) => a.id - b.id)];
    const world = forkWorld({ ...this.world, things: own });
    const hero = heroOf(world);
    putAt(hero, feet ? { x: feet.x, y: feet.y - hero.height / 2 } : FAR_ABOVE);
    if (!feet) hero.idle = world.rooms[0].locked = true;
    return world;
  }
}
