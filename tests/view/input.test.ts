import { expect, test } from 'vitest';
import { startWorld } from '../../engine/sim/index.ts';
import { Aim } from '../../engine/view/input/pointer-aim.ts';
import { ButtonBuffer } from '../../engine/view/input/button-buffer.ts';
import { gameOf, topDown } from '../player/small-games.ts';

const sightAt = (left: number) => ({ left, top: 0, width: 480, height: 270 });

test('a tap between two ticks is down for exactly one', () => {
  const switches = new ButtonBuffer();
  switches.press('Space');
  switches.release('Space');
  expect([switches.sample().has('Space'), switches.sample().has('Space')]).toEqual([true, false]);
});

test('letting go and pressing again between two ticks is a new press, and a key that repeats is not', () => {
  const switches = new ButtonBuffer();
  const next = () => switches.sample().has('Space');
  switches.press('Space');
  next();
  switches.press('Space');
  expect(next()).toBe(true);
  switches.release('Space');
  switches.press('Space');
  expect([next(), next(), next()]).toEqual([false, true, true]);
});

test('the camera moves the pointer in the room, except while it drags', () => {
  const game = gameOf(topDown());
  const world = startWorld(game);
  const aim = new Aim();
  expect(aim.byMouse(game, world, sightAt(100), { x: 50, y: 20 })).toEqual({ x: 150, y: 20 });
  world.drag = { id: 9, offsetX: 0, offsetY: 0 };
  expect(aim.byMouse(game, world, sightAt(180), { x: 50, y: 20 })).toEqual({ x: 150, y: 20 });
  expect(aim.byMouse(game, world, sightAt(200), { x: 57, y: 15 })).toEqual({ x: 157, y: 15 });
  world.drag = null;
  expect(aim.byMouse(game, world, sightAt(200), { x: 57, y: 15 })).toEqual({ x: 257, y: 15 });
});

test('the right stick aims from the hero, and the aim stays when it is let go', () => {
  const game = gameOf(topDown());
  const world = startWorld(game);
  const aim = new Aim();
  const pad = { buttons: new Set<never>(), leftStick: { x: 1, y: 0 }, rightStick: { x: 0, y: -0.5 } };
  const above = { x: world.things[0].x, y: world.things[0].y - 72 };
  expect(aim.byPad(game, world, sightAt(0), pad)).toEqual(above);
  expect(aim.byPad(game, world, sightAt(0), { ...pad, leftStick: null, rightStick: null })).toEqual(above);
});
