import type { Content } from '../../../schemas/content.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import { toBase64 } from '../../game/base64.ts';
import type { Definition } from '../definition.ts';
import type { Shelf } from '../library.ts';
import { mediaTypeAt } from '../paths.ts';
import type { Catalogue } from './catalogue.ts';

const dataUrls = new WeakMap<Uint8Array, string>();

/**
 * Gathers definitions, and the assets that they use, into content. Null without the game's settings.
 * A folder in which nothing changed is the same object as in `previous`, and so is the whole if none did.
 */
export function assemble(
  definitions: readonly Definition[],
  catalogue: Catalogue,
  shelf: Shelf,
  previous: Content | null,
): Content | null {
  const game = definitions.find((definition) => definition.kind === 'game');
  if (!game) return null;
  const folders = KINDS.map((kind): [string, object] => {
    const entries = definitions
      .filter((definition) => definition.kind === kind)
      .map(({ id, value }): [string, unknown] => [id, value]);
    return [kind, recordOf(entries, previous?.[kind])];
  });
  const assets = definitions.flatMap(assetsOf).flatMap((path): [string, string][] => {
    const bytes = shelf(catalogue.assets.get(path) ?? '');
    return bytes instanceof Uint8Array ? [[path, dataUrl(path, bytes)]] : [];
  });
  const parts: [string, unknown][] = [
    ['game', game.value],
    ...folders,
    ['assets', recordOf([...new Map(assets)], previous?.assets)],
  ];
  return recordOf(parts, previous ?? undefined) as Content;
}

function assetsOf({ kind, sites }: Definition): string[] {
  return sites.filter((site) => site.schema.field?.is === 'file').map((site) => `${kind}/${String(site.value)}`);
}

function recordOf(entries: [string, unknown][], previous: Record<string, unknown> | undefined): object {
  const same =
    previous &&
    Object.keys(previous).length === entries.length &&
    entries.every(([key, value]) => previous[key] === value);
  return same ? previous : Object.fromEntries(entries);
}

function dataUrl(path: string, bytes: Uint8Array): string {
  const url = dataUrls.get(bytes) ?? `data:${mediaTypeAt(path)};base64,${toBase64(bytes)}`;
  dataUrls.set(bytes, url);
  return url;
}
