/** How much of a weapon's or an ability's damage gets through to one enemy, as it is now. */
import { LYING_ITEM } from '../../game/game.ts';
import { direction, heroOf, makeInput, NO_INPUT, step, thingById, type Thing } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { forkForTrial, placeTouching, putAt, takeUp, unlessBroken } from './fork-for-trial.ts';
import { inputOfTool, type Tool } from './try-opening.ts';

const ATTACKS_FOR = 150;

/** With `plain`, the enemy is swapped for a target of its size that has no defence of any sort. */
function damageDealt(view: Perception, tool: Tool, enemy: Thing, plain: boolean): number {
  const { game } = view;
  const world = forkForTrial(view, [enemy]);
  const [hero, copy] = [heroOf(world), thingById(world, enemy.id) as Thing];
  if (plain) {
    Object.assign(copy, { is: LYING_ITEM, phase: 0, state: null, carried: [] });
    copy.stats.defense = 0;
  }
  putAt(copy, enemy);
  const from = placeTouching(game, world, { ...copy, solid: true });
  const along = direction(from, enemy, { x: 1, y: 0 });
  takeUp(game, world, tool.name, along);
  Object.assign(copy, { idle: true, activeAttacks: [], immuneUntil: 0 });
  let dealt = 0;
  for (let tick = 0; tick < ATTACKS_FOR && copy.alive && world.outcome === 'running'; tick++) {
    putAt(hero, from);
    putAt(copy, enemy);
    // It has its back to him, and stays in its state unless a hit changes that.
    Object.assign(copy, { faceX: along.x, faceY: along.y, stateSince: world.tick });
    copy.stats.life = copy.stats.maxLife;
    const later = tool.control === undefined || tick % 2 === 1 ? NO_INPUT : makeInput([tool.control], enemy);
    step(game, world, tick === 0 ? inputOfTool(tool, along, enemy) : later);
    for (const event of world.events) if (event.type === 'damage' && event.to === copy) dealt += event.amount;
  }
  return dealt;
}

/** 0 if the enemy is immune to it, 1 for the usual damage, and more if it is weak to it. */
export function tryOnEnemy(view: Perception, tool: Tool, enemy: Thing): number {
  return unlessBroken(() => {
    const usual = damageDealt(view, tool, enemy, true);
    return usual > 0 ? damageDealt(view, tool, enemy, false) / usual : 1;
  }, 1);
}
