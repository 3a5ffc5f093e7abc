/** What a bot remembers of the floor: the things that he has seen in each room, and where he has yet to look. */
import type { Side } from '../../../schemas/vocabulary.ts';
import type { Doorway } from '../../sim/terrain.ts';
import type { Point, RoomState, Thing } from '../../sim/world.ts';
import { isOnScreen, type Scene } from './senses.ts';

interface Page {
  things: Thing[];
  seen: Set<number>;
  lookouts: Point[] | null;
}

/** Points that cover a room, so that he has seen all of it once each has been on the screen. */
function lookoutsOf({ game, ground }: Scene): Point[] {
  const spread = (cells: number, view: number): number[] => {
    const span = (cells - 2) * ground.tileSize;
    const gaps = Math.max(1, Math.ceil((2 * span) / view));
    return Array.from({ length: gaps + 1 }, (_, at) => ground.tileSize + Math.round((span * at) / gaps));
  };
  const [width, height] = game.settings.viewSize;
  return spread(ground.width, width).flatMap((x) => spread(ground.height, height).map((y) => ({ x, y })));
}

export class Atlas {
  /** The tick at which he last saw something new. */
  newsAt = 0;
  private readonly pages = new WeakMap<RoomState, Page>();
  private page: Page = { things: [], seen: new Set(), lookouts: null };

  /** The things that he has seen in this room. */
  get things(): readonly Thing[] {
    return this.page.things;
  }

  get lookouts(): readonly Point[] {
    return this.page.lookouts ?? [];
  }

  /** Returns whether he is in another room than before. */
  update(scene: Scene): boolean {
    const { world } = scene;
    const room = world.rooms[world.room];
    const before = this.page;
    const page = this.pages.get(room) ?? { things: [], seen: new Set(), lookouts: null };
    if (page !== before) this.pages.set(room, (this.page = page));
    if (page.things.some((thing) => !thing.alive)) page.things = page.things.filter((thing) => thing.alive);
    for (const thing of scene.things) {
      if (page.seen.has(thing.id)) continue;
      page.seen.add(thing.id);
      page.things.push(thing);
      this.newsAt = world.tick;
    }
    page.lookouts ??= lookoutsOf(scene);
    if (page.lookouts.length > 0) page.lookouts = page.lookouts.filter(({ x, y }) => !isOnScreen(scene, x, y));
    return page !== before;
  }

  lookAgain(): void {
    this.page.lookouts = null;
  }

  thingsOf({ world }: Scene, room: number): readonly Thing[] {
    return this.pages.get(world.rooms[room])?.things ?? [];
  }

  /** Whether the map marks a room as the one at the far end of the floor. */
  isLast({ game, world }: Scene, room: number): boolean {
    const roles = game.floors.get(world.floor ?? '')?.generate?.roles ?? {};
    return Object.entries(roles).some(([role, { farthest }]) => farthest && role === world.rooms[room].role);
  }

  /** The door that starts the shortest way to a room that suits. He knows of no hidden door, nor of any in a room that he hasn't been in. */
  doorTowards(
    { world, ground }: Scene,
    suits: (room: number) => boolean,
    isShut: (room: number, side: Side) => boolean,
  ): Doorway | undefined {
    if (world.rooms[world.room].locked) return undefined;
    const firstSteps = new Map<number, Side | null>([[world.room, null]]);
    for (const [room, first] of firstSteps) {
      if (first !== null && suits(room)) return ground.doors.find(({ side }) => side === first);
      if (world.rooms[room].visits === 0) continue;
      for (const { side, to, hidden } of world.rooms[room].doors) {
        const known = !hidden || world.rooms[to].visits > 0;
        if (known && !firstSteps.has(to) && !isShut(room, side)) firstSteps.set(to, first ?? side);
      }
    }
    return undefined;
  }
}
