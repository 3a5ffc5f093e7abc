import { expect, test } from 'vitest';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { memoryDisk, openEditor } from './memory-disk.ts';

const KNIGHT = 'heroes/knight.json';

test("a late report of another tab's save neither takes back this tab's edit nor makes a clash", async () => {
  const folder = memoryDisk();
  const { editor, state, text } = await openEditor(folder);
  folder.write(KNIGHT, setValue(text(KNIGHT), ['stats', 'life'], 6), { unnoticed: true });
  const late = folder.describe(KNIGHT);
  editor.set('Change speed', KNIGHT, [[['stats', 'speed'], 81]]);
  await editor.flush();
  const { save } = folder.disk;
  // The reports of this tab's own saves are later still.
  folder.disk.save = async (changes) => {
    for (const { path, base64 } of changes) folder.write(path, Buffer.from(base64!, 'base64'), { unnoticed: true });
    return { versions: { [KNIGHT]: folder.describe(KNIGHT).version } };
  };
  await editor.flush();
  folder.disk.save = save;
  folder.announce(late);
  await editor.flush();
  expect([readValue(text(KNIGHT)), state().clashes.size]).toEqual([{ stats: { life: 6, speed: 81 } }, 0]);
  editor.close();
});
