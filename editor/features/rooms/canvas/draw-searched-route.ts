import type { DeadEnd } from '../../../../engine/route-search/seek-exit-or-pick-up.ts';
import type { Proof } from '../../../../engine/route-search/explored-moments.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { ShapeDrawer } from './shape-drawer.ts';
import { GUIDE_COLOURS, type CanvasScene } from './scene-type-and-colours.ts';
import { documentOf } from '../../../base/navigation/page-address.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { chosenAnswer, useRoutes } from '../../route-search/use-route-search.ts';

/** A line for each stay in the room. */
function drawTrail(drawer: ShapeDrawer, { trail, ticks }: Proof, room: number, colour: string): void {
  const stays: Place[][] = [[]];
  for (const { roomIndex, at } of trail.steps.slice(0, ticks)) {
    const stay = stays[stays.length - 1];
    if (roomIndex === room) stay.push(at);
    else if (stay.length > 0) stays.push([]);
  }
  for (const stay of stays) drawer.line(stay, colour);
}

function drawFrontier(drawer: ShapeDrawer, { frontier, nearest }: DeadEnd): void {
  for (const [column, row] of frontier) drawer.box(column + 0.15, row + 0.85, 0.7, 0.15, GUIDE_COLOURS.warning);
  drawer.knob(nearest, GUIDE_COLOURS.error, '!');
  drawer.label([nearest[0], nearest[1] + 2], 'The search got this far', GUIDE_COLOURS.warning);
}

/** The way to the chosen exit or pick-up, or the cells that a failed search stood on. It is grey while it is out of date. */
export function drawRoute(drawer: ShapeDrawer, { game, editable }: CanvasScene): void {
  const { shown, found, chosen } = useRoutes.getState();
  const { route, playable, broken } = editor.store.getState();
  if (!shown || !game.side || !found || found.room !== documentOf(route)?.id || editable.shifted) return;
  const { levelRoutes } = found;
  const room = levelRoutes.rooms.indexOf(found.room);
  const answer = chosenAnswer(levelRoutes, chosen);
  const proof = answer ? answer.proof : levelRoutes.wayOut;
  const trail = proof ?? answer?.deadEnd?.attempt;
  const holds = found.content === playable && !broken;
  if (trail)
    drawTrail(drawer, trail, room, !holds ? GUIDE_COLOURS.quiet : proof ? GUIDE_COLOURS.start : GUIDE_COLOURS.warning);
  if (!holds) return;
  if (answer?.deadEnd?.roomIndex === room) drawFrontier(drawer, answer.deadEnd);
  for (const each of levelRoutes.answers) {
    const { roomIndex, at } = each.target;
    if (roomIndex !== room) continue;
    if (each === answer) drawer.ring(at, 1, each.proof ? GUIDE_COLOURS.start : GUIDE_COLOURS.warning);
    if (!each.proof) drawer.knob([at[0] + 0.45, at[1] - 0.45], GUIDE_COLOURS.warning, '?');
  }
}

export function drawSoftLocks(drawer: ShapeDrawer, { game, id, editable }: CanvasScene): void {
  const { shown, found, topDown } = useRoutes.getState();
  const { playable, broken } = editor.store.getState();
  const search = game.side ? found && { ...found.levelRoutes, content: found.content } : topDown;
  if (!shown || broken || search?.content !== playable || editable.shifted) return;
  for (const { room, at } of search.softLocks) {
    if (room !== id) continue;
    drawer.ring(at, 0.7, GUIDE_COLOURS.warning);
    drawer.label([at[0], at[1] - 0.4], 'Stuck here', GUIDE_COLOURS.warning);
  }
}
