/** What a bot does between fights: picks things up, opens things, explores, and at last takes the way on. */
import type { Side } from '../../schemas/vocabulary.ts';
import {
  boxOfDoor,
  distance,
  isPickUp,
  runsAcross,
  type Door,
  type Doorway,
  type Point,
  type RoomState,
  type Thing,
} from '../sim/index.ts';
import type { Fighter, Intent } from './choose-enemy-and-position.ts';
import { ClosedTasks } from './closed-tasks.ts';
import { mayHideRooms, NOTICES_WITHIN, wallsToFeel, weakCellsOf, type WeakCell } from './find-secrets.ts';
import type { FloorMemory } from './floor-memory.ts';
import type { PathFollower } from './follow-path.ts';
import type { SeenRoom } from './learned-things.ts';
import { TerrainOpener, type Opening } from './open-terrain.ts';
import { keysOf, type Perception } from './perception.ts';
import { leftToPush } from './plan-pushes.ts';
import { choosePush, isOffLine, pursuePush, type Pushing } from './push-blocks.ts';
import type { Whereabouts } from './trials/fork-for-trial.ts';
import type { Tool } from './trials/try-opening.ts';
import { walkThroughDoor, walkToThing } from './walk-to.ts';
import { lackingSupplies, wantOf, type Want } from './wanted-things.ts';
import { isEnemy } from './thing-traits.ts';

type Goal =
  | { thing: Thing; want: Want }
  | { door: Doorway }
  | { lookout: Point }
  | { side: Side; at: Point }
  | { opening: Opening }
  | { pushing: Pushing };
type Task = Goal & { key: string };
type Suits = (want: Want) => boolean;

/** In ticks: how long he keeps at one task, and how long he waits with nothing to do before trying everything again. */
const PATIENCE = 1200;
const RESTS_FOR = 90;
/** He goes straight back to a lost fight this many times. Then he looks for something that would help. */
const REMATCHES = 3;

function keyOf(room: number, { side, gap }: Door): string {
  return `door ${room} ${side} ${gap?.first}`;
}

/** Having tried a thing in vain doesn't stop him from using it once it would do something. */
function keyOfThing({ id }: Thing, { why }: Want): string {
  return `${why === 'try' ? 'try' : 'thing'} ${id}`;
}

const isPrize: Suits = ({ why }) => why === 'gain' || why === 'need';
const isNoExit: Suits = ({ why }) => why !== 'exit';
const wins: Suits = ({ outcome }) => outcome.ends === 'won';
const isNew = ({ rooms, room }: Whereabouts): boolean => rooms[room].visits === 0;

export class Explorer {
  /** Whether nothing useful is left on this floor, so that he tries the things that he skipped. */
  desperate = false;
  private task: Task | undefined;
  private taskSince = 0;
  /** What he last broke off a fight for, and for how long. */
  private need = { key: '', ticks: 0 };
  private readonly closed = new ClosedTasks();
  /** By floor: what he had when he last tried everything there. He goes back to try again only with something new. */
  private readonly triedWith = new Map<string | null, string>();
  /** The rooms that he has tried everything in, since he last ran out of things to do. */
  private searched = new WeakSet<RoomState>();
  /** For a fight that he has lost: the room's visits when he first meant to go back, since he last ran out of things to do. */
  private rematches = new WeakMap<RoomState, number>();
  private idleSince = Infinity;
  private floorSince = -1;
  private readonly opener = new TerrainOpener();
  private readonly memory: FloorMemory;
  private readonly follower: PathFollower;
  private readonly fighter: Fighter;
  private readonly toolsOf: (view: Perception) => Tool[];

  constructor(memory: FloorMemory, follower: PathFollower, fighter: Fighter, toolsOf: (view: Perception) => Tool[]) {
    this.memory = memory;
    this.follower = follower;
    this.fighter = fighter;
    this.toolsOf = toolsOf;
  }

  /** Forgets the current task. It is called when he fights, and when he enters a room. */
  drop(): void {
    this.task = undefined;
  }

  /** The one reason to break off a fight: a pick-up that refills a low pool, or anything that gives supplies he lacks. */
  urgent(view: Perception): Intent | undefined {
    const task = this.nearest(view, ({ why }) => why === 'need', lackingSupplies(view).length === 0);
    if (!task) return undefined;
    const { world } = view;
    if (this.need.key !== task.key) this.need = { key: task.key, ticks: 0 };
    this.need.ticks += view.skill.thinksEvery;
    const intent = this.need.ticks < PATIENCE / 2 ? this.pursue(view, task) : undefined;
    if (!intent) this.closed.block(world, task.key);
    return intent;
  }

  /** The pick-ups on the screen that he wants, each with how much. */
  prizes(view: Perception): [Thing, number][] {
    const prizes: [Thing, number][] = [];
    for (const thing of view.things) {
      const want = isPickUp(view.game, thing) ? wantOf(view, thing, this.memory.here, false) : undefined;
      if (want) prizes.push([thing, want.why === 'need' ? 10 : Math.max(0.3, want.outcome.worth)]);
    }
    return prizes;
  }

  run(view: Perception): Intent | undefined {
    const { world } = view;
    if (this.floorSince !== world.floorSince) {
      this.floorSince = world.floorSince;
      this.desperate = false;
      this.idleSince = Infinity;
    }
    if (this.task && this.isOver(view, this.task)) this.task = undefined;
    if (world.tick >= this.idleSince + RESTS_FOR) {
      this.idleSince = Infinity;
      this.desperate = true;
      this.triedWith.set(world.floor, keysOf(view));
      this.closed.reopenFloor(world);
      this.searched = new WeakSet();
      this.rematches = new WeakMap();
      this.memory.lookAgain();
    }
    // Something new may turn up while he waits.
    if (this.idleSince < Infinity && this.memory.newsAt <= this.idleSince) return undefined;
    for (;;) {
      if (!this.task) {
        this.closed.update(view, this.memory.here, this.toolsOf(view));
        [this.task, this.taskSince] = [this.choose(view), world.tick];
      }
      const { task } = this;
      if (!task) break;
      const isPatient = world.tick < this.taskSince + PATIENCE;
      const intent = isPatient ? this.pursue(view, task) : undefined;
      if (intent) {
        this.idleSince = Infinity;
        return intent;
      }
      if (isPatient && ('thing' in task || 'door' in task)) this.closed.block(world, task.key);
      else this.closed.finish(world, task.key);
      this.task = undefined;
    }
    this.idleSince = Math.min(this.idleSince, world.tick);
    return undefined;
  }

  private wanted(view: Perception, thing: Thing, room: SeenRoom): Want | undefined {
    const want = thing.alive ? wantOf(view, thing, room, this.desperate && room.rooms === view.world.rooms) : undefined;
    return want && !this.closed.has(room, keyOfThing(thing, want)) ? want : undefined;
  }

  private isOver(view: Perception, task: Task): boolean {
    if ('thing' in task) {
      const { thing, want } = task;
      if (want.how === 'hit') {
        const hasChanged = this.wanted(view, thing, this.memory.here)?.outcome !== want.outcome;
        if (hasChanged) this.noteUse(view, task);
        return hasChanged;
      }
      if (want.how !== 'touch' || want.why === 'exit' || !(thing.touching.includes(view.hero.id) || !thing.alive))
        return !this.wanted(view, thing, this.memory.here);
      this.noteUse(view, task);
      return true;
    }
    if ('pushing' in task) {
      const isThere = leftToPush(task.pushing.block, task.pushing) === 0;
      if (isThere && task.pushing.isAside) this.closed.finish(view.world, task.key);
      return isThere || isOffLine(task.pushing);
    }
    // Something may come into view on the way to a door.
    if ('door' in task) return view.world.tick < this.memory.newsAt + view.skill.thinksEvery;
    return 'lookout' in task && !this.memory.lookouts.includes(task.lookout);
  }

  private noteUse(view: Perception, { key, thing, want }: Task & { thing: Thing; want: Want }): void {
    view.learned.noteUse(thing, want.outcome);
    this.task = undefined;
    if (thing.item === null) view.log.use(thing.is);
    if (this.desperate ? want.why !== 'exit' : want.how === 'take') this.closed.finish(view.world, key);
  }

  private nearest(view: Perception, suits: Suits, onlyPickUps = false): Task | undefined {
    const { game, hero } = view;
    let best: (Task & { thing: Thing }) | undefined;
    for (const thing of this.memory.things) {
      if ((onlyPickUps && !isPickUp(game, thing)) || (best && distance(hero, thing) >= distance(hero, best.thing)))
        continue;
      const want = this.wanted(view, thing, this.memory.here);
      if (want && suits(want)) best = { key: keyOfThing(thing, want), thing, want };
    }
    return best;
  }

  private lookout({ world, hero }: Perception): Task | undefined {
    const tasks = this.memory.lookouts.map((lookout) => ({
      key: `look ${world.room} ${lookout.x} ${lookout.y}`,
      lookout,
    }));
    const open = tasks.filter(({ key }) => !this.closed.has(world, key));
    return open.sort((a, b) => distance(hero, a.lookout) - distance(hero, b.lookout)).at(0);
  }

  /** A wall to feel, or a cell to open. */
  private secret(view: Perception): Task | undefined {
    const { world, hero, terrain, skill } = view;
    const { closed } = this;
    const feels = (skill.searches || this.desperate) && mayHideRooms(view) && !world.rooms[world.room].locked;
    const wall = (feels ? wallsToFeel(view) : [])
      .map(({ side, at }) => ({ key: `wall ${world.room} ${side} ${at.x} ${at.y}`, side, at }))
      .filter(({ key }) => !closed.has(world, key))
      .sort((a, b) => distance(hero, a.at) - distance(hero, b.at))
      .at(0);
    if (wall || !(skill.searches || this.desperate || closed.isBlockedIn(world)) || weakCellsOf(terrain).length === 0)
      return wall;
    const keyOfCell = ({ cell }: WeakCell): string => `cell ${world.room} ${cell.x} ${cell.y}`;
    const isOpen = (weak: WeakCell): boolean => !closed.has(world, keyOfCell(weak));
    const opening = this.opener.choose(view, this.follower, this.toolsOf(view), isOpen, !this.desperate);
    return opening && { key: keyOfCell(opening), opening };
  }

  private push(view: Perception): Task | undefined {
    const { world } = view;
    const pushing = choosePush(view, this.memory.here, {
      isOpen: (key) => !this.closed.has(world, key),
      giveUp: (key) => this.closed.block(world, key),
      mayPushAside: this.desperate && this.closed.isBlockedIn(world),
    });
    return pushing && { key: pushing.key, pushing };
  }

  /** The first step towards a wanted room. Exits count only `byExits`, so he leaves a floor only for a reason. */
  private through(view: Perception, suits: (room: SeenRoom) => boolean, byExits = false): Task | undefined {
    const way = this.memory.wayTowards(view, suits, {
      isShut: (from, door) => this.closed.has(from, keyOf(from.room, door)),
      exitsOf: (room) =>
        (byExits ? room.things : []).flatMap((thing) => {
          const to = this.wanted(view, thing, room)?.outcome.leadsTo;
          return to ? [[thing, to]] : [];
        }),
    });
    if (typeof way === 'number')
      return { key: keyOf(view.world.room, view.terrain.doors[way]), door: view.terrain.doors[way] };
    const want = way && this.wanted(view, way, this.memory.here);
    return want && { key: keyOfThing(way, want), thing: way, want };
  }

  /** Whether he came back to life elsewhere before he had cleared a room, and has not yet lost there too often. */
  private wantsRematch(view: Perception, { rooms, room, things }: SeenRoom): boolean {
    const state = rooms[room];
    if (!state.respawnedSince || state.visits === 0 || state.clearedBefore) return false;
    if (state.cleared && !things.some((thing) => thing.alive && isEnemy(view, thing))) return false;
    if (!this.rematches.has(state)) this.rematches.set(state, state.visits);
    return state.visits < this.rematches.get(state)! + REMATCHES;
  }

  private choose(view: Perception): Task | undefined {
    const { game, world, skill, floorsSeen } = view;
    const holds = (suits: Suits) => (room: SeenRoom) =>
      room.things.some((thing) => {
        const want = this.wanted(view, thing, room);
        return want !== undefined && suits(want);
      });
    const anywhere = (suits: Suits): Task | undefined =>
      this.nearest(view, suits) ?? this.through(view, holds(suits), true);
    const leadsOn: Suits = ({ outcome: { leadsTo: to } }) =>
      to !== null && (!floorsSeen.has(to.floor) || game.floors.get(to.floor ?? '')?.generate !== undefined);
    const isUntried = ({ floor }: Pick<Whereabouts, 'floor'>): boolean =>
      floor !== world.floor && this.triedWith.get(floor) !== keysOf(view);
    const goesBack = skill.thorough || this.desperate;
    const inRoom = this.nearest(view, isNoExit) ?? this.lookout(view) ?? this.push(view) ?? this.secret(view);
    if (inRoom) return inRoom;
    const { locked, doors } = world.rooms[world.room];
    if (locked) for (const door of doors) this.closed.block(world, keyOf(world.room, door));
    this.searched.add(world.rooms[world.room]);
    return (
      (skill.thorough ? undefined : this.nearest(view, (want) => wins(want) || leadsOn(want))) ??
      this.through(view, (room) => isNew(room) && !(skill.thorough && this.memory.isLast(view, room))) ??
      (goesBack ? this.through(view, holds(this.desperate ? isNoExit : isPrize)) : undefined) ??
      this.through(view, isNew) ??
      anywhere(wins) ??
      anywhere(leadsOn) ??
      this.through(view, (room) => this.wantsRematch(view, room), true) ??
      this.through(view, (room) => isNew(room) || holds(isPrize)(room), true) ??
      (this.desperate ? this.through(view, ({ rooms, room }) => !this.searched.has(rooms[room])) : undefined) ??
      (this.desperate
        ? (this.through(view, isUntried, true) ??
          anywhere(({ outcome: { leadsTo } }) => leadsTo !== null && isUntried(leadsTo)))
        : undefined)
    );
  }

  private pursue(view: Perception, task: Task): Intent | undefined {
    const { game, terrain, log } = view;
    if ('thing' in task) {
      const { thing, want } = task;
      if (want.how === 'break' || want.how === 'hit') return this.fighter.engage(view, thing, []);
      const intent = walkToThing(view, this.follower, thing, want);
      if (intent?.uses) this.noteUse(view, task);
      else if (intent && want.why === 'exit') log.use(thing.is);
      return intent;
    }
    if ('door' in task) return walkThroughDoor(view, this.follower, task.door);
    if ('pushing' in task) return pursuePush(view, this.follower, task.pushing);
    if ('opening' in task) return this.opener.pursue(view, this.follower, task.opening);
    const destination =
      'lookout' in task
        ? { at: task.lookout, radius: Math.min(...game.settings.viewSize) / 2 - terrain.tileSize }
        : { at: task.at, radius: terrain.tileSize };
    const to = this.follower.towards(view, task.key, destination);
    if (to && !this.follower.hasArrived(view)) return { to };
    if (to && 'side' in task)
      this.memory.feel(view, task.side, (door) => {
        const box = boxOfDoor(door, terrain.tileSize);
        const off = runsAcross(door.side)
          ? Math.abs(box.x - task.at.x) - box.width / 2
          : Math.abs(box.y - task.at.y) - box.height / 2;
        return off <= NOTICES_WITHIN * terrain.tileSize;
      });
    return undefined;
  }
}
