/** Imports into the documents that the editor has open. */
import { createLoader } from '../../engine/content/load.ts';
import { toBase64 } from '../../engine/game/base64.ts';
import { Destination } from '../../engine/import/destination.ts';
import { NO_CORRECTIONS, remembered } from '../../engine/import/mapping.ts';
import { planImport, type Plan } from '../../engine/import/plan.ts';
import { baseName } from '../../engine/import/reader.ts';
import { ImportRefusal } from '../../engine/import/refusal.ts';
import type { Mapping } from '../../schemas/imported.ts';
import { go, hrefOf } from '../shell/route.ts';
import { filesOf } from '../store/assets.ts';
import { editor } from '../store/editor.ts';
import type { Reading } from './read-dropped.ts';

export interface Planner {
  remembered(path: string): Mapping;
  /** `earlier` are plans that are to be made first, in the same step. */
  plan(path: string, reading: Reading, corrections?: Mapping, earlier?: readonly Plan[]): Plan;
}

export function plannerFor(texts: ReadonlyMap<string, string>): Planner {
  const files = filesOf(texts);
  const load = createLoader();
  return {
    remembered: (path) => remembered(new Destination(files, path), { from: path }).all,
    plan(path, reading, corrections = NO_CORRECTIONS, earlier = []) {
      const read = (): Exclude<Reading, ImportRefusal> => {
        if (reading instanceof ImportRefusal) throw reading;
        return reading;
      };
      const soFar = new Map([...files, ...earlier.flatMap(({ changes }) => [...changes])]);
      return planImport(soFar, { read, origin: { from: path }, correct: () => corrections }, load);
    },
  };
}

/** Makes the plans' changes as one step, and opens the first thing that they made. */
export function carryOut(plans: readonly Plan[], paths: readonly string[]): void {
  const changes = plans.flatMap((plan) => [...plan.changes]);
  const what = paths.length === 1 ? baseName(paths[0]) : `${paths.length} files`;
  editor.edit(
    `Import ${what}`,
    new Map(changes.map(([path, data]) => [path, typeof data === 'string' ? data : toBase64(data)])),
  );
  const [room, sprite] = [plans.flatMap(({ rooms }) => rooms).at(0), plans.flatMap(({ sprites }) => sprites).at(0)];
  if (room) go(hrefOf({ kind: 'rooms', id: room.id }));
  else if (sprite) go(hrefOf({ kind: 'sprites', id: sprite }));
}
