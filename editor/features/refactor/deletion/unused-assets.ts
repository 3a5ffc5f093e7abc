import { readValue } from '../../../../engine/content/edit-json-text.ts';
import { valueAt } from '../../../../engine/content/json-paths.ts';
import { definitionAt } from '../../../../engine/content/classify-file-paths.ts';
import type { Texts } from '../../../base/field-tree/field-node.ts';
import { isAsset, isUndecodable } from '../../../base/store/document-bytes.ts';
import type { Changes } from '../../../base/store/editor-state.ts';

/** Where a sprite, an Aseprite sprite sheet, and a sound or a piece of music name their file. */
const FIELDS = [['image'], ['meta', 'image'], ['file']];

function folderOf(path: string): string {
  return path.slice(0, path.indexOf('/'));
}

function fileName(path: string): string {
  return path.replace(/^.*[/\\]/, '').normalize('NFC');
}

function namesAsset(text: string, asset: string): boolean {
  const written = readValue(text);
  return FIELDS.map((path) => valueAt(written, path)).some(
    (name) => typeof name === 'string' && fileName(name) === fileName(asset),
  );
}

/** A file that can't be read may need the asset once it is fixed. */
function mayUse(text: string, asset: string): boolean {
  if (readValue(text) !== undefined) return namesAsset(text, asset);
  return isUndecodable(text) || text.normalize('NFC').includes(fileName(asset));
}

/** The pictures and audio files that only the definitions which `changes` deletes were using. */
export function assetsLeftUnused(texts: Texts, changes: Changes): string[] {
  const deleted = [...changes].flatMap(([file, text]) => (text === null && definitionAt(file) ? [file] : []));
  const left = [...new Map([...texts, ...changes])].filter(([file]) => !isAsset(file));
  return [...texts.keys()].filter(isAsset).filter((asset) => {
    const isBeside = (file: string): boolean => folderOf(file) === folderOf(asset);
    return (
      deleted.some((file) => isBeside(file) && namesAsset(texts.get(file) ?? '', asset)) &&
      !left.some(([file, text]) => text !== null && isBeside(file) && mayUse(text, asset))
    );
  });
}
