/** Random items of the library on random weapons, against its enemies and props. PARTS_SEEDS=2000 searches further. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import * as sim from '../../engine/sim/index.ts';
import type { Content } from '../../schemas/content.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const SEEDS = Number(process.env.PARTS_SEEDS ?? 5);
const TICKS = 480;
const MOST = { things: 150, shots: 3000 };
const CONTROLS = [
  'left',
  'right',
  'up',
  'down',
  'jump',
  'melee',
  'ranged',
  'dash',
  'guard',
  'special',
  'interact',
  'nextWeapon',
];
const TERRAIN = [
  '####################',
  '#..................#',
  '#..................#',
  '#.....##....#......#',
  '#...........#......#',
  '#..#.............###',
  '#..#....###........#',
  '#..................#',
  '#.................##',
  '####################',
];

function contentOf(...folders: string[]) {
  const files = folders.flatMap((folder) => [...readGameFiles(join(CHECKOUT, folder)).files]);
  return loadGame(new Map(files.filter(([path]) => !path.startsWith('playtests/')))).content!;
}

/** The library of a view, with Spell Keeper's weapons and what they use. Ids that both have are told apart. */
function gameOf(view: string, { weapons, projectiles, statuses, props }: Content) {
  const library = contentOf('library/shared', `library/${view}`);
  const taken = [library.weapons, library.relics, library.projectiles, library.statuses].flatMap(Object.keys);
  const written = JSON.stringify({ weapons, projectiles, statuses, props });
  const keeper = JSON.parse(taken.reduce((text, id) => text.replaceAll(`"${id}"`, `"${id}OfKeeper"`), written));
  const joined = Object.keys(keeper).map((kind) => [kind, { ...keeper[kind], ...library[kind as 'props'] }]);
  return { library, game: linkGame({ ...library, ...Object.fromEntries(joined) }) };
}

function hasNaN(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return Number.isNaN(value);
  return (value instanceof Map ? [...value.values()] : Object.values(value)).some(hasNaN);
}

function problemsIn(game: Game, world: sim.World) {
  const isInWall = (thing: sim.Thing) => {
    const mask = sim.maskOf(sim.actorOf(game, thing)) & sim.SOLID;
    return thing.alive && thing.mortal && !sim.fits(sim.terrainOf(game, world), thing.x, thing.y, thing, mask);
  };
  return [
    ...(hasNaN({ ...world, events: [] }) ? ['a number is NaN'] : []),
    ...(world.things.length > MOST.things ? [`${world.things.length} things`] : []),
    ...(world.shots.count > MOST.shots ? [`${world.shots.count} shots`] : []),
    ...world.things.filter(isInWall).map(({ name }) => `${name} is in a wall`),
  ];
}

function fight(game: Game, library: Content, seed: number) {
  const random = sim.freshStream(seed, 'parts');
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const some = (count: number, of: object) =>
    Array.from({ length: count }, () => Object.keys(of)[upTo(Object.keys(of).length) - 1]);
  const stacked = (id: string) => Array<string>(upTo(Math.min(3, library.relics[id].stacks))).fill(id);
  const items = [...some(3, game.content.weapons), ...some(upTo(14), library.relics).flatMap(stacked)];
  const placed = [...some(upTo(6), library.enemies), ...some(upTo(3) - 1, library.props)];
  const things = placed.map((is, at) =>
    sim.placement({ is, at: [6 + 3 * (at % 4), at < 4 ? 1.5 : 7.5], stats: is in library.enemies ? { life: 60 } : {} }),
  );
  const room = { ...Object.values(library.rooms)[0], terrain: TERRAIN, things };
  const world = sim.startWorld(game, { seed, room, hero: { at: [2, 8], items, stats: { life: 40, mana: 500 } } });

  const held = new Set(['melee', 'ranged']);
  const savesAt = upTo(TICKS - 60);
  const problems = new Set<string>();
  let [aim, restored]: [sim.Point, sim.World?] = [{ x: 160, y: 80 }];
  for (let tick = 0; tick < TICKS; tick++) {
    for (const control of CONTROLS) if (random() < 0.04 && !held.delete(control)) held.add(control);
    // Aiming at a thing's very middle, the hero's own too, is where a direction could be lost.
    if (random() < 0.1)
      aim = random() < 0.5 ? world.things[upTo(world.things.length) - 1] : { x: upTo(320), y: upTo(160) };
    if (tick === savesAt) restored = sim.decodeWorld(sim.encodeWorld(world));
    const input = sim.makeInput(held, aim);
    for (const each of restored ? [world, restored] : [world]) sim.step(game, each, input);
    if (tick % 10 === 9) for (const problem of problemsIn(game, world)) problems.add(problem);
  }
  if (sim.hashWorld(restored!) !== sim.hashWorld(world)) problems.add(`the save of tick ${savesAt} has another future`);
  return problems.size === 0 ? [] : [`seed ${seed}: ${[...problems].join(', ')}, with ${[...items, ...placed].join()}`];
}

describe('random parts on random weapons', () => {
  const keeper = contentOf('content/spell-keeper');

  test.each(['top-down', 'side'])(
    'give no crash, NaN, runaway or body in a wall in a %s game, and save whole',
    (view) => {
      const { game, library } = gameOf(view, keeper);
      expect(Array.from({ length: SEEDS }, (_, seed) => fight(game, library, seed)).flat()).toEqual([]);
    },
    30_000 + SEEDS * 1000,
  );
});
