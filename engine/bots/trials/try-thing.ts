/** What comes of touching a thing, picking it up, using it, hitting it or pushing a block onto it. */
import {
  creditOf,
  damage,
  forkWorld,
  heroOf,
  isPickUp,
  makeChoices,
  makeInput,
  NO_INPUT,
  plainHit,
  step,
  thingById,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { answerPanels } from '../answer-panels.ts';
import type { Perception } from '../perception.ts';
import { compareOutcomes, NO_OUTCOME, type Outcome } from './compare-outcomes.ts';
import { forkForTrial, placeTouching, putAt, unlessBroken, type Whereabouts } from './fork-for-trial.ts';

export type Approach = 'touch' | 'use' | 'hit';

/** A trial lasts this many ticks, and goes on for as long as a signal or a scene that it began is under way. */
const SHORTEST = 4;
const LONGEST = 600;

/** Returns what he was told: the pages that showed, and any words. */
function playOut(view: Perception, done: World, without: World, approach: Approach): string[] {
  const { game } = view;
  const pages: string[] = [];
  const isPending = (): boolean =>
    done.scenes.length > 0 || done.panels.length > 0 || done.signals.length > without.signals.length;
  for (let tick = 0; tick < SHORTEST || (tick < LONGEST && isPending()); tick++) {
    step(game, without, NO_INPUT);
    step(game, done, tick === 0 && approach === 'use' ? makeInput(['interact']) : NO_INPUT);
    const hasLeft = done.floorSince !== without.floorSince || done.room !== without.room;
    if (hasLeft || done.outcome !== 'running') break;
    if (done.panels.length > 0) makeChoices(game, done, answerPanels(view, done));
    for (const event of done.events) {
      if (event.type === 'show') pages.push(`${event.panel}/${event.page}`);
      if (event.type === 'say' && approach === 'use') pages.push('(words)');
    }
  }
  return pages;
}

/** `others` are the things beside it that he knows of, which it may act on. */
export function tryThing(
  view: Perception,
  thing: Thing,
  approach: Approach,
  others: readonly Thing[],
  where: Whereabouts,
): Outcome {
  const { game } = view;
  const done = forkForTrial(view, [thing, ...others], where);
  const [hero, copy] = [heroOf(done), thingById(done, thing.id) as Thing];
  putAt(hero, placeTouching(game, done, copy));
  putAt(copy, copy);
  Object.assign(copy, { wakesAt: 0, born: done.tick, touching: approach === 'touch' ? [] : [hero.id] });
  const isTaken = isPickUp(game, thing);
  // What a pick-up restores is learnt once, so there must be room for it.
  if (isTaken)
    for (const [pool, maximum] of game.pools) hero.stats[pool] = Math.min(hero.stats[pool], hero.stats[maximum] / 2);
  const without = forkWorld(done);
  Object.assign(thingById(without, thing.id) as Thing, { touching: [hero.id], wakesAt: isTaken ? Infinity : 0 });
  return unlessBroken(
    () => {
      if (approach === 'hit') damage(game, done, plainHit(copy, copy.stats.life, creditOf(game, hero), []));
      const pages = playOut(view, done, without, approach);
      const outcome = compareOutcomes(view, without, done, isTaken || !copy.alive ? thing : undefined);
      return { ...outcome, changes: [...outcome.changes, ...new Set(pages)] };
    },
    { ...NO_OUTCOME, changes: ['(error)'] },
  );
}

export function tryBlockOn(view: Perception, block: Thing, plate: Thing, others: readonly Thing[]): Outcome {
  const done = forkForTrial(view, [block, plate, ...others]);
  const without = forkWorld(done);
  Object.assign(thingById(done, block.id) as Thing, { x: plate.x, y: plate.y });
  return unlessBroken(() => {
    playOut(view, done, without, 'touch');
    return compareOutcomes(view, without, done, block);
  }, NO_OUTCOME);
}
