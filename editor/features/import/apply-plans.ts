import { toBase64 } from '../../../engine/game/base64.ts';
import type { ImportPlan } from '../../../engine/import/plan-import.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { editor } from '../../base/store/editor-instance.ts';

/** Makes the plans' changes as one step of undo, and opens the first thing that they made. */
export function applyPlans(plans: readonly ImportPlan[], what: string): void {
  const changes = plans.flatMap((plan) => [...plan.changes]);
  if (changes.length === 0) return;
  editor.edit(
    `Import ${what}`,
    new Map(changes.map(([path, data]) => [path, typeof data === 'string' ? data : toBase64(data)])),
  );
  const [room, sprite] = [plans.flatMap(({ rooms }) => rooms).at(0), plans.flatMap(({ sprites }) => sprites).at(0)];
  if (room) go(hrefOf({ kind: 'rooms', id: room.id }));
  else if (sprite) go(hrefOf({ kind: 'sprites', id: sprite }));
}
