/** Renewing a recording for changed content. Its set-up and what it expects stay as they are. */
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { ContentFault } from '../sim/fault.ts';
import type { Input } from '../sim/input.ts';
import { startWorld } from '../sim/start.ts';
import { step } from '../sim/step.ts';
import { actorOf } from '../sim/things.ts';
import { toMs } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import type { Skill } from './bots/bot.ts';
import { loreOf } from './bots/lore.ts';
import { playWithBot } from './bots/play.ts';
import { contentHash } from './content-hash.ts';
import { recordingOf } from './record.ts';
import type { Goal } from './route/goal.ts';
import { findRoute } from './route/search.ts';
import { runPlaytest } from './run.ts';

/** The fields to change. One that is `undefined` is to be deleted. */
export type Changes = Partial<Pick<Playtest, 'madeOn' | 'seed' | 'bot' | 'inputs' | 'forMs'>>;

export type Renewal = { changes: Changes; how: string } | { changes: null; why: string };

/** The seeds that are tried for a playtest that names a bot, and the exits that a search may take one after another. */
const SEEDS = 30;
const LEGS = 32;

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

/** The room's exits; or, while it has none, the foes whose death may bring one. */
function goalsOf(game: Game, { things }: World): Goal[] {
  const exits = things.flatMap((thing): Goal[] => {
    const { exit } = loreOf(game, thing);
    return exit === null ? [] : [exit === 'touch' ? { to: thing.name } : { use: thing.name }];
  });
  if (exits.length > 0) return exits;
  return things
    .filter((thing) => actorOf(game, thing).mustDie)
    .slice(0, 1)
    .map(({ name }) => ({ kill: name }));
}

function nextLeg(game: Game, world: World, unhurt: boolean): Input[] | undefined {
  for (const goal of goalsOf(game, world)) {
    const { found, inputs } = findRoute(game, world, { ...goal, unhurt });
    if (found && inputs.length > 0) return inputs;
  }
  return undefined;
}

function bySearch(game: Game, playtest: Playtest): Renewal {
  let why = 'the search finds no way to an exit';
  for (const unhurt of [false, true]) {
    const world = startWorld(game, playtest);
    const played: Input[] = [];
    for (let leg = 0; leg < LEGS && world.outcome === 'running'; leg++) {
      const inputs = nextLeg(game, world, unhurt);
      if (!inputs) break;
      for (const input of inputs) {
        step(game, world, input);
        played.push(input);
      }
      const changes = recordingOf(game, played);
      if (passes(game, playtest, changes)) return { changes, how: 'the search finds a way' };
      why = 'no way that the search finds does what it expects';
    }
    if (played.length === 0) break;
  }
  return { changes: null, why };
}

/** A recording that still passes keeps its inputs. Any other is played anew, and must then pass. */
export function rerecord(game: Game, playtest: Playtest): Renewal {
  const madeOn = contentHash(game.content);
  if (passes(game, playtest, {})) return { changes: { madeOn }, how: 'it still passes' };
  try {
    const renewal = game.side ? bySearch(game, playtest) : byBot(game, playtest);
    return renewal.changes ? { ...renewal, changes: { ...renewal.changes, madeOn } } : renewal;
  } catch (error) {
    if (!(error instanceof ContentFault)) throw error;
    return { changes: null, why: error.message };
  }
}
