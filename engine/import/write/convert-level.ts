/** What one level makes by itself, before any merge with an earlier import. */
import { MEANINGS } from '../../../schemas/import-metadata.ts';
import { quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import { parseColour } from '../../picture/pixel-buffer.ts';
import { artOf } from './art/cut-into-tiles.ts';
import { roomArt } from './art/pictures-to-room-layers.ts';
import type { TileArt } from './art/pack-tiles-into-sprite.ts';
import type { WorkBudget } from '../work-budget.ts';
import type { Guess } from '../guess/guess-level.ts';
import { plainCut } from '../read/decode-and-cut-images.ts';
import { boxed, levelRows, stillImage, type ArtLayer, type MapLevel } from '../read/level-types-and-geometry.ts';
import type { RoomParts } from '../merge/pack-merge-base.ts';
import { placeObjects } from './objects-to-things-and-markers.ts';
import { backgroundOf, TERRAINS } from './terrain-tileset.ts';
import { propertiesCalled } from '../warnings.ts';

export interface Conversion {
  game: Game;
  budget: WorkBudget;
  /** The tileset's. A level with another gets a layer of its own colour. */
  background: string;
  warn: (message: string) => void;
}

export interface ConvertedLevel {
  /** Its layers name no sprite yet. */
  parts: RoomParts;
  tiles: TileArt;
}

const CHARACTERS = MEANINGS.map((meaning) => TERRAINS[meaning === 'none' ? 'open' : meaning].character);

function backdropOf(level: MapLevel, background: string): ArtLayer[] {
  const colour = backgroundOf(level.background);
  if (colour === background) return [];
  const { width, height, tileWidth, tileHeight } = level;
  const stamp = stillImage(plainCut(parseColour(colour)), boxed({ x: 0, y: 0, width: tileWidth, height: tileHeight }));
  const each: ArtLayer['each'] = (put) => {
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) put(stamp, column * tileWidth, row * tileHeight);
  };
  return [{ name: 'Background colour', each }];
}

export function convertLevel(
  { game, budget, background, warn }: Conversion,
  level: MapLevel,
  guess: Guess,
): ConvertedLevel {
  const { things, markers, start, replaced } = placeObjects(game, level, guess, warn);
  for (const lost of propertiesCalled([...level.properties.keys()]))
    warn(`not carried over from ${quote(level.name)}: ${lost}.`);
  const drawn = [...backdropOf(level, background), ...artOf(level, (object) => !replaced.has(object))];
  const { layers, tiles } = roomArt(level, drawn, game.settings.tileSize, budget);
  const terrain = levelRows(level, (cell) => CHARACTERS[guess.terrain.cells[cell]]);
  return { parts: { terrain, start, things, markers, layers }, tiles };
}
