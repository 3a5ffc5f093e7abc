/** A file as the disk has it. Both fields are null for a file that is not there. */
export interface DiskFile {
  path: string;
  base64: string | null;
  version: string | null;
}

/** The editor's one door to the game's folder. */
export interface Disk {
  read(): Promise<{ name: string; files: DiskFile[] }>;
  /** Writes all or nothing. Each change carries the version last seen. Rejects when it cannot write. */
  save(changes: DiskFile[]): Promise<{ versions: Record<string, string | null> } | { clashes: DiskFile[] }>;
  /** `onConnect` means that changes may have been missed. Returns a function that stops watching. */
  watch(onChange: (file: DiskFile) => void, onConnect: () => void): () => void;
}

async function request(url: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(url, init).catch(() => {
    throw new Error("The editor's server is not answering.");
  });
  const body = (await response.json().catch(() => null)) as { error?: string } | null;
  if (body && (response.ok || response.status === 409)) return body;
  throw new Error(body?.error ?? `The editor's server answered ${response.status}.`);
}

export const serverDisk: Disk = {
  read: () => request('/api/files') as ReturnType<Disk['read']>,
  save: (changes) =>
    request('/api/save', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ changes }),
    }) as ReturnType<Disk['save']>,
  watch(onChange, onConnect) {
    const events = new EventSource('/api/events');
    events.addEventListener('open', onConnect);
    events.addEventListener('message', (event) => onChange(JSON.parse(event.data as string) as DiskFile));
    return () => events.close();
  },
};
