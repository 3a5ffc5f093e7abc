import { expect, test } from 'vitest';
import { bindingsOf, controlsInUse, rebind } from '../../engine/player/control-bindings.ts';
import { OPTIONS } from '../../engine/player/storage/options.ts';
import { gameOf, topDown } from './small-games.ts';

const game = gameOf(topDown());

test('menus show only the controls that do something in the game', () => {
  expect(controlsInUse(game)).toEqual(['strike', 'up', 'down', 'left', 'right', 'interact', 'inventory']);
  expect(controlsInUse(gameOf(topDown({ view: 'side' })))).toEqual([
    'strike',
    'left',
    'right',
    'jump',
    'interact',
    'inventory',
  ]);
});

test('a game that names no gamepad buttons gets a different one for each control', () => {
  const bindings = bindingsOf(game, OPTIONS.empty);
  const buttons = controlsInUse(game).flatMap((name) => bindings.get(name)!.pad);
  expect(new Set(buttons).size).toBe(controlsInUse(game).length);
  expect(bindings.get('strike')!.pad).toEqual(['rightTrigger']);
});

test("taking another control's key swaps the two, and second keys stay", () => {
  const bindings = bindingsOf(game, rebind(game, OPTIONS.empty, 'keys', 'up', 'KeyF'));
  expect(bindings.get('up')!.keys).toEqual(['KeyF', 'ArrowUp']);
  expect(bindings.get('interact')!.keys).toEqual(['KeyW']);
});
