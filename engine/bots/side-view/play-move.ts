/** One tick of a move, with what he does without planning it: he attacks what is in reach, and uses what he came for. */
import type { Game } from '../../game/game.ts';
import {
  aimsAtPointer,
  distanceToEdge,
  heroOf,
  isLiving,
  makeInput,
  thingById,
  TICKS_PER_SECOND,
  type Input,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { DOWN, inputOf, INTERACT, LEFT, RIGHT, UP } from './control-bits.ts';
import { isTouching } from './steer-move.ts';

export interface Habits {
  weapons: readonly { bits: number; reach: number; shoots: boolean }[];
  aimsUpAndDown: boolean;
  /** Whether he sets out to kill without a weapon, as by a stomp. */
  stomps: boolean;
  /** The ids of the things that he attacks. */
  foes: readonly number[];
  /** The thing that he has come for, and how he gets it. */
  wanted?: { id: number; how: 'take' | 'touch' | 'use'; presses: boolean };
}

/** How much of its reach a strike has to the side of where it is aimed. */
const SIDEWAYS = 0.4;

/** The controls, other than the weapon's own, that aim it at a foe; or undefined if it would miss. */
function aimAt(
  game: Game,
  habits: Habits,
  hero: Thing,
  foe: Thing,
  reach: number,
  shoots: boolean,
  way: number,
): number | undefined {
  if (distanceToEdge(hero, foe) > reach) return undefined;
  if (aimsAtPointer(game)) return 0;
  const [dx, dy] = [foe.x - hero.x, foe.y - hero.y];
  const spread = shoots ? 2 : reach * SIDEWAYS;
  if (dx * way >= 0 && Math.abs(dy) <= foe.height / 2 + spread) return 0;
  if (!habits.aimsUpAndDown || Math.abs(dx) > foe.width / 2 + 2 * spread || Math.abs(dy) < hero.height / 2)
    return undefined;
  return dy < 0 ? UP : hero.grounded ? undefined : DOWN;
}

/** `slip` is the ticks by which he is late. One who is early attacks before the foe is in reach. */
export function inputWithHabits(game: Game, world: World, habits: Habits, steered: number, slip: number): Input {
  const hero = heroOf(world);
  const way = steered & RIGHT ? 1 : steered & LEFT ? -1 : hero.faceX;
  let bits = steered;
  let target: Thing | undefined;
  for (const id of habits.foes) {
    const foe = thingById(world, id);
    if (!foe || !isLiving(foe)) continue;
    const closing = Math.min(Math.abs(foe.vx - hero.vx), hero.stats.speed) / TICKS_PER_SECOND;
    for (const { bits: fire, reach, shoots } of habits.weapons) {
      const aim = aimAt(game, habits, hero, foe, reach - slip * closing, shoots, way);
      if (aim === undefined || (target && target !== foe)) continue;
      bits |= fire | (hero.motion.climbing ? 0 : aim);
      target = foe;
    }
  }
  const { wanted } = habits;
  if (wanted?.presses && world.usable === wanted.id && !world.held.includes('interact')) bits |= INTERACT;
  const input = inputOf(game, bits);
  if (!aimsAtPointer(game)) return input;
  return makeInput(input.held, target ?? { x: hero.x + way * game.settings.tileSize * 2, y: hero.y });
}

/** Whether he got what he came for in the tick just played. `usable` is what `interact` would have used before it. */
export function hasGot(world: World, { wanted }: Habits, usable: number): boolean {
  if (!wanted) return false;
  if (wanted.how === 'take')
    return world.events.some((event) => event.type === 'collect' && event.thing.id === wanted.id);
  if (wanted.how === 'use') return usable === wanted.id && world.held.includes('interact');
  const thing = thingById(world, wanted.id);
  return thing !== undefined && isTouching(heroOf(world), thing);
}
