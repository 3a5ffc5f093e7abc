import { get } from 'node:http';
import { onTestFinished } from 'vitest';
import type { FilesResponse, FileState } from '../../cli/server/protocol.ts';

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

/** Follows the server's events as an EventSource does, connecting again when it must. Returns a function that stops. */
export function followEvents(url: string, onChange: (file: FileState) => void, onConnect: () => void, query = '') {
  let isStopped = false;
  function connect(): ReturnType<typeof get> {
    let pending = '';
    return get(`${url}api/events${query}`, { agent: false }, (response) => {
      if (response.statusCode === 200) onConnect();
      response.setEncoding('utf8').on('error', () => {});
      response.on('data', (text: string) => {
        const messages = (pending + text).split('\n\n');
        pending = messages.pop()!;
        for (const message of messages) if (message.startsWith('data: ')) onChange(JSON.parse(message.slice(6)));
      });
    })
      .on('error', () => {})
      .on('close', () => setTimeout(() => isStopped || (request = connect()), 50).unref());
  }
  let request = connect();
  return () => {
    isStopped = true;
    request.destroy();
  };
}

/** Resolves once it is listening. The map then holds the latest text of each file that the server reports. */
export async function listen(url: string) {
  const latest = new Map<string, string | null>();
  await new Promise<void>((resolve) =>
    onTestFinished(followEvents(url, ({ path, base64: bytes }) => latest.set(path, bytes && atob(bytes)), resolve)),
  );
  return latest;
}
