/** Pushing blocks along the ground: onto whatever a trial shows to answer to them, and at last as far as they go. */
import { actorOf, fits, PLATFORM, SOLID, type Thing } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { overlaps } from '../plan-pushes.ts';
import { thingTraitsOf } from '../thing-traits.ts';
import type { KnownRoom } from './known-room.ts';
import { feetOf, makeMove, type Move } from './move.ts';

export interface Push {
  block: Thing;
  way: number;
  /** The thing that it is to rest on. With none, it goes as far as it will. */
  plate?: Thing;
}

/** In cells: he pushes from at most this far behind a block, and it is on a plate when it is this near its middle. */
export const BEHIND = 2;
const ON_PLATE = 0.25;
/** In ticks. */
const PUSHES_FOR = 12;

export function isBlock({ game }: Perception, thing: Thing): boolean {
  return thing.alive && thing.solid && actorOf(game, thing).pushable !== undefined;
}

/** Whether a thing is a plate that a block holds down. */
export function isHeldDown(view: Perception, room: KnownRoom, plate: Thing): boolean {
  if (!view.learned.plates.has(plate.id)) return false;
  return [...room.sightings.values()].some(({ thing }) => isBlock(view, thing) && overlaps(thing, thing, plate));
}

/** Whether a block would get to a plate that is level with it or lower. A push in vain can't always be undone. */
function canSlideTo({ terrain }: Perception, block: Thing, plate: Thing, things: readonly Thing[]): boolean {
  const stride = terrain.tileSize / 4;
  const at = { x: block.x, y: block.y };
  const isFree = (x: number, y: number, mask: number): boolean =>
    fits(terrain, x, y, block, mask) &&
    !things.some((other) => other !== block && other.solid && overlaps({ x, y }, block, other));
  while (!overlaps(at, block, plate)) {
    const way = Math.sign(plate.x - at.x);
    if (block.stats.gravity > 0 && at.y < feetOf(plate) && isFree(at.x, at.y + stride, SOLID | PLATFORM))
      at.y += stride;
    else if (Math.abs(plate.x - at.x) >= stride && isFree(at.x + way * stride, at.y, SOLID)) at.x += way * stride;
    else return false;
  }
  return true;
}

/** The pushes that may be of use in the room that he is in. `anyWay` adds those that lead to no plate. */
export function pushesIn(view: Perception, room: KnownRoom, anyWay: boolean): Push[] {
  const { game, learned, log } = view;
  const things = Array.from(room.sightings.values(), ({ thing }) => thing);
  const blocks = things.filter((thing) => isBlock(view, thing));
  if (blocks.length === 0) return [];
  const seen = room.asSeen(game);
  const plates = things.filter((thing) => {
    if (thing.solid || !thingTraitsOf(game, thing).feelsTouch) return false;
    // An exit that he can take himself needs no block.
    const { ends, leadsTo } = learned.outcomeOf(view, thing, 'touch', seen);
    return (ends ?? leadsTo) === null;
  });
  const isOn = (block: Thing, plate: Thing): boolean => learned.plates.has(plate.id) && overlaps(block, block, plate);
  const bare = plates.filter((plate) => !isHeldDown(view, room, plate));
  for (const { is } of blocks) log.meet(is);
  return blocks
    .filter((block) => !plates.some((plate) => isOn(block, plate)))
    .flatMap((block) => [
      ...bare
        .filter((plate) => canSlideTo(view, block, plate, things) && learned.answersToBlock(view, plate, block, seen))
        .map((plate) => ({ block, plate, way: Math.sign(plate.x - block.x) })),
      ...(anyWay ? [-1, 1] : []).map((way) => ({ block, way })),
    ]);
}

export function isBehind({ hero, terrain }: Perception, { block, way }: Push): boolean {
  const gap = (block.x - hero.x) * way - block.width / 2;
  return gap > 0 && gap <= (BEHIND + 0.5) * terrain.tileSize && Math.abs(feetOf(hero) - feetOf(block)) < 2;
}

/** Undefined once the block is there. */
export function pushMove({ hero, terrain }: Perception, { block, way, plate }: Push): Move | undefined {
  // To a plate that is lower, it goes on until it falls.
  const isLevel = plate && overlaps({ x: plate.x, y: block.y }, block, plate);
  const to = isLevel ? plate.x : block.x + way * terrain.tileSize;
  if ((to - block.x) * way < ON_PLATE * terrain.tileSize) return undefined;
  return makeMove({ x: to - (way * (block.width + hero.width)) / 2, y: feetOf(hero), ticks: PUSHES_FOR });
}
