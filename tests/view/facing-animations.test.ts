import { expect, test } from 'vitest';
import { makeInput, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { FalseWalls } from '../../engine/view/fade-false-walls.ts';
import { RecentEvents } from '../../engine/view/recent-events-by-thing.ts';
import { ThingsInSight } from '../../engine/view/things-in-sight.ts';
import { gameOf, topDown } from '../player/small-games.ts';

test('seen from above, the hero shows the animation for the way that he faces, if he has one', () => {
  const names = ['idle', 'move', 'idleUp', 'moveUp', 'moveDown'];
  const animations = Object.fromEntries(names.map((name) => [name, { frames: ['only'] }]));
  const files = {
    'sprites/doll.json': { palette: { x: '#ffffff' }, frames: { only: ['x'] }, animations },
    'heroes/knight.json': { sprite: 'doll' },
  };
  const game = gameOf(topDown({ aim: 'facing' }, files));
  const world = startWorld(game);
  const shown = (held: string[]) => {
    for (let tick = 0; tick < 3; tick++) step(game, world, makeInput(held));
    const [terrain, sight] = [terrainOf(game, world), { left: 0, top: 0, width: 480, height: 270 }];
    const frame = { game, world, terrain, sight, blend: 1, time: 0, comfort: { flashes: true } };
    const inSight = new ThingsInSight(new RecentEvents()).find(frame, new FalseWalls(terrain));
    return inSight.find(({ thing }) => thing === world.things[0])!.pose.name;
  };
  expect([['up'], [], ['down'], [], ['up', 'right']].map(shown)).toEqual([
    'moveUp',
    'idleUp',
    'moveDown',
    'idle',
    'move',
  ]);
});
