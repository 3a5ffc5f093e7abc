import type { Game } from '../../../engine/game/game.ts';
import { playerOf } from '../../../engine/playtest/inputs-by-tick.ts';
import { hashWorld, step, toTicks, type World } from '../../../engine/sim/index.ts';
import type { Playtest } from '../../../schemas/playtest.ts';
import type { AutoPlayer } from './rewind-timeline.ts';

/**
 * A bot keeps references into the world that it began with, and a rewind replaces that world. So the bot's own world is
 * stepped alongside, and it plays as it does on the command line. If the two differ, as after an edit, a new bot takes over.
 */
function botInput(first: Game, playtest: Playtest): AutoPlayer['input'] {
  let [game, bot] = [first, playerOf(first, playtest)];
  let own: World | undefined;
  let shown: World | undefined;
  return (now, world) => {
    own ??= shown = world;
    const diverged = world !== shown && hashWorld(own) !== hashWorld(world);
    if (now !== game || diverged || own.things[0].stats.life !== world.things[0].stats.life)
      [game, bot, own] = [now, playerOf(now, playtest), world];
    shown = world;
    const input = bot.input(own);
    if (own !== world) step(game, own, input);
    return input;
  };
}

export function autoPlayerOf(game: Game, playtest: Playtest): AutoPlayer {
  const until = toTicks(playtest.forMs);
  if (playtest.bot) return { input: botInput(game, playtest), until, scripted: false };
  const script = playerOf(game, playtest);
  return { input: (_game, world) => script.input(world), until, scripted: true };
}
