import { isCertain, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { keysAt, roomIn, tileNamesOf } from '../names-in-scope.ts';
import { didYouMean, quote } from '../message-wording.ts';
import { strangeCharacters } from './rectangular-grids.ts';
import { tilesetsOf } from './terrain-in-legend.ts';

/** A layer's characters are in its legend, and its legend's tiles in its sprite. */
export function* checkLayers(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const within = roomIn(definition);
  if (!within) return;
  for (const [index, layer] of within.room.layers.entries()) {
    const path = [...within.path, 'layers', index];
    const characters = keysAt(definition, [...path, 'legend'], layer.legend);
    if (!characters) continue;
    const explain = (character: string): string =>
      `${quote(character)} is not in this layer's legend. Use "." for nothing.`;
    yield* strangeCharacters(layer.tiles, [...path, 'tiles'], new Set(['.', ...characters]), explain);

    if (!isCertain(definition, [...path, 'sprite'])) continue;
    const spriteIds =
      layer.sprite === undefined
        ? tilesetsOf(definition, within, lookup).map((tileset) => tileset?.value.sprite)
        : [layer.sprite];
    // An imported layer may have thousands of tiles, so each sprite's names are gathered once.
    const known = spriteIds.map((id) => new Set(id === undefined ? [] : tileNamesOf(lookup.get('sprites', id))));
    for (const [character, tile] of Object.entries(layer.legend)) {
      if (known.every((names) => names.has(tile))) continue;
      const [message] = spriteIds.flatMap((id) => explainTile(tile, id, lookup) ?? []);
      if (message) yield { path: [...path, 'legend', character], message };
    }
  }
}

function explainTile(tile: string, spriteId: string | undefined, lookup: GameLookup): string | undefined {
  if (spriteId === undefined)
    return `there is no sprite to take the tile ${quote(tile)} from. Name one in the layer's "sprite".`;
  const tiles = tileNamesOf(lookup.get('sprites', spriteId));
  if (!tiles || tiles.includes(tile)) return undefined;
  return `unknown tile ${quote(tile)}.${didYouMean(tile, tiles, `The sprite ${quote(spriteId)} has no frame or animation of that name.`)}`;
}
