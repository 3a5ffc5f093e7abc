/** What a bot does between fights: picks things up, opens things, explores, and at last takes the way out. */
import {
  actorOf,
  canSee,
  boxOfDoor,
  distance,
  distanceToEdge,
  isPickUp,
  OUTWARD,
  waitsForInteract,
  type Door,
  type Doorway,
  type Point,
  type Thing,
} from '../sim/index.ts';
import type { WeaponUser } from './weapon-use.ts';
import type { FloorMemory } from './floor-memory.ts';
import type { Fighter, Intent } from './choose-enemy-and-position.ts';
import type { Perception } from './perception.ts';
import type { PathFollower } from './follow-path.ts';
import { wantOf, type Want } from './wanted-things.ts';

type Task = { key: string; since: number } & ({ thing: Thing; want: Want } | { door: Doorway } | { lookout: Point });

/** In ticks: how long he keeps at one task, and how long he waits with nothing to do before trying everything again. */
const PATIENCE = 1200;
const RESTS_FOR = 90;
/** From the hero's centre to the edge of something on offer, in pixels. */
const OFFER_RANGE = 14;

function keyOf(room: number, { side, gap }: Door): string {
  return `door ${room} ${side} ${gap?.first}`;
}

export class Explorer {
  private task: Task | undefined;
  /** The tasks that are done or given up. */
  private readonly closed = new Set<string>();
  /** Whether nothing useful is left on this floor, so that he tries the things that he skipped. */
  private desperate = false;
  private idleSince = Infinity;
  private floorSince = -1;
  private readonly memory: FloorMemory;
  private readonly weapons: WeaponUser;
  private readonly follower: PathFollower;
  private readonly fighter: Fighter;

  constructor(memory: FloorMemory, weapons: WeaponUser, follower: PathFollower, fighter: Fighter) {
    this.memory = memory;
    this.weapons = weapons;
    this.follower = follower;
    this.fighter = fighter;
  }

  /** Forgets the current task. It is called when he fights, and when he enters a room. */
  drop(): void {
    this.task = undefined;
  }

  /** The one reason to break off a fight: a pick-up that refills a pool which is low. */
  urgent(view: Perception): Intent | undefined {
    if (!this.memory.things.some((other) => isPickUp(view.game, other))) return undefined;
    const thing = this.nearest(view, (want) => want === 'need');
    const intent = thing && this.fetch(view, thing, 'need');
    if (thing && !intent) this.closed.add(`thing ${thing.id}`);
    return intent;
  }

  run(view: Perception): Intent | undefined {
    const { world } = view;
    if (this.floorSince !== world.floorSince) {
      this.floorSince = world.floorSince;
      this.desperate = false;
      this.closed.clear();
    }
    if (this.task && this.isOver(view, this.task)) this.task = undefined;
    if (world.tick >= this.idleSince + RESTS_FOR) {
      this.idleSince = Infinity;
      this.desperate = true;
      this.closed.clear();
      this.memory.lookAgain();
    }
    if (this.idleSince < Infinity) return undefined;
    while ((this.task ??= this.choose(view))) {
      const intent = world.tick < this.task.since + PATIENCE ? this.pursue(view, this.task) : undefined;
      if (intent) return intent;
      this.closed.add(this.task.key);
      this.task = undefined;
    }
    this.idleSince = world.tick;
    return undefined;
  }

  private wanted(view: Perception, thing: Thing, among: readonly Thing[]): Want | undefined {
    const want = thing.alive ? wantOf(view, thing, among, this.weapons.carried, this.desperate) : undefined;
    return want && !this.closed.has(`thing ${thing.id}`) ? want : undefined;
  }

  private isOver(view: Perception, task: Task): boolean {
    if ('thing' in task) return !this.wanted(view, task.thing, this.memory.things);
    // Something may come into view on the way to a door.
    if ('door' in task) return view.world.tick < this.memory.newsAt + view.skill.thinksEvery;
    return !this.memory.lookouts.includes(task.lookout);
  }

  private nearest(view: Perception, suits: (want: Want) => boolean): Thing | undefined {
    let best: Thing | undefined;
    for (const thing of this.memory.things) {
      const want = this.wanted(view, thing, this.memory.things);
      if (want && suits(want) && (!best || distance(view.hero, thing) < distance(view.hero, best))) best = thing;
    }
    return best;
  }

  private choose(view: Perception): Task | undefined {
    const { world, hero, skill } = view;
    const since = world.tick;
    const here = (suits: (want: Want) => boolean): Task | undefined => {
      const thing = this.nearest(view, suits);
      const want = thing && this.wanted(view, thing, this.memory.things);
      return want && { key: `thing ${thing.id}`, since, thing, want };
    };
    const lookout = (): Task | undefined => {
      const points = this.memory.lookouts.filter(({ x, y }) => !this.closed.has(`look ${world.room} ${x} ${y}`));
      const point = points.sort((a, b) => distance(hero, a) - distance(hero, b)).at(0);
      return point && { key: `look ${world.room} ${point.x} ${point.y}`, since, lookout: point };
    };
    const through = (suits: (room: number) => boolean): Task | undefined => {
      const door = this.memory.doorTowards(view, suits, (from, each) => this.closed.has(keyOf(from, each)));
      return door && { key: keyOf(world.room, door), since, door };
    };
    const holds =
      (suits: (want: Want) => boolean) =>
      (room: number): boolean => {
        const things = this.memory.thingsOf(view, room);
        return things.some((thing) => {
          const want = this.wanted(view, thing, things);
          return want !== undefined && suits(want);
        });
      };
    const isNew = (room: number): boolean => world.rooms[room].visits === 0;
    const isExit = (want: Want): boolean => want === 'exit';
    const isPrize = (want: Want): boolean => want === 'use' || want === 'need' || want === 'take';
    const goesBack = skill.thorough || this.desperate;
    return (
      here((want) => !isExit(want)) ??
      lookout() ??
      (skill.thorough ? undefined : here(isExit)) ??
      through((room) => isNew(room) && !(skill.thorough && this.memory.isLast(view, room))) ??
      (goesBack ? through(holds(this.desperate ? (want): boolean => !isExit(want) : isPrize)) : undefined) ??
      through(isNew) ??
      here(isExit) ??
      through(holds(isExit))
    );
  }

  private pursue(view: Perception, task: Task): Intent | undefined {
    if ('thing' in task) {
      const intent = this.fetch(view, task.thing, task.want);
      if (intent?.uses) this.closed.add(task.key);
      return intent;
    }
    if ('door' in task) return this.leave(view, task.door);
    const radius = Math.min(...view.game.settings.viewSize) / 2 - view.terrain.tileSize;
    const to = this.follower.towards(view, task.key, { at: task.lookout, radius });
    return to && !this.follower.hasArrived(view) ? { to } : undefined;
  }

  private fetch(view: Perception, thing: Thing, want: Want): Intent | undefined {
    const { game, world, hero, terrain } = view;
    if (want === 'break') return this.fighter.engage(view, thing, []);
    const { interact } = actorOf(game, thing);
    const used = waitsForInteract(game, world, thing) || (interact !== undefined && want !== 'touch');
    if (used && world.usable === thing.id) return { to: hero, uses: true };
    const touches = (point: Point, slack: number): boolean =>
      Math.abs(point.x - thing.x) < (thing.width + hero.width) / 2 + slack &&
      Math.abs(point.y - thing.y) < (thing.height + hero.height) / 2 + slack;
    if (want === 'touch' && touches(hero, thing.solid ? 0.5 : 0)) return undefined;
    const range = used ? (interact?.range ?? OFFER_RANGE) : 0;
    const suits = (point: Point): boolean =>
      (touches(point, this.follower.grid.gap / (thing.solid ? 1 : 2)) || distanceToEdge(point, thing) <= range - 2) &&
      canSee(terrain, point, thing);
    const radius = range + thing.width + thing.height + hero.width;
    const to = this.follower.towards(view, `thing ${thing.id}`, { at: thing, radius, suits });
    if (!to) return undefined;
    return { to: this.follower.hasArrived(view) || suits(hero) ? thing : to };
  }

  private leave(view: Perception, door: Doorway): Intent | undefined {
    const { hero, terrain } = view;
    const out = OUTWARD[door.side];
    const middle = boxOfDoor(door, terrain.tileSize);
    const edge = {
      x: out.x === 0 ? middle.x : out.x > 0 ? terrain.width * terrain.tileSize : 0,
      y: out.y === 0 ? middle.y : out.y > 0 ? terrain.height * terrain.tileSize : 0,
    };
    const radius = Math.max(hero.width, hero.height) / 2 + this.follower.grid.gap;
    if (distance(hero, edge) <= radius) return { to: edge };
    const to = this.follower.towards(view, keyOf(view.world.room, door), { at: edge, radius });
    return to ? { to } : undefined;
  }
}
