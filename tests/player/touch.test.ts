import { assert, integer, property } from 'fast-check';
import { expect, test } from 'vitest';
import { ROW_STEP, thumbPlaces } from '../../engine/player/touch/button-layout.ts';
import { Fingers } from '../../engine/player/touch/fingers.ts';
import { firstButtons, hasThumbButton, usefulControls } from '../../engine/player/touch/useful-controls.ts';
import { makeInput, startWorld, step, type Setup } from '../../engine/sim/index.ts';
import { gameOf, room, topDown, type Files } from './small-games.ts';

const SIGHT = { left: 0, top: 0, width: 600, height: 300 };
const BUTTON = { x: 560, y: 260, radius: 30 };

/** A game on a screen 600 wide that shows the room pixel for pixel, with one button. */
function onScreen(files: Files, control = 'strike', setup?: Setup) {
  const game = gameOf(files);
  const world = startWorld(game, setup);
  const fingers = new Fingers();
  const scene = () => ({
    game,
    world,
    sight: SIGHT,
    width: 600,
    picture: { x: 0, y: 0, scale: 1 },
    useful: usefulControls(game, world, SIGHT),
    buttons: new Map([[control, BUTTON]]),
  });
  const tick = () => {
    const asked = fingers.sample(scene());
    step(game, world, makeInput(asked.held, asked.pointer ?? asked.aim, asked.move));
    return asked;
  };
  const press = (id: number, x: number, y: number) => fingers.press(id, { x, y }, scene());
  const buttons = () => [...scene().useful.keys()].filter((name) => hasThumbButton(game, name));
  return { game, world, fingers, scene, tick, press, buttons };
}

const hall = (things: object[]) => ({ 'rooms/hall.json': room(things) });

test('on any screen, buttons stay in the safe area, out of the left third and clear of each other', () => {
  const sides = [integer({ min: 300, max: 1400 }), integer({ min: 280, max: 1400 })] as const;
  assert(
    property(...sides, integer({ min: 0, max: 48 }), integer({ min: 1, max: 14 }), (width, height, notch, count) => {
      const area = { left: notch, top: notch, right: width - notch, bottom: height - notch / 2, screenWidth: width };
      const places = thumbPlaces(area, count);
      const isMisplaced = ({ x, y, radius }: (typeof places)[number], at: number) =>
        x - radius < width / 3 ||
        x + radius > area.right ||
        y - radius < area.top + ROW_STEP ||
        y + radius > area.bottom ||
        places.slice(at + 1).some((other) => Math.hypot(other.x - x, other.y - y) < radius + other.radius);
      expect([places.length, places.filter(isMisplaced)]).toEqual([count, []]);
    }),
    { seed: 16 },
  );
});

test('a drag that starts anywhere on the left third steers, even on a draggable thing', () => {
  const files = topDown(
    { controls: { strike: { keys: ['KeyH'] }, drag: { keys: ['MouseLeft'] } } },
    { 'props/kite.json': { flies: true, draggable: {} }, ...hall([{ is: 'kite', at: [6, 3] }]) },
  );
  for (const [x, y] of [
    [0, 0],
    [199, 299],
    [104, 56],
  ]) {
    const { fingers, press, tick } = onScreen(files);
    press(1, x, y);
    fingers.move(1, { x, y: y + 300 });
    expect(tick()).toEqual({ held: [], move: { x: 0, y: 1 }, aim: null, pointer: null });
    // The stick has come along, so turning round takes no long way back.
    fingers.move(1, { x, y: y + 220 });
    expect(tick().move).toEqual({ x: 0, y: -1 });
  }
});

test('in a side view the stick holds the directions, and a thumb that drifts does not duck', () => {
  const { fingers, press, tick } = onScreen(topDown({ view: 'side' }), 'jump');
  press(1, 50, 200);
  press(2, BUTTON.x, BUTTON.y);
  fingers.move(1, { x: 85, y: 218 });
  expect(tick().held).toEqual(['jump', 'right']);
  fingers.lift(2);
  fingers.move(1, { x: 50, y: 240 });
  expect(tick().held).toEqual(['down']);
});

test("an attack's button aims at the nearest foe, even for a tap between ticks, and by hand once it is dragged", () => {
  const { world, fingers, press, tick } = onScreen(
    topDown(
      {},
      hall([
        { is: 'dummy', at: [2, 1] },
        { is: 'dummy', at: [10, 5] },
      ]),
    ),
  );
  press(1, BUTTON.x, BUTTON.y);
  fingers.lift(1);
  expect(tick()).toMatchObject({ held: ['strike'], aim: { x: 40, y: 24 } });
  expect(world.fallen).toHaveLength(1);
  expect(tick().held).toEqual([]);
  press(1, BUTTON.x, BUTTON.y);
  fingers.move(1, { x: BUTTON.x - 60, y: BUTTON.y });
  expect(tick()).toMatchObject({ held: ['strike'], aim: { x: world.things[0].x - 104, y: world.things[0].y } });
});

test('with no foe in sight, it aims at a prop that must be broken, and not at any other', () => {
  const props = {
    'props/pot.json': { stats: { life: 1 } },
    'props/target.json': { stats: { life: 1 }, mustDie: true },
  };
  const { press, tick } = onScreen(
    topDown(
      {},
      {
        ...props,
        ...hall([
          { is: 'pot', at: [3, 3] },
          { is: 'target', at: [9, 1] },
        ]),
      },
    ),
  );
  press(1, BUTTON.x, BUTTON.y);
  expect(tick().aim).toEqual({ x: 152, y: 24 });
});

test('the free right side attacks the way that it is dragged, or at the place that is tapped', () => {
  const { world, fingers, press, tick } = onScreen(topDown());
  press(1, 400, 100);
  expect(tick().held).toEqual([]);
  fingers.move(1, { x: 400, y: 40 });
  expect(tick()).toMatchObject({ held: ['strike'], aim: { x: world.things[0].x, y: world.things[0].y - 104 } });
  fingers.lift(1);
  tick();
  press(1, 350, 120);
  fingers.lift(1);
  expect(tick()).toMatchObject({ held: ['strike'], aim: { x: 350, y: 120 } });
});

test('a tap on what the hero can use uses it, unless it is a drag, a long press or nearer to a foe', () => {
  const files = topDown(
    {},
    {
      'props/bell.json': { interact: {} },
      ...hall([
        { is: 'bell', at: [2, 2] },
        { is: 'dummy', at: [4, 2] },
      ]),
    },
  );
  /** What is held from when a finger lands this far right of the bell, in a picture that starts at `left`. */
  const heldBy = (left: number, beside: number, { ticks = 15, slide = 0 } = {}) => {
    const { world, fingers, scene, tick } = onScreen(files);
    tick();
    const at = { x: left + world.things[1].x + beside, y: world.things[1].y };
    fingers.press(1, at, { ...scene(), picture: { x: left, y: 0, scale: 1 } });
    fingers.move(1, { ...at, y: at.y + slide });
    const whileDown = Array.from({ length: ticks }, () => tick().held);
    fingers.lift(1);
    return [...new Set([...whileDown.flat(), ...tick().held])];
  };
  expect([heldBy(0, 0), heldBy(300, 0), heldBy(300, -25)]).toEqual([['interact'], ['interact'], ['interact']]);
  expect([heldBy(0, 0, { slide: 30 }), heldBy(0, 0, { ticks: 60 })]).toEqual([[], []]);
  expect([heldBy(300, 0, { ticks: 60 }), heldBy(300, 25)]).toEqual([['strike'], ['strike']]);
});

test("a drag's button takes hold of the nearest thing, wherever that is, and moves it as the finger moves", () => {
  const controls = { strike: { keys: ['KeyH'] }, drag: { keys: ['MouseLeft'] } };
  const { world, fingers, press, tick } = onScreen(
    topDown({ controls }, { 'props/kite.json': { flies: true, draggable: {} }, ...hall([{ is: 'kite', at: [6, 3] }]) }),
    'drag',
  );
  press(1, BUTTON.x, BUTTON.y);
  fingers.move(1, { x: BUTTON.x - 20, y: BUTTON.y - 10 });
  for (let ticks = 0; ticks < 30; ticks++) tick();
  expect(world.things[1]).toMatchObject({ x: 84, y: 46 });
});

test('a control has a button only while it has a use', () => {
  const controls = Object.fromEntries(
    ['strike', 'blink', 'sprint', 'pray', 'unused'].map((name, at) => [name, { keys: [`Digit${at}`] }]),
  );
  const files = topDown(
    { controls },
    {
      'weapons/axe.json': { slot: 'hand', attack: { damage: 1, strike: {} } },
      'relics/ring.json': { use: { control: 'blink', then: [{ do: 'heal', amount: 1 }] } },
      'relics/boots.json': { modifiers: { speed: { mul: "held('sprint') ? 2 : 1" } } },
      'enemies/dummy.json': { stats: { life: 5 }, contact: { damage: "held('pray') ? 0 : 1" } },
    },
  );
  expect(onScreen(files).buttons()).toEqual(['strike', 'pray']);
  const rich = onScreen(files, 'strike', { hero: { items: ['axe', 'ring', 'boots'] } });
  expect(rich.buttons().sort()).toEqual(['blink', 'nextWeapon', 'pray', 'prevWeapon', 'sprint', 'strike']);
});

test('game.json orders, adds and hides buttons, and turns off aiming at the nearest foe', () => {
  const buttons = [{ control: 'interact', shown: 'always' }, { control: 'strike' }];
  const changed = onScreen(
    topDown({ touchControls: { buttons, autoAim: false } }, hall([{ is: 'dummy', at: [2, 1] }])),
  );
  expect(firstButtons(changed.game, changed.world.things[0])).toEqual(['interact', 'strike']);
  expect(changed.buttons()).toEqual(['strike', 'interact']);
  changed.press(1, BUTTON.x, BUTTON.y);
  expect(changed.tick()).toMatchObject({ held: ['strike'], aim: null });
  expect(onScreen(topDown({ touchControls: { buttons: [{ control: 'strike', shown: 'never' }] } })).buttons()).toEqual(
    [],
  );
});
