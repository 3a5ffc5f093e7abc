import type { Content } from '../../../schemas/content.ts';
import { KINDS, type Kind } from '../../../schemas/kinds.ts';
import { toBase64 } from '../../game/base64.ts';
import type { Definition } from '../build-definition.ts';
import type { FileLookup } from '../tracked-game-lookup.ts';
import { mediaTypeAt } from '../classify-file-paths.ts';
import type { Catalogue } from './file-catalogue.ts';

const dataUrls = new WeakMap<Uint8Array, string>();
const madeFrom = new WeakMap<object, ReadonlyMap<string, Uint8Array>>();

/**
 * Gathers definitions, and the assets that they use, into content. Null without the game's settings.
 * A folder in which nothing changed is the same object as in `previous`, and so is the whole if none did.
 * `isSame` names folders that need not even be compared.
 */
export function assemble(
  definitions: readonly Definition[],
  catalogue: Catalogue,
  lookup: FileLookup,
  previous: Content | null,
  isSame: (kind: Kind) => boolean,
): Content | null {
  const game = definitions.find((definition) => definition.kind === 'game');
  if (!game) return null;
  const folders = KINDS.map((kind): [string, object] => {
    if (previous && isSame(kind)) return [kind, previous[kind]];
    const entries = definitions
      .filter((definition) => definition.kind === kind)
      .map(({ id, value }): [string, unknown] => [id, value]);
    return [kind, recordOf(entries, previous?.[kind])];
  });
  const assets = definitions
    .filter((definition) => definition.assets.length > 0)
    .flatMap((definition) => definition.assets)
    .flatMap((path): [string, Uint8Array][] => {
      const bytes = lookup(catalogue.assets.get(path) ?? '');
      return bytes instanceof Uint8Array ? [[path, bytes]] : [];
    });
  const parts: [string, unknown][] = [
    ['game', game.value],
    ...folders,
    ['assets', assetsOf(new Map(assets), previous?.assets)],
  ];
  return recordOf(parts, previous ?? undefined) as Content;
}

function recordOf(entries: [string, unknown][], previous: Record<string, unknown> | undefined): object {
  const same =
    previous &&
    Object.keys(previous).length === entries.length &&
    entries.every(([key, value]) => previous[key] === value);
  return same ? previous : Object.fromEntries(entries);
}

/** A `data:` URL is made when it is first read. Most commands read none, and they are larger than the files. */
function assetsOf(files: ReadonlyMap<string, Uint8Array>, previous: object | undefined): object {
  const before = previous && madeFrom.get(previous);
  if (previous && before?.size === files.size && [...files].every(([path, bytes]) => before.get(path) === bytes))
    return previous;
  const assets = {};
  for (const [path, bytes] of files)
    Object.defineProperty(assets, path, { enumerable: true, get: () => dataUrl(path, bytes) });
  madeFrom.set(assets, files);
  return assets;
}

function dataUrl(path: string, bytes: Uint8Array): string {
  const url = dataUrls.get(bytes) ?? `data:${mediaTypeAt(path)};base64,${toBase64(bytes)}`;
  dataUrls.set(bytes, url);
  return url;
}
