/** What one level makes by itself, before any merge with an earlier import. */
import { MEANINGS } from '../../schemas/imported.ts';
import { quote } from '../content/wording.ts';
import type { Game } from '../game/game.ts';
import { parseColour } from '../picture/picture.ts';
import { artOf } from './art/bake.ts';
import { roomArt } from './art/layers.ts';
import type { TileArt } from './art/tile-sprite.ts';
import type { Effort } from './effort.ts';
import type { Guess } from './guess/guess.ts';
import { plainCut } from './images.ts';
import { boxed, rowsOf, still, type ArtLayer, type Level } from './level.ts';
import type { RoomParts } from './merge/room-parts.ts';
import { populate } from './things.ts';
import { backgroundOf, TERRAINS } from './tileset.ts';
import { propertiesCalled } from './warnings.ts';

export interface Conversion {
  game: Game;
  effort: Effort;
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

function backdropOf(level: Level, background: string): ArtLayer[] {
  const colour = backgroundOf(level.background);
  if (colour === background) return [];
  const { width, height, tileWidth, tileHeight } = level;
  const stamp = still(plainCut(parseColour(colour)), boxed({ x: 0, y: 0, width: tileWidth, height: tileHeight }));
  const each: ArtLayer['each'] = (put) => {
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) put(stamp, column * tileWidth, row * tileHeight);
  };
  return [{ name: 'Background colour', each }];
}

export function convertLevel(
  { game, effort, background, warn }: Conversion,
  level: Level,
  guess: Guess,
): ConvertedLevel {
  const { things, markers, start, replaced } = populate(game, level, guess, warn);
  for (const lost of propertiesCalled([...level.properties.keys()]))
    warn(`not carried over from ${quote(level.name)}: ${lost}.`);
  const drawn = [...backdropOf(level, background), ...artOf(level, (object) => !replaced.has(object))];
  const { layers, tiles } = roomArt(level, drawn, game.settings.tileSize, effort);
  const terrain = rowsOf(level, (cell) => CHARACTERS[guess.terrain.cells[cell]]);
  return { parts: { terrain, start, things, markers, layers }, tiles };
}
