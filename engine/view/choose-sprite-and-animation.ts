/** Chooses the sprite and the animation that a thing shows. */
import type { ActorDef, EffectDef, Game } from '../game/game.ts';
import type { ActorVariant } from '../game/actor-in-phase-and-state.ts';
import { isTurned, toMs, type Thing } from '../sim/index.ts';
import { activityOf, ownVelocityOf, type Activity } from './activity-animation-name.ts';
import { hasAnimation } from './sprite-frames.ts';
import type { ViewFrame } from './frame-context.ts';
import type { Recent } from './recent-events-by-thing.ts';

export interface Pose {
  /** The definition that is shown, which gives a placeholder if the sprite has no picture. */
  id: string;
  sprite: string;
  /** The sprites that go over it from back to front, a line each. As text, they are quick to compare. */
  layers: string;
  /** The height of its body, which the sprite stands on. */
  height: number;
  /** The animation, and how far into it the thing is. */
  name: string;
  ms: number;
  activity: Activity | undefined;
  /** Whether the sprite has no animation for that activity, so that another stands in. */
  standsIn: boolean;
  bend: Bend;
}

/** How a sprite is stretched and turned to look like an animation that it lacks. It turns forwards, in radians. */
export interface Bend {
  across: number;
  down: number;
  angle: number;
}

/** An actor, with what its state says of its look. */
export type ShownActor = ActorDef & Pick<ActorVariant, 'animation' | 'tint' | 'opacity'>;

type PoseFrame = Pick<ViewFrame, 'game' | 'world' | 'terrain' | 'time'>;
type Shown = Pick<Pose, 'name' | 'ms'>;

const UPRIGHT: Bend = { across: 1, down: 1, angle: 0 };
/** The animations that show each activity, the best first. */
const SHOWN_BY: Record<Activity, string[]> = {
  dash: ['dash', 'move'],
  stunned: ['stunned', 'hurt', 'idle'],
  climb: ['climb', 'move'],
  crouch: ['crouch'],
  swim: ['swim', 'move'],
  wallSlide: ['wallSlide', 'fall', 'jump'],
  glide: ['glide', 'fall', 'jump'],
};
/** A climb's animation runs by the height climbed, so that it stops when he does. */
const CLIMB_MS_A_PIXEL = 16;
const HURT_POSE_MS = 220;
const LEAST_PACE = 4;
/** A little more than a diagonal, so that a thing that walks along one keeps to its side view. */
const STEEP = 1.1;

/** How long a thing has had its pose, so that a lid opens once. */
function poseAge(thing: Thing, recent: Recent, time: number): number {
  if (recent.pose !== thing.pose) {
    // A thing that is first seen in a pose shows the end of its animation.
    recent.posedAt = recent.pose === undefined ? time - 60_000 : time;
    recent.pose = thing.pose;
  }
  return time - recent.posedAt;
}

/** The wind-up, release or dash that is under way, if one is. */
function actingAnimation(
  { game, world }: PoseFrame,
  thing: Thing,
  actor: ShownActor,
  recent: Recent,
): Shown | undefined {
  const { acting } = thing;
  if (!acting || world.tick > acting.until) return undefined;
  const aimed = acting.animation + recent.attackWay;
  const name = recent.attackWay !== '' && hasAnimation(game, actor.sprite, aimed) ? aimed : acting.animation;
  return { name, ms: toMs(world.tick - acting.since) };
}

/** Each thing starts its loops at a different point, so that a pack doesn't move as one. */
export function loopTimeOf(thing: Thing, time: number): number {
  return time + thing.id * 137;
}

export function isHurt(recent: Recent, time: number): boolean {
  return time - recent.hurtAt < HURT_POSE_MS;
}

function animationFor(
  frame: PoseFrame,
  thing: Thing,
  actor: ShownActor,
  recent: Recent,
  activity: Activity | undefined,
): Shown {
  const { game, time } = frame;
  const age = poseAge(thing, recent, time);
  const ms = loopTimeOf(thing, time);
  if (!thing.alive) return { name: 'dead', ms: Math.min(60_000, time - recent.diedAt) };
  if (thing.pose !== null) return { name: thing.pose, ms: age };
  const isBusy = thing.acting || activity || actor.animation !== undefined || isHurt(recent, time);
  const shown = isBusy && busyAnimation(frame, thing, actor, recent, activity, ms);
  if (shown) return shown;
  if (game.side && !actor.flies && !thing.grounded && hasAnimation(game, actor.sprite, 'jump'))
    return { name: ownVelocityOf(game, thing).y > 0 && hasAnimation(game, actor.sprite, 'fall') ? 'fall' : 'jump', ms };
  return { name: isMoving(game, thing, actor) ? 'move' : 'idle', ms };
}

function isMoving(game: Game, thing: Thing, actor: ShownActor): boolean {
  if (game.side && !actor.flies) return Math.abs(ownVelocityOf(game, thing).x) > LEAST_PACE;
  return Math.abs(thing.vx) + Math.abs(thing.vy) > LEAST_PACE;
}

/** The animation of an attack, an activity, a state or a hurt, if one comes before walking and jumping. */
function busyAnimation(
  frame: PoseFrame,
  thing: Thing,
  actor: ShownActor,
  recent: Recent,
  activity: Activity | undefined,
  looping: number,
): Shown | undefined {
  const { game, world, time } = frame;
  const has = (name: string): boolean => hasAnimation(game, actor.sprite, name);
  const acting = actingAnimation(frame, thing, actor, recent);
  if (acting && has(acting.name)) {
    // A state cuts short the end of the attack that led to it.
    const isOver = thing.activeAttacks.length === 0 && !activity && (thing.acting?.since ?? 0) <= thing.stateSince;
    if (actor.animation === undefined || !isOver) return acting;
  }
  if (activity === 'stunned' && has(activity)) return { name: activity, ms: looping };
  if (actor.animation !== undefined) return { name: actor.animation, ms: toMs(world.tick - thing.stateSince) };
  if (isHurt(recent, time) && has('hurt') && !activity) return { name: 'hurt', ms: time - recent.hurtAt };
  const crawls = activity === 'crouch' && isMoving(game, thing, actor) && has('crawl');
  const name = crawls ? 'crawl' : activity && SHOWN_BY[activity].find(has);
  if (!name) return acting;
  return { name, ms: activity === 'climb' ? Math.abs(thing.y) * CLIMB_MS_A_PIXEL : (acting?.ms ?? looping) };
}

function facesUpOrDown(game: Game, { faceX, faceY }: Thing): boolean {
  return !game.side && Math.abs(faceY) > Math.abs(faceX) * STEEP;
}

/** Seen from above, a thing that faces up or down shows the animation for that way, if its sprite has one. */
function turned(game: Game, thing: Thing, actor: ActorDef, name: string): string {
  if (!facesUpOrDown(game, thing)) return name;
  const facing = name + (thing.faceY < 0 ? 'Up' : 'Down');
  return hasAnimation(game, actor.sprite, facing) ? facing : name;
}

function bendFor({ world, time }: PoseFrame, thing: Thing, actor: ActorDef, activity: Activity): Bend {
  const { acting, motion } = thing;
  switch (activity) {
    case 'dash': {
      if (acting?.animation !== 'roll')
        return Math.abs(motion.dashX) < Math.abs(motion.dashY)
          ? { across: 0.85, down: 1.15, angle: 0 }
          : { across: 1.15, down: 0.9, angle: 0.25 };
      const eighths = Math.round((8 * (world.tick - acting.since)) / Math.max(1, acting.until - acting.since));
      return { across: 0.85, down: 0.85, angle: (eighths * Math.PI) / 4 };
    }
    case 'stunned':
      return { ...UPRIGHT, angle: 0.14 * Math.sin(time / 170) };
    case 'climb':
      return { ...UPRIGHT, across: Math.floor(thing.y / 8) % 2 === 0 ? 1 : -1 };
    case 'crouch':
      return { across: 1.1, down: thing.height / actor.body.height, angle: 0 };
    case 'swim':
      return { ...UPRIGHT, angle: (Math.abs(thing.vx) > LEAST_PACE ? 0.9 : 0.15) + 0.1 * Math.sin(time / 220) };
    case 'wallSlide':
      return { across: 0.85, down: 1.05, angle: 0 };
    case 'glide':
      return { ...UPRIGHT, angle: 0.1 * Math.sin(time / 260) };
  }
}

/** He leans back to attack upwards, and forwards to attack downwards. */
function leanOf({ world }: PoseFrame, { acting }: Thing, name: string, { attackWay }: Recent): Bend {
  if (attackWay === '' || !acting || world.tick > acting.until || name.endsWith(attackWay)) return UPRIGHT;
  return { ...UPRIGHT, angle: attackWay === 'Up' ? -0.35 : 0.6 };
}

export function hasLayers({ layers }: ActorDef | EffectDef): boolean {
  for (const _name in layers) return true;
  return false;
}

function layersOf(game: Game, actor: ActorDef, effects: readonly EffectDef[]): string {
  if (!hasLayers(actor) && (effects.length === 0 || !effects.some(hasLayers))) return '';
  return sortedLayers(game, actor, effects);
}

function sortedLayers(game: Game, actor: ActorDef, effects: readonly EffectDef[]): string {
  const layers = new Map([actor, ...effects].flatMap((owner) => Object.entries(owner.layers)));
  const order = game.settings.layers;
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...layers]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, sprite]) => sprite)
    .join('\n');
}

/**
 * A number for the way that a living thing stands or walks, or -1 if it does anything else. Unless they are hurt or
 * carry something, things of one definition that have the same number have the same pose, but for its time.
 */
export function gaitOf({ game, world, terrain }: PoseFrame, thing: Thing, actor: ShownActor, recent: Recent): number {
  const isPosed = thing.pose !== null || recent.pose !== null || actor.animation !== undefined;
  if (isPosed || thing.item !== null || thing.acting || activityOf(game, world, terrain, thing)) return -1;
  if (game.side && (isTurned(game, thing) || (!actor.flies && !thing.grounded))) return -1;
  return (isMoving(game, thing, actor) ? 3 : 0) + (!facesUpOrDown(game, thing) ? 0 : thing.faceY < 0 ? 1 : 2);
}

export function poseOf(
  frame: PoseFrame,
  thing: Thing,
  actor: ShownActor,
  effects: readonly EffectDef[],
  recent: Recent,
): Pose {
  const { game, world, terrain, time } = frame;
  const { item } = thing;
  const activity = activityOf(game, world, terrain, thing);
  const { name, ms } = item === null ? animationFor(frame, thing, actor, recent, activity) : { name: 'idle', ms: time };
  const isItsOwn = name === activity || name === 'crawl' || (activity === 'dash' && name === thing.acting?.animation);
  const standsIn = activity !== undefined && !(isItsOwn && hasAnimation(game, actor.sprite, name));
  return {
    id: item ?? actor.id,
    sprite: (item === null ? actor.sprite : game.effects.get(item)?.sprite) ?? '',
    layers: item === null ? layersOf(game, actor, effects) : '',
    height: thing.motion.crouching ? actor.body.height : thing.height,
    name: item === null ? turned(game, thing, actor, name) : name,
    ms,
    activity,
    standsIn,
    bend: standsIn ? bendFor(frame, thing, actor, activity) : leanOf(frame, thing, name, recent),
  };
}
