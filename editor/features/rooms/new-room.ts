import type { JsonObject } from '../../../engine/content/json-paths.ts';
import { tilesetIdOf, type Game, type RoomDef } from '../../../engine/game/game.ts';
import { createDefinition } from '../refactor/definition-commands.ts';
import { startIn } from '../refactor/new-definition-files.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { editor } from '../../base/store/editor-instance.ts';

/** Walls round an empty floor: as large as `like` from above, and otherwise as large as the view. */
export function emptyRoom(game: Game, like: RoomDef | undefined): JsonObject {
  const [width, height] =
    like && !game.side
      ? [like.terrain[0].length, like.terrain.length].map((cells) => Math.max(3, cells))
      : game.settings.viewSize.map((pixels) => Math.max(5, Math.round(pixels / game.settings.tileSize)));
  const wall = '#'.repeat(width);
  const inside = `#${'.'.repeat(width - 2)}#`;
  return {
    start: startIn(game, height),
    terrain: [game.side ? inside : wall, ...Array.from({ length: height - 2 }, () => inside), wall],
  };
}

/** Opens an empty room with the tileset, pools and size of the one last shown. */
export function newRoom(): void {
  const { game, subject } = editor.store.getState();
  if (!game) return editor.notify('Mend game.json before adding a room.');
  const like = (subject?.kind === 'rooms' && game.rooms.get(subject.id)) || [...game.rooms.values()].at(0);
  const id = createDefinition('rooms', 'room', {
    tileset: like && tilesetIdOf(game, like),
    pools: like?.pools.length ? like.pools : undefined,
    ...emptyRoom(game, like),
  });
  go(hrefOf({ kind: 'rooms', id }));
}
