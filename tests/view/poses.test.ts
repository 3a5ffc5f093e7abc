import { expect, test } from 'vitest';
import { makeInput, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { RoomCamera } from '../../engine/view/camera.ts';
import { FalseWalls } from '../../engine/view/fade-false-walls.ts';
import { lightsInSight } from '../../engine/view/lights-in-sight.ts';
import { RecentEvents } from '../../engine/view/recent-events-by-thing.ts';
import { ThingsInSight } from '../../engine/view/things-in-sight.ts';
import { gameOf, topDown } from '../player/small-games.ts';

const HALL = ['#########', ...Array<string>(5).fill('#....|..#'), '#....|~~#', '#....|~~#', '#########'];

/** A side view of a hero whose sprite has these animations. `play` returns what is in sight after some ticks. */
function watch(animations: string[], hero: object, start = [2, 7], things: object[] = [], files: object = {}) {
  const sprite = {
    palette: { x: '#ffffff' },
    frames: { only: ['x'] },
    animations: Object.fromEntries(['idle', 'move', ...animations].map((name) => [name, { frames: ['only'] }])),
  };
  const game = gameOf(
    topDown(
      { view: 'side', tileset: 'land' },
      {
        'tilesets/land.json': { legend: { '|': { is: 'ladder' }, '~': { swim: {} } } },
        'sprites/doll.json': sprite,
        'heroes/knight.json': { sprite: 'doll', body: { width: 10, height: 14 }, ...hero },
        'floors/cellar.json': { rooms: [{ room: 'hall' }] },
        'rooms/hall.json': { terrain: HALL, start, things },
        ...files,
      },
    ),
  );
  const world = startWorld(game);
  const [terrain, recent] = [terrainOf(game, world), new RecentEvents()];
  const sight = { left: 0, top: 0, width: 480, height: 270 };
  const frame = () => ({ game, world, terrain, sight, blend: 1, time: world.tick * 17, comfort: { flashes: true } });
  const play = (ticks: number, ...held: string[]) => {
    for (let tick = 0; tick < ticks; tick++) {
      step(game, world, makeInput(held, null));
      for (const event of world.events) recent.hear(event, world, frame().time);
    }
    return new ThingsInSight(recent).find(frame(), new FalseWalls(terrain));
  };
  return { world, play, frame };
}

const use = (action: object) => ({ uses: { go: { control: 'strike', cooldownMs: 5000, then: [action] } } });
const DASH = use({ do: 'dash', distance: 30, forMs: 400, immune: true });

test.each([
  ['dash', DASH, [2, 7], ['strike']],
  ['stunned', use({ do: 'interrupt', forMs: 900 }), [2, 7], ['strike']],
  ['crouch', { moves: { crouch: {} } }, [2, 7], ['down']],
  ['climb', {}, [5, 7], ['up']],
  ['swim', {}, [7, 6], []],
  ['wallSlide', { moves: { wallSlide: {} } }, [1, 1], ['left']],
  ['glide', { moves: { glide: { control: 'strike' } } }, [2, 1], ['strike']],
])('"%s" shows by the animation of that name, or else by bending another', (name, hero, start, held) => {
  const [own, lacking] = [[name], []].map((animations) => watch(animations, hero, start).play(14, ...held)[0].pose);
  expect(own).toMatchObject({ name, activity: name, standsIn: false, bend: { across: 1, down: 1, angle: 0 } });
  expect(lacking).toMatchObject({ activity: name, standsIn: true });
  if (name !== 'climb') expect(lacking.bend).not.toEqual(own.bend);
});

test('the immunity of a dash does not blink', () => {
  const { play } = watch([], DASH);
  expect(new Set(Array.from({ length: 40 }, () => play(1, 'strike')[0].opacity))).toEqual(new Set([1]));
});

test.each([{ strike: {} }, { shoot: { projectile: 'dart' } }])('an attack upwards has its own animation', (attack) => {
  const hero = { moves: { aimsUpAndDown: true }, attacks: { strike: attack } };
  const { play } = watch(['attack', 'attackUp'], hero, [2, 7], [], { 'projectiles/dart.json': {} });
  expect(play(3, 'strike', 'up')[0].pose.name).toBe('attackUp');
  expect(play(32, 'strike')[0].pose.name).toBe('attack');
});

test("a state's animation runs from its start, and at no opacity the thing and its light are gone", () => {
  const states = {
    up: { next: [{ to: 'digging', afterMs: 500 }] },
    digging: { animation: 'dig', opacity: 0.5, next: [{ to: 'under', afterMs: 500 }] },
    under: { opacity: 0 },
  };
  const mole = { 'props/mole.json': { sprite: 'doll', light: {}, states } };
  const { world, play, frame } = watch(['dig'], {}, [2, 7], [{ is: 'mole', at: [4, 7] }], mole);
  while (world.things[1].state === 'up') play(1);
  const [digging] = play(0);
  expect([digging.pose.name, digging.pose.ms < 20, digging.opacity]).toEqual(['dig', true, 0.5]);
  expect(lightsInSight(frame())).toHaveLength(2);
  expect(play(40).map(({ thing }) => thing.is)).toEqual(['knight']);
  expect(lightsInSight(frame())).toHaveLength(1);
});

test.each([
  [3, false],
  [7, true],
])('a teleport to column %i has the camera cut only if it ends out of sight', (column, cuts) => {
  const { world, play } = watch([], use({ do: 'teleport', where: { column, row: 2 } }));
  const camera = new RoomCamera();
  Object.assign(camera.sight, { width: 100, height: 200 });
  play(1);
  expect(camera.losesHero(world)).toBe(false);
  play(1, 'strike');
  expect(camera.losesHero(world)).toBe(cuts);
});
