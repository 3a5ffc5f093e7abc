import { setValue } from '../../../../engine/content/edit-json-text.ts';
import { formatText } from '../../../../engine/content/format-json-text.ts';
import { pathOf } from '../../../../engine/content/classify-file-paths.ts';
import { counted } from '../../../../engine/game/plural.ts';
import { encodePng } from '../../../../engine/picture/png.ts';
import { download } from '../../../base/controls/upload-and-download.tsx';
import type { FieldChange } from '../../../base/store/create-editor.ts';
import { freeId } from '../../../base/store/definition-ids-and-names.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { whyOutdated } from '../../../base/store/why-file-is-outdated.ts';
import { readPng } from '../add-asset.ts';
import { readTemplate, templateOf } from './paintable-template.ts';

export function downloadTemplate(id: string): void {
  const { game } = editor.store.getState();
  const tileset = game?.tilesets.get(id);
  if (!game || !tileset) return;
  download(`${id}-template.png`, new Blob([encodePng(templateOf(game, tileset)).slice()], { type: 'image/png' }));
}

/** One step, over the tileset and its sprite. A tileset with no sprite gets one. */
export async function loadTemplate(id: string, file: File): Promise<void> {
  const png = await readPng(file);
  const state = editor.store.getState();
  const { game, texts } = state;
  const tileset = game?.tilesets.get(id);
  if (!png || !game || !tileset) return;
  const sprite = tileset.sprite ?? freeId(texts, 'sprites', `${id}Tiles`);
  const [spriteFile, tilesetFile] = [pathOf('sprites', sprite), pathOf('tilesets', id)];
  const broken = [spriteFile, tilesetFile].find((path) => whyOutdated(state, path));
  if (broken)
    return editor.notify(`${file.name} was not loaded: ${broken} has an error, or builds on one. Fix that first.`);
  const edited = (path: string, fields: FieldChange[]): [string, string] => [
    path,
    fields.reduce((text, [at, value]) => setValue(text, at, value), texts.get(path) ?? formatText('{}')),
  ];
  try {
    const painted = readTemplate(game, tileset, png.picture);
    if (painted.tiles === 0) return editor.notify(`No tile of ${file.name} differs from ${id}.`);
    const named: FieldChange[] = tileset.sprite === undefined ? [[['sprite'], sprite]] : [];
    const files = [edited(spriteFile, painted.sprite), edited(tilesetFile, [...named, ...painted.tileset])];
    editor.edit(`Load ${file.name}`, new Map(files));
    editor.notify(`Took ${counted(painted.tiles, 'tile')} from ${file.name}.`);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    editor.notify(`${file.name} was not loaded: ${error.message}`);
  }
}
