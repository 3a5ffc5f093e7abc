import type { Attack } from '../../../schemas/attack.ts';
import type { Mover } from '../../../schemas/mover.ts';
import type { Game } from '../../game/game.ts';
import { cueThing } from '../events.ts';
import { runActions } from '../rules/actions.ts';
import { ownScope } from '../rules/scope.ts';
import { isLiving } from '../things.ts';
import { toTicks } from '../ticks.ts';
import { traitsOf } from '../speed/definition-cache.ts';
import type { Thing, World } from '../world.ts';

/** The mover of the latest phase that has one. */
export function moverOf(game: Game, thing: Thing): Mover {
  const { actor, phases } = traitsOf(game, thing);
  for (let at = thing.phase - 1; at >= 0; at--) {
    const move = phases.at(at)?.move;
    if (move) return move;
  }
  return actor.move;
}

/** The attacks of the latest phase that has any. */
export function attacksOf(game: Game, thing: Thing): Record<string, Attack> {
  const { actor, phases } = traitsOf(game, thing);
  for (let at = Math.min(thing.phase, phases.length) - 1; at >= 0; at--)
    if (Object.keys(phases[at].attacks).length > 0) return phases[at].attacks;
  return actor.attacks;
}

export function advancePhases(game: Game, world: World): void {
  for (const thing of world.things) {
    const phase = thing.mortal && isLiving(thing) ? traitsOf(game, thing).phases.at(thing.phase) : undefined;
    if (!phase || (phase.belowLife !== undefined && thing.stats.life > phase.belowLife * thing.stats.maxLife)) continue;
    const scope = ownScope(game, world, thing);
    if (!scope.holds(phase.if)) continue;
    thing.phase += 1;
    thing.activeAttacks = [];
    thing.acting = null;
    thing.immuneUntil = thing.wakesAt = world.tick + toTicks(phase.immuneMs);
    cueThing(game, world, thing, 'phase');
    runActions(scope, phase.then);
  }
}
