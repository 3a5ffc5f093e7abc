import { expect, it } from 'vitest';
import { readCellInputs } from '../../editor/features/stats/parse-cell-input.ts';
import { readSpreadsheet } from '../../engine/spreadsheet/csv-to-changes.ts';
import { tableOf } from '../../engine/spreadsheet/build-number-table.ts';
import { filesOf } from '../content/game-files.ts';

const TEXTS = filesOf({
  'enemies/slime.json': { stats: { life: 10, defense: 0.5 } },
  'loot/chest.json': { entries: [{ weight: 2 }, { weight: 3 }] },
}) as Map<string, string>;

function typed(title: string, text: string) {
  const table = tableOf(TEXTS, 'enemies');
  const column = table.columns.find((other) => other.title === title)!;
  const read = readCellInputs(table, [{ row: table.rows[0], column, text }], 'typed');
  return 'changes' in read ? read.changes[0].to : Object.values(read)[0];
}

it.each([
  ['stats.life', '2,5', 2.5],
  ['stats.life', '＋１０％', 11],
  ['stats.life', '−10 %', 9],
  ['stats.life', '*1,5', 15],
  ['stats.defense', '10%', 0.1],
  ['stats.life', '10%', expect.stringMatching(/could be 10, 0.1 or a share.*\+10%/)],
  ['stats.life', '+1,250', expect.stringContaining('could be 1250 or 1.25')],
  ['stats.life', '/0', expect.stringContaining('cannot be divided by 0')],
])('reads what is typed into %s on the Stats page: %s', (title, text, outcome) => {
  expect(typed(title, text)).toEqual(outcome);
});

it('counts the entries of a list from 1, and takes a JSON path as a column title too', () => {
  expect(tableOf(TEXTS, 'loot').columns.map(({ title }) => title)).toEqual(['entries#1.weight', 'entries#2.weight']);
  for (const title of ['entries#2.weight', 'entries.1.weight'])
    expect(readSpreadsheet(TEXTS, 'loot', `id,${title}\nchest,7`).changes).toMatchObject([{ from: 3, to: 7 }]);
});
