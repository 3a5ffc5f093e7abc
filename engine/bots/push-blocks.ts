/** Pushing blocks onto whatever a trial shows to answer to them, and out of the way. */
import { actorOf, distance, type Point, type Thing } from '../sim/index.ts';
import type { Intent } from './choose-enemy-and-position.ts';
import type { PathFollower } from './follow-path.ts';
import type { SeenRoom } from './learned-things.ts';
import type { Perception } from './perception.ts';
import { leftToPush, overlaps, planPushes, standOff, type Push } from './plan-pushes.ts';
import { thingTraitsOf } from './thing-traits.ts';

export interface Pushing extends Push {
  key: string;
  block: Thing;
  /** Where the block was when he planned. */
  from: Point;
  /** Whether it is only moved out of the way. */
  isAside: boolean;
}

/** He is in line with a block when he is at most this many pixels to one side of its middle. */
const IN_LINE = 2.5;
/** A block that is in the way is pushed this many cells. */
const ASIDE = 2;

/** `isOpen` tells which tasks he has not given up, and `giveUp` hears of those that have no plan. */
export function choosePush(
  view: Perception,
  room: SeenRoom,
  {
    isOpen,
    giveUp,
    mayPushAside,
  }: { isOpen: (key: string) => boolean; giveUp: (key: string) => void; mayPushAside: boolean },
): Pushing | undefined {
  const { game, terrain, learned, log } = view;
  const blocks = room.things.filter((thing) => thing.solid && actorOf(game, thing).pushable);
  if (blocks.length === 0) return undefined;
  const plates = room.things.filter(
    (thing) => !thing.solid && (thingTraitsOf(game, thing).feelsTouch || learned.plates.has(thing.id)),
  );
  const loose = blocks.filter((block) => !plates.some((plate) => overlaps(block, block, plate)));
  const bare = plates.filter((plate) => !blocks.some((block) => overlaps(block, block, plate)));
  const plan = (
    key: string,
    block: Thing,
    isAside: boolean,
    suits: (place: Point) => boolean,
  ): (Pushing & { cost: number })[] => {
    if (!isOpen(key)) return [];
    const push = planPushes(view, block, room.things, suits);
    if (!push) giveUp(key);
    return push ? [{ ...push, key, block, from: { x: block.x, y: block.y }, isAside }] : [];
  };
  for (const { is } of blocks) log.meet(is);
  let plans = loose.flatMap((block) =>
    bare
      .filter((plate) => learned.answersToBlock(view, plate, block, room))
      .flatMap((plate) =>
        plan(`push ${block.id} ${plate.id}`, block, false, (place) => distance(place, plate) < terrain.tileSize * 0.4),
      ),
  );
  if (plans.length === 0 && mayPushAside)
    plans = loose.flatMap((block) =>
      plan(`push ${block.id}`, block, true, (place) => distance(place, block) >= ASIDE * terrain.tileSize),
    );
  return plans.sort((a, b) => a.cost - b.cost).at(0);
}

/** Whether he has knocked the block off its line, so that the plan may not hold. */
export function isOffLine({ block, from, along }: Pushing): boolean {
  return Math.abs((block.x - from.x) * along.y - (block.y - from.y) * along.x) > 0.5;
}

export function pursuePush(view: Perception, follower: PathFollower, pushing: Pushing): Intent | undefined {
  const { hero, log } = view;
  const { block, along } = pushing;
  const back = standOff(view, block, along);
  const behindBy = (far: number): Point => ({ x: block.x - along.x * far, y: block.y - along.y * far });
  const [dx, dy] = [block.x - hero.x, block.y - hero.y];
  const [behind, aside] = [dx * along.x + dy * along.y, Math.abs(dx * along.y - dy * along.x)];
  if (aside <= IN_LINE && behind > 0 && behind <= back + IN_LINE) {
    log.use(block.is);
    const touching = (along.x === 0 ? hero.height + block.height : hero.width + block.width) / 2;
    return { to: behindBy(touching - Math.min(leftToPush(block, pushing), back)) };
  }
  const stand = behindBy(back);
  if (distance(hero, stand) <= follower.grid.gap) return { to: stand };
  const to = follower.towards(view, `behind ${block.id} ${along.x} ${along.y}`, {
    at: stand,
    radius: follower.grid.gap * 0.75,
  });
  return to ? { to } : undefined;
}
