import { describe, expect, it } from 'vitest';
import { FROM_THE_SIDE, imported, layer, ldtk, ldtkLayer, ldtkLevel, tileset, tmx } from './maps.ts';

const box = (attributes: string, inside = '', x = 0) =>
  `<object ${attributes} x="${x}" y="0" width="16" height="16">${inside}</object>`;
const shapes = (name: string, inside: string) => `<objectgroup name="${name}">${inside}</objectgroup>`;
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
const WALL = layer('Walls', '0,1');

/** Giving the guess back as corrections must change nothing. */
function guessed(inside: string, tiles = '') {
  const map = { 'a.tmx': tmx(2, 1, inside, tileset(tiles)) };
  const result = imported(map, FROM_THE_SIDE);
  expect(imported(map, FROM_THE_SIDE, result.mapping).room().terrain).toEqual(result.room().terrain);
  return result.room().terrain[0];
}

describe('from the side', () => {
  it.each([
    ['a shape among collisions', shapes('Collisions', box('type="Platform"') + box('', '', 16)), '=#'],
    ['a layer beside walls', WALL + layer('Platforms', '1,0'), '=#'],
    ['a layer that also covers the walls', WALL + layer('Platforms', '1,1'), '=#'],
    ['the only layer', layer('Platforms', '1,0'), '#.'],
    ['the only shapes', shapes('Platforms', box('')), '#.'],
    [
      'a shape that is called solid too',
      WALL + shapes('Things', box('type="Platform"', property('solid', 'true'))),
      '##',
    ],
  ])('"Platform" on %s is one-way only if something else makes the walls', (_on, inside, terrain) => {
    expect(guessed(inside)).toBe(terrain);
  });

  it.each([
    shapes('Things', box('type="MovingPlatform"')),
    shapes('Things', box('name="falling rock 2"')),
    shapes('Things', box('type="Falling_Spikes"')),
    shapes('Collisions', box('type="Platform_Moving"')),
    shapes('Moving platforms', box('')),
    shapes('Things', box('type="Block"', property('speed', '40'))),
  ])('an object that moves is a marker and no terrain: %s', (objects) => {
    expect(guessed(WALL + objects)).toBe('.#');
    expect(imported({ 'a.tmx': tmx(2, 1, WALL + objects) }, FROM_THE_SIDE).room().markers).toHaveLength(1);
  });

  it('an entity with a route is no terrain, unless a correction says so', () => {
    const route = { __identifier: 'to', __type: 'Point', __value: { cx: 2, cy: 0 } };
    const entityInstances = [{ __identifier: 'Platform', iid: 'e', px: [0, 0], fieldInstances: [route] }];
    const project = {
      'a.ldtk': ldtk({ levels: [ldtkLevel('One', [ldtkLayer('Things', 'Entities', { entityInstances })])] }),
    };
    expect(imported(project, FROM_THE_SIDE).room().terrain[0]).toBe('...');
    expect(imported(project, FROM_THE_SIDE, { terrain: { 'shapes:Platform': 'solid' } }).room().terrain[0]).toBe('#..');
  });

  it.each([
    ['opens a tile of a solid layer', layer('Walls', '1,2'), 'collides', '#.'],
    ["leaves a lower layer's wall", WALL + layer('Vines', '0,2'), 'collides', '.#'],
    ['leaves what else its layer says', layer('Spikes', '1,2'), 'solid', '^^'],
    ['makes a tile of a harmful layer harmless', layer('Spikes', '1,2'), 'hurts', '^.'],
    [
      'opens a shape of a solid layer',
      shapes('Walls', box('') + box('', property('solid', 'false'), 16)),
      'solid',
      '#.',
    ],
  ])('a property that is off %s', (_does, inside, name, terrain) => {
    expect(guessed(inside, `<tile id="1">${property(name, 'false')}</tile>`)).toBe(terrain);
  });
});
