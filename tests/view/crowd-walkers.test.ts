import { expect, test } from 'vitest';
import { NO_INPUT, startWorld, step, terrainOf } from '../../engine/sim/index.ts';
import { CrowdFigure } from '../../engine/view/crowd-figure.ts';
import { CrowdWalkers } from '../../engine/view/crowd-walkers.ts';
import { FalseWalls } from '../../engine/view/fade-false-walls.ts';
import { RecentEvents } from '../../engine/view/recent-events-by-thing.ts';
import { drawShadow } from '../../engine/view/thing-shadows.ts';
import { ThingsInSight } from '../../engine/view/things-in-sight.ts';
import { gameOf, topDown } from '../player/small-games.ts';

/** Each frame has a width of its own, which tells it from the others. */
function spriteOf(names: string[]) {
  const frames = names.flatMap((name) => [`${name}0`, `${name}1`]);
  return {
    palette: { x: '#ffffff' },
    frames: Object.fromEntries(frames.map((frame, at) => [frame, Array<string>(5).fill('x'.repeat(3 + at))])),
    animations: Object.fromEntries(names.map((name) => [name, { frames: [`${name}0`, `${name}1`], frameMs: 70 }])),
  };
}

const roams = { stats: { life: 9, speed: 40, jump: 120 }, move: { by: 'wander', turnMs: 200 } };
const stings = { sting: { on: 'every', everyMs: 700, then: [{ do: 'damage', to: 'self', amount: 1 }] } };
const ENEMIES = {
  rat: { ...roams, sprite: 'full', rules: stings },
  mole: { ...roams, sprite: 'bare', rules: stings },
  bat: { ...roams, sprite: 'full', flies: true, drawn: 'above' },
  frog: { ...roams, sprite: 'full', move: { by: 'hop' } },
  ghost: { ...roams, sprite: 'bare', states: { faint: { opacity: 0.5 } } },
  toad: { ...roams, sprite: 'bare', states: { sick: { tint: '#00ff00' } } },
  blob: roams,
};

function recordingPainter() {
  const calls: string[] = [];
  let colour = '';
  const painter = {
    snap: (value: number) => Math.floor(value * 2 + 0.5) / 2,
    textures: { patchOf: (picture: object) => picture },
    setColour: (opacity = 1, hex = '#ffffff') => (colour = `${opacity} ${hex}`),
    patch: ({ data }: { data: Uint8ClampedArray }, ...box: number[]) =>
      calls.push(`${data.join()} ${box.join()} ${colour}`),
    centre: (picture: { data: Uint8ClampedArray }, x: number, y: number) => painter.patch(picture, x, y),
  };
  return { painter, drawn: (draw: () => void) => (draw(), calls.splice(0)) };
}

test.each(['topDown', 'side'])('walkers are drawn as each would be on its own, in the view "%s"', (view) => {
  const things = Object.keys(ENEMIES).flatMap((is, at) => [2, 4].map((row) => ({ is, at: [3 + 2 * at, row] })));
  const terrain = ['#'.repeat(20), ...Array<string>(5).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];
  const game = gameOf(
    topDown(view === 'side' ? { view } : {}, {
      ...Object.fromEntries(Object.entries(ENEMIES).map(([id, enemy]) => [`enemies/${id}.json`, enemy])),
      'sprites/full.json': spriteOf(['idle', 'move', 'moveUp', 'idleDown', 'hurt', 'jump', 'fall']),
      'sprites/bare.json': { ...spriteOf(['idle', 'move']), origin: [1, 3] },
      'floors/cellar.json': { rooms: [{ room: 'hall' }] },
      'rooms/hall.json': { terrain, start: [1, 5], things },
    }),
  );
  const world = startWorld(game, { seed: 1 });
  const { painter, drawn } = recordingPainter();
  const sight = { left: 0, top: 0, width: 480, height: 270 };
  const base = { game, world, terrain: terrainOf(game, world), painter, sight, blend: 0.4, comfort: { flashes: true } };
  const [recent, walls, walkers] = [new RecentEvents(), new FalseWalls(base.terrain), new CrowdWalkers()];
  const [alone, together] = [new ThingsInSight(recent), new ThingsInSight(recent)];
  let walked = 0;
  for (let tick = 0; tick < 120; tick++) {
    step(game, world, NO_INPUT);
    const frame = { ...base, time: tick * 17 };
    for (const event of world.events) recent.hear(event, world, frame.time);
    walkers.begin(world.things.length);
    const [rows, members] = [together.find(frame, walls, walkers), alone.find(frame, walls)];
    const shadows: string[] = [];
    rows.forEach((row, at) => {
      if (typeof row !== 'number') return;
      const figure = new CrowdFigure(frame, members[at]);
      figure.show(frame);
      expect(drawn(() => walkers.draw(frame, row))).toEqual(drawn(() => figure.draw()));
      expect(walkers.levelOf(row)).toBe(members[at].level);
      shadows.push(...drawn(() => drawShadow(frame, members[at], figure.picture)));
      walked += 1;
    });
    expect(drawn(() => walkers.drawShadows(frame)).sort()).toEqual(shadows.sort());
  }
  expect(walked).toBeGreaterThan(500);
});
