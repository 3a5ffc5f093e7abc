/** Requests to the editor's server. */

const ADDRESS_KEY = 'roomwright.address';

/** The server answered, and said no. */
export class RefusedError extends Error {}

/** One page's link to the server. */
export interface ServerLink {
  /** The address that `edit` printed, whose path is the secret. */
  address: string;
  /** Once the game has been read it is named in every request, so that no other gets this page's edits. */
  gameId: string | null;
}

/** Storage, unlike a cookie, belongs to one port. It lets a tab that is opened without the secret work as well. */
function rememberedAddress(): string | null {
  try {
    return localStorage.getItem(ADDRESS_KEY);
  } catch {
    return null;
  }
}

export function rememberAddress(address: string): void {
  try {
    localStorage.setItem(ADDRESS_KEY, address);
  } catch {
    // Without storage, only the whole address opens the editor.
  }
}

const secret = globalThis.location?.pathname.split('/')[1];

export const pageLink: ServerLink = {
  address: secret ? `/${secret}/` : (rememberedAddress() ?? '/'),
  gameId: new URLSearchParams(globalThis.location?.search).get('game'),
};

export function apiUrl(route: string, query: Record<string, string> = {}, { address, gameId } = pageLink): string {
  return `${address}api/${route}?${new URLSearchParams({ ...(gameId !== null && { game: gameId }), ...query })}`;
}

/** Rejects with the reason, in words for the designer. A clash is an answer, not a failure. */
export async function request(url: string, body?: unknown): Promise<Response> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(url, body === undefined ? undefined : post).catch(() => {
    throw new Error("The editor's server is not answering.");
  });
  if (response.ok || response.status === 409) return response;
  const refusal = (await response.json().catch(() => null)) as { error?: string } | null;
  throw new RefusedError(refusal?.error ?? `The editor's server answered ${response.status}.`);
}

export async function requestJson<T>(url: string, body?: unknown): Promise<T> {
  return (await (await request(url, body)).json().catch(() => {
    throw new Error("The editor's server broke off its answer.");
  })) as T;
}
