/** Finds the things that are in sight (actors, remains and items lying about), and how each looks. */
import type { ActorDef, EffectDef } from '../game/game.ts';
import { actorOf, workingEffects, type Point, type Thing } from '../sim/index.ts';
import { hasAnimation } from './sprite-frames.ts';
import type { FalseWalls } from './fade-false-walls.ts';
import { poseOf, type Pose, type ShownActor } from './choose-sprite-and-animation.ts';
import { inSight, drawnPositionOf, type ViewFrame } from './frame-context.ts';
import type { RecentEvents, Recent } from './recent-events-by-thing.ts';

/** A thing that is in sight, ready to draw. */
export interface ThingInSight {
  thing: Thing;
  actor: ShownActor;
  at: Point;
  effects: EffectDef[];
  pose: Pose;
  recent: Recent;
  opacity: number;
  level: ActorDef['drawn'];
}

export const FLASH_MS = 90;
const VANISH_MS = 200;
const SIGHT_MARGIN = 96;
/** The ticks that the immunity of a dash outlasts it by. */
const AFTER_A_DASH = 2;

function opacityOf({ world, time, comfort }: ViewFrame, thing: Thing, effects: EffectDef[], recent: Recent): number {
  const opacity = effects.reduce((product, effect) => product * effect.opacity, 1);
  const blinks = thing.immuneUntil > world.tick + AFTER_A_DASH && thing.motion.dashTicks === 0;
  if (!thing.alive || !blinks || time - recent.hurtAt < FLASH_MS) return opacity;
  return opacity * (!comfort.flashes ? 0.6 : Math.floor(time / 70) % 2 === 0 ? 0.35 : 1);
}

/** The things in sight, from back to front. */
export function thingsInSight(frame: ViewFrame, reactions: RecentEvents, falseWalls: FalseWalls): ThingInSight[] {
  const { game, world, time } = frame;
  const cast: ThingInSight[] = [];
  const [hero] = world.things;
  const add = (thing: Thing, fallen: boolean): void => {
    const at = thing.alive && !fallen ? drawnPositionOf(thing, frame.blend) : { x: thing.x, y: thing.y };
    if (!inSight(frame.sight, at.x, at.y, SIGHT_MARGIN + Math.max(thing.width, thing.height) / 2)) return;
    const actor: ShownActor | undefined = fallen ? game.actors.get(thing.is) : actorOf(game, thing);
    if (!actor) return;
    const recent = reactions.of(thing);
    if (Math.abs(thing.faceX) > 0.15) recent.facesLeft = thing.faceX < 0;
    const effects = thing.carried.length > 0 ? workingEffects(game, thing).map(({ effect }) => effect) : [];
    let opacity = opacityOf(frame, thing, effects, recent) * (thing === hero ? 1 : falseWalls.visibility(at));
    opacity *= actor.opacity ?? 1;
    const remains = fallen && thing.dying !== null && hasAnimation(game, actor.sprite, 'dead');
    // A thing with no remains fades out. So does one that dies in the air in side view, since it would hang there.
    if (fallen && (!remains || (game.side && !thing.grounded))) opacity *= 1 - (time - recent.diedAt) / VANISH_MS;
    if (opacity <= 0) return;
    const pose = poseOf(frame, thing, actor, effects, recent);
    cast.push({ thing, actor, at, effects, pose, recent, opacity, level: remains ? 'ground' : actor.drawn });
  };
  for (const thing of world.things) add(thing, false);
  for (const thing of world.fallen) if (thing !== hero) add(thing, true);
  const depth = ({ thing, actor, at }: ThingInSight): number => {
    if (!game.side) return at.y + thing.height / 2;
    return thing === hero ? 3 : actor.kind === 'enemies' ? 2 : actor.pickUp || thing.item !== null ? 1 : 0;
  };
  return cast.sort((a, b) => depth(a) - depth(b));
}
