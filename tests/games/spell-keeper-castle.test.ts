import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  actorOf,
  arenaRoom,
  kill,
  NO_INPUT,
  placement,
  planFloor,
  rollLoot,
  startWorld,
  step,
  type RoomPlan,
} from '../../engine/sim/index.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { game, march } from './spell-keeper-march.ts';

const { content } = game;
const SEEDS = Array.from({ length: 1000 }, (_, at) => at + 1);
const FLOORS = [
  { floor: 'gardens', least: 9, most: 12, boss: 'thornQueen' },
  { floor: 'library', least: 12, most: 15, boss: 'grandGrimoire' },
  { floor: 'throne', least: 7, most: 10, boss: 'orkodan' },
];
const templates = [...game.rooms.values()];

/** How many doors each room that can be reached is from the start. */
function depthsOf(rooms: RoomPlan[]) {
  const depths = new Map([[0, 0]]);
  for (const [at, depth] of depths)
    for (const { to } of rooms[at].doors) if (!depths.has(to)) depths.set(to, depth + 1);
  return depths;
}

describe.each(FLOORS)('over 1,000 seeds, $floor', ({ floor, least, most, boss }) => {
  const plans = SEEDS.map((seed) => planFloor(game, floor, seed));
  const seedsWhereNot = (holds: (rooms: RoomPlan[]) => boolean) => SEEDS.filter((_, at) => !holds(plans[at]));

  it('has every size from its fewest rooms to its most, and no other', () => {
    const sizes = [...new Set(plans.map((rooms) => rooms.length))].sort((a, b) => a - b);
    expect(sizes).toEqual(SEEDS.slice(least - 1, most));
  });

  it('is connected', () => {
    expect(seedsWhereNot((rooms) => depthsOf(rooms).size === rooms.length)).toEqual([]);
  });

  it.each(['boss', 'treasure', 'merchant', 'secret'])('has one %s room, at a dead end', (role) => {
    const isDeadEnd = (rooms: RoomPlan[]) => {
      const found = rooms.filter(({ template }) => game.rooms.get(template)?.role === role);
      return found.length === 1 && found[0].doors.length === 1 && found[0].hidden === (role === 'secret');
    };
    expect(seedsWhereNot(isDeadEnd)).toEqual([]);
  });

  it('has its boss farther from the start than any other room', () => {
    const isFarthest = (rooms: RoomPlan[]) => {
      const depths = depthsOf(rooms);
      const farthest = rooms.filter((_, at) => depths.get(at) === Math.max(...depths.values()));
      return farthest.length === 1 && !!game.rooms.get(farthest[0].template)?.things.some(({ is }) => is === boss);
    };
    expect(seedsWhereNot(isFarthest)).toEqual([]);
  });

  it('repeats no template, and uses each of them sooner or later', () => {
    expect(seedsWhereNot((rooms) => new Set(rooms.map((room) => room.template)).size === rooms.length)).toEqual([]);
    const used = new Set(plans.flat().map((room) => room.template));
    expect(templates.filter(({ id, pools }) => pools.includes(floor) && !used.has(id)).map(({ id }) => id)).toEqual([]);
  });
});

describe('the templates', () => {
  const fights = templates.filter(({ role, pools }) => role === 'fight' && pools.length > 0);

  it('include at least 100 different fights, in several sizes', () => {
    expect(new Set(fights.map(({ terrain }) => terrain.join())).size).toBeGreaterThanOrEqual(100);
    expect(new Set(fights.map(({ terrain }) => `${terrain[0].length}x${terrain.length}`)).size).toBeGreaterThan(5);
  });

  it('are named in English and Spanish', () => {
    expect(templates.filter(({ name }) => typeof name !== 'object' || !name.en || !name.es)).toEqual([]);
  });

  it("hold only their own floor's enemies", () => {
    const strangers = fights.flatMap(({ id, pools, things }) =>
      things
        .filter(({ is = '' }) => game.actors.get(is)?.kind === 'enemies' && !content.floors[pools[0]].enemies[is])
        .map(({ is }) => `${is} in ${id}`),
    );
    expect(strangers).toEqual([]);
  });
});

it('has a playtest named after each enemy, boss, weapon, relic and trap', () => {
  const traps = ['spikes', 'spikeTrap', 'pit', 'lava', 'dartThrower'];
  const ids = [...Object.keys({ ...content.enemies, ...content.weapons, ...content.relics }), ...traps];
  const folder = join(CHECKOUT, 'content', 'spell-keeper', 'playtests');
  expect(ids.filter((id) => !existsSync(join(folder, `${id}.json`)))).toEqual([]);
});

describe('luck', () => {
  const lucky = (luck: number, things = [] as ReturnType<typeof placement>[]) =>
    startWorld(game, { room: arenaRoom(game), hero: { stats: { luck } }, things });
  const draws = (table: string, luck: number) => {
    const world = lucky(luck);
    return SEEDS.flatMap(() => rollLoot(game, world, table)).map((prize) =>
      'item' in prize ? prize.item : prize.thing,
    );
  };
  const share = (ids: string[], test: (id: string) => boolean) => ids.filter(test).length / ids.length;

  it('makes enemies drop more', () => {
    const drops = (luck: number) => {
      const world = lucky(
        luck,
        SEEDS.slice(0, 400).map(() => placement({ is: 'standardSkeleton', at: [14, 5], idle: true })),
      );
      for (const thing of world.things.slice(1)) kill(thing, null);
      step(game, world, NO_INPUT);
      return world.things.filter((thing) => actorOf(game, thing).pickUp).length;
    };
    expect(drops(3)).toBeGreaterThan(1.4 * drops(1));
  });

  it.each(['roomReward', 'roomChests'])('gives more from %s', (table) => {
    expect(draws(table, 3).length).toBeGreaterThan(1.2 * draws(table, 1).length);
  });

  it('gives better chests', () => {
    const fine = (luck: number) => share(draws('lockedChests', luck), (id) => id !== 'chestRare');
    expect(fine(3)).toBeGreaterThan(1.3 * fine(1));
  });

  it.each(['weapons', 'relics'])('gives rarer %s', (table) => {
    const fine = (luck: number) =>
      share(draws(table, luck), (id) => ['epic', 'legendary'].includes(game.effects.get(id)?.rarity ?? ''));
    expect(fine(3)).toBeGreaterThan(1.2 * fine(1));
  });
});

describe('the things to be found', () => {
  const itemsIn = (floor: string, room: string, seed: number, luck = 1) =>
    startWorld(game, { seed, floor, room, hero: { stats: { luck } } }).things.flatMap(({ item }) => item ?? []);
  const itemsOfRun = (seed: number, role: string, luck = 1) =>
    FLOORS.flatMap(({ floor }) =>
      planFloor(game, floor, seed)
        .filter((room) => room.role === role)
        .flatMap(({ template }) => itemsIn(floor, template, seed, luck)),
    );

  it('include every weapon and relic that Onin does not start with, but for the HOE, outside secret rooms', () => {
    const seen = new Set(
      SEEDS.slice(0, 300).flatMap((seed) => [...itemsOfRun(seed, 'treasure'), ...itemsOfRun(seed, 'merchant')]),
    );
    const missing = Object.keys({ ...content.weapons, ...content.relics }).filter((id) => !seen.has(id));
    expect(missing.sort()).toEqual(['HOE', ...content.heroes.onin.items].sort());
    expect(Object.keys(content.relics).length).toBeGreaterThanOrEqual(12);
  });

  it('include the HOE in some runs, and in at most 3 in 100, even for the luckiest', () => {
    const runs = SEEDS.filter((seed) => itemsOfRun(seed, 'secret', 5).includes('HOE')).length;
    expect(runs).toBeGreaterThan(0);
    expect(runs).toBeLessThanOrEqual(30);
  });

  it('include the HOE only through one table, which only secret rooms use', () => {
    const naming = (id: string) =>
      (['loot', 'rooms', 'props', 'enemies', 'relics'] as const).flatMap((kind) =>
        Object.entries(content[kind]).flatMap(([name, value]) =>
          JSON.stringify(value).includes(`"${id}"`) ? name : [],
        ),
      );
    expect(naming('HOE')).toEqual(['secretPrize']);
    expect(new Set(naming('secretPrize').map((id) => game.rooms.get(id)?.role))).toEqual(new Set(['secret']));

    const world = startWorld(game, { room: arenaRoom(game), hero: { stats: { luck: 5 } } });
    const giving = [...game.loot.keys()].filter((table) =>
      SEEDS.some(() => rollLoot(game, world, table).some((prize) => 'item' in prize && prize.item === 'HOE')),
    );
    expect(giving.filter((table) => table !== 'secretPrize')).toEqual([]);
  });
});

it.each([
  ['west', [5, 4], [13, 4]],
  ['east', [13, 4], [5, 4]],
])('a chaser from the %s finds its way round a fountain, which is wider than a cell', (_, from, to) => {
  const things = [placement({ is: 'fountain', at: [9, 4] }), placement({ is: 'knight', at: [from[0], from[1]] })];
  const world = startWorld(game, { room: arenaRoom(game), hero: { at: [to[0], to[1]] }, things });
  for (let tick = 0; tick < 360; tick++) step(game, world, NO_INPUT);
  expect(world.things[0].stats.life).toBeLessThan(10);
});

describe('a run', () => {
  it.each([1, 2])('of seed %i leads an unhurtable Onin through every room of four floors to the ending', (seed) => {
    const world = startWorld(game, { seed, hero: { stats: { defense: 1 }, items: ['magicSword'] } });
    const [floors, bosses, unseen] = [[world.floor], [] as string[], [] as string[]];
    const anHour = 60 * 60 * 60;
    while (world.outcome === 'running' && world.tick < anHour) {
      const { rooms } = world;
      step(game, world, march(world));
      for (const event of world.events) {
        if (event.type === 'floorEnter') floors.push(event.floor);
        if (event.type === 'floorLeave')
          unseen.push(...rooms.filter((room) => !room.cleared).map((room) => room.template));
        if (event.type === 'death' && actorOf(game, event.to).boss) bosses.push(event.to.is);
      }
    }
    expect([world.outcome, world.rooms[world.room].template]).toEqual(['won', 'throneHall']);
    expect(floors).toEqual(['armory', 'gardens', 'library', 'throne']);
    expect(bosses).toEqual(FLOORS.map(({ boss }) => boss));
    expect(unseen).toEqual([]);
  });
});
