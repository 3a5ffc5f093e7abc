/** Games on the disk of the computer that runs `roomwright edit`. */
import { createStore } from 'zustand/vanilla';
import type { FilesResponse, GamesResponse, SourceResponse } from '../../../../cli/server/protocol.ts';
import { fromBase64, toBase64 } from '../../../../engine/game/base64.ts';
import type { DiskFile, GameStorage, StoredGame } from '../game-storage.ts';
import { apiUrl, RefusedError, rememberAddress, request, requestJson, type ServerLink } from './server-requests.ts';

const RECONNECT_MS = 2000;

function watchEvents(link: ServerLink, access: StoredGame['access']): StoredGame['watch'] {
  /** An EventSource does not tell why it was refused, so another request asks. */
  function findRefusal(): void {
    request(apiUrl('files', {}, link)).catch((error: unknown) => {
      if (error instanceof RefusedError) access.setState({ refusal: error.message });
    });
  }

  return (onChange, onMissed) => {
    let events: EventSource | undefined;
    // A browser allows six connections to a server, so a tab that is out of sight gives up its own.
    const connect = (): void => {
      if (document.hidden) return events?.close();
      // The browser tries again by itself after a lost connection, but not after a refusal.
      if (events && events.readyState !== EventSource.CLOSED) return;
      events = new EventSource(apiUrl('events', {}, link));
      events.addEventListener('open', () => {
        rememberAddress(link.address);
        access.setState({ refusal: null });
        onMissed();
      });
      events.addEventListener('error', () => events?.readyState === EventSource.CLOSED && findRefusal());
      events.addEventListener('message', (event) => onChange(JSON.parse(event.data as string) as DiskFile));
    };
    const timer = setInterval(connect, RECONNECT_MS);
    document.addEventListener('visibilitychange', connect);
    connect();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', connect);
      events?.close();
    };
  };
}

export function serverGame(link: ServerLink): StoredGame {
  const access = createStore<{ refusal: string | null }>(() => ({ refusal: null }));
  return {
    id: () => link.gameId,
    access,
    async read() {
      const answer = await requestJson<FilesResponse>(apiUrl('files', {}, link));
      link.gameId = answer.id;
      return answer;
    },
    save: (changes) => requestJson(apiUrl('save', {}, link), { changes }),
    watch: watchEvents(link, access),
    // The server exports what is on disk, where it also sees the files that can't be read.
    async export(format, _shown, unsaved) {
      if (unsaved.length > 0) throw new Error(`${unsaved.join(', ')} could not be saved.`);
      return (await request(apiUrl('export', { as: format.slice(1) }, link))).blob();
    },
    unloaded: () => requestJson(apiUrl('unloaded', {}, link)),
  };
}

/** The game that `link` names shares it, so that recovery's requests name that game too. */
export function serverStorage(link: ServerLink): GameStorage {
  async function list(): ReturnType<GameStorage['list']> {
    const { games, starters, home } = await requestJson<GamesResponse>(apiUrl('games', {}, link));
    return { games, starters, placeOfNew: home === null ? null : (name) => `${home}/${name}` };
  }

  return {
    list,
    open: (id) => serverGame(id === link.gameId ? link : { address: link.address, gameId: id }),
    create: (name, files) =>
      requestJson(apiUrl('games', {}, link), {
        name,
        files: [...files].map(([path, bytes]) => ({ path, base64: toBase64(bytes) })),
      }),
    async source(kind, id) {
      const { files } = await requestJson<SourceResponse>(apiUrl(kind, id === undefined ? {} : { id }, link));
      return new Map(files.map(({ path, base64 }) => [path, fromBase64(base64)]));
    },
    addressOf: (id) => link.address + (id === null ? '' : `?game=${encodeURIComponent(id)}`),
    checkReload: () => list().then(() => {}),
  };
}
