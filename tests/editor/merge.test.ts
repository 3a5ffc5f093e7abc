import { expect, test } from 'vitest';
import { mergeTexts } from '../../editor/base/store/three-way-json-merge.ts';
import { FILES, HALL, openEditor, SLIME } from './memory-disk.ts';

const [slime, hall] = [FILES[SLIME].slice(1), FILES[HALL]];
const faster = (text: string) => text.replace('20', '25');

test.each([
  ['another field', (text: string) => text.replace('10', '11')],
  ['a comment', (text: string) => text.replace('Limo', 'Baba')],
])('an edit merges with one to %s, whichever side made it', (_what, edit) => {
  expect(mergeTexts(slime, edit(slime), faster(slime))).toBe(edit(faster(slime)));
  expect(mergeTexts(slime, faster(slime), edit(slime))).toBe(edit(faster(slime)));
});

test.each([
  ['one field', slime, slime.replace('20', '21'), faster(slime)],
  ['comments', slime, slime.replace('Limo', 'Baba'), faster(slime).replace('slow', 'quick')],
  ['a half-typed text', slime, '{ "sta', faster(slime)],
  ['a deleted file', slime, null, faster(slime)],
  ['one list', '{ "tags": ["ab"] }', '{ "tags": ["cb"] }', '{ "tags": ["ad"] }'],
  ['a mover and its kind', '{ "m": { "by": "a" } }', '{ "m": { "by": "b" } }', '{ "m": { "by": "a", "x": 1 } }'],
  ['a resized room', hall, hall.replace('"#########",', '"#########",\n    "#########",'), hall.replace('[7,', '[6,')],
])('two edits of %s do not merge', (_what, base, mine, theirs) => {
  expect([mergeTexts(base, mine, theirs), mergeTexts(base, theirs, mine)]).toEqual([undefined, undefined]);
});

test('an outside change to another field of an unsaved file is no clash', async () => {
  const { editor, folder, setLife } = await openEditor();
  folder.write(SLIME, faster(FILES[SLIME]), { unnoticed: true });
  setLife(11);
  await editor.flush();
  await editor.flush();
  expect(folder.texts()[SLIME]).toBe(faster(FILES[SLIME]).replace('10', '11'));
});
