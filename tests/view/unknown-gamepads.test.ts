import { expect, test } from 'vitest';
import { PadReader } from '../../engine/view/input/gamepad.ts';

/** A pad that the browser has no mapping for. It is read once at rest, and the function returned reads it again. */
function padThatRestsAt(rest: number[], buttonCount = 11) {
  const reader = new PadReader();
  const read = (moved: Record<number, number> = {}, down: number[] = []) => {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({
      pressed: false,
      touched: false,
      value: +down.includes(at),
    }));
    const axes = rest.map((value, axis) => moved[axis] ?? value);
    const state = reader.read([{ id: 'unknown', index: 0, mapping: '', axes, buttons }]);
    return { ...state, buttons: [...state.buttons] };
  };
  read();
  return read;
}

const IDLE = { buttons: [], leftStick: null, rightStick: null };
const HAT_AT_REST = 9 / 7;

test.each([
  [[0, 0, -1, 0, 0, -1, 0, 0]],
  [[0, 0, -1, 0, 0, -1]],
  [[0, 0, 0, 0, -1, -1, 0, 0]],
  [[0, 0, 1, 1]],
  [[0, 0, -1]],
  [[0, 0, 0, -1, -1, 0, 0, 0, 0, HAT_AT_REST]],
  [[0, 0]],
])('a pad that rests at %j does nothing, and its left stick steers', (rest) => {
  const read = padThatRestsAt(rest);
  expect(read()).toEqual(IDLE);
  expect(read({ 0: 1 })).toEqual({ ...IDLE, leftStick: { x: 1, y: 0 } });
});

test('triggers that read 0 until they are first pulled press their buttons, and never aim', () => {
  const read = padThatRestsAt([0, 0, 0, 0, 0, 0, 0, 0]);
  expect(read({ 2: 1, 5: 1 })).toEqual({ ...IDLE, buttons: ['leftTrigger', 'rightTrigger'] });
  expect(read({ 2: -1, 5: -1 })).toEqual(IDLE);
  expect(read({ 2: -1, 4: -1, 6: 1 }, [7])).toEqual({
    ...IDLE,
    buttons: ['start', 'right'],
    rightStick: { x: 0, y: -1 },
  });
});

test('a hat is a D-pad', () => {
  const read = padThatRestsAt([0, 0, 0, 0, 0, 0, 0, 0, 0, HAT_AT_REST], 12);
  expect([-1, -3 / 7, 3 / 7].map((value) => read({ 9: value }).buttons)).toEqual([['up'], ['right'], ['left', 'down']]);
  expect(read({ 5: 1 }, [9])).toEqual({ ...IDLE, buttons: ['start'], rightStick: { x: 0, y: 1 } });
});
