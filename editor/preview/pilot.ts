import type { Game } from '../../engine/game/game.ts';
import { playerOf } from '../../engine/playtest/script.ts';
import { hashWorld } from '../../engine/sim/codec.ts';
import { step } from '../../engine/sim/step.ts';
import { toTicks } from '../../engine/sim/time.ts';
import type { World } from '../../engine/sim/world.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import type { Pilot } from './tape.ts';

/**
 * A bot must always be asked about one world, and a rewind makes another. So he is left the old one, which goes on in
 * step: then he plays just as he does on the command line. Where the two differ, as after an edit, a new bot takes over.
 */
function botPilot(first: Game, playtest: Playtest): Pilot['input'] {
  let [game, bot] = [first, playerOf(first, playtest)];
  let own: World | undefined;
  let shown: World | undefined;
  return (now, world) => {
    own ??= shown = world;
    const untrue = world !== shown && hashWorld(own) !== hashWorld(world);
    if (now !== game || untrue || own.things[0].stats.life !== world.things[0].stats.life)
      [game, bot, own] = [now, playerOf(now, playtest), world];
    shown = world;
    const input = bot.input(own);
    if (own !== world) step(game, own, input);
    return input;
  };
}

/** Null where nothing can play it. */
export function pilotOf(game: Game, playtest: Playtest): Pilot | null {
  if (playtest.bot && game.side) return null;
  const until = toTicks(playtest.forMs);
  if (playtest.bot) return { input: botPilot(game, playtest), until, scripted: false };
  const script = playerOf(game, playtest);
  return { input: (_game, world) => script.input(world), until, scripted: true };
}
