import type { Place } from '../../../schemas/fields.ts';
import { playFrom } from '../preview/play-room-or-playtest.ts';
import type { CanvasScene } from './canvas/scene-type-and-colours.ts';
import { clampTo, cellDistance, inArea, wholeArea } from '../../base/controls/cell-geometry.ts';
import { COMMANDS, isPossible, runCommand, type SelectionCommand } from './selection-commands.ts';
import { doorPlace, type Axis } from './door-edits.ts';
import { editRoom } from './edit-current-room.ts';
import type { MenuItem } from '../../base/controls/context-menu.tsx';
import { exitMenuItems } from './exit-menu-items.ts';
import { thingAt } from './tools/thing-at-pointer.ts';
import { spliceLines } from './tools/resize-room.ts';

/** What the canvas offers at a place. The room may change while the menu is open, so items act on the `latest` scene. */
export function roomMenu(
  id: string,
  file: string,
  scene: CanvasScene,
  place: Place,
  latest: () => CanvasScene | null,
): MenuItem[][] {
  const { editable, game } = scene;
  const at = clampTo(wholeArea(editable.terrain), place);
  const [door] = editable.doors.toSorted(
    (a, b) => cellDistance(doorPlace(editable, a), at) - cellDistance(doorPlace(editable, b), at),
  );
  const command = (own: SelectionCommand): MenuItem => ({
    label: own.label,
    keys: own.keys,
    disabled: !isPossible(own, scene),
    run() {
      const now = latest();
      if (now) runCommand(own, file, now, at);
    },
  });
  const lines = (label: string, axis: Axis, count: number): MenuItem => ({
    label,
    run: () =>
      editRoom(file, label, (now) =>
        inArea(wholeArea(now.terrain), at) ? spliceLines(now, axis, at[axis], count) : now,
      ),
  });
  return [
    exitMenuItems(game, id, thingAt(game, editable, place)),
    [
      { label: 'Play from here', keys: 'P', run: () => playFrom({ room: id, at }) },
      ...(door && editable.cutsDoors
        ? [{ label: `Play from the ${door} door`, run: () => playFrom({ room: id, door }) }]
        : []),
      {
        label: 'Start the hero here',
        run: () => editRoom(file, "Move the hero's start", (now) => ({ ...now, start: at })),
      },
    ],
    Object.values(COMMANDS).map(command),
    [
      lines('Insert a column', 0, 1),
      lines('Insert a row', 1, 1),
      lines('Remove this column', 0, -1),
      lines('Remove this row', 1, -1),
    ],
  ];
}
