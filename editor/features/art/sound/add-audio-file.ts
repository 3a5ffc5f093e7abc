import { readValue, setValue } from '../../../../engine/content/edit-json-text.ts';
import { formatText } from '../../../../engine/content/format-json-text.ts';
import { isObject } from '../../../../engine/content/json-paths.ts';
import { pathOf } from '../../../../engine/content/classify-file-paths.ts';
import { audio } from '../../../../engine/view/audio/synthesise-and-decode.ts';
import { freeId } from '../../../base/store/definition-ids-and-names.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { readAsset, placeAsset, stemOf } from '../add-asset.ts';

export const AUDIO_FILES = '.ogg,.mp3,.wav';
export const AUDIO_NAME = /\.(ogg|mp3|wav)$/i;

/** A new recording longer than this is taken for music. */
const LONGEST_SOUND_SECONDS = 8;

/** Makes a sound or a piece of music play an audio file. With no `into`, it makes a new one. */
export async function addAudioFile(file: File, into?: { kind: 'sounds' | 'music'; id: string }): Promise<void> {
  const asset = await readAsset(file);
  if (!asset) return;
  const heard =
    AUDIO_NAME.test(file.name) &&
    (await audio()
      .decodeAudioData(asset.bytes.slice().buffer)
      .catch(() => null));
  if (!heard)
    return editor.notify(`${file.name} is not audio that this browser can play. Export it as OGG, MP3 or WAV.`);
  const { texts } = editor.store.getState();
  const kind = into?.kind ?? (heard.duration > LONGEST_SOUND_SECONDS ? 'music' : 'sounds');
  const owner = pathOf(kind, into?.id ?? freeId(texts, kind, stemOf(file.name)));
  const before = texts.get(owner) ?? formatText('{}');
  if (!isObject(readValue(before))) return editor.notify(`${owner} is not valid JSON. Fix it first.`);
  const { name, path, text } = placeAsset(kind, asset);
  editor.edit(
    `Add ${file.name}`,
    new Map([
      [path, text],
      [owner, setValue(before, ['file'], name)],
    ]),
  );
  editor.notify(`${owner} now plays ${name}.`);
}
