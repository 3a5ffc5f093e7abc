/** Adding, ordering and removing a room's layers of decoration. */
import type { Game } from '../../engine/game/game.ts';
import type { Tileset } from '../../schemas/tileset.ts';
import { wholeArea } from './cells.ts';
import { blank } from './grids.ts';
import { changeSketch, currentSketch } from './open-room.ts';
import { usePainting } from './painting.ts';
import type { Brush, Layer } from './sketch.ts';
import { freeName } from './tools/handles.ts';
import { TOOLS } from './tools/tools.ts';

/** What can be painted on a layer: its sprite's animations and frames. */
export function tilesOf(game: Game, tileset: Tileset, layer: Layer | undefined): string[] {
  const sprite = game.sprites.get(layer?.sprite ?? tileset.sprite ?? '');
  return sprite ? [...new Set([...Object.keys(sprite.frames), ...Object.keys(sprite.animations)])] : [];
}

/** Things are placed with the brush, and cells with whichever tool was painting. */
export function takeBrush(brush: Brush): void {
  const { tool, selection } = usePainting.getState();
  const kept = !('thing' in brush) && TOOLS[tool].paints;
  usePainting.setState({ brush, tool: kept ? tool : 'brush', selection: 'tile' in brush ? null : selection });
}

/** The palette then puts the layer's first tile in the brush. */
export function takeLayer(layer: number): void {
  takeBrush({ layer, tile: '' });
}

export function addLayer(file: string): void {
  const count = currentSketch(file)?.layers.length ?? 0;
  changeSketch(file, 'Add a layer', (sketch) => {
    const name = freeName(new Set(sketch.layers.map((layer) => layer.name)), 'Layer ');
    return { ...sketch, layers: [...sketch.layers, { name, legend: {}, tiles: blank(wholeArea(sketch.terrain)) }] };
  });
  takeLayer(count);
}

/** Moves a layer to another index, or with null removes it. What is hidden or locked stays so. */
export function moveLayer(file: string, from: number, to: number | null): void {
  const others = [...(currentSketch(file)?.layers.keys() ?? [])].toSpliced(from, 1);
  const order = to === null ? others : others.toSpliced(to, 0, from);
  changeSketch(file, to === null ? 'Delete a layer' : 'Move a layer', (sketch) => ({
    ...sketch,
    layers: order.map((index) => sketch.layers[index]),
    selection: null,
  }));
}
