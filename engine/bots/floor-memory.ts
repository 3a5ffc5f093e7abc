/** What a bot remembers of the floor: the things that he has seen in each room, and where he has yet to look. */
import type { Door, Doorway, Point, RoomState, Thing } from '../sim/index.ts';
import { isOnScreen, type Perception } from './perception.ts';

interface RoomMemory {
  things: Thing[];
  seen: Set<number>;
  lookouts: Point[] | null;
}

/** Points that cover a room, so that he has seen all of it once each has been on the screen. */
function lookoutsOf({ game, terrain }: Perception): Point[] {
  const spread = (cells: number, view: number): number[] => {
    const span = (cells - 2) * terrain.tileSize;
    const gaps = Math.max(1, Math.ceil((2 * span) / view));
    return Array.from({ length: gaps + 1 }, (_, at) => terrain.tileSize + Math.round((span * at) / gaps));
  };
  const [width, height] = game.settings.viewSize;
  return spread(terrain.width, width).flatMap((x) => spread(terrain.height, height).map((y) => ({ x, y })));
}

export class FloorMemory {
  /** The tick at which he last saw something new. */
  newsAt = 0;
  private readonly roomMemories = new WeakMap<RoomState, RoomMemory>();
  private roomMemory: RoomMemory = { things: [], seen: new Set(), lookouts: null };

  /** The things that he has seen in this room. */
  get things(): readonly Thing[] {
    return this.roomMemory.things;
  }

  get lookouts(): readonly Point[] {
    return this.roomMemory.lookouts ?? [];
  }

  /** Returns whether he is in another room than before. */
  update(view: Perception): boolean {
    const { world } = view;
    const room = world.rooms[world.room];
    const before = this.roomMemory;
    const roomMemory = this.roomMemories.get(room) ?? { things: [], seen: new Set(), lookouts: null };
    if (roomMemory !== before) this.roomMemories.set(room, (this.roomMemory = roomMemory));
    if (roomMemory.things.some((thing) => !thing.alive))
      roomMemory.things = roomMemory.things.filter((thing) => thing.alive);
    for (const thing of view.things) {
      if (roomMemory.seen.has(thing.id)) continue;
      roomMemory.seen.add(thing.id);
      roomMemory.things.push(thing);
      this.newsAt = world.tick;
    }
    roomMemory.lookouts ??= lookoutsOf(view);
    if (roomMemory.lookouts.length > 0)
      roomMemory.lookouts = roomMemory.lookouts.filter(({ x, y }) => !isOnScreen(view, x, y));
    return roomMemory !== before;
  }

  lookAgain(): void {
    this.roomMemory.lookouts = null;
  }

  thingsOf({ world }: Perception, room: number): readonly Thing[] {
    return this.roomMemories.get(world.rooms[room])?.things ?? [];
  }

  /** Whether the map marks a room as the one at the far end of the floor. */
  isLast({ game, world }: Perception, room: number): boolean {
    const roles = game.floors.get(world.floor ?? '')?.generate?.roles ?? {};
    return Object.entries(roles).some(([role, { farthest }]) => farthest && role === world.rooms[room].role);
  }

  /** The first door on the shortest way to a wanted room. He knows only the unhidden doors of rooms he has visited. */
  doorTowards(
    { world, terrain }: Perception,
    suits: (room: number) => boolean,
    isShut: (room: number, door: Door) => boolean,
  ): Doorway | undefined {
    if (world.rooms[world.room].locked) return undefined;
    const firstSteps = new Map<number, number | null>([[world.room, null]]);
    for (const [room, first] of firstSteps) {
      if (first !== null && suits(room)) return terrain.doors[first];
      if (world.rooms[room].visits === 0) continue;
      for (const [index, door] of world.rooms[room].doors.entries()) {
        const { to, hidden } = door;
        const known = !hidden || world.rooms[to].visits > 0;
        if (known && !firstSteps.has(to) && !isShut(room, door)) firstSteps.set(to, first ?? index);
      }
    }
    return undefined;
  }
}
