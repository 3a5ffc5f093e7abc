import { expect, test } from 'vitest';
import { finishStroke, type PixelStroke } from '../../editor/features/art/sprite/apply-stroke.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { FILES, memoryDisk, openEditor } from './memory-disk.ts';

const FILE = 'sprites/blob.json';
const sprite = (frames: object, palette: object = { a: '#ff0000', b: '#0000ff' }) =>
  JSON.stringify({ palette, frames });

/** Starts a stroke on the second frame, and lets each of `changes` happen on disk. The stroke ends after the first. */
async function drawnThrough(...changes: (string | null)[]) {
  const folder = memoryDisk({ ...FILES, [FILE]: sprite({ one: ['bb'], two: ['..'] }) });
  const { editor, state, text } = await openEditor(folder);
  const game = state().game!;
  const open = { game, id: 'blob', file: FILE, sprite: game.sprites.get('blob')! };
  const stroke: PixelStroke = {
    open,
    frame: 'two',
    tool: 'pencil',
    colour: 'a',
    mirror: false,
    selection: null,
    points: [[0, 0]],
  };
  for (const [index, change] of changes.entries()) {
    folder.write(FILE, change);
    await editor.flush();
    if (index === 0) finishStroke(editor, stroke);
  }
  editor.close();
  expect(state().problems).toEqual([]);
  return (readValue(text(FILE)) as { frames: object }).frames;
}

test.each([
  ['paints its frame', [sprite({ one: ['bb'], two: ['.b'] })], { one: ['bb'], two: ['ab'] }],
  ['renames its frame', [sprite({ one: ['bb'], last: ['..'] })], { one: ['bb'], last: ['a.'] }],
  ['removes its frame', [sprite({ one: ['bb'] })], { one: ['bb'], two: ['a.'] }],
  ['removes its colour', [sprite({ two: ['.b'] }, { b: '#0000ff' })], { two: ['ab'] }],
  ['breaks the file for a while', ['{ "fra', sprite({ two: ['.b'] })], { two: ['ab'] }],
  ['removes the file for a while', [null, sprite({ two: ['.b'] })], { two: ['ab'] }],
])('a stroke survives an outside change that %s', async (_change, changes, frames) => {
  expect(await drawnThrough(...changes)).toEqual(frames);
});
