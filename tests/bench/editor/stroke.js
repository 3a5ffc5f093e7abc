/** A stroke of nine cells in a room of 81 × 81, against the release's. */
import { join } from 'node:path';
import { checkouts } from '../release.js';
import { median, ratiosOf } from '../spread.js';
import { bigGame, STROKE } from './big-game.js';
import { costOfEdit, inEditor } from './open-editor.js';

const WARM_UP = 2;
const TRIES = 5;

/** Gives `work` a function that makes one stroke, undoes it, and tells what the stroke cost. */
export function withStrokes(root, work) {
  const folder = bigGame(100, 81, root);
  const file = join(folder, 'rooms', 'hall.json');
  async function paint(editor) {
    const { mouse, keyboard } = editor.page;
    await editor.open('#/rooms/hall');
    const at = await editor.places();
    return work(async () => {
      await mouse.move(...at(...STROKE[0]));
      const ms = await costOfEdit(editor, file, () => editor.drag(STROKE.map((cell) => at(...cell))));
      await costOfEdit(editor, file, () => keyboard.press('Control+z'));
      return ms;
    }, editor);
  }
  return inEditor(folder, paint, root);
}

export async function measure() {
  const roots = await checkouts();
  const [ours, release] = [[], []];
  await withStrokes(roots.ours, (ourStroke) =>
    withStrokes(roots.release, async (theirStroke) => {
      for (let turn = 0; turn < WARM_UP + TRIES; turn++) {
        const pair = [await ourStroke(), await theirStroke()];
        if (turn < WARM_UP) continue;
        ours.push(pair[0]);
        release.push(pair[1]);
      }
    }),
  );
  return { ...ratiosOf(release, ours), target: 3, oursMs: median(ours), releaseMs: median(release) };
}
