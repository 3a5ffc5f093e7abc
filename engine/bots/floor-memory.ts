/** What a bot remembers of the rooms that he has been in: their things, their ways out, and where he has yet to look. */
import type { Side } from '../../schemas/vocabulary.ts';
import { isRemembered, type Door, type Point, type RoomState, type Thing } from '../sim/index.ts';
import type { SeenRoom } from './learned-things.ts';
import { isOnScreen, type Perception } from './perception.ts';
import type { Whereabouts } from './trials/fork-for-trial.ts';

interface RoomMemory extends SeenRoom {
  things: Thing[];
  seen: Set<number>;
  lookouts: Point[] | null;
  /** The hidden doors that he has found. */
  found: Set<Door['to']>;
}

/** A way out of a room: a door, by its index, or a thing that takes him elsewhere. */
export type WayOut = number | Thing;

export interface Ways {
  isShut: (from: Whereabouts, door: Door) => boolean;
  /** The things of a room that he can leave it by, each with where it leads. */
  exitsOf: (room: SeenRoom) => [Thing, Omit<Whereabouts, 'rooms'>][];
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

function emptyMemory({ floor, rooms, room }: Whereabouts): RoomMemory {
  return { floor, rooms, room, things: [], seen: new Set(), lookouts: null, found: new Set() };
}

export class FloorMemory {
  /** The tick at which he last saw something new. */
  newsAt = 0;
  private readonly roomMemories = new WeakMap<RoomState, RoomMemory>();
  private readonly floors = new Map<string | null, RoomState[]>();
  private roomMemory = emptyMemory({ floor: null, rooms: [], room: 0 });

  get here(): SeenRoom {
    return this.roomMemory;
  }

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
    const roomMemory = this.roomMemories.get(room) ?? emptyMemory(world);
    if (roomMemory !== before) {
      this.roomMemories.set(room, (this.roomMemory = roomMemory));
      this.floors.set(world.floor, world.rooms);
      view.floorsSeen.add(world.floor);
      // A room's things are made anew from what it kept, and companions have moved on.
      roomMemory.things = world.things.filter(({ id }) => roomMemory.seen.has(id));
    }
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

  /** He pushes at a wall, and finds the hidden doors of that side which pass a test. */
  feel({ terrain }: Perception, side: Side, isNear: (door: (typeof terrain.doors)[number]) => boolean): void {
    for (const door of terrain.doors) if (door.side === side && isNear(door)) this.roomMemory.found.add(door.to);
  }

  /** Whether the map marks a room as the one at the far end of the floor. */
  isLast({ game }: Perception, { floor, rooms, room }: Whereabouts): boolean {
    const roles = game.floors.get(floor ?? '')?.generate?.roles ?? {};
    return Object.entries(roles).some(([role, { farthest }]) => farthest && role === rooms[room].role);
  }

  /** The room that an exit leads to, if he has been on its floor and would find that as he left it. */
  roomAt({ game, world }: Perception, { floor, room }: Omit<Whereabouts, 'rooms'>): SeenRoom | undefined {
    const rooms = floor === world.floor || isRemembered(game, floor ?? '') ? this.floors.get(floor) : undefined;
    return rooms?.[room] && this.memoryOf({ floor, rooms, room });
  }

  private memoryOf(where: Whereabouts): RoomMemory {
    const state = where.rooms[where.room];
    const memory = this.roomMemories.get(state) ?? emptyMemory(where);
    this.roomMemories.set(state, memory);
    return memory;
  }

  /** The first step of the shortest way to a wanted room. He knows only the ways out that he has seen or found. */
  wayTowards(view: Perception, suits: (room: SeenRoom) => boolean, { isShut, exitsOf }: Ways): WayOut | undefined {
    const firstSteps = new Map<SeenRoom, WayOut | null>([[this.roomMemory, null]]);
    for (const [from, first] of firstSteps) {
      if (first !== null && suits(from)) return first;
      const { floor, rooms, room } = from;
      if (rooms[room].visits === 0) continue;
      const reach = (to: SeenRoom | undefined, way: WayOut): void => {
        if (to && !firstSteps.has(to)) firstSteps.set(to, first ?? way);
      };
      for (const [index, door] of rooms[room].doors.entries()) {
        const known = !door.hidden || rooms[door.to].visits > 0 || this.memoryOf(from).found.has(door.to);
        if (known && !isShut(from, door)) reach(this.memoryOf({ floor, rooms, room: door.to }), index);
      }
      for (const [thing, to] of exitsOf(from)) reach(this.roomAt(view, to), thing);
    }
    return undefined;
  }
}
