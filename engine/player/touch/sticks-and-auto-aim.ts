/** What it means for a finger to be so far from where it landed. Offsets are in CSS pixels. */
import type { Game } from '../../game/game.ts';
import { actorOf, canSee, distance, isFoeOf, terrainOf, type Point, type Thing, type World } from '../../sim/index.ts';
import { inSight, type Sight } from '../../view/frame-context.ts';

export const STICK_RADIUS = 44;
const DEAD_ZONE = 7;
const FULL_SPEED = 28;
/** In a side view a thumb that runs also drifts up and down, which must not duck or climb. */
const SIDE_VIEW_TILT = 20;
/** How far from the hero a stick aims at its fullest, in the room's pixels. It matters to a lob. */
const AIM_DISTANCE = 104;

export function offsetOf({ origin, at }: { origin: Point; at: Point }): Point {
  return { x: at.x - origin.x, y: at.y - origin.y };
}

export function tiltOf({ x, y }: Point): Point | null {
  const away = Math.hypot(x, y);
  if (away <= DEAD_ZONE) return null;
  const scale = Math.min(1, (away - DEAD_ZONE) / (FULL_SPEED - DEAD_ZONE)) / away;
  return { x: x * scale, y: y * scale };
}

/** The direction controls, in eight ways. */
export function directionsOf({ x, y }: Point, side: boolean): string[] {
  const away = Math.hypot(x, y);
  const across = Math.abs(x) > Math.max(DEAD_ZONE, away * 0.38);
  const upOrDown = Math.abs(y) > (side ? Math.max(SIDE_VIEW_TILT, away * 0.6) : Math.max(DEAD_ZONE, away * 0.38));
  return [...(across ? [x < 0 ? 'left' : 'right'] : []), ...(upOrDown ? [y < 0 ? 'up' : 'down'] : [])];
}

export function aimAlong(hero: Point, { x, y }: Point): Point {
  const scale = AIM_DISTANCE / Math.max(STICK_RADIUS, Math.hypot(x, y));
  return { x: hero.x + x * scale, y: hero.y + y * scale };
}

/**
 * The nearest foe that the player can see and no wall hides, or else the nearest prop that must be broken to clear the
 * room. With neither, the hero attacks the way that he faces.
 */
export function autoAim(game: Game, world: World, sight: Sight): Point | null {
  if (game.settings.touchControls?.autoAim === false) return null;
  const [hero] = world.things;
  const nearest = (isWanted: (thing: Thing) => boolean): Thing | undefined =>
    world.things
      .filter((thing) => isWanted(thing) && inSight(sight, thing.x, thing.y, 0))
      .sort((a, b) => distance(a, hero) - distance(b, hero))
      .find((thing) => actorOf(game, thing).opacity !== 0 && canSee(terrainOf(game, world), hero, thing));
  const target =
    nearest((thing) => isFoeOf(game, hero, thing)) ??
    nearest((thing) => thing.mortal && thing.faction === 'neutral' && actorOf(game, thing).mustDie);
  return target ? { x: target.x, y: target.y } : null;
}
