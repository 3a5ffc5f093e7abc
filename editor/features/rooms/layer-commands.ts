/** Adding, ordering and removing a room's layers of decoration. */
import type { Game } from '../../../engine/game/game.ts';
import type { Tileset } from '../../../schemas/tileset.ts';
import { wholeArea } from '../../base/controls/cell-geometry.ts';
import { emptyCells } from './terrain-and-layer-grids.ts';
import { editRoom, currentRoom } from './edit-current-room.ts';
import { useToolState } from './tool-state.ts';
import type { Brush, WrittenLayer } from './editable-room.ts';
import { numberedName } from './tools/path-and-link-handles.ts';
import { TOOLS } from './tools/tool-list.ts';

/** What can be painted on a layer: its sprite's animations and frames. */
export function layerTiles(game: Game, tileset: Tileset, layer: WrittenLayer | undefined): string[] {
  const sprite = game.sprites.get(layer?.sprite ?? tileset.sprite ?? '');
  return sprite ? [...new Set([...Object.keys(sprite.frames), ...Object.keys(sprite.animations)])] : [];
}

/** Things are placed with the brush, and cells with whichever tool was painting. */
export function takeBrush(brush: Brush): void {
  const { tool, selection } = useToolState.getState();
  const kept = !('thing' in brush) && TOOLS[tool].paints;
  useToolState.setState({ brush, tool: kept ? tool : 'brush', selection: 'tile' in brush ? null : selection });
}

/** The palette then puts the layer's first tile in the brush. */
export function takeLayer(layer: number): void {
  takeBrush({ layer, tile: '' });
}

export function addLayer(file: string): void {
  const count = currentRoom(file)?.layers.length ?? 0;
  editRoom(file, 'Add a layer', (editable) => {
    const name = numberedName(new Set(editable.layers.map((layer) => layer.name)), 'Layer ');
    return {
      ...editable,
      layers: [...editable.layers, { name, legend: {}, tiles: emptyCells(wholeArea(editable.terrain)) }],
    };
  });
  takeLayer(count);
}

/** Moves a layer to another index, or with null removes it. What is hidden or locked stays so. */
export function moveLayer(file: string, from: number, to: number | null): void {
  const others = [...(currentRoom(file)?.layers.keys() ?? [])].toSpliced(from, 1);
  const order = to === null ? others : others.toSpliced(to, 0, from);
  editRoom(file, to === null ? 'Delete a layer' : 'Move a layer', (editable) => ({
    ...editable,
    layers: order.map((index) => editable.layers[index]),
    selection: null,
  }));
}
