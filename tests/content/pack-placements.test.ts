import { expect, test } from 'vitest';
import { packPlacements, unpackPlacements } from '../../engine/game/pack-placements.ts';
import { gameOf, topDown } from '../player/small-games.ts';

test("an export's placements come back as they were, field for field, though each sort is written once", () => {
  const things = [
    { is: 'pot', at: [1, 1] },
    { is: 'pot', at: [2.5, 1] },
    { name: 'urn', at: [3, 1], is: 'pot', facingDeg: 90 },
  ];
  const room = { terrain: ['.....', '.....', '.....'], things };
  const { content } = gameOf(topDown({}, { 'props/pot.json': {}, 'rooms/store.json': room, 'rooms/shed.json': room }));
  const packed = JSON.parse(JSON.stringify(packPlacements(content)));
  expect(packed.placements.filter(({ is }) => is === 'pot')).toHaveLength(2);
  expect(JSON.stringify(unpackPlacements(packed))).toBe(JSON.stringify(content));
});
