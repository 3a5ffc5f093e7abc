import { expect, test } from 'vitest';
import { updateBetween, withUpdate } from '../../editor/base/workers/content-updates.ts';
import { createLoader } from '../../engine/content/load.ts';
import type { Content } from '../../schemas/content.ts';
import { SMALL_GAME } from '../support/game-folder.ts';

test("a worker's copy follows edits, new files and deletions, and is sent only what changed", () => {
  const load = createLoader();
  const files = new Map(
    Object.entries(SMALL_GAME).map(([path, data]) => [path, typeof data === 'string' ? data : JSON.stringify(data)]),
  );
  let sent: Content | undefined;
  let copy: Content | undefined;
  function send(): string {
    const content = load(files).content!;
    const update = structuredClone(updateBetween(sent, content));
    [sent, copy] = [content, withUpdate(copy, update)];
    expect(JSON.stringify(copy)).toBe(JSON.stringify(content));
    return JSON.stringify(update);
  }
  send();
  files.set('enemies/bat.json', '{ "stats": { "life": 3 } }');
  send();
  files.set('enemies/bat.json', '{ "stats": { "life": 4 } }');
  expect(send()).not.toMatch(/slime|hall/);
  files.delete('enemies/bat.json');
  send();
});
