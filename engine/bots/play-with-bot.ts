import type { Game } from '../game/game.ts';
import { startWorld, step, toTicks, type Input, type Setup, type World } from '../sim/index.ts';
import { makeBot, type Skill } from './bot.ts';
import { gotOn } from './progress.ts';
import { UsageLog, type Usage } from './usage-log.ts';

export interface BotOptions {
  skill: Skill;
  /** The run ends as `stuck` at this game time, even if he is making progress. An hour unless given. */
  limitMs?: number;
  /** Ends the run as `reached`. It is asked before the first tick too. */
  until?: (world: World) => boolean;
  /** Called after each tick, with the input that was played. */
  onTick?: (world: World, input: Input) => void;
}

export interface BotRun {
  outcome: 'won' | 'lost' | 'stuck' | 'reached';
  world: World;
  usage: Usage;
}

const USUAL_LIMIT_MS = 3_600_000;
const STUCK_AFTER_MS = 120_000;

/**
 * Lets a bot play. A playtest with the same set-up, `bot: skill` and a long enough `forMs` plays the same run. Throws
 * a `ContentError` for content that stops play.
 */
export function playWithBot(game: Game, setup: Setup, options: BotOptions): BotRun {
  const { skill, limitMs = USUAL_LIMIT_MS, until, onTick } = options;
  const world = startWorld(game, setup);
  const log = new UsageLog();
  const bot = makeBot(game, skill, world.seed, log);
  const ending = (outcome: BotRun['outcome']): BotRun => ({ outcome, world, usage: log.usage });
  const [limit, patience] = [toTicks(limitMs), toTicks(STUCK_AFTER_MS)];
  let gotOnAt = 0;
  let room = world.rooms[world.room];
  const passed = new Set<string>();
  while (world.outcome === 'running') {
    if (until?.(world)) return ending('reached');
    if (world.tick >= limit || world.tick >= gotOnAt + patience) return ending('stuck');
    const input = bot.input(world);
    step(game, world, input);
    onTick?.(world, input);
    if (gotOn(game, world)) {
      gotOnAt = world.tick;
      passed.clear();
    }
    // A long way back is progress too, until he comes to a room for the second time.
    if (world.rooms[world.room] === room) continue;
    room = world.rooms[world.room];
    const place = `${world.floor} ${world.room}`;
    if (!passed.has(place)) gotOnAt = world.tick;
    passed.add(place);
  }
  return ending(world.outcome);
}
