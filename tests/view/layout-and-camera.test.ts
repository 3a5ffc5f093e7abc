import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startWorld } from '../../engine/sim/index.ts';
import { RoomCamera } from '../../engine/view/camera.ts';
import { layOutScreen } from '../../engine/view/screen-scaling.ts';
import { gameOf, topDown } from '../player/small-games.ts';

const fit = (width: number, height: number, density = 1, software = false) =>
  layOutScreen([480, 270], { width, height, density, software });

describe('layout', () => {
  test('a window that is a multiple of the view shows exactly the view', () => {
    expect(fit(1920, 1080)).toEqual({ width: 480, height: 270, scale: 4, detail: 4, blended: false });
    expect(fit(960, 540, 2)).toEqual({ width: 480, height: 270, scale: 2, detail: 4, blended: false });
  });

  test('a small preview keeps whole pixels, and shows less or more of the room', () => {
    expect(fit(400, 225)).toMatchObject({ width: 400, height: 225, scale: 1, blended: false });
    expect(fit(600, 338)).toMatchObject({ width: 600, height: 338, scale: 1, blended: false });
  });

  test("without a GPU a big window is drawn at the game's own size", () => {
    expect(fit(1280, 720, 1, true)).toMatchObject({ width: 480, height: 270, detail: 1, blended: false });
  });

  test('in any space the picture fits, and its canvas is whole pixels that WebGL can hold', () => {
    const side = fc.integer({ min: 40, max: 5000 });
    const property = fc.property(side, side, fc.constantFrom(1, 1.25, 1.5, 2, 3), (width, height, density) => {
      const layout = fit(width, height, density);
      expect(layout.width * layout.scale).toBeLessThanOrEqual(width + 0.001);
      expect(layout.height * layout.scale).toBeLessThanOrEqual(height + 0.001);
      expect([layout.width, layout.height, layout.detail].every(Number.isInteger)).toBe(true);
      expect(layout.width * layout.detail).toBeLessThanOrEqual(4096);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('camera', () => {
  const view = { width: 480, height: 270 };
  /** As much of an Engine as a Camera reads. */
  const engine = {
    ...{ drawWidth: 480, drawHeight: 270, halfDrawWidth: 240, halfDrawHeight: 135, pixelRatio: 1, isLoaded: true },
    screen: { resolution: view, contentArea: view },
    clock: { elapsed: () => 0 },
  };
  function watch(width: number, height: number, side = false) {
    const [hero] = startWorld(gameOf(topDown())).things;
    const camera = new RoomCamera();
    return (x: number, y: number, fields: object = {}) => {
      Object.assign(hero, { x, y, lastX: x, lastY: y }, fields);
      camera.watch({ hero, blend: 1, side, steady: false }, { width, height }, view);
      camera.update(engine, 16);
      return { ...camera.sight };
    };
  }

  test('a room that fits is centred wherever the hero is', () => {
    const see = watch(320, 170);
    expect([see(10, 10), see(300, 150)]).toMatchObject([
      { left: -80, top: -50 },
      { left: -80, top: -50 },
    ]);
  });

  test('the view holds still in a room that is a couple of pixels taller than it', () => {
    const see = watch(480, 272);
    expect([see(10, 10).top, see(10, 260).top]).toEqual([1, 1]);
  });

  test('a big room is seen a little past its edges from above, and never from the side', () => {
    const see = watch(2000, 1000);
    expect(see(5, 5)).toMatchObject({ left: -32, top: -32 });
    expect(see(1995, 995)).toMatchObject({ left: 1552, top: 762 });
    expect(watch(2000, 200, true)(5, 5)).toMatchObject({ top: -70 });
    expect(watch(2000, 1000, true)(5, 5)).toMatchObject({ left: 0, top: 0 });
    expect(watch(2000, 1000, true)(1995, 995)).toMatchObject({ left: 1520, top: 730 });
  });

  test('a running hero has more room ahead than behind, and never steps back and forth on screen', () => {
    const see = watch(9000, 270, true);
    const places = Array.from({ length: 400 }, (_, i) => {
      const x = 500 + i * 1.37;
      return Math.round(x) - see(x, 200, { vx: 85, grounded: true }).left;
    });
    expect(places).toEqual(places.toSorted((a, b) => b - a));
    expect(places.at(-1)).toBeLessThan(215);
  });

  function shaken() {
    const camera = new RoomCamera();
    const isOff = (elapsedMs = 16) => {
      camera.update(engine, elapsedMs);
      return camera.shakenSight.left !== camera.sight.left;
    };
    isOff();
    return { camera, isOff };
  }

  test('a shake moves the picture but not the aim, and a second one lasts as long as the first', () => {
    const { camera, isOff } = shaken();
    const framesShaken = () => Array.from({ length: 60 }, () => isOff()).filter(Boolean).length;
    const still = { ...camera.sight };
    camera.jolt(4);
    const alone = framesShaken();
    expect(alone).toBeGreaterThan(3);
    expect(isOff()).toBe(false);
    camera.jolt(4);
    for (let i = 1; i < alone; i++) isOff();
    expect(camera.sight).toEqual(still);
    camera.jolt(4);
    expect(framesShaken()).toBe(alone);
  });

  test('a pause in the middle of a shake holds the picture still', () => {
    const { camera, isOff } = shaken();
    camera.jolt(8);
    expect([isOff(), isOff(0), isOff(0)]).toEqual([true, false, false]);
  });

  test('an ordinary jump does not move the view, and landing higher does', () => {
    const see = watch(480, 2000, true);
    const { top } = see(100, 1000, { grounded: true });
    for (let i = 0; i < 30; i++) expect(see(100, 952, { grounded: false }).top).toBe(top);
    for (let i = 0; i < 120; i++) see(100, 952, { grounded: true });
    expect(see(100, 952).top).toBe(top - 48);
  });
});
