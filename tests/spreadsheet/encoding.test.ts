import { describe, expect, it } from 'vitest';
import { readSpreadsheet } from '../../engine/spreadsheet/csv-to-changes.ts';
import { filesOf, SETTINGS } from '../content/game-files.ts';

const TEXTS = filesOf({
  'game.json': { ...SETTINGS, stats: { daño: {} } },
  'enemies/araña.json': { stats: { life: 2 } },
  'enemies/slime.json': { stats: { life: 10, daño: 1 } },
}) as Map<string, string>;

function read(text: string, encoding?: string) {
  const { changes, problems } = readSpreadsheet(TEXTS, 'enemies', Buffer.from(text, 'latin1'), 's.csv', encoding);
  const errors = problems.filter(({ severity }) => severity === 'error');
  return [
    ...changes.map(({ id, column, to }) => `${id} ${column} ${to}`),
    ...errors.map(({ line, column, message }) => `${line}:${column} ${message}`),
  ];
}

describe('a spreadsheet in Windows-1252', () => {
  it('is read if its accents are only in titles, notes and unknown columns', () => {
    expect(read('Versión 2;;;\nid;name;life;Descripción\nslime;Limón;12;ágil\nÚltima nota;;;')).toEqual([
      'slime stats.life 12',
    ]);
  });

  it.each([
    ['id;life\naraña;3', '2:1', 'araña stats.life 3'],
    ['id;daño\nslime;3', '1:2', 'slime stats.daño 3'],
    ['id;stats.daño\nslime;3', '1:2', 'slime stats.daño 3'],
    ['id;life\nslime;1\xA0200', '2:2', 'slime stats.life 1200'],
    ['id\xA0;life\nslime;3', '1:1', 'slime stats.life 3'],
  ])('is refused at the cell that matters in %j, until its encoding is named', (text, place, change) => {
    expect(read(text)).toEqual([expect.stringMatching(new RegExp(`^${place} .*"CSV UTF-8", or name the encoding`))]);
    expect(read(text, 'windows-1252')).toEqual([change]);
  });
});
