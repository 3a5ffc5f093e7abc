/**
 * Plays a move a little way ahead, on a copy of the world that holds only what is near him on the screen. The copy
 * draws other random numbers, lacks the attacks that he has not noticed yet, and in it no enemy starts another.
 */
import {
  actorOf,
  fits,
  forkWorld,
  heroOf,
  isPickUp,
  maskOf,
  SHOT_COLUMNS,
  step,
  TICKS_PER_SECOND,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { worthOfStatus } from '../item-worth.ts';
import { watchNumbers } from '../number-worth.ts';
import { fixedRandom, isOnScreen, type Perception } from '../perception.ts';
import { isEnemy, thingTraitsOf } from '../thing-traits.ts';
import { unlessBroken } from '../trials/fork-for-trial.ts';
import type { Place } from './graph/places.ts';
import type { RoomGraph } from './graph/room-graph.ts';
import { doorNearest } from './graph/try-crossing.ts';
import type { KnownRoom } from './known-room.ts';
import { isOnFeet, makeMove, startProgress, type Move, type Progress } from './move.ts';
import { hasGot, inputWithHabits, type Habits } from './play-move.ts';
import type { Timing } from './skill-timing.ts';
import { steerMove } from './steer-move.ts';

/** What he expects of a move. */
export interface Forecast {
  /** How long it takes, and where it ends. */
  ticks: number;
  place: Place | undefined;
  x: number;
  /** How often he is hurt, and the tick of the first time. */
  hurts: number;
  hurtAt: number;
  dies: boolean;
  /** Whether what first hurts him is a foe, which might yet move or miss. */
  isByFoe: boolean;
  /** How often he hurts a foe. */
  hits: number;
  got: boolean;
  opensTerrain: boolean;
}

/** In ticks: he looks at least so far ahead, and so far past a landing. A walk is cut short at the first. */
const [AHEAD, PAST_LANDING] = [28, 10];
/** In cells: a thing this near is watched, and one this near is in the copy. */
const [WATCHED, COPIED] = [5, 9];
/** He is off about a thing by the same ticks for this long. */
const MISJUDGES_FOR = 60;

function isWithin(
  { hero, terrain }: Perception,
  thing: Pick<Thing, 'x' | 'y' | 'width' | 'height'>,
  cells: number,
): boolean {
  const far = cells * terrain.tileSize;
  return Math.abs(thing.x - hero.x) - thing.width / 2 < far && Math.abs(thing.y - hero.y) - thing.height / 2 < far;
}

function isThreat(view: Perception, thing: Thing): boolean {
  if (thing.faction === view.hero.faction) return false;
  return thingTraitsOf(view.game, thing).fights || isEnemy(view, thing) || view.learned.hazardOf(view, thing) !== null;
}

/** A stomp kills without damage. */
function isDamaged({ events }: World, thing: Thing): boolean {
  return events.some((event) => event.type === 'damage' && event.to === thing);
}

export class LookAhead {
  /** The nearest thing that may harm him soon, and whether anything may. */
  readonly threat: Thing | undefined;
  readonly isInDanger: boolean;
  /** It changes when he notices a shot or a wind-up, or a thing near him changes its ways. */
  readonly signs: string = '';
  private readonly view: Perception;
  private readonly timing: Timing;
  private readonly room: KnownRoom;
  private readonly graph: RoomGraph;
  private readonly habits: Habits;
  private start?: World;

  constructor(view: Perception, timing: Timing, room: KnownRoom, graph: RoomGraph, habits: Habits) {
    [this.view, this.timing, this.room, this.graph, this.habits] = [view, timing, room, graph, habits];
    const { hero, world } = view;
    for (const thing of view.things) {
      const isRushing = Math.abs(thing.vx) + Math.abs(thing.vy) > hero.stats.speed;
      if (!isWithin(view, thing, isRushing ? COPIED : WATCHED) || !isThreat(view, thing)) continue;
      if (!this.threat || Math.abs(thing.x - hero.x) < Math.abs(this.threat.x - hero.x)) this.threat = thing;
      this.signs += ` ${thing.id} ${thing.state} ${Math.sign(thing.vx)} ${thing.activeAttacks.length > 0 && this.noticesAttack(thing)}`;
    }
    let shots = 0;
    for (let shot = 0; shot < world.shots.count; shot++)
      if (this.notices(shot) && world.volleys.get(world.shots.volley[shot])?.instance.from.id !== hero.id) shots += 1;
    this.signs += ` ${shots}`;
    this.isInDanger = this.threat !== undefined || shots > 0;
  }

  /** `begun` is how far the move has got, if he is already making it. */
  forecast(move: Move, begun?: Progress): Forecast {
    const { hero } = this.view;
    const forecast: Forecast = {
      ticks: 0,
      place: undefined,
      x: hero.x,
      hurts: 0,
      hurtAt: Infinity,
      dies: false,
      isByFoe: false,
      hits: 0,
      got: false,
      opensTerrain: false,
    };
    return unlessBroken(() => this.play(move, begun ? { ...begun, slip: 0 } : startProgress(0), forecast), forecast);
  }

  private play(move: Move, progress: Progress, forecast: Forecast): Forecast {
    const { view, room, graph, habits } = this;
    const { game } = view;
    const world = forkWorld((this.start ??= this.copyWorld()));
    const hero = heroOf(world);
    const isWalk = move.does === 'go' && move.hold === 0 && move.press === 0;
    const numbersHarm = watchNumbers(view, world);
    let [now, last] = [move, Infinity];
    for (let tick = 0; tick < last || (!isOnFeet(hero) && tick < last + 4 * AHEAD); tick++) {
      let bits = steerMove(game, world, now, progress);
      const isCut = isWalk && tick >= AHEAD && progress.leftAt < 0 && this.isInDanger && move.onto === move.off;
      if (now === move && (progress.done || isCut)) {
        Object.assign(forecast, { ticks: tick, x: hero.x, place: room.placeOfHero(graph, world) });
        if (isCut || !(this.isInDanger || hero.riding !== 0 || forecast.hurts > 0)) break;
        [now, progress] = [makeMove({ does: 'stand', towards: habits.foes[0] ?? 0 }), startProgress(0)];
        last = Math.max(AHEAD, tick + PAST_LANDING);
        bits = steerMove(game, world, now, progress);
      }
      const [usable, from] = [world.usable, { x: hero.x, y: hero.y }];
      step(game, world, inputWithHabits(game, world, habits, bits, 0));
      forecast.got ||= hasGot(world, habits, usable);
      if (numbersHarm()) forecast.hurts += 1;
      if (this.note(world, tick, forecast)) return Object.assign(forecast, { ticks: tick, place: undefined });
      if (world.outcome === 'running' && !world.events.some(({ type }) => type === 'roomEnter')) continue;
      // What is beyond a door is not his to see.
      const door = graph.places.doors.at(doorNearest(view.terrain, from));
      return Object.assign(forecast, { ticks: tick, place: door, got: forecast.got || habits.wanted?.how === 'touch' });
    }
    forecast.opensTerrain = world.rooms[world.room].changed !== view.world.rooms[world.room]?.changed;
    return forecast;
  }

  /** Returns whether he died or was put back. */
  private note(world: World, tick: number, forecast: Forecast): boolean {
    const hero = heroOf(world);
    let isOver = world.outcome === 'lost';
    for (const event of world.events) {
      const isHurt =
        (event.type === 'damage' && event.to === hero) ||
        (event.type === 'gain' && event.to === hero && worthOfStatus(this.view, event.what) < 0);
      if (isHurt && forecast.hurts === 0 && event.type === 'damage')
        forecast.isByFoe = this.habits.foes.includes(event.from?.id ?? 0);
      if (isHurt) forecast.hurts += 1;
      else if (event.type === 'damage' && this.habits.foes.includes(event.to.id)) forecast.hits += 1;
      else if (event.type === 'death' && this.habits.stomps && this.habits.foes.includes(event.to.id))
        forecast.hits += Number(!isDamaged(world, event.to));
      if (isHurt && event.type === 'damage') forecast.dies ||= event.amount >= this.view.hero.stats.life;
      isOver ||= event.type === 'respawn';
    }
    forecast.dies ||= world.outcome === 'lost';
    if (isOver) forecast.hurts += 1;
    if (forecast.hurts > 0) forecast.hurtAt = Math.min(forecast.hurtAt, tick);
    return isOver;
  }

  private notices(shot: number): boolean {
    const { world, hero } = this.view;
    const { shots } = world;
    const volley = world.volleys.get(shots.volley[shot]);
    if (!volley || !isOnScreen(this.view, shots.x[shot], shots.y[shot])) return false;
    return volley.instance.from.id === hero.id || world.tick - volley.born >= this.timing.reactsAfter;
  }

  private noticesAttack({ acting }: Thing): boolean {
    return acting?.animation !== 'windUp' || this.view.world.tick - acting.since >= this.timing.reactsAfter;
  }

  private matters(thing: Thing): boolean {
    const { view, habits } = this;
    if (thing.id === habits.wanted?.id) return true;
    if (!isWithin(view, thing, COPIED)) return false;
    if (thing.solid || thing.mortal || isThreat(view, thing)) return true;
    if (isPickUp(view.game, thing)) return false;
    const { platform, states, field } = actorOf(view.game, thing);
    return platform || states !== undefined || field !== undefined || thingTraitsOf(view.game, thing).feelsTouch;
  }

  /** In seconds. */
  private misjudges(id: number): number {
    const { view, timing } = this;
    const key = id * 7919 + Math.floor(view.world.tick / MISJUDGES_FOR);
    return ((fixedRandom(view, key, 0) - fixedRandom(view, key, 1)) * timing.slip) / TICKS_PER_SECOND;
  }

  private copyWorld(): World {
    const { view } = this;
    const { game, world, hero, terrain } = view;
    const things = [hero, ...view.things.filter((thing) => this.matters(thing))];
    const copy = forkWorld({
      ...world,
      seed: view.salt,
      random: new Map(),
      floorsLeft: new Map(),
      things,
      fallen: [],
      panels: [],
    });
    // The enemies that were left out must not count as beaten.
    copy.rooms[copy.room].cleared = true;
    for (const thing of copy.things.slice(1)) {
      if (thing.faction === hero.faction || !thingTraitsOf(game, thing).fights) continue;
      if (!this.noticesAttack(thing)) thing.activeAttacks = [];
      thing.timers.set('attack', Infinity);
      const off = this.misjudges(thing.id);
      const [x, y] = [thing.x + thing.vx * off, thing.y + thing.vy * off];
      if (!thing.solid && fits(terrain, x, y, thing, maskOf(actorOf(game, thing)))) [thing.x, thing.y] = [x, y];
    }
    const { shots } = copy;
    let kept = 0;
    for (let shot = 0; shot < world.shots.count; shot++) {
      if (!this.notices(shot)) continue;
      for (const column of SHOT_COLUMNS) shots[column][kept] = shots[column][shot];
      const off = this.misjudges(shots.id[kept]);
      shots.x[kept] += shots.vx[kept] * off;
      shots.y[kept] += shots.vy[kept] * off;
      kept += 1;
    }
    shots.count = kept;
    return copy;
  }
}
