import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../cli/bundles.js';
import { folderOf } from '../product.js';

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Nine open cells of the hall, in the preview's sight. */
export const STROKE = each(9, (n) => [8 + n, 15]);

function terrainOf(width, height, variant) {
  const isWall = (column, row) => column % (width - 1) === 0 || row % (height - 1) === 0;
  const isPillar = (column, row) => column % 8 === 2 + (variant % 3) && row % 8 === 2;
  return each(height, (row) =>
    each(width, (column) => (isWall(column, row) || isPillar(column, row) ? '#' : '.')).join(''),
  );
}

/** A checkout's top-down starter, with this many more rooms, as many definitions, and a square room `hall` of this side. */
export function bigGame(count, side, root = ROOT) {
  const quarter = count / 4;
  const definitions = each(quarter, (n) => ({
    [`enemies/foe${n}.json`]: {
      extends: 'goblin',
      stats: { life: { draft: 5 + (n % 9) } },
      loot: { table: `prize${n}` },
    },
    [`weapons/blade${n}.json`]: { extends: 'sword', name: `Blade ${n}`, attack: { delayMs: 300 + n } },
    [`relics/charm${n}.json`]: { extends: 'boots', name: `Charm ${n}` },
    [`loot/prize${n}.json`]: { entries: [{ item: `blade${n}` }, { item: `charm${n}` }] },
  }));
  const rooms = each(count, (n) => ({
    [`rooms/yard${n}.json`]: {
      pools: ['garden'],
      terrain: terrainOf(19, 13, n),
      things: [7, 9, 11].map((column) => ({ is: `foe${(n + column) % quarter}`, at: [column, 6] })),
    },
  }));
  const hall = {
    pools: ['garden'],
    start: [12, 12],
    terrain: terrainOf(side, side, 0),
    things: [{ is: 'slime', at: [16, 13] }],
  };
  const folder = folderOf(Object.assign({ 'rooms/hall.json': hall }, ...definitions, ...rooms));
  cpSync(join(root, 'content', 'starters', 'top-down'), folder, { recursive: true });
  return folder;
}
