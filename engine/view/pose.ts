/** Chooses the sprite and the animation that a thing shows. */
import type { ActorDef, EffectDef, Game } from '../game/game.ts';
import { toMs, type Thing } from '../sim/index.ts';
import { hasAnimation } from './sprite-frames.ts';
import type { ViewFrame } from './frame.ts';
import type { Recent } from './recent-events.ts';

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
}

const HURT_POSE_MS = 220;
const LEAST_PACE = 4;
/** When each thing took its pose, so that a lid opens once. */
const posed = new WeakMap<Thing, { pose: string | null; since: number }>();

function poseAge(thing: Thing, time: number): number {
  const known = posed.get(thing);
  if (known?.pose === thing.pose) return time - known.since;
  // A thing that is first seen in a pose shows the end of its animation.
  posed.set(thing, { pose: thing.pose, since: known ? time : time - 60_000 });
  return known ? 0 : 60_000;
}

function animationFor(frame: ViewFrame, thing: Thing, actor: ActorDef, recent: Recent): [name: string, ms: number] {
  const { game, world, time } = frame;
  const has = (name: string): boolean => hasAnimation(game, actor.sprite, name);
  const age = poseAge(thing, time);
  // Each thing starts its loops at a different point, so that a pack doesn't move as one.
  const looping = time + thing.id * 137;
  if (!thing.alive) return ['dead', Math.min(60_000, time - recent.diedAt)];
  if (thing.pose !== null) return [thing.pose, age];
  if (thing.acting && world.tick <= thing.acting.until)
    return [thing.acting.animation, toMs(world.tick - thing.acting.since)];
  if (time - recent.hurtAt < HURT_POSE_MS && has('hurt')) return ['hurt', time - recent.hurtAt];
  if (game.side && !actor.flies && !thing.grounded && has('jump'))
    return [thing.vy > 0 && has('fall') ? 'fall' : 'jump', looping];
  const pace = Math.abs(thing.vx) + (game.side && !actor.flies ? 0 : Math.abs(thing.vy));
  return [pace > LEAST_PACE ? 'move' : 'idle', looping];
}

function hasLayers({ layers }: ActorDef | EffectDef): boolean {
  return Object.keys(layers).length > 0;
}

function layersOf(game: Game, actor: ActorDef, effects: readonly EffectDef[]): string {
  if (!hasLayers(actor) && !effects.some(hasLayers)) return '';
  const layers = new Map([actor, ...effects].flatMap((owner) => Object.entries(owner.layers)));
  const order = game.settings.layers;
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...layers]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, sprite]) => sprite)
    .join('\n');
}

export function poseOf(
  frame: ViewFrame,
  thing: Thing,
  actor: ActorDef,
  effects: readonly EffectDef[],
  recent: Recent,
): Pose {
  const { game, time } = frame;
  const { item, height } = thing;
  if (item !== null)
    return { id: item, sprite: game.effects.get(item)?.sprite ?? '', layers: '', height, name: 'idle', ms: time };
  const [name, ms] = animationFor(frame, thing, actor, recent);
  return { id: actor.id, sprite: actor.sprite ?? '', layers: layersOf(game, actor, effects), height, name, ms };
}
