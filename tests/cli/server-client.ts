import type { FilesResponse } from '../../cli/server/protocol.ts';

/** For tests that never load the page, and so need not wait for it to be built. The command itself must be built. */
export const API_ONLY = { env: { ROOMWRIGHT_NO_BUILD: '1' } };

export function base64(text: string) {
  return Buffer.from(text).toString('base64');
}

export async function listFiles(url: string) {
  return ((await (await fetch(`${url}api/files`)).json()) as FilesResponse).files;
}

export async function versionsAt(url: string): Promise<Record<string, string | null>> {
  return Object.fromEntries((await listFiles(url)).map(({ path, version }) => [path, version]));
}

export async function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(`${url}api/save`, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

/** Saves texts by path, as an editor that last saw `versions`. Null deletes. */
export function saveTexts(url: string, versions: Record<string, string | null>, texts: Record<string, string | null>) {
  const changes = Object.entries(texts).map(([path, text]) => ({
    path,
    base64: text && base64(text),
    version: versions[path] ?? null,
  }));
  return post(url, { changes });
}
