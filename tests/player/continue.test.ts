import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import { Run } from '../../engine/player/current-run.ts';
import { playerOf } from '../../engine/playtest/inputs-by-tick.ts';
import {
  freshStream,
  hashWorld,
  makeInput,
  toTicks,
  type Input,
  type Setup,
  type World,
} from '../../engine/sim/index.ts';
import { CHECKOUT, snapshot } from '../support/game-folder.ts';
import { gameOf, room, topDown } from './small-games.ts';
import { browser } from './tabs.ts';

const CONTENT = join(CHECKOUT, 'content');
const GAMES = readdirSync(CONTENT, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(^|[\\/])game\.json$/.test(path))
  .map(dirname);
const MOST_TICKS = 2400;
const TICKS_PER_STOP = 300;

function load(folder: string) {
  const files = Object.entries(snapshot(join(CONTENT, folder)));
  return linkGame(loadGame(new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1')]))).content!);
}

/** Plays two runs on the same inputs, and closes and continues one of them at random ticks. */
function expectSamePlay(game: Game, setup: Setup, ticks: number, inputFor: (world: World) => Input) {
  const random = freshStream(ticks, 'interruptions');
  const stops = new Set(Array.from({ length: 1 + ticks / TICKS_PER_STOP }, () => Math.floor(random() * ticks)));
  const { openTab } = browser(game);
  const unbroken = Run.begin(game, { setup, trial: false });
  let tab = openTab().begin(setup);
  const expectSame = () =>
    expect(hashWorld(tab.run.world), `at tick ${unbroken.world.tick}`).toBe(hashWorld(unbroken.world));
  for (let tick = 0; tick < ticks && unbroken.world.outcome === 'running'; tick++) {
    if (stops.has(tick)) {
      tab.save();
      tab = openTab().continue();
      expectSame();
    }
    const input = inputFor(unbroken.world);
    unbroken.advance(game, input);
    tab.tick(input);
  }
  expectSame();
}

test.each(GAMES)(
  'continuing %s at random ticks gives the same run as never stopping',
  { timeout: 120_000 },
  (folder) => {
    const game = load(folder);
    const [longest] = Object.values(game.content.playtests)
      .filter((playtest) => typeof playtest.room !== 'object')
      .sort((a, b) => b.forMs - a.forMs);
    if (longest) {
      const player = playerOf(game, longest);
      expectSamePlay(game, longest, Math.min(MOST_TICKS, toTicks(longest.forMs)), (world) => player.input(world));
    }
    const random = freshStream(1, 'presses');
    const held = new Set<string>();
    for (const floor of game.floors.keys())
      expectSamePlay(game, { seed: 5, floor }, 150, ({ things: [hero] }) => {
        for (const control of game.controls.keys()) if (random() < 0.05 && !held.delete(control)) held.add(control);
        return makeInput(held, { x: hero.x + random() * 200 - 100, y: hero.y + random() * 200 - 100 });
      });
  },
);

test('a gate that a pose opened stays open after Continue, even in a new version of the game', () => {
  const gate = {
    solid: true,
    body: { height: 80 },
    rules: { open: { on: 'touch', then: [{ do: 'pose', solid: false }] } },
  };
  const files = { 'props/gate.json': gate, 'rooms/hall.json': room([{ is: 'gate', at: [5, 3] }]) };
  const isOpen = ({ world }: Run) => !world.things[1].solid;
  for (const title of ['Cellar', 'Cellar II']) {
    const { openTab } = browser(gameOf(topDown({}, files)));
    openTab().begin().holdUntil(['right'], isOpen).save();
    expect(isOpen(openTab(gameOf(topDown({ title }, files))).continue().run)).toBe(true);
  }
});
