import { expect, test } from 'vitest';
import { needsMissingDefinition, scenarioOf } from '../../editor/features/preview/choose-scenario.ts';
import { FILES, HALL, memoryDisk, openEditor } from './memory-disk.ts';

test.each([
  ['rooms', FILES[HALL]],
  ['floors', FILES['floors/cellar.json']],
  ['enemies', '{}'],
  ['relics', '{}'],
] as const)('the preview knows when one of the %s that it plays has been deleted', async (kind, text) => {
  const full = await openEditor(memoryDisk({ ...FILES, [`${kind}/spare.json`]: text }));
  const without = await openEditor(memoryDisk(FILES));
  const scenario = scenarioOf(full.state().game!, { kind, id: 'spare' })!;
  expect([full, without].map(({ state }) => needsMissingDefinition(state().game!, scenario))).toEqual([false, true]);
  for (const { editor } of [full, without]) editor.close();
});
