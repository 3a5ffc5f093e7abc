import { readValue } from '../../engine/content/edit.ts';
import { valueAt } from '../../engine/content/json.ts';
import { formatText } from '../../engine/content/format.ts';
import { tilesetIdOf } from '../../engine/game/game.ts';
import { go, hrefOf } from '../shell/route.ts';
import { fileOf, freeId } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';

function addRoom(label: string, stem: string, text: string): void {
  const room = { kind: 'rooms', id: freeId(editor.store.getState().texts, 'rooms', stem) } as const;
  editor.edit(label, new Map([[fileOf(room), text]]));
  go(hrefOf(room));
}

/** An empty room with the tileset, pools and (top-down) size of the one last shown. */
export function newRoom(): void {
  const { game, subject, texts } = editor.store.getState();
  if (!game) return editor.notify('Mend game.json before adding a room.');
  const like = (subject?.kind === 'rooms' && game.rooms.get(subject.id)) || [...game.rooms.values()].at(0);
  const [width, height] =
    like && !game.side
      ? [like.terrain[0].length, like.terrain.length]
      : game.settings.viewSize.map((pixels) => Math.max(5, Math.round(pixels / game.settings.tileSize)));
  const wall = '#'.repeat(width);
  const inside = `#${'.'.repeat(Math.max(0, width - 2))}#`;
  const room = {
    $schema: like && valueAt(readValue(texts.get(fileOf({ kind: 'rooms', id: like.id })) ?? ''), ['$schema']),
    tileset: like && tilesetIdOf(game, like),
    pools: like?.pools.length ? like.pools : undefined,
    terrain: [game.side ? inside : wall, ...Array.from({ length: height - 2 }, () => inside), wall],
  };
  addRoom('New room', 'room', formatText(JSON.stringify(room)));
}

export function duplicateRoom(id: string): void {
  const text = editor.store.getState().texts.get(fileOf({ kind: 'rooms', id }));
  if (text !== undefined) addRoom(`Duplicate ${id}`, id.replace(/(?<=\D)\d+$/, ''), text);
}
