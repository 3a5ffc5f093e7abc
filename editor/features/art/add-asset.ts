/** Reads the pictures and audio that a designer adds, and names their files. */
import { whyNotOnWindows } from '../../../engine/content/portable-names.ts';
import { toBase64 } from '../../../engine/game/base64.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { decodePng } from '../../../engine/picture/png.ts';
import { LIMITS, type Kind } from '../../../schemas/kinds.ts';
import { editor } from '../../base/store/editor-instance.ts';

export interface Asset {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Png extends Asset {
  picture: Picture;
}

const MOST_PIXELS = 4096 * 4096;

function refuse(why: string): undefined {
  editor.notify(why);
  return undefined;
}

/** If the file can't be used, this and `readPng` show the reason and give undefined. */
export async function readAsset(file: File): Promise<Asset | undefined> {
  if (file.size > LIMITS.fileBytes)
    return refuse(`${file.name} is past the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a file of a game.`);
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return refuse(`${file.name} could not be read.`);
  }
}

export async function readPng(file: File): Promise<Png | undefined> {
  const asset = await readAsset(file);
  if (!asset) return undefined;
  try {
    const header = new DataView(asset.bytes.buffer);
    const [isPng, width, height] = [header.getUint32(0) === 0x89504e47, header.getUint32(16), header.getUint32(20)];
    if (isPng && width * height > MOST_PIXELS)
      return refuse(`${file.name} is ${width} × ${height} pixels, past the limit of 4096 × 4096.`);
    return { ...asset, picture: decodePng(asset.bytes) };
  } catch {
    return refuse(`${file.name} is damaged, or is not a PNG inside. Export it as one.`);
  }
}

/** A file's name as an id: "Big slime (2).png" gives "Big-slime-2". */
export function stemOf(name: string): string {
  const words = name
    .normalize('NFC')
    .replace(/\.\w+$/, '')
    .match(/[\p{L}\p{N}_]+/gu);
  const stem = words?.join('-').slice(0, 60) ?? 'untitled';
  return whyNotOnWindows(stem) ? `${stem}_` : stem;
}

/** Where to keep an asset, and its text. It never takes the name of a different file. */
export function placeAsset(kind: Kind, { name, bytes }: Asset): { name: string; path: string; text: string } {
  const text = toBase64(bytes);
  const { texts } = editor.store.getState();
  const taken = new Set([...texts.keys()].map((path) => path.toLowerCase()));
  const extension = name.slice(name.lastIndexOf('.')).toLowerCase();
  for (let count = 1; ; count++) {
    const free = `${stemOf(name)}${count > 1 ? count : ''}${extension}`;
    const path = `${kind}/${free}`;
    if (texts.get(path) === text || !taken.has(path.toLowerCase())) return { name: free, path, text };
  }
}
