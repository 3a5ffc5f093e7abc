/** The tasks that a bot has finished or given up, and those that he found no way to do for now. */
import type { RoomState, RoomTerrain } from '../sim/index.ts';
import type { SeenRoom } from './learned-things.ts';
import type { Perception } from './perception.ts';
import type { Whereabouts } from './trials/fork-for-trial.ts';
import type { Tool } from './trials/try-opening.ts';

export class ClosedTasks {
  /** By floor. */
  private readonly finished = new WeakMap<RoomState[], Set<string>>();
  /** By room, with the tools that he had then. */
  private readonly blocked = new Map<RoomState, { keys: Set<string>; tools: readonly string[] }>();
  /** Tools come and go, as a potion does that only a hurt hero may drink. Each sends him back to a room only once. */
  private readonly retriedWith = new WeakMap<RoomState, string[]>();
  /** What his ways depended on when he last looked. */
  private layout: { room: RoomState; terrain: RoomTerrain; solids: number } | undefined;
  private tools: readonly string[] = [];

  has({ rooms, room }: Whereabouts, key: string): boolean {
    return (this.finished.get(rooms)?.has(key) ?? false) || (this.blocked.get(rooms[room])?.keys.has(key) ?? false);
  }

  /** Whether there is something in a room that he could not get to. */
  isBlockedIn({ rooms, room }: Whereabouts): boolean {
    return this.blocked.has(rooms[room]);
  }

  finish({ rooms }: Whereabouts, key: string): void {
    this.finished.set(rooms, (this.finished.get(rooms) ?? new Set<string>()).add(key));
  }

  block({ rooms, room }: Whereabouts, key: string): void {
    const keys = this.blocked.get(rooms[room])?.keys ?? new Set<string>();
    this.blocked.set(rooms[room], { keys: keys.add(key), tools: this.tools });
  }

  reopenFloor({ rooms }: Whereabouts): void {
    this.finished.delete(rooms);
    for (const room of rooms) {
      this.blocked.delete(room);
      this.retriedWith.delete(room);
    }
  }

  /** He tries again in a room when he comes back or something has opened, or he has a tool that he lacked there. */
  update({ world, terrain }: Perception, here: SeenRoom, tools: readonly Tool[]): void {
    const room = world.rooms[world.room];
    let solids = 0;
    for (const thing of here.things) if (thing.solid && !thing.mortal) solids += 1;
    if (room.locked) solids += 1;
    const { layout } = this;
    if (layout?.room !== room || layout.terrain !== terrain || solids < layout.solids) this.blocked.delete(room);
    this.layout = { room, terrain, solids };
    this.tools = tools.map(({ name }) => name);
    for (const [other, blocked] of this.blocked) {
      const retried = this.retriedWith.get(other) ?? [];
      const fresh = this.tools.filter((name) => !blocked.tools.includes(name) && !retried.includes(name));
      if (fresh.length === 0) continue;
      this.blocked.delete(other);
      this.retriedWith.set(other, [...retried, ...fresh]);
    }
  }
}
