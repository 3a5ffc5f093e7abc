import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { loadGame } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { applySpreadsheet } from '../../engine/spreadsheet/apply-changes.ts';
import { readSpreadsheet } from '../../engine/spreadsheet/csv-to-changes.ts';
import { tableOf } from '../../engine/spreadsheet/build-number-table.ts';
import { writeSpreadsheet } from '../../engine/spreadsheet/write-csv.ts';
import { filesOf } from '../content/game-files.ts';

const BITE = { damage: 'self.life / 2', delayMs: 1500, strike: { shape: 'slash' } };
const TEXTS = filesOf({
  'enemies/araña.json': '{\n  // Quick.\n  "name": "=1+1",\n  "stats": { "life": 2.5, "speed": "__" }\n}\n',
  'enemies/slime.json': { stats: { life: { draft: 10, max: 20 }, speed: 30 }, attacks: { bite: BITE } },
  'enemies/slimeling.json': { extends: 'slime', stats: { speed: 45 } },
}) as Map<string, string>;

const read = (data: string | Uint8Array) => readSpreadsheet(TEXTS, 'enemies', data);
const applied = (data: string) => applySpreadsheet(TEXTS, tableOf(TEXTS, 'enemies'), read(data).changes);
const listed = (data: string | Uint8Array) => {
  const { changes, problems } = read(data);
  return [
    ...changes.map(({ id, column, from, to }) => `${id} ${column} ${from} → ${to}`),
    ...problems.map(({ line, column, severity, message }) => `${line}:${column} ${severity}: ${message}`),
  ];
};

describe('a spreadsheet of numbers', () => {
  it('is written with inherited numbers and blanks, and with text that looks like a formula kept as text', () => {
    expect(writeSpreadsheet(TEXTS, 'enemies').split('\r\n')).toEqual([
      '\uFEFFid,name,stats.life,stats.speed,attacks.bite.damage,attacks.bite.delayMs',
      "araña,'=1+1,2.5,__,,",
      'slime,,10,30,self.life / 2,1500',
      'slimeling,,10,45,self.life / 2,1500',
      '',
    ]);
  });

  it("gives names in the game's first language, whichever is written first", () => {
    const texts = new Map([
      ['game.json', '{ "languages": ["es", "en"] }'],
      ['enemies/bat.json', '{ "name": { "en": "Bat", "es": "Murciélago" } }'],
    ]);
    expect(writeSpreadsheet(texts, 'enemies')).toContain('bat,Murciélago');
  });

  it.each([false, true])('changes nothing when it comes back as it went, with decimal commas %s', (decimalComma) => {
    expect(listed(writeSpreadsheet(TEXTS, 'enemies', { decimalComma }))).toEqual([]);
  });

  it.each<[string, string | Uint8Array]>([
    ['Sheets in English', 'id,stats.life,stats.speed\naraña,1234.5,__\nslime,10,__'],
    ['Sheets in Spanish', 'id,stats.life,stats.speed\r\naraña,"1234,5",__\r\nslime,10,__'],
    ['Excel in Spanish', Buffer.from('\uFEFFid;stats.life;stats.speed\r\naraña;1.234,50;__\r\nslime;10,00;__\r\n')],
    ['Excel as Unicode text', Buffer.from('\uFEFFid\tlife\tspeed\r\naraña\t"1,234.5"\t__\r\nslime\t10\t__', 'utf16le')],
    ['a first line that names the delimiter', 'sep=|\r\nid|life|speed\r\naraña|1234,5|__\r\nslime|10|__'],
    ['a Mac, with loose accents', 'id,life,speed\raran\u0303a,1234.5,\rslime,,__'],
    ['a title and empty rows', 'Enemigos, versión 2;;\n;;\nid;life;speed\n\naraña;1234,5;__\n;;\nslime;10;__\n;;'],
    ['columns in another order and case', ', STATS.SPEED ,Id,Life\n,__,ARAÑA, 1234.5\n,___,Slime,10'],
  ])('reads the same from %s', (_from, data) => {
    expect(listed(data)).toEqual(['araña stats.life 2.5 → 1234.5', 'slime stats.speed 30 → __']);
  });

  it.each([
    ['id,life\nslime,"1,500"', '2:2 error: stats.life of "slime" is "1,500", which could be 1500 or 1.5.'],
    ['id;damage\nslime;1.125', '2:2 error: attacks.bite.damage of "slime" is "1.125", which could be'],
    ['id,life\nslime,1,5', '2:3 error: this row has more cells than the header.'],
    ['id,life\nslime,=B3*2', '2:2 error: stats.life of "slime" is the formula "=B3*2".'],
    [
      'id,damage\nslime,01/05/2024',
      '2:2 error: attacks.bite.damage of "slime" is "01/05/2024", which is not a number.',
    ],
    ['id,damage\nslime,self.lfe', '2:2 error: this would break enemies/slime.json'],
    ['id,stats.lfe\nslime,3', '2:2 error: this would break enemies/slime.json: unknown stat "lfe"'],
    ['id,delayMs\naraña,300', '2:2 error: attacks.bite.delayMs of "araña" does not exist.'],
    ['id,delayMs\nslime,-3', '2:2 error: attacks.bite.delayMs of "slime" must be at least'],
    ['id,life\nslime,3\nslime,4', '3:1 error: "slime" already has row 2.'],
    ['id,life\nslime,"3', '2:1 error: a quoted cell in this row is not closed'],
    [
      'id,life\nslim,3',
      '2:1 warning: this row is left out: there is no "slim" among the enemies. Did you mean "slime"?',
    ],
    ['slime,3', '1:1 error: there is no header row.'],
  ])('changes nothing for %j, and says where and why', (data, problem) => {
    expect(listed(data)[0].slice(0, problem.length)).toBe(problem);
  });

  it('keeps comments, keeps a draft open, and makes a draft of a blank', () => {
    const edited = applied('id,life,speed\naraña,2.5,70\nslime,25,30');
    expect(edited.get('enemies/araña.json')).toBe(TEXTS.get('enemies/araña.json')!.replace('"__"', '{ "draft": 70 }'));
    expect(readValue(edited.get('enemies/slime.json')!)).toMatchObject({ stats: { life: { draft: 25, max: 25 } } });
  });

  it('lets a child go on inheriting only if its cell changes with its parent’s', () => {
    expect([...applied('id,life\nslime,12\nslimeling,12').keys()]).toEqual(['enemies/slime.json']);
    const kept = applied('id,life\nslime,12\nslimeling,10').get('enemies/slimeling.json')!;
    expect(readValue(kept)).toMatchObject({ stats: { life: { draft: 10 } } });
  });

  it('gives, however it is mangled, a named problem or changes that leave a sound game agreeing with it', () => {
    const pieces = [...',;\t\n"\'.-=%_0139e\0ñ', '__', 'id', 'slime', '__proto__', 'stats.', 'self.', '1e999'];
    const splice = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...pieces));
    const outcomes = { changed: 0, refused: 0 };
    fc.assert(
      fc.property(fc.boolean(), fc.array(splice, { minLength: 1, maxLength: 3 }), (decimalComma, splices) => {
        const mangled = splices.reduce(
          (text, [at, cut, piece]) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut),
          writeSpreadsheet(TEXTS, 'enemies', { decimalComma }).replace(/10(?=[,;]30)/, '12'),
        );
        const { changes, problems } = read(Buffer.from(mangled));
        for (const { line, message } of problems)
          expect([line > 0, message]).toEqual([true, expect.stringMatching(/\w{3}/)]);
        outcomes.refused += Number(problems.some(isError));
        if (changes.length === 0) return;
        outcomes.changed += 1;
        const after = new Map([...TEXTS, ...applied(mangled)]);
        expect([...problems, ...loadGame(after).problems].filter(isError)).toEqual([]);
        expect(readSpreadsheet(after, 'enemies', mangled).changes).toEqual([]);
      }),
      { seed: 7, numRuns: 300 },
    );
    expect(Math.min(outcomes.changed, outcomes.refused)).toBeGreaterThan(20);
  });
});
