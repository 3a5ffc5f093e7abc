import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { FILES, HALL, memoryIndexedDb, memoryDisk, memoryLocalStorage, openEditor, SLIME } from './memory-disk.ts';

type Tab = Awaited<ReturnType<typeof openEditor<ReturnType<typeof memoryDisk>>>>;

const opened: Tab[] = [];
afterEach(() => opened.splice(0).forEach((tab) => tab.crash()));

/** Pages on one port share their storage. */
function port(folder = memoryDisk()) {
  const [local, large] = [memoryLocalStorage(), memoryIndexedDb()];
  async function open(session?: Tab['session']) {
    opened.push(await openEditor(folder, local, large, session));
    return opened.at(-1)!;
  }
  return { folder, local, large, open, reload: (tab: Tab) => (tab.editor.close(), open(tab.session)) };
}

const rowsOf = (text: string) => (readValue(text) as { terrain: string[] }).terrain;
const cellOf = (text: string, [x, y]: number[]) => rowsOf(text)[y][x];

function paint({ editor, text }: Tab, [x, y]: number[], terrain = '#') {
  const row = rowsOf(text(HALL))[y];
  editor.set('Paint', HALL, [[['terrain', y], row.slice(0, x) + terrain + row.slice(x + 1)]]);
}

const type = ({ editor }: Tab, text: string) => editor.edit('Type', new Map([[SLIME, text]]));
const idle = () => new Promise((resolve) => setImmediate(resolve));

async function saveAll(...tabs: Tab[]) {
  for (let round = 0; round < 4; round++) for (const { editor } of tabs) await editor.flush().then(idle);
}

describe('two tabs that paint one room while the server is down', () => {
  test.each([
    ['far apart', [5, 3]],
    ['in one row', [5, 1]],
  ])('%s keep both edits through a reload, and each undoes only its own', async (_where, other) => {
    const { folder, open, reload } = port();
    const [first, second] = [await open(), await open()];
    folder.down = true;
    paint(first, [2, 1]);
    first.editor.keep();
    paint(second, other);
    second.editor.keep();
    first.editor.close();
    folder.down = false;
    await saveAll(second);
    const again = await reload(first);
    await saveAll(again, second);
    const cells = () => [[2, 1], other].map((cell) => cellOf(folder.texts()[HALL], cell));
    expect(cells()).toEqual(['#', '#']);
    expect(folder.texts()[HALL]).toContain('// the gallery');
    again.editor.undo();
    await saveAll(again, second);
    expect([cells(), again.state().past]).toEqual([['.', '#'], []]);
    second.editor.undo();
    await saveAll(second);
    expect(folder.texts()).toEqual(FILES);
  });

  test('and paint one cell differently, are shown a clash even if both have closed', async () => {
    const { folder, open } = port();
    const tabs = [await open(), await open()];
    folder.down = true;
    tabs.forEach((tab, index) => paint(tab, [2, 1], '#^'[index]));
    tabs.forEach(({ editor }) => editor.close());
    folder.down = false;
    const next = await open();
    expect(next.state().moreToRecover).toBe(true);
    await saveAll(next);
    const versions = [next.text(HALL), next.state().clashes.get(HALL)!];
    expect(versions.map((text) => cellOf(text, [2, 1])).sort()).toEqual(['#', '^']);
  });
});

test("a duplicated tab leaves the original its work, and can't undo it", async () => {
  const { open, reload } = port();
  const original = await open();
  type(original, '{ "sta');
  original.editor.keep();
  const duplicate = await open(new Map(original.session));
  expect(duplicate.state()).toMatchObject({ unsaved: [], past: [] });
  paint(duplicate, [2, 1]);
  duplicate.editor.keep();
  expect((await reload(original)).state()).toMatchObject({ unsaved: [SLIME], past: [{ label: 'Type' }] });
});

test('the work of a tab that crashed is taken up once, by one of the tabs that open next', async () => {
  const { open } = port();
  const first = await open();
  type(first, '{ "sta');
  first.editor.keep();
  first.crash();
  const next = await Promise.all([open(), open()]);
  expect(next.flatMap(({ state }) => state().unsaved)).toEqual([SLIME]);
  const heir = next.find(({ state }) => state().unsaved.length > 0)!;
  heir.editor.undo();
  next.forEach(({ editor }) => editor.close());
  expect((await open()).state().unsaved).toEqual([]);
});

test("a reloaded tab saves what a closed one left, but keeps out of that one's history", async () => {
  const { folder, open, reload } = port();
  const [first, second] = [await open(), await open()];
  paint(second, [2, 1]);
  second.editor.close();
  const again = await reload(first);
  await saveAll(again);
  expect([cellOf(folder.texts()[HALL], [2, 1]), again.state().past]).toEqual(['#', []]);
  (await open(second.session)).editor.undo();
  await saveAll(...opened.slice(-1));
  expect(folder.texts()).toEqual(FILES);
});

test('half-typed work reaches another port once its tab has closed, and does not come back on the first', async () => {
  const one = port();
  const other = port(one.folder);
  const first = await one.open();
  type(first, '{ "sta');
  first.editor.keep();
  await idle();
  const early = await other.open();
  expect(early.state().unsaved).toEqual([]);
  first.editor.close();
  const later = await other.open();
  expect(later.text(SLIME)).toBe('{ "sta');
  type(later, '{ "stats": {} }');
  await saveAll(later);
  later.editor.close();
  expect((await one.open()).state()).toMatchObject({ unsaved: [], clashes: new Map() });
});

test('an edit that is undone after its answer was lost is not called saved until the disk agrees', async () => {
  const { folder, open } = port();
  const { save } = folder.disk;
  const { editor, state, setLife } = await open();
  folder.disk.save = (changes) => save(changes).then(() => Promise.reject(new Error('Broke off.')));
  setLife(12);
  await editor.flush();
  editor.undo();
  expect(state().unsaved).toEqual([SLIME]);
  folder.disk.save = save;
  await editor.flush();
  expect([folder.texts(), state().unsaved]).toEqual([FILES, []]);
});

test('no painted cell is lost, however tabs on two ports reload, crash, close and lose the server', async () => {
  const action = fc.record({
    is: fc.constantFrom('paint', 'paint', 'paint', 'save', 'reload', 'crash', 'close', 'duplicate', 'down', 'up'),
    at: fc.nat(2),
  });
  const property = fc.asyncProperty(fc.array(action, { maxLength: 20, size: 'max' }), async (actions) => {
    const folder = memoryDisk();
    const ports = [port(folder), port(folder)];
    const portOf = (at: number) => ports[at % 2];
    const tabs = [await ports[0].open(), await ports[1].open(), await ports[0].open()];
    const cells: number[][] = [];
    for (const { is, at } of actions) {
      const tab = tabs[at];
      if (is === 'paint') {
        cells.push([1 + (cells.length % 7), 1 + Math.floor(cells.length / 7)]);
        paint(tab, cells.at(-1)!);
        tab.editor.keep();
      } else if (is === 'save') await tab.editor.flush();
      else if (is === 'down' || is === 'up') folder.down = is === 'down';
      else if (is === 'duplicate') (await portOf(at).open(new Map(tab.session))).editor.close();
      else {
        if (is === 'crash') tab.crash();
        else tab.editor.close();
        tabs[at] = await portOf(at).open(is === 'reload' ? tab.session : undefined);
      }
      await idle();
    }
    folder.down = false;
    await saveAll(...tabs);
    for (const [at, tab] of tabs.entries()) await saveAll((tabs[at] = await portOf(at).reload(tab)));
    expect(cells.filter((cell) => cellOf(folder.texts()[HALL], cell) !== '#')).toEqual([]);
    expect(tabs.flatMap(({ state }) => state().unsaved)).toEqual([]);
    opened.splice(0).forEach((tab) => tab.crash());
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});

describe('recovery data of version 1', () => {
  const frozen = JSON.parse(readFileSync(new URL('recovery-1.json', import.meta.url), 'utf8'));

  test('opens whole from localStorage and IndexedDB together, and only once', async () => {
    const { folder, local, large, open } = port();
    local.setItem('roomwright:recovery:game', JSON.stringify(frozen.localStorage));
    large.items.set('roomwright:recovery:game', JSON.stringify(frozen.indexedDB));
    const tab = await open();
    expect(tab.text('props/urn.json')).toBe('{ "notes": "from another tab" }');
    expect(tab.text('props/chest.json')).toBe('{ "na');
    expect([...tab.state().clashes.keys()]).toEqual(['props/chest.json']);
    tab.editor.resolveClash('props/chest.json', 'theirs');
    await saveAll(tab);
    expect((await open()).state().unsaved).toEqual([]);
    for (let step = 0; step < 2; step++) tab.editor.undo();
    tab.editor.edit('Fix', new Map([['props/chest.json', '{}\n']]));
    await saveAll(tab);
    expect(folder.describe('props/jar.json').base64).toBe(Buffer.from('\uFEFF{}', 'utf16le').toString('base64'));
    expect(folder.texts()['props/vase.json']).toBe('{ "name": "Jarrón" }');
  });
});

test('a record of a newer release is announced and left untouched on the server, while others are taken up', async () => {
  const { folder, open } = port();
  const first = await open();
  type(first, '{ "sta');
  first.editor.close();
  const newer = { record: '{"version":99,"unsaved":[]}', inUse: false };
  folder.copies.set('later', { ...newer });
  const next = await open();
  expect([next.text(SLIME), next.state().notice?.text]).toEqual(['{ "sta', expect.stringContaining('newer')]);
  expect(folder.copies.get('later')).toEqual(newer);
});
