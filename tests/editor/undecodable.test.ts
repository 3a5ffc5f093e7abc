import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { FILES, memoryDisk, openEditor, SLIME } from './memory-disk.ts';

const TEXT = '{\n  "name": "Señor Limo"\n}';

test.each([
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
])('a file in %s has the error that commands give, and keeps its bytes through any edit', async (_form, bytes) => {
  const files = { ...FILES, [SLIME]: bytes };
  const { editor, folder, state, text, setLife } = await openEditor(memoryDisk(files));
  const { problems } = loadGame(new Map(Object.entries(files)));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('Save it as UTF-8')]);
  expect(state().problems).toEqual(problems);
  setLife(12);
  expect([state().past, state().notice?.text]).toEqual([[], expect.stringContaining('not valid UTF-8')]);
  const moved = Object.entries({ [SLIME]: null, 'enemies/ooze.json': text(SLIME) });
  editor.edit('Move', new Map(moved));
  await editor.flush();
  expect(folder.describe('enemies/ooze.json').base64).toBe(bytes.toString('base64'));
  editor.undo();
  await editor.flush();
  expect(folder.describe(SLIME).base64).toBe(bytes.toString('base64'));
});

test('a UTF-16 file is saved as UTF-16, with its mark', async () => {
  const inUtf16 = (text: string) => Buffer.from(text, 'utf16le').swap16();
  const { editor, folder, setLife } = await openEditor(memoryDisk({ ...FILES, [SLIME]: inUtf16(FILES[SLIME]) }));
  setLife(12);
  await editor.flush();
  expect(folder.describe(SLIME).base64).toBe(inUtf16(FILES[SLIME].replace('10', '12')).toString('base64'));
});
