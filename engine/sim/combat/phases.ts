import type { Attack } from '../../../schemas/attack.ts';
import type { Mover } from '../../../schemas/mover.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { cueThing } from '../events.ts';
import { runActions } from '../rules/actions.ts';
import { ownScope } from '../rules/scope.ts';
import { actorOf, isLiving } from '../things.ts';
import { toTicks } from '../time.ts';
import type { Thing, World } from '../world.ts';

/** The mover of the latest phase that has one. */
export function moverOf(actor: ActorDef, thing: Thing): Mover {
  if (thing.phase === 0) return actor.move;
  return (
    Object.values(actor.phases)
      .slice(0, thing.phase)
      .findLast((phase) => phase.move)?.move ?? actor.move
  );
}

/** The attacks of the latest phase that has any. */
export function attacksOf(actor: ActorDef, thing: Thing): Record<string, Attack> {
  if (thing.phase === 0) return actor.attacks;
  return (
    Object.values(actor.phases)
      .slice(0, thing.phase)
      .findLast((phase) => Object.keys(phase.attacks).length > 0)?.attacks ?? actor.attacks
  );
}

export function advancePhases(game: Game, world: World): void {
  for (const thing of world.things) {
    const phase =
      thing.mortal && isLiving(thing) ? Object.values(actorOf(game, thing).phases).at(thing.phase) : undefined;
    if (!phase || (phase.belowLife !== undefined && thing.stats.life > phase.belowLife * thing.stats.maxLife)) continue;
    const scope = ownScope(game, world, thing);
    if (!scope.holds(phase.if)) continue;
    thing.phase += 1;
    thing.swings = [];
    thing.acting = null;
    thing.immuneUntil = thing.wakesAt = world.tick + toTicks(phase.immuneMs);
    cueThing(game, world, thing, 'phase');
    runActions(scope, phase.then);
  }
}
