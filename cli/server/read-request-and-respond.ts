/** Reading a request and sending an answer. */
import { type IncomingMessage, type ServerResponse } from 'node:http';
import type { GameSummary } from '../../engine/new-game/game-names.ts';
import { causeOf, CommandRefusal } from '../command-outcome-and-errors.ts';
import { HttpError } from './http-error.ts';
import type {
  ClashResponse,
  ErrorResponse,
  FilesResponse,
  GamesResponse,
  RecoveryResponse,
  SaveResponse,
  SourceResponse,
  UnloadedResponse,
} from './protocol.ts';

const MOST_BODY_BYTES = 256 * 1024 * 1024;

export const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.zip', 'application/zip'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ttf', 'font/ttf'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
]);

export function sendJson(
  response: ServerResponse,
  status: number,
  body:
    | FilesResponse
    | UnloadedResponse
    | SaveResponse
    | SourceResponse
    | ClashResponse
    | GamesResponse
    | GameSummary
    | RecoveryResponse
    | ErrorResponse,
): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.split('?')[1]);
}

export async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MOST_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BODY_BYTES) throw new HttpError(413, `The limit is ${MOST_BODY_BYTES / 1024 / 1024} MB a save.`);
  return Buffer.concat(chunks).toString();
}

export function sendError(response: ServerResponse, error: unknown): void {
  if (response.headersSent) response.end();
  else if (error instanceof CommandRefusal) sendJson(response, 422, { error: error.message, problems: error.problems });
  else sendJson(response, error instanceof HttpError ? error.status : 500, { error: causeOf(error) });
}
