import { expect, test } from 'vitest';
import { kitOf } from '../../engine/route-search/abilities/kit.ts';
import { LinkedRooms } from '../../engine/route-search/map/linked-rooms.ts';
import { ReachMap } from '../../engine/route-search/reach/reach-map.ts';
import { freshStream, heroOf, makeInput, startWorld, step } from '../../engine/sim/index.ts';
import { SIDE, tinyGame } from '../support/tiny-game.ts';

const MOVES = [
  {},
  { modifiers: { airJumps: { add: 1 } } },
  { moves: { wallJump: { away: 260 } } },
  { moves: { glide: { control: 'melee' }, dropThrough: true } },
  { moves: { jetpack: { control: 'melee', forMs: 300 } } },
  { use: { control: 'melee', inAir: 1, then: [{ do: 'dash', distance: 48 }] } },
  { use: { control: 'melee', inAir: 2, then: [{ do: 'push', towardsDeg: 300, speed: 220 }] } },
];

// Every claim that a place is out of reach rests on this.
test.each(MOVES.map((charm, seed) => [JSON.stringify(charm), charm, seed] as const))(
  'random play with %s never lands where the reach map says that one leap can not',
  (_name, charm, seed) => {
    const random = freshStream(seed, 'reach');
    const cell = () => (random() < 0.05 ? '#' : random() < 0.04 ? '=' : '.');
    const terrain = [...Array.from({ length: 24 }, () => Array.from({ length: 40 }, cell).join('')), '#'.repeat(40)];
    const game = tinyGame({
      ...SIDE,
      'tilesets/land.json': { legend: { '=': { is: 'platform' } } },
      'relics/charm.json': charm,
      'floors/first.json': { rooms: [{ room: 'hall' }] },
      'rooms/hall.json': { tileset: 'land', terrain: terrain.with(0, '.'.repeat(40)), start: [20, 0] },
    });
    const world = startWorld(game, { hero: { items: ['charm'] } });
    const map = new ReachMap(game, new LinkedRooms(game, world));
    const ledgeUnder = () => [...map.reachWith(kitOf(game, world), map.positionIn(world)!).ledges][0];
    const hero = heroOf(world);
    let [from, held, landings] = [ledgeUnder(), [] as string[], 0];
    for (let tick = 0; tick < 5000; tick++) {
      if (random() < 0.08)
        held = [random() < 0.5 ? 'left' : 'right', ...['jump', 'jump', 'melee', 'up'].filter(() => random() < 0.4)];
      const wasAloft = !hero.grounded;
      step(game, world, makeInput(held));
      const isAtWall = hero.motion.wallAt === world.tick - 1;
      if (!isAtWall && !(hero.grounded && wasAloft)) continue;
      const to = ledgeUnder();
      const isNear = ({ row, first, last }: (typeof to)[0]) =>
        row === to[0].row && first <= to[0].last + 1 && last >= to[0].first - 1;
      if (landings++ > 0) expect(from[1].some(isNear), `tick ${tick}`).toBe(true);
      // His middle may be over the edge of what he stands on.
      const stoodOn = to[1].find(isNear) ?? to[0];
      from = [stoodOn, [...stoodOn.leaps.leapFrom(stoodOn).ledges, ...to[1]]];
    }
    expect(landings).toBeGreaterThan(20);
  },
);
