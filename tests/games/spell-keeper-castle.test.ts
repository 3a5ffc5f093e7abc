import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readGameFiles } from '../../cli/game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { kill } from '../../engine/sim/combat/harm.ts';
import { planFloor } from '../../engine/sim/floors/plan.ts';
import { makeInput, NO_INPUT } from '../../engine/sim/input.ts';
import { rollLoot } from '../../engine/sim/loot.ts';
import { wayTo } from '../../engine/sim/movers/wayfinding.ts';
import { arenaRoom, placement, startWorld } from '../../engine/sim/start.ts';
import { step } from '../../engine/sim/step.ts';
import { centreOf, OUTWARD, PIT, SOLID, terrainOf } from '../../engine/sim/terrain.ts';
import { actorOf } from '../../engine/sim/things.ts';
import type { Point, RoomPlan, World } from '../../engine/sim/world.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const { content, problems } = loadGame(readGameFiles(join(CHECKOUT, 'content', 'spell-keeper')).files);
if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
const game = linkGame(content);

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

  it('include at least 60 different fights, in several sizes', () => {
    expect(new Set(fights.map(({ terrain }) => terrain.join())).size).toBeGreaterThanOrEqual(60);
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
      SEEDS.slice(0, 150).flatMap((seed) => [...itemsOfRun(seed, 'treasure'), ...itemsOfRun(seed, 'merchant')]),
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

/** The next room on the way to the nearest one that has not been seen. The way out is left until last. */
function nextRoom({ rooms, room }: World) {
  const firstSteps = new Map([[room, room]]);
  for (const [at, first] of firstSteps)
    for (const { to } of rooms[at].doors) if (!firstSteps.has(to)) firstSteps.set(to, at === room ? to : first);
  const isLast = (at: number) => rooms[at].role === 'boss' || rooms[at].template === 'armoryGuardroom';
  const unseen = [...firstSteps.keys()].filter((at) => rooms[at].visits === 0);
  return firstSteps.get(unseen.find((at) => !isLast(at)) ?? unseen[0]);
}

/** Walks up to each foe and strikes it, then walks on to the next door or the way out. It never casts or dodges. */
function march(world: World) {
  const [hero] = world.things;
  const ground = terrainOf(game, world);
  const solids = world.things.filter((thing) => thing.solid);
  const away = ({ x, y }: Point) => Math.hypot(x - hero.x, y - hero.y);
  const towards = (goal: Point) => wayTo(ground, hero, goal, SOLID | PIT, solids);
  const [foe] = world.things.filter((thing) => actorOf(game, thing).mustDie).sort((a, b) => away(a) - away(b));
  if (foe) return makeInput(['melee'], foe, away(foe) > 14 ? towards(foe) : null);
  const exit = world.things.find(({ is }) => is === 'stairs' || is === 'memory');
  if (exit)
    return makeInput(world.usable === exit.id && world.held.length === 0 ? ['interact'] : [], exit, towards(exit));
  const door = ground.doors.find(({ to }) => to === nextRoom(world));
  if (!door) return NO_INPUT;
  const doorway = centreOf(ground, door.column, door.row);
  const out = OUTWARD[door.side];
  const isIn = (hero.x - doorway.x) * out.x + (hero.y - doorway.y) * out.y > -4 && away(doorway) < 40;
  return makeInput([], null, isIn ? out : towards(doorway));
}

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
