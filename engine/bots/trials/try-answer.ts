/** What comes of an answer in a panel, with the signals that it sends, which arrive once play goes on. */
import { forkWorld, heroOf, isPickUp, NO_INPUT, step, type World } from '../../sim/index.ts';
import { isOnScreen, type Perception } from '../perception.ts';
import { isEnemy } from '../thing-traits.ts';
import { compareOutcomes, type Outcome } from './compare-outcomes.ts';

/** In ticks: he waits at most so long for a signal, and then so long for what it sets off. */
const [LONGEST, AFTER_IT] = [900, 4];

/** The panel is closed, and the enemies and whatever is off the screen are left out. */
function atRest(view: Perception, world: World): World {
  const things = world.things.filter(
    (thing, at) =>
      at === 0 || (isOnScreen(view, thing.x, thing.y) && !isEnemy(view, thing) && !isPickUp(view.game, thing)),
  );
  const fork = forkWorld({ ...world, things, shots: { ...world.shots, count: 0 }, panels: [], scenes: [] });
  // The enemies that were left out must not count as beaten.
  fork.rooms[fork.room].cleared = true;
  heroOf(fork).activeAttacks = [];
  return fork;
}

/** `answered` is `start` after the answer, with no tick played. */
export function outcomeOfAnswer(view: Perception, start: World, answered: World): Outcome {
  if (answered.signals.length <= start.signals.length) return compareOutcomes(view, start, answered);
  const [without, done] = [atRest(view, start), atRest(view, answered)];
  for (let tick = 0, last = AFTER_IT; tick < last && done.outcome === 'running'; tick++) {
    if (tick < LONGEST && done.signals.length > without.signals.length) last = tick + AFTER_IT;
    for (const world of [without, done]) step(view.game, world, NO_INPUT);
    if (done.floorSince !== without.floorSince || done.room !== without.room) break;
  }
  return compareOutcomes(view, without, done);
}
