/** Renewing a recording for changed content. Its set-up and what it expects stay as they are. */
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { ContentFault } from '../sim/fault.ts';
import { startWorld } from '../sim/start.ts';
import { toMs } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import type { Skill } from './bots/bot.ts';
import { playWithBot } from './bots/play.ts';
import { contentHash } from './content-hash.ts';
import { recordingOf } from './record.ts';
import { playLegs, type Leg } from './route/legs.ts';
import { waysOf } from './route/ways.ts';
import { runPlaytest } from './run.ts';

/** The fields to change. One that is `undefined` is to be deleted. */
export type Changes = Partial<Pick<Playtest, 'madeOn' | 'seed' | 'bot' | 'inputs' | 'forMs'>>;

export type Renewal = { changes: Changes; how: string } | { changes: null; why: string };

/** The seeds that are tried for a playtest that names a bot. */
const SEEDS = 30;

function passes(game: Game, playtest: Playtest, changes: Changes): boolean {
  return runPlaytest(game, { ...playtest, ...changes, inputs: changes.inputs ?? playtest.inputs }, '').passed;
}

/** Lets a bot play, and returns the soonest of a few natural ends at which the playtest passes. */
function withBot(game: Game, playtest: Playtest, bot: Skill, seed: number): Changes | undefined {
  const ends = new Map<string, number>();
  const onTick = ({ tick, events }: World): void => {
    if (toMs(tick) < playtest.forMs) return;
    if (!ends.has('same')) ends.set('same', playtest.forMs);
    for (const { type } of events)
      if ((type === 'roomClear' || type === 'floorEnter') && !ends.has(type)) ends.set(type, toMs(tick));
  };
  const { outcome, world } = playWithBot(game, { ...playtest, seed }, { skill: bot, onTick });
  if (outcome === 'won') ends.set('won', Math.max(playtest.forMs, toMs(world.tick)));
  return [...new Set(ends.values())]
    .map((forMs) => ({ bot, forMs, ...(seed !== playtest.seed && { seed }) }))
    .find((changes) => passes(game, playtest, changes));
}

function byBot(game: Game, playtest: Playtest): Renewal {
  // The seed of a bot's playtest is its recording, but the seed of a person's is part of the set-up.
  const { bot, seed } = playtest;
  const tries: [Skill, number][] = bot
    ? Array.from({ length: SEEDS }, (_, at) => [bot, seed + at])
    : (['expert', 'average', 'novice'] as const).map((skill) => [skill, seed]);
  for (const [skill, tried] of tries) {
    const changes = withBot(game, playtest, skill, tried);
    if (changes)
      return { changes: { ...changes, inputs: undefined }, how: `the ${skill} bot passes it on seed ${tried}` };
  }
  const why = bot ? `the ${bot} bot passes it on none of seeds ${seed} to ${seed + SEEDS - 1}` : 'no bot passes it';
  return { changes: null, why };
}

function bySearch(game: Game, playtest: Playtest): Renewal {
  let why = 'the search finds no way to an exit';
  for (const inputs of waysOf(game, playtest)) {
    const changes = recordingOf(game, inputs);
    if (passes(game, playtest, changes)) return { changes, how: 'the search finds a way' };
    why = 'no way that the search finds does what it expects';
  }
  return { changes: null, why };
}

function byLegs(game: Game, playtest: Playtest, legs: readonly Leg[]): Renewal {
  const { inputs, failure } = playLegs(game, startWorld(game, playtest), legs);
  if (failure !== null) return { changes: null, why: failure };
  const changes = recordingOf(game, inputs);
  const { failures } = runPlaytest(game, { ...playtest, ...changes }, '');
  if (failures.length > 0) return { changes: null, why: `its legs don't do what it expects: ${failures.join('; ')}` };
  return { changes, how: `its legs take ${(changes.forMs / 1000).toFixed(1)} s` };
}

/** A recording that still passes keeps its inputs, unless `legs` are given. One that is played anew must then pass. */
export function rerecord(game: Game, playtest: Playtest, legs?: readonly Leg[]): Renewal {
  const madeOn = contentHash(game.content);
  if (!legs && passes(game, playtest, {})) return { changes: { madeOn }, how: 'it still passes' };
  try {
    const renewal = legs ? byLegs(game, playtest, legs) : (game.side ? bySearch : byBot)(game, playtest);
    return renewal.changes ? { ...renewal, changes: { ...renewal.changes, madeOn } } : renewal;
  } catch (error) {
    if (!(error instanceof ContentFault)) throw error;
    return { changes: null, why: error.message };
  }
}
