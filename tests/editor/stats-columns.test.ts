import { expect, test } from 'vitest';
import { filteredTable } from '../../editor/features/stats/table-filter.ts';
import { ID_COLUMN, writtenColumn } from '../../editor/features/stats/table-columns-and-ranges.ts';
import { tableOf } from '../../engine/spreadsheet/build-number-table.ts';

test('a wide sheet starts with its main columns, and the rest are a tick or a word away', () => {
  const loot = { table: 'drops', chance: 0.5 };
  const enemies = {
    ant: { loot, stats: { life: 1 } },
    bat: { loot, vars: { fear: { draft: 2 }, mood: 1 } },
    king: { loot, vars: Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`trick${n}`, n])) },
  };
  const texts = Object.entries(enemies).map(([id, enemy]) => [`enemies/${id}.json`, JSON.stringify(enemy)] as const);
  const table = tableOf(new Map(texts), 'enemies');
  const sheet = {
    table,
    rows: table.rows,
    columns: [ID_COLUMN, ...table.columns.map((one) => writtenColumn(table, one))],
  };
  const titles = (filter: string, all = false) => filteredTable(sheet, filter, all).columns.map(({ title }) => title);
  expect(titles('')).toEqual(['id', 'stats.life', 'vars.fear', 'loot.chance']);
  expect(titles('', true)).toHaveLength(65);
  expect(titles('bat')).toEqual(['id', 'stats.life', 'vars.fear', 'vars.mood', 'loot.chance']);
  expect(titles('trick59')).toEqual(['id', 'vars.trick59']);
});
