/** Makes a recording from directions, for the routes that the search can't find alone. */
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { startWorld } from '../sim/index.ts';
import { recordingOf } from '../playtest/inputs-to-recording.ts';
import type { Renewal } from '../playtest/rerecord.ts';
import { runPlaytest } from '../playtest/run-playtest.ts';
import { playLegs, type Leg } from './play-legs.ts';

export function recordLegs(game: Game, playtest: Playtest, legs: readonly Leg[]): Renewal {
  const { inputs, failure } = playLegs(game, startWorld(game, playtest), legs);
  if (failure !== null) return { changes: null, why: failure };
  const changes = recordingOf(game, inputs);
  const { failures } = runPlaytest(game, { ...playtest, ...changes }, '');
  if (failures.length > 0) return { changes: null, why: `its legs don't do what it expects: ${failures.join('; ')}` };
  return { changes, how: `its legs take ${(changes.forMs / 1000).toFixed(1)} s` };
}
