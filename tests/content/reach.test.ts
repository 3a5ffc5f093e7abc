import { expect, test } from 'vitest';
import { problemsOf, SETTINGS } from './game-files.ts';

/** A shaft on the left, a key on the right, and a gap this many cells high between them. */
function passage(view: string, gap: number, height: number) {
  const terrain = ['#########', ...[3, 2, 1].map((level) => (level <= gap ? '#.......#' : '#...#...#')), '#########'];
  return problemsOf({
    'game.json': { ...SETTINGS, view },
    'heroes/onin.json': { body: { width: 10, height } },
    'relics/key.json': {},
    'rooms/hall.json': { terrain, start: [1, 2], things: [{ item: 'key', at: [7, 3] }] },
  });
}

test.each(['side', 'top-down'])("a pick-up must be reachable by the hero's whole body, in %s view", (view) => {
  const cutOff = [expect.stringContaining("can't get to this key")];
  expect([passage(view, 0, 12), passage(view, 1, 12)]).toEqual([cutOff, []]);
  expect([passage(view, 1, 22), passage(view, 2, 22)]).toEqual([cutOff, []]);
});
