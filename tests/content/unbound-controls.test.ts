import { expect, test } from 'vitest';
import { problemsOf, SETTINGS } from './game-files.ts';

const found = (zap: object, settings: object, files = {}) =>
  problemsOf({ 'game.json': { ...SETTINGS, slots: {}, controls: { zap }, ...settings }, ...files });

test('a control that a slot or a use needs must have a key or a pad button', () => {
  const [unbound, slots] = [{ keys: [], pad: [] }, { wand: { control: 'zap' } }];
  const warning = [expect.stringMatching(/^game.json#\/controls\/zap .*can never be pressed/)];
  expect(found(unbound, { slots })).toEqual(warning);
  expect(found(unbound, {}, { 'relics/orb.json': { use: { control: 'zap', then: [{ do: 'win' }] } } })).toEqual(
    warning,
  );
  expect(found({ keys: ['KeyX'] }, { slots })).toEqual([]);
  expect(found(unbound, {})).toEqual([]);
});
