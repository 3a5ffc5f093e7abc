/** Finds the things that are in sight (actors, remains and items lying about), and how each looks. */
import type { ActorDef, EffectDef } from '../game/game.ts';
import { actorOf, downOf, workingEffects, type Point, type Thing } from '../sim/index.ts';
import { hasAnimation } from './sprite-frames.ts';
import type { CrowdFigure } from './crowd-figure.ts';
import type { CrowdWalkers } from './crowd-walkers.ts';
import type { FalseWalls } from './fade-false-walls.ts';
import { poseOf, type Pose, type ShownActor } from './choose-sprite-and-animation.ts';
import { inSight, type ViewFrame } from './frame-context.ts';
import type { RecentEvents, Recent } from './recent-events-by-thing.ts';

/** A thing that is in sight, ready to draw. It is one object from frame to frame. */
export interface ThingInSight {
  thing: Thing;
  actor: ShownActor;
  at: Point;
  effects: readonly EffectDef[];
  pose: Pose;
  recent: Recent;
  opacity: number;
  level: ActorDef['drawn'];
  /** What draws it while it is one of a crowd. */
  figure: CrowdFigure | undefined;
}

export const FLASH_MS = 90;
const VANISH_MS = 200;
const SIGHT_MARGIN = 96;
/** The ticks that the immunity of a dash outlasts it by. */
const AFTER_A_DASH = 2;
const NO_EFFECTS: readonly EffectDef[] = [];
/** A depth is sorted in steps of this fraction of a pixel, with the thing's place in a list below it. */
const [DEPTH_STEPS, PLACES] = [1024, 1 << 20];

function opacityOf(
  { world, time, comfort }: ViewFrame,
  thing: Thing,
  effects: readonly EffectDef[],
  recent: Recent,
): number {
  let opacity = 1;
  for (let at = 0; at < effects.length; at++) opacity *= effects[at].opacity;
  const blinks = thing.immuneUntil > world.tick + AFTER_A_DASH && thing.motion.dashTicks === 0;
  if (!thing.alive || !blinks || time - recent.hurtAt < FLASH_MS) return opacity;
  return opacity * (!comfort.flashes ? 0.6 : Math.floor(time / 70) % 2 === 0 ? 0.35 : 1);
}

function depthOf({ game, world }: ViewFrame, { thing, actor, at }: ThingInSight): number {
  if (!game.side) return at.y + thing.height / 2;
  return thing === world.things[0] ? 3 : actor.kind === 'enemies' ? 2 : actor.pickUp || thing.item !== null ? 1 : 0;
}

export class ThingsInSight {
  private readonly reactions: RecentEvents;
  private readonly known = new WeakMap<Thing, ThingInSight>();
  /** By a thing's place in the room's list. Few places change between frames, and this is quicker than the map. */
  private readonly latest: (ThingInSight | undefined)[] = [];
  private readonly at: Point = { x: 0.5, y: 0.5 };
  /** By the same place: a thing's row among the walkers, or -1. */
  private rows = new Int32Array(0);
  private keys = new Float64Array(0);

  constructor(reactions: RecentEvents) {
    this.reactions = reactions;
  }

  /** From back to front. Those that it has added to `walkers`, if any are given, are the numbers of their rows. */
  find(frame: ViewFrame, falseWalls: FalseWalls): ThingInSight[];
  find(frame: ViewFrame, falseWalls: FalseWalls, walkers: CrowdWalkers | undefined): (ThingInSight | number)[];
  find(frame: ViewFrame, falseWalls: FalseWalls, walkers?: CrowdWalkers): (ThingInSight | number)[] {
    const { things, fallen } = frame.world;
    const count = (this.latest.length = things.length + fallen.length);
    if (this.keys.length < count) [this.keys, this.rows] = [new Float64Array(2 * count), new Int32Array(2 * count)];
    const { keys, rows, latest } = this;
    let seen = 0;
    for (let place = 0; place < count; place++) {
      const isFallen = place >= things.length;
      const thing = isFallen ? fallen[place - things.length] : things[place];
      const member = isFallen && thing === things[0] ? undefined : this.look(frame, falseWalls, thing, place, isFallen);
      if (!member) continue;
      const mayWalk = walkers !== undefined && thing.alive && !isFallen && member.effects.length === 0;
      rows[place] = mayWalk ? walkers.add(frame, member) : -1;
      if (rows[place] < 0) member.pose = poseOf(frame, thing, member.actor, member.effects, member.recent);
      // Numbers sort several times as fast as objects with a function to compare them.
      keys[seen++] = Math.round(depthOf(frame, member) * DEPTH_STEPS) * PLACES + place;
    }
    const sorted = keys.subarray(0, seen).sort();
    const members: (ThingInSight | number)[] = [];
    for (let at = 0; at < seen; at++) {
      const place = (sorted[at] - Math.floor(sorted[at] / PLACES) * PLACES) | 0;
      members.push(rows[place] < 0 ? (latest[place] as ThingInSight) : rows[place]);
    }
    return members;
  }

  /** Brings all of a thing's member up to date but its pose. */
  private look(
    frame: ViewFrame,
    falseWalls: FalseWalls,
    thing: Thing,
    place: number,
    fallen: boolean,
  ): ThingInSight | undefined {
    const { game, world, time } = frame;
    const { at } = this;
    const blend = thing.alive && !fallen ? frame.blend : 1;
    at.x = thing.lastX + (thing.x - thing.lastX) * blend;
    at.y = thing.lastY + (thing.y - thing.lastY) * blend;
    if (!inSight(frame.sight, at.x, at.y, SIGHT_MARGIN + Math.max(thing.width, thing.height) / 2)) return undefined;
    const actor: ShownActor | undefined = fallen ? game.actors.get(thing.is) : actorOf(game, thing);
    if (!actor) return undefined;
    let member = this.latest[place];
    if (member?.thing !== thing) member = this.known.get(thing);
    const recent = member?.recent ?? this.reactions.of(thing);
    const ahead = downOf(game, thing).x === 0 ? thing.faceX : thing.faceY;
    if (Math.abs(ahead) > 0.15) recent.facesLeft = ahead < 0;
    const effects = thing.carried.length > 0 ? workingEffects(game, thing).map(({ effect }) => effect) : NO_EFFECTS;
    let opacity =
      opacityOf(frame, thing, effects, recent) * (thing === world.things[0] ? 1 : falseWalls.visibility(at));
    opacity *= actor.opacity ?? 1;
    const remains = fallen && thing.dying !== null && hasAnimation(game, actor.sprite, 'dead');
    // A thing with no remains fades out. So does one that dies in the air in side view, since it would hang there.
    if (fallen && (!remains || (game.side && !thing.grounded))) opacity *= 1 - (time - recent.diedAt) / VANISH_MS;
    if (opacity <= 0) return undefined;
    const level = remains ? 'ground' : actor.drawn;
    if (!member) {
      const pose = poseOf(frame, thing, actor, effects, recent);
      member = { thing, actor, at: { x: 0.5, y: 0.5 }, effects, pose, recent, opacity, level, figure: undefined };
      this.known.set(thing, member);
    }
    member.actor = actor;
    member.at.x = at.x;
    member.at.y = at.y;
    member.effects = effects;
    member.opacity = opacity;
    member.level = level;
    return (this.latest[place] = member);
  }
}
