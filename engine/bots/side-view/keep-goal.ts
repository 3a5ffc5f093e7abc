/** Keeps the goal that a bot is working on: when he thinks again, when he gives up, and what he remembers. */
import { heroOf, isLiving, type RoomState, type Thing } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { movementKitOf, type MovementKit } from './graph/movement-kit.ts';
import type { Place } from './graph/places.ts';
import type { RoomGraph } from './graph/room-graph.ts';
import { KnownRoom } from './known-room.ts';
import { feetOf } from './move.ts';
import { chooseGoal, routeTo, type Leg, type Planning, type Route } from './plan-route.ts';

/** In ticks: how long a choice of goal stands, in calm and in danger, and how soon news may change it. */
const [STANDS_FOR, IN_DANGER, SOONEST] = [150, 24, 20];
/** In ticks without getting nearer: when he looks for another way, and for how long he waits for a moving thing. */
const [TRIES_FOR, WAITS_FOR] = [480, 1500];
/** What is added to a link that he can't get along. He gives up a goal after so many such links. */
const [PENALTY, MOST_FAILURES] = [600, 3];
/** With nothing to do, he starts afresh on all that he gave up, at most this often. */
const AFRESH_EVERY = 180;
const PUSHES_IN_VAIN_FOR = 60;

export class GoalKeeper implements Planning {
  readonly rooms = new WeakMap<RoomState, KnownRoom>();
  readonly givenUp = new Set<string>();
  desperate = false;
  changes = 0;
  reach = 0;
  kit: MovementKit;
  room: KnownRoom;
  graph: RoomGraph;
  leg?: Leg & { key: string };
  route?: Route;
  /** While he pushes a block: where it was when it last moved, and the tick. */
  pushed?: { x: number; at: number };
  private carried = '';
  private hasBeenDesperate = false;
  private hasNews = true;
  private chosenAt = -Infinity;
  private afreshAt = -Infinity;
  /** The nearest that he has been to his goal, and when. */
  private nearest = { left: Infinity, at: 0 };
  private failures = 0;
  private visit = 0;
  /** The exit that he has just used, and the keys of his last few goals. */
  private taking?: { from: KnownRoom; id: number };
  private lately: string[] = [];
  /** The goals whose way has shut while he was on it. */
  private readonly shutOut = new Set<string>();

  constructor(view: Perception) {
    this.kit = movementKitOf(view.game, view.hero, false);
    this.room = this.roomOf(view);
    this.graph = this.room.graphFor(view, this.kit);
  }

  /** Takes in what is on the screen. Returns whether what he carries has changed. */
  look(view: Perception): boolean {
    const { game, world, hero } = view;
    let carried = `${hero.is} ${hero.own.size} ${this.hasBeenDesperate}`;
    for (const { id, until, stacks } of hero.carried) if (until === Infinity) carried += ` ${id} ${stacks}`;
    for (const id of hero.chosen.values()) carried += ` ${id}`;
    const hasChanged = carried !== this.carried;
    if (hasChanged) {
      const kit = movementKitOf(game, hero, this.hasBeenDesperate);
      this.changes += 1;
      if (kit.key !== this.kit.key) this.givenUp.clear();
      [this.carried, this.kit, this.desperate] = [carried, kit, false];
    }
    const [room, { visits }] = [this.roomOf(view), world.rooms[world.room]];
    if (room !== this.room || visits !== this.visit) this.arrive(view, room);
    [this.room, this.visit] = [room, visits];
    this.hasNews = room.look(view, this.kit, this.pushed !== undefined) || this.hasNews;
    const graph = room.graphFor(view, this.kit);
    if (graph !== this.graph) this.drop();
    this.graph = graph;
    return hasChanged;
  }

  stalledFor(tick: number): number {
    return tick - this.nearest.at;
  }

  noteProgress(tick: number): void {
    this.nearest.at = tick;
  }

  drop(): void {
    this.leg = this.route = this.pushed = undefined;
    this.chosenAt = -Infinity;
  }

  giveUp(): void {
    if (this.leg) this.givenUp.add(this.leg.key);
    this.drop();
  }

  /** Notes that he is pushing a block. Returns whether it has moved lately. */
  notePush({ x }: Thing, tick: number): boolean {
    if (this.pushed?.x !== x) this.pushed = { x, at: tick };
    this.noteProgress(this.pushed.at);
    return tick < this.pushed.at + PUSHES_IN_VAIN_FOR;
  }

  /** A block is where he wanted it, or will go no further. That may open a way that he gave up. */
  finishPush(): void {
    for (const key of this.shutOut) this.givenUp.delete(key);
    this.shutOut.clear();
    this.desperate = false;
    this.changes += 1;
    this.giveUp();
  }

  /** He has done what he came for. */
  finish({ learned, log }: Pick<Perception, 'learned' | 'log'>): void {
    const goal = this.leg?.goal;
    if (goal?.is !== 'thing') return this.drop();
    learned.noteUse(goal.thing, goal.want.outcome);
    if (goal.thing.item === null) log.use(goal.thing.is);
    if (!goal.near) this.changes += 1;
    if (goal.want.why === 'exit') this.taking = { from: this.room, id: goal.thing.id };
    else if (goal.want.why === 'try') this.givenUp.add(goal.key);
    else if (goal.want.how !== 'take') this.desperate = false;
    this.drop();
  }

  /** Chooses a goal if it is time to, and notes whether he is getting nearer. Returns whether his way has changed. */
  update(view: Perception, place: Place, isInDanger: boolean): boolean {
    const { tick } = view.world;
    const before = this.leg;
    if (this.pushed) return false;
    this.checkGoal(place, tick);
    const standsFor = isInDanger ? IN_DANGER : this.hasNews ? SOONEST : this.leg ? STANDS_FOR : IN_DANGER;
    if (tick >= this.chosenAt + standsFor) this.choose(view, place);
    if (this.leg?.key !== before?.key || this.leg?.goal.key !== before?.goal.key) {
      // Wavering between goals is no progress.
      const isNew = this.leg !== undefined && !this.lately.includes(this.leg.key);
      if (isNew) this.lately = [this.leg?.key ?? '', ...this.lately.slice(0, 2)];
      this.nearest = { left: Infinity, at: isNew || !before ? tick : this.nearest.at };
      if (isNew) this.failures = 0;
    }
    const left = this.route?.left[place.id] ?? Infinity;
    if (left < this.nearest.left) this.nearest = { left, at: this.nearest.left === Infinity ? this.nearest.at : tick };
    return this.leg?.place !== before?.place;
  }

  private checkGoal(place: Place, tick: number): void {
    const { leg, route } = this;
    if (!leg || !route) return;
    const { goal } = leg;
    const isGone = 'thing' in goal && !isLiving(goal.thing);
    if (!isGone && route.left[place.id] === Infinity) this.noteIfShutOut(leg, place);
    if (isGone || route.left[place.id] === Infinity || (goal.is === 'look' && route.left[place.id] < SOONEST * 3))
      return this.drop();
    const link = route.next[place.id];
    const isCarried = link && [link.from, link.to].some(({ stretch }) => (stretch.support?.stops.length ?? 0) > 1);
    if (this.stalledFor(tick) < (isCarried ? WAITS_FOR : TRIES_FOR) * (this.failures + 1)) return;
    this.failures += 1;
    if (link) this.room.penalties.set(link, (this.room.penalties.get(link) ?? 0) + PENALTY);
    if (this.failures >= MOST_FAILURES || (!link && !this.room.where.rooms[this.room.where.room].locked)) this.giveUp();
    else [this.route, this.chosenAt] = [undefined, -Infinity];
  }

  private choose(view: Perception, place: Place): void {
    const { tick } = view.world;
    const before = this.leg;
    this.leg = chooseGoal(view, this, this.room, place, before?.key);
    if (!this.leg && tick >= this.afreshAt + AFRESH_EVERY) {
      this.givenUp.clear();
      [this.desperate, this.hasBeenDesperate, this.afreshAt] = [true, true, tick];
      this.changes += 1;
      this.leg = chooseGoal(view, this, this.room, place, undefined);
    }
    if (before && this.leg?.key !== before.key) this.noteIfShutOut(before, place);
    if (this.leg?.place !== before?.place || this.hasNews || !this.route)
      this.route = this.leg && routeTo(this.room, this.graph, this.leg.place, this);
    [this.chosenAt, this.hasNews] = [tick, false];
  }

  /** A way that is open only while he stands elsewhere, as on a plate, would draw him to and fro for ever. */
  private noteIfShutOut({ key, place: end }: Leg & { key: string }, place: Place): void {
    if (this.room.blocked.size === 0 || routeTo(this.room, this.graph, end, this).left[place.id] < Infinity) return;
    if (this.shutOut.has(key)) this.givenUp.add(key);
    this.shutOut.add(key);
  }

  private arrive(view: Perception, room: KnownRoom): void {
    const hero = heroOf(view.world);
    const goal = this.leg?.goal;
    // An exit that works on touch takes him away before he knows that he has touched it.
    const isAtExit =
      goal?.is === 'thing' && goal.want.why === 'exit' && !view.world.events.some(({ type }) => type === 'respawn');
    if (isAtExit) this.finish(view);
    this.taking?.from.exits.set(this.taking.id, { room, at: { x: hero.x, y: feetOf(hero) } });
    if (this.taking && this.desperate) this.givenUp.add(`thing ${this.taking.id}`);
    this.taking = undefined;
    this.drop();
  }

  private roomOf(view: Perception): KnownRoom {
    const state = view.world.rooms[view.world.room];
    let room = this.rooms.get(state);
    if (room) return room;
    this.rooms.set(state, (room = new KnownRoom(view)));
    view.floorsSeen.add(view.world.floor);
    this.desperate = false;
    return room;
  }
}
