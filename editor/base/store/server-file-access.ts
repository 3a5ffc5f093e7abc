import { createStore } from 'zustand/vanilla';
import {
  apiUrl,
  pageLink,
  RefusedError,
  rememberAddress,
  request,
  requestJson,
  type ServerLink,
} from './server-requests.ts';

/** A file as the disk has it. Both fields are null for a file that is not there. */
export interface DiskFile {
  path: string;
  base64: string | null;
  version: string | null;
}

/** The editor's only way to read and write the game's folder. */
export interface Disk {
  /** `id` tells this game from any other, even one with the same name. */
  read(): Promise<{ id: string; name: string; files: DiskFile[] }>;
  /** Writes all or nothing. Each change carries the version last seen. Rejects when it cannot write. */
  save(changes: DiskFile[]): Promise<{ versions: Record<string, string | null> } | { clashes: DiskFile[] }>;
  /** `onConnect` means that changes may have been missed. Returns a function that stops watching. */
  watch(onChange: (file: DiskFile) => void, onConnect: () => void): () => void;
}

const RECONNECT_MS = 2000;

/** Why the server will not show this page the game's folder, such as that it has gone. Null while it does. */
export const diskAccess = createStore<{ refusal: string | null }>(() => ({ refusal: null }));

/** The part of a `Disk` that is plain requests. */
export function diskRequests(link: ServerLink): Pick<Disk, 'read' | 'save'> {
  return {
    async read() {
      const answer = await requestJson<Awaited<ReturnType<Disk['read']>>>(apiUrl('files', {}, link));
      link.gameId = answer.id;
      return answer;
    },
    save: (changes) => requestJson(apiUrl('save', {}, link), { changes }),
  };
}

/** An EventSource does not tell why it was refused, so another request asks. */
function findRefusal(): void {
  request(apiUrl('files')).catch((error: unknown) => {
    if (error instanceof RefusedError) diskAccess.setState({ refusal: error.message });
  });
}

export const serverDisk: Disk = {
  ...diskRequests(pageLink),
  watch(onChange, onConnect) {
    let events: EventSource | undefined;
    // A browser allows six connections to a server, so a tab that is out of sight gives up its own.
    const connect = (): void => {
      if (document.hidden) return events?.close();
      // The browser tries again by itself after a lost connection, but not after a refusal.
      if (events && events.readyState !== EventSource.CLOSED) return;
      events = new EventSource(apiUrl('events'));
      events.addEventListener('open', () => {
        rememberAddress(pageLink.address);
        diskAccess.setState({ refusal: null });
        onConnect();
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
  },
};
