import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the editor keeps what belongs to the user, and to no game. It may not exist yet. */
export function userFolder(): string {
  return join(homedir(), '.roomwright');
}
