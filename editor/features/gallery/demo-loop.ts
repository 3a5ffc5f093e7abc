import type { Game } from '../../../engine/game/game.ts';
import type { Player } from '../../../engine/player/mount-player.ts';
import { NO_INPUT, toTicks, type Setup } from '../../../engine/sim/index.ts';
import type { Playtest } from '../../../schemas/playtest.ts';
import { autoPlayerOf } from '../preview/playtest-input.ts';
import { playtestScenario, scenarioOf } from '../preview/choose-scenario.ts';
import type { Card } from './list-and-search-cards.ts';
import type { Source } from './fetch-library-or-game.ts';

/** How many cells show: all of a part's playtest room, or enough of the preview's arena. */
const SHOWN = { playtest: [15, 9], arena: [20, 12] };
/** How long a demo without a playtest runs. */
const USUAL_MS = 6000;
/** How long the end shows before the demo starts again. It is too short for a death screen to appear. */
const REST_MS = 450;

export interface DemoRun {
  setup: Setup;
  playtest?: Playtest;
}

/** A part plays its playtest. Another game's definition plays as it would in that game's preview. */
export function demoOf({ origin, game }: Source, { kind, id }: Card): DemoRun | null {
  if (kind === 'sprites') return null;
  const isPart = origin.route === 'library' && kind !== 'sounds' && kind !== 'music';
  const scenario = isPart ? playtestScenario(id, game.content.playtests[id]) : scenarioOf(game, { kind, id });
  return scenario?.setup ? { setup: scenario.setup, playtest: scenario.playtest } : null;
}

/** Plays a demo again and again, while `isPlaying`. Returns what stops it from starting again. */
export function loopDemo(
  player: Player,
  game: Game,
  { setup, playtest }: DemoRun,
  isPlaying: () => boolean,
): () => void {
  const { tileSize } = game.settings;
  const [columns, rows] = playtest ? SHOWN.playtest : SHOWN.arena;
  let timer: number | undefined;

  function start(): void {
    const auto = playtest && autoPlayerOf(game, playtest);
    const until = auto?.until ?? toTicks(USUAL_MS);
    timer = undefined;
    player.playDemo({
      content: game.content,
      setup,
      viewSize: [columns * tileSize, rows * tileSize],
      hooks: {
        speed: 1,
        get unattended() {
          return isPlaying();
        },
        input: (now, world) => (auto && world.tick < until ? auto.input(now, world) : NO_INPUT),
        began() {},
        forget() {},
        drawn() {},
      },
      onTick({ tick, outcome }) {
        if (tick >= until || outcome !== 'running') timer ??= window.setTimeout(start, REST_MS);
      },
    });
  }

  start();
  return () => clearTimeout(timer);
}
