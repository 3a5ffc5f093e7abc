import { expect, test, vi } from 'vitest';
import { referenceChoices, searchOptions } from '../../editor/features/forms/picker-choices.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

const page = vi.hoisted(() => ({ editor: {} }));
vi.mock('../../editor/base/store/editor-instance.ts', () => page);
vi.mock('../../editor/features/refactor/definition-commands.ts', () => ({}));

test('a picker finds a definition by its id, or by its name in any language', async () => {
  const boots = '{ "name": { "en": "Swift Boots", "es": "Botas Rápidas" } }';
  const game = FILES['game.json'].replace('{', '{ "languages": ["en", "es"],');
  const { editor } = await openEditor(memoryDisk({ ...FILES, 'game.json': game, 'relics/boots.json': boots }));
  Object.assign(page.editor, editor);
  const all = referenceChoices(['heroes', 'relics']).options();
  for (const typed of ['boots', 'Swift Boots', ' botas ra\u0301pidas'])
    expect(searchOptions(all, typed)).toMatchObject({ found: [{ value: 'boots' }], isExact: true });
  expect(searchOptions(all, 'swi')).toMatchObject({ found: [{ value: 'boots' }], isExact: false });
  editor.close();
});
