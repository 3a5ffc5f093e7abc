/** Requests to the editor's server. */

/** The game that this page is about. Once it has been read it is named in every request, so that no other gets its edits. */
let gameId = new URLSearchParams(globalThis.location?.search).get('game');

export function settleOnGame(id: string): void {
  gameId = id;
}

export function openGameId(): string | null {
  return gameId;
}

export function apiUrl(route: string, query: Record<string, string> = {}): string {
  return `/api/${route}?${new URLSearchParams({ ...(gameId !== null && { game: gameId }), ...query })}`;
}

/** Rejects with the reason, in words for the designer. A clash is an answer, not a failure. */
export async function request(url: string, body?: unknown): Promise<Response> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(url, body === undefined ? undefined : post).catch(() => {
    throw new Error("The editor's server is not answering.");
  });
  if (response.ok || response.status === 409) return response;
  const refusal = (await response.json().catch(() => null)) as { error?: string } | null;
  throw new Error(refusal?.error ?? `The editor's server answered ${response.status}.`);
}

export async function requestJson<T>(url: string, body?: unknown): Promise<T> {
  return (await (await request(url, body)).json().catch(() => {
    throw new Error("The editor's server broke off its answer.");
  })) as T;
}
