import { expect, test } from 'vitest';
import { box, dummy, play } from '../support/tiny-game.ts';

const dart = { body: { width: 4, height: 4 }, stats: { speed: 240 }, lastsMs: 2000 };

test.each([
  ['straight shots', {}, {}, 30],
  ['shots that a modifier speeds up', {}, { speed: { mul: 1.2 } }, 36],
  ['shots whose range a modifier cuts', {}, { range: { mul: 0.2 } }, 6],
  ['boomerangs', { flight: { by: 'boomerang', outMs: 400 } }, {}, 6],
  ['shots that slow to a stop', { flight: { by: 'curve', acceleration: -225 } }, {}, 8],
])('an attack that the hero makes by itself goes for whatever its %s reach', (_what, flight, modifier, cells) => {
  const files = {
    'projectiles/dart.json': { ...dart, ...flight },
    'relics/eager.json': { attackModifiers: { eager: { tagged: 'shot', auto: true, ...modifier } } },
  };
  const against = (away: number) =>
    play(files, {
      room: { terrain: box(48, 9) },
      hero: { items: ['bow', 'eager'] },
      things: [dummy([2 + away, 4])],
      forMs: 2100,
    });
  expect(against(cells).of('damage', 'dummy')).not.toEqual([]);
  expect(against(cells + 1).of('attack')).toEqual([]);
});
