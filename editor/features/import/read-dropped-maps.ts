/** Finding the maps among dropped files, and reading each with only the files that it names. */
import { decodeText } from '../../../engine/content/text-encoding.ts';
import { isStray } from '../../../engine/content/classify-file-paths.ts';
import { baseName, foldedPath } from '../../../engine/import/read/source-file-reader.ts';
import { IMPORT_LIMITS, ImportRefusal, pastLimit, tooLarge } from '../../../engine/import/limits-and-refusal.ts';
import { readImport, type ImportSource } from '../../../engine/import/read/read-map-or-sprite-sheet.ts';
import type { DroppedFiles } from './list-dropped-files.ts';

/** The source, or why there is none. */
export type SourceOrRefusal = ImportSource | ImportRefusal;

/** Tiled writes its keys in alphabetical order and Aseprite puts "meta" last, so both ends of a file are looked at. */
const GLANCE_BYTES = 65_536;
const MAP_SIGNS = /<map[\s>]|"(orientation|jsonVersion|frameTags|spriteSourceSize)"\s*:|"type"\s*:\s*"map"/;

async function isImportable(path: string, file: File): Promise<boolean> {
  if (isStray(path) || /(^|\/|_)backups\//.test(path)) return false;
  if (!/\.(json|xml)$/i.test(path)) return /\.(tmx|tmj|ldtk)$/i.test(path);
  const ends = await new Blob([file.slice(0, GLANCE_BYTES), file.slice(-GLANCE_BYTES)]).arrayBuffer();
  const text = decodeText(new Uint8Array(ends));
  return MAP_SIGNS.test(text) && !/"type"\s*:\s*"tileset"/.test(text);
}

/** A file that came alone is tried whatever it is, so that its refusal says why. */
export async function importablesIn(dropped: DroppedFiles): Promise<string[]> {
  const found: string[] = [];
  for (const [path, file] of dropped) if (await isImportable(path, file).catch(() => false)) found.push(path);
  if (found.length === 0 && dropped.size === 1) return [...dropped.keys()];
  return found.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/**
 * The readers are synchronous, so each pass lists the files that it lacked, and the next pass has them. A map names
 * templates, which name tilesets, which name images, so a few passes do.
 */
export async function readDropped(dropped: DroppedFiles, map: string): Promise<SourceOrRefusal> {
  const byPath = new Map([...dropped].map(([path, file]) => [foldedPath(path), file]));
  // A file added by itself, to a map that came in a folder, fills in for the missing one of its name.
  const find = (path: string): File | undefined =>
    dropped.get(path) ??
    byPath.get(foldedPath(path)) ??
    (map.includes('/') ? byPath.get(foldedPath(baseName(path))) : undefined);
  const listFolder = (folder: string): string[] =>
    [...dropped.keys()].filter((path) => path.split('/').slice(0, -1).join('/') === folder).map(baseName);
  const read = new Map<File, Uint8Array>();
  let total = 0;
  for (;;) {
    const wanted = new Set<File>();
    let reading: SourceOrRefusal;
    try {
      reading = readImport(
        map,
        (path) => {
          const file = find(path);
          if (file && file.size > IMPORT_LIMITS.fileBytes) throw tooLarge(path);
          if (file && !read.has(file)) wanted.add(file);
          return file && read.get(file);
        },
        listFolder,
      );
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      reading = error;
    }
    if (wanted.size === 0) return reading;
    for (const file of wanted) {
      if ((total += file.size) > IMPORT_LIMITS.totalBytes)
        return pastLimit(map, 'its files are', IMPORT_LIMITS.totalBytes / 2 ** 20, 'MB for one import');
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return new ImportRefusal(file.name, 'this has changed or gone since it was dropped. Drop it again.');
      read.set(file, new Uint8Array(bytes));
    }
  }
}
