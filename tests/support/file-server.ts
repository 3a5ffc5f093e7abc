import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const MEDIA_TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A plain web server with a folder under a path, such as "/some/where/". `served` lists the files that it has sent. */
export async function serveFiles(folder: string, under: string) {
  const served: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const path = pathname.slice(under.length) || 'index.html';
    if (!`${pathname}/`.startsWith(under)) return void response.writeHead(404).end();
    readFile(join(folder, path)).then(
      (bytes) => {
        served.push(path);
        response
          .writeHead(200, { 'content-type': MEDIA_TYPES[extname(path)] ?? 'application/octet-stream' })
          .end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${under}`,
    served,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
