/** Copies Aseprite's export into sprites/, where the loader reads it as it is. */
import { isAsepriteExport } from '../content/aseprite-to-sprite.ts';
import { readValue, setValue } from '../content/edit-json-text.ts';
import { formatText } from '../content/format-json-text.ts';
import { entriesOf, own, valueAt } from '../content/json-paths.ts';
import { readSource } from '../content/load-stages/parse-source-file.ts';
import type { ImportDestination } from './write/pending-file-changes.ts';
import { decodeImportedPng } from './read/decode-and-cut-images.ts';
import { fileStem, type SourceReader } from './read/source-file-reader.ts';
import { ImportRefusal } from './limits-and-refusal.ts';

export interface SpriteSheet {
  text: string;
  png: Uint8Array;
}

export function readSpriteSheet(
  reader: SourceReader,
  file: string,
  { json, text }: { json: unknown; text: string },
): SpriteSheet {
  const {
    written,
    problems: [problem],
  } = readSource(file, 'sprites', '', text);
  if (problem) throw new ImportRefusal(file, problem.message, problem.line, problem.column);
  const meta = own(json, 'meta');
  const image = String(own(meta, 'image'));
  const found = reader.named(file, image);
  if (!found) throw new ImportRefusal(file, `the image ${image} is missing. Keep it beside this file.`);
  const picture = decodeImportedPng(found.path, found.bytes);
  if (typeof picture === 'string') throw new ImportRefusal(found.path, `this image ${picture}.`);
  if (entriesOf(own(meta, 'slices')).length > 0) reader.warn(file, 'not carried over: its slices.');
  const isBlended = ([, layer]: [unknown, unknown]): boolean => (own(layer, 'blendMode') ?? 'normal') !== 'normal';
  const isComposed = entriesOf(own(written?.value, 'frames')).some(([, frame]) => own(frame, 'layers'));
  if (isComposed && entriesOf(own(meta, 'layers')).some(isBlended))
    reader.warn(file, 'not carried over: the blend modes of its layers. Export it with "Split Layers" off.');
  return { text, png: found.bytes };
}

/** Gives the sprite's id. An earlier sprite sheet of the same name is replaced, and a sprite drawn here never is. */
export function placeSpriteSheet(destination: ImportDestination, file: string, { text, png }: SpriteSheet): string {
  const id = destination.idFor(fileStem(file), ['sprites/*.json', 'sprites/*.png'], (taken) =>
    isAsepriteExport(destination.value(`sprites/${taken}.json`)),
  );
  const value = readValue(text);
  const named =
    valueAt(value, ['meta', 'image']) === `${id}.png` ? text : setValue(text, ['meta', 'image'], `${id}.png`);
  // Fields that the designer put beside Aseprite's own, such as `origin`, stay.
  const withOwn = entriesOf(destination.value(`sprites/${id}.json`))
    .filter(([field]) => own(value, field) === undefined)
    .reduce((soFar, [field, kept]) => setValue(soFar, [field], kept), named);
  destination.write(`sprites/${id}.json`, formatText(withOwn));
  destination.write(`sprites/${id}.png`, png);
  return id;
}
