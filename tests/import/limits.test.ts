import { expect, it } from 'vitest';
import { placesOf, TERRAIN } from '../content/game-files.ts';
import { imported, tmx } from './maps.ts';

it.each([
  ['limit of 600,000 values', `{"pools":[${'1,'.repeat(600_000)}1]}`],
  ['limit of 100,000 objects', `{"things":[${'{},'.repeat(100_000)}{}]}`],
])('a small file that would fill the memory is refused with the %s', (words, text) => {
  expect(placesOf({ 'rooms/a.json': text, 'rooms/b.json': { terrain: TERRAIN } })).toEqual([
    expect.stringContaining(words),
  ]);
});

it('a small map that would take endless drawing is refused', () => {
  const giant = '<object gid="1" y="16384" width="16384" height="16384"/>';
  expect(imported({ 'a.tmx': tmx(1024, 1024, `<objectgroup>${giant}</objectgroup>`) }).said).toContain(
    'past the limit of',
  );
});

it('a file with no end of mistakes gets the first of them, and says that there are more', () => {
  const places = placesOf({ 'rooms/hall.json': { terrain: TERRAIN, things: Array(5000).fill({}) } });
  expect(places).toHaveLength(201);
  expect(places[0]).toContain('more than 200 problems');
});
