import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linkGame } from '../../engine/game/game.ts';
import { writeInputs } from '../../engine/playtest/inputs-to-recording.ts';
import { forkWorld, hashWorld, heroOf, makeInput, startWorld, step, toMs } from '../../engine/sim/index.ts';
import { playLegs, type Leg } from '../../engine/route-search/play-legs.ts';
import { findRoute } from '../../engine/route-search/find-route.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { contentOf, SETTINGS, type Written } from '../content/game-files.ts';

const CAST: Record<string, object> = {
  G: { is: 'goal' },
  k: { item: 'key' },
  D: { is: 'door' },
  b: { is: 'bat', idle: true },
  B: { is: 'bat' },
  s: { is: 'slime' },
  O: { is: 'ogre' },
  A: { is: 'archer' },
};

/** Letters in the picture are things, and H is where the hero starts. */
function level(picture: string[], hero: object = {}, things: object[] = [], more: Written = {}) {
  const cells = picture.flatMap((line, row) => Array.from(line, (letter, column) => ({ letter, at: [column, row] })));
  const placed = cells.filter(({ letter }) => letter in CAST).map(({ letter, at }) => ({ ...CAST[letter], at }));
  return linkGame(
    contentOf({
      'game.json': {
        ...SETTINGS,
        view: 'side',
        tileset: 'land',
        controls: { ...SETTINGS.controls, left: {}, right: {}, jump: {}, interact: {} },
      },
      'tilesets/land.json': { legend: { '=': { is: 'platform' }, '^': { damage: 1 }, '~': { kills: true } } },
      'heroes/onin.json': { stats: { life: 3, speed: 100, jump: 300, gravity: 900 }, immuneMs: 1000, ...hero },
      'weapons/sword.json': { slot: 'melee', attack: { damage: 1, delayMs: 300, strike: { reach: 24 } } },
      'relics/key.json': {},
      'projectiles/arrow.json': {},
      'enemies/bat.json': { flies: true, stompable: true, contact: {}, move: { by: 'wander' } },
      'enemies/slime.json': { stats: { speed: 30 }, stompable: true, contact: {}, move: { by: 'patrol' } },
      'enemies/ogre.json': { stats: { life: 4, speed: 30 }, contact: {}, move: { by: 'guard' } },
      'enemies/archer.json': { attacks: { shot: { delayMs: 900, shoot: { projectile: 'arrow' } } } },
      'props/goal.json': { rules: { win: { on: 'touch', then: [{ do: 'win' }] } } },
      'props/raft.json': { platform: true, stats: { speed: 40 }, body: { width: 32, height: 6 }, move: { by: 'path' } },
      'props/door.json': {
        solid: true,
        body: { width: 16, height: 16 },
        interact: { if: "has(other, 'key')" },
        rules: { open: { on: 'interact', then: [{ do: 'remove' }] } },
      },
      'rooms/hall.json': {
        terrain: picture.map((line) => line.replaceAll(/\p{L}/gu, '.')),
        start: cells.find(({ letter }) => letter === 'H')?.at,
        things: [...placed, ...things],
      },
      'playtests/bare.json': { expect: ["outcome == 'won'"] },
      ...more,
    }),
  );
}

/** Plays the legs, and then their recording as a playtest. */
function win(game: ReturnType<typeof level>, legs: Leg[] = [{ to: 'goal' }]) {
  const world = startWorld(game);
  const { inputs, failure } = playLegs(game, world, legs);
  expect(failure).toBeNull();
  const recording = { ...game.content.playtests.bare, inputs: writeInputs(game, inputs), forMs: toMs(inputs.length) };
  const result = runPlaytest(game, recording, 'route');
  expect(result.failures).toEqual([]);
  expect(result.hash).toBe(hashWorld(world));
  return result;
}

function gap(cells: number, above: string = '') {
  const sky = '.'.repeat(cells + 10);
  return [
    sky,
    sky,
    sky,
    above.padEnd(sky.length, '.'),
    `.H...${'.'.repeat(cells)}...G.`,
    `#####${'.'.repeat(cells)}#####`,
  ];
}

function search(game: ReturnType<typeof level>) {
  return findRoute(game, startWorld(game), { to: 'goal' }, { patience: 30_000 });
}

describe('the route finder', () => {
  test('crosses the widest gap that a jump can, and stops at the brink of one a cell wider', () => {
    win(level(gap(5)));
    const { found, nearest, frontier } = search(level(gap(6)));
    expect(found).toBe(false);
    expect(nearest[0]).toBeOneOf([4, 5]);
    expect(Math.max(...frontier.map(([column]) => column))).toBeLessThanOrEqual(5);
  });

  test('jumps again in the air when the hero can', () => {
    win(level(gap(8), { stats: { life: 3, speed: 100, jump: 300, gravity: 900, airJumps: 1 } }));
  });

  test('bounces off a foe to cross a gap that is too wide without it', () => {
    expect(search(level(gap(8), { stomp: {} })).found).toBe(false);
    win(level(gap(8, '........b'), { stomp: {} }));
  });

  test('waits for a moving platform and rides it', () => {
    win(level(gap(22), {}, [{ is: 'raft', at: [24, 5], path: [[7, 5]] }]));
  });

  test('goes away from the goal to climb to it', () => {
    win(
      level([
        '..............................',
        '............................G.',
        '...###########################',
        '..............................',
        '===...........................',
        '..............................',
        '===.........................H.',
        '##############################',
      ]),
    );
  });

  test('gets past spikes, walkers and fliers unhurt', () => {
    const sky = '.'.repeat(40);
    const game = level([
      sky,
      sky,
      '..............B..........B..............',
      sky,
      '.H...^^...s......^^...s.......s...^^..G.',
      '#'.repeat(40),
    ]);
    expect(win(game).things.hero.stats.life).toBe(3);
  });

  test('takes a hurt when there is no other way, unless told not to', () => {
    const game = level(['##########', '.H..^...G.', '##########']);
    expect(win(game).things.hero.stats.life).toBe(2);
    expect(findRoute(game, startWorld(game), { to: 'goal', unhurt: true }).found).toBe(false);
  });

  test('kills a guard, fetches a key and opens a door, leg by leg', () => {
    const game = level(
      ['..............######', '..............######', '.k..O......H..D...G.', '####################'],
      { items: ['sword'] },
    );
    expect(search(game).found).toBe(false);
    const { events } = win(game, [{ kill: 'ogre' }, { to: 'key' }, { use: 'door' }, { to: 'goal' }]);
    expect(events.filter(({ type }) => type === 'death')).toHaveLength(1);
  });

  test('mixes searched legs with scripted ones', () => {
    win(level(gap(3)), [
      { to: [9, 4] },
      { play: (_world, tick) => (tick < 5 ? makeInput(['left']) : null) },
      {
        *script() {
          for (;;) yield makeInput(['right']);
        },
      },
    ]);
  });

  test('says which leg failed, and why', () => {
    const game = level(gap(9));
    const failureOf = (...legs: Leg[]) => playLegs(game, startWorld(game), legs).failure;
    expect(failureOf({ to: [3, 4] }, { to: 'gaol' })).toBe('leg 2 (to "gaol"): There is no "gaol" in the room "hall".');
    expect(failureOf({ play: () => makeInput(['right']) })).toMatch(/^leg 1 \(scripted\): The hero dies at \[/);
    expect(failureOf({ to: 'goal' })).toMatch(/No way found[^]*4 o+@/);
  });
});

test('a forked world plays on as the original does, and leaves it alone', () => {
  const game = level(['.....B......', '............', '.k.H..O..s.A', '############'], { items: ['sword'], stomp: {} });
  const holds = fc.array(fc.subarray(['left', 'right', 'jump', 'melee']), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(holds, holds, (first, second) => {
      const play = (world: ReturnType<typeof startWorld>, held: string[][]) => {
        for (const controls of held) for (let tick = 0; tick < 13; tick++) step(game, world, makeInput(controls));
        return hashWorld(world);
      };
      const world = startWorld(game);
      const before = play(world, first);
      const fork = forkWorld(world);
      const after = play(fork, second);
      expect(heroOf(fork)).not.toBe(heroOf(world));
      expect(hashWorld(world)).toBe(before);
      expect(play(world, second)).toBe(after);
    }),
    { seed: 1, numRuns: 40 },
  );
});
