import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idRenamed } from '../../editor/features/refactor/rename.ts';
import { renameKey } from '../../engine/content/edit-json-text.ts';
import { FILES, memoryDisk, openEditor, SLIME } from '../editor/memory-disk.ts';

const [DESIGN, BAT] = ['design.md', 'enemies/bat.json'];
const DOCUMENT = [
  '# Bichos',
  'El [slime](enemies/slime.json) tiene [__](enemies/slime.json#/stats/life) de vida',
  'y anda a [0,5](enemies/slime.json#/stats/speed;scale=40), o sea [despacio](enemies/slime.json#/stats/speed).',
  'Su cría va a [20](enemies/child.json#/stats/speed).',
  'El [Murciélago](enemies/bat.json) muerde cada [1.5 s](enemies/bat.json#/attacks/bite/delayMs;scale=1000)',
  'y cura [2](enemies/bat.json#/rules/rest/then/1/amount).',
  '',
].join('\r\n');
const HEALS = [1, 2].map((amount) => ({ do: 'heal', amount }));
const GAME = {
  ...FILES,
  'enemies/child.json': '{ "extends": "slime" }',
  [BAT]: JSON.stringify({
    name: { en: 'Bat', es: 'Murciélago' },
    stats: { life: 3 },
    attacks: { bite: { delayMs: 1500, damage: 1, strike: { shape: 'circle' } } },
    rules: { rest: { on: 'hurt', then: HEALS } },
  }),
};

async function open(document: string | Uint8Array = `\uFEFF${DOCUMENT}`) {
  const opened = await openEditor(memoryDisk({ ...GAME, [DESIGN]: document }));
  const warnings = () => opened.state().problems.filter(({ file }) => file === DESIGN);
  const setSpeed = (speed: unknown) => opened.editor.set('Change speed', SLIME, [[['stats', 'speed'], speed]]);
  return { ...opened, warnings, setSpeed, design: () => opened.text(DESIGN) };
}

test('a change of a number reaches every link to it, in its own units, as one step that keeps every other byte', async () => {
  const { editor, folder, setSpeed, state, warnings } = await open();
  const before = folder.texts();
  setSpeed(80);
  setSpeed(50);
  await editor.flush();
  const expected = DOCUMENT.replace('[0,5]', '[1,25]').replace('scale=40', 'scale=40;comma').replace('[20]', '[50]');
  expect(folder.texts()[DESIGN]).toBe(`\uFEFF${expected}`);
  expect([state().past.length, warnings()]).toEqual([2, []]);
  editor.undo();
  editor.undo();
  await editor.flush();
  expect(folder.texts()).toEqual(before);
});

test('a blank stays open until its draft is moved or settled, and a number can be made blank again', async () => {
  const { editor, design, setLife, setSpeed } = await open();
  setSpeed('__');
  expect(design()).toContain('tiene [__]');
  expect(design()).toContain('anda a [__]');
  editor.set('Settle', SLIME, [[['stats', 'life'], 10]]);
  expect(design()).toContain('tiene [10]');
  editor.undo();
  setLife(12);
  expect(design()).toContain('tiene [12]');
});

test('a number that was changed by hand is warned of, and stays until that number changes in the game', async () => {
  const { design, setLife, setSpeed, warnings } = await open(DOCUMENT.replace('[20]', '[25]'));
  setLife(12);
  expect(design()).toContain('va a [25]');
  expect(warnings()).toMatchObject([{ severity: 'warning', line: 4, column: 14 }]);
  setSpeed(30);
  expect([design().includes('va a [30]'), warnings()]).toEqual([true, []]);
});

test('a number that is typed in the JSON, through texts that are not JSON, reaches the document', async () => {
  const { editor, design, text } = await open();
  const original = text(BAT);
  for (const typed of ['', '2500']) editor.edit('Type', new Map([[BAT, original.replace('1500', typed)]]), 'type');
  expect(design()).toBe(DOCUMENT.replace('1.5 s', '2.5 s'));
});

test('links follow a renamed file, name and attack, and an action that moves in its list', async () => {
  const { editor, design, state, text, warnings } = await open();
  editor.edit('Rename', idRenamed(state().texts, { kind: 'enemies', id: 'slime' }, 'moho'));
  editor.edit('Rename', new Map([[BAT, renameKey(text(BAT), ['attacks', 'bite'], 'nip')]]));
  editor.set('Name', BAT, [[['name', 'es'], 'Vampiro [*]']]);
  editor.set('Remove', BAT, [[['rules', 'rest', 'then', 0], undefined]]);
  expect(design()).toBe(
    DOCUMENT.replaceAll('slime', 'moho')
      .replace('scale=40', 'scale=40;comma')
      .replace('bite', 'nip')
      .replace('Murciélago', String.raw`Vampiro \[\*\]`)
      .replace('then/1', 'then/0'),
  );
  expect(warnings()).toEqual([]);
});

test('deleting a field or a thing leaves its words in the document', async () => {
  const { editor, design, warnings } = await open();
  editor.set('Remove', BAT, [[['attacks'], undefined]]);
  expect(design()).toContain('muerde cada 1.5 s\r\n');
  editor.edit('Delete', new Map([[BAT, null]]));
  expect(design()).toContain('El Murciélago muerde cada 1.5 s\r\ny cura 2.');
  expect(warnings()).toEqual([]);
});

test('an unsaved change and an outside edit of the next line are both kept, and undo takes back only the first', async () => {
  const { editor, folder, setLife } = await open();
  setLife(12);
  folder.write(DESIGN, `\uFEFF${DOCUMENT.replace('Bichos', 'Monstruos')}`, { unnoticed: true });
  await editor.flush();
  await editor.flush();
  expect(folder.texts()[DESIGN]).toBe(`\uFEFF${DOCUMENT.replace('Bichos', 'Monstruos').replace('__', '12')}`);
  editor.undo();
  await editor.flush();
  expect(folder.texts()[DESIGN]).toBe(`\uFEFF${DOCUMENT.replace('Bichos', 'Monstruos')}`);
});

test('text that could not be saved is recovered by the next tab', async () => {
  const { editor, folder, local, large, crash } = await open();
  folder.down = true;
  editor.edit('Type', new Map([[DESIGN, `${DOCUMENT}Fin.`]]));
  editor.keep();
  crash();
  local.locks.clear();
  folder.down = false;
  await (await openEditor(folder, local, large)).editor.flush();
  expect(folder.texts()[DESIGN]).toBe(`\uFEFF${DOCUMENT}Fin.`);
});

test('after any changes of numbers the two agree, and no word outside a link has changed', async () => {
  const { editor, design, warnings } = await open();
  const outside = (text: string) => text.replaceAll(/\[[^\]]*\]\([^)]*\)/g, '');
  const number = fc.integer({ min: 1, max: 9_999_999 }).map((thousandths) => thousandths / 1000);
  const value = fc.oneof(number, fc.record({ draft: number }), fc.constant('__'));
  const field = fc.constantFrom<[string, string[]]>(
    [SLIME, ['stats', 'life']],
    [SLIME, ['stats', 'speed']],
    [BAT, ['attacks', 'bite', 'delayMs']],
  );
  fc.assert(
    fc.property(field, value, ([file, path], to) => {
      editor.set('Change', file, [[path, to]]);
      expect(warnings()).toEqual([]);
      expect(outside(design())).toBe(outside(DOCUMENT));
    }),
    { seed: 15, numRuns: 150 },
  );
});
