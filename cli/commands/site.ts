import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isStray } from '../../engine/content/classify-file-paths.ts';
import { CallError, causeOf, CommandRefusal, type BundlePath, type Outcome } from '../command-outcome-and-errors.ts';
import { nearestFolder } from '../files/file-operations.ts';
import { pathWithin, readLimited, realPathInside, resolveLinks, sameBytes } from '../files/read-inside-folder.ts';
import { transact, type Rewrite } from '../files/transaction.ts';
import { siteFiles } from '../site/site-files.ts';

/** Marks a folder as a site, and says which of its files the next `site` may replace or delete. */
const LIST = 'site-files.txt';
const LIST_HEADING = 'These files were written by "roomwright site", which replaces them when it is run again.';
/** The list could come from anywhere, so it is believed only about files that a site can have. */
const SITE_PATH = /^(assets\/[^/\\]+|index\.html|service-worker\.js|manifest\.webmanifest|licences\.txt|\.nojekyll)$/;

function earlierFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new Error('it is a file. Name a new or empty folder');
  const [heading, ...paths] = String(readLimited(join(folder, LIST)) ?? '').split(/\r?\n/);
  if (heading === LIST_HEADING) return [LIST, ...paths.filter((path) => SITE_PATH.test(path))];
  const inTheWay = readdirSync(folder).find((entry) => !isStray(entry));
  if (inTheWay === undefined) return [];
  throw new Error(`it holds "${inTheWay}", and is not an earlier site. Name a new or empty folder`);
}

function plan(root: string, folder: string, files: ReadonlyMap<string, Uint8Array>): Rewrite[] {
  const earlier = earlierFiles(folder);
  return [...new Set([...files.keys(), ...earlier])].map((name) => {
    const path = pathWithin(root, join(folder, name))!;
    const [before, after] = [readLimited(realPathInside(root, path), Infinity), files.get(name) ?? null];
    if (before && !earlier.includes(name) && !sameBytes(before, after))
      throw new Error(`${name} is there, and is not from an earlier site. Move it away first`);
    return { path, before, after };
  });
}

function orRefuse<T>(out: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof CommandRefusal ? error : new CallError(`can't write a site in ${out}: ${causeOf(error)}.`);
  }
}

export async function site({ out }: { out: string }, bundlePath: BundlePath): Promise<Outcome> {
  if (out === '') throw new CallError('--out must name a folder.');
  const folder = orRefuse(out, () => resolveLinks(resolve(out)));
  // In a checkout the editor may have to be built, so a wrong folder is refused before that too.
  orRefuse(out, () => earlierFiles(folder));
  const files = await siteFiles(bundlePath);
  files.set(LIST, Buffer.from([LIST_HEADING, ...files.keys(), ''].join('\n')));
  const root = existsSync(folder) ? folder : nearestFolder(folder);
  orRefuse(out, () => transact(root, () => plan(root, folder, files)));
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  return {
    ok: true,
    json: { out, files: [...files.keys()].sort(), bytes },
    lines: [`Wrote the editor to ${out} (${(bytes / 2 ** 20).toFixed(1)} MB). Put that folder on any web server.`],
  };
}
