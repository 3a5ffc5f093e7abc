import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { entrancesOf } from '../../../engine/game/entrances.ts';
import { homeFloorOf, type Game } from '../../../engine/game/game.ts';
import type { MenuItem } from '../../base/controls/context-menu.tsx';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { showInRoom } from '../../base/store/show-in-room.ts';
import { canBeLed, endAt, joinExit, labelOf, placementAt } from './join-exits.ts';
import { useToolState } from './tool-state.ts';

/** For a placed thing: starting to join it as an exit, ending a join at it, and going to where it leads. */
export function exitMenuItems(game: Game, id: string, index: number): MenuItem[] {
  const room = game.rooms.get(id);
  const floor = room && homeFloorOf(game, room);
  const placement = room?.things[index];
  if (!placement || floor === undefined) return [];
  const here = endAt(game, floor, id, index);
  const { joining } = useToolState.getState();
  const from = joining && placementAt(game, joining) !== placement ? joining : null;
  const isExit = canBeLed(game, placement);
  const finish = (label: string, bothWays: boolean): MenuItem[] =>
    from
      ? [
          {
            label: `${label} ${labelOf(game, from)}`,
            run() {
              useToolState.setState({ joining: null });
              joinExit(editor, from, here, bothWays);
            },
          },
        ]
      : [];
  const arrival = entrancesOf(game, placement.leadsTo ?? floor).find(({ name }) => name === placement.entrance);
  return [
    ...(isExit ? finish('Join both ways with', true) : []),
    ...finish('Arrive here from', false),
    ...(isExit
      ? [{ label: 'Join this exit to…', run: () => useToolState.setState({ joining: here, tool: 'select' }) }]
      : []),
    ...(arrival
      ? [
          {
            label: `Go to ${arrival.name} of ${arrival.room.id}`,
            run() {
              showInRoom({ file: pathOf('rooms', arrival.room.id), thing: arrival.index });
              go(hrefOf({ kind: 'rooms', id: arrival.room.id }));
            },
          },
        ]
      : []),
  ];
}
