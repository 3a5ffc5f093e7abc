/** What an import leaves in the files that it makes, so that importing again can update them. */
import type { Static } from 'typebox';
import { choice, list, map, object, optional, pair, reference, string } from './fields.ts';

/** What part of a map may be taken for. "none" says nothing of a cell, and "open" clears what lower layers said. */
export const MEANINGS = ['none', 'open', 'solid', 'pit', 'platform', 'hurts', 'kills', 'falseWall'] as const;
export type Meaning = (typeof MEANINGS)[number];

const from = string("The map's file, from the game's folder, or as it was dropped on the editor.");

export const ImportedMap = object('The map that it was imported with, and the corrections to the guess.', {
  from,
  terrain: map('What layers, tiles and IntGrid values are.', 'any', choice('What it is.', MEANINGS)),
  background: optional(string("The map's colour when it was last imported.")),
  objects: map('What objects are.', 'any', string('The id of an actor or an item, "(start)" or "(marker)".')),
});
export type Mapping = Pick<Static<typeof ImportedMap>, 'terrain' | 'objects'>;

export const ImportedLevel = object('Where it was imported from. Importing that again merges its changes in.', {
  from,
  level: optional(string('Which of the levels in the file it is.')),
  sprite: optional(reference('The sprite that was made of its pictures.', 'sprites')),
  corner: optional(pair('For an infinite map, the column and row that its top left cell had.')),
  base: optional(
    string('What the last import made, compressed. The next one merges against it, so leave it as it is.'),
  ),
});

export const importedId = optional(string('Which object or layer of the map it is, if an import made it.'));

export const Marker = object('A labelled place that the editor shows and the game ignores.', {
  label: string('What it stands for.'),
  at: pair('Its middle: [column, row]. It may be outside the room.'),
  size: optional(pair('Its width and height, in cells.')),
  points: list('The corners of its line or outline.', pair('A point: [column, row].')),
  properties: map('What its author wrote on it.', 'any', string('A value.')),
  importedId,
});
export type Marker = Static<typeof Marker>;
