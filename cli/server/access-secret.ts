/** The secret in the editor's address, which keeps other accounts on the computer out. */
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readLimited } from '../files/read-inside-folder.ts';
import { transact } from '../files/transaction.ts';
import { causeOf } from '../command-outcome-and-errors.ts';
import { warn } from '../printable.ts';
import { userFolder } from './user-folder.ts';

const KEY_FILE = 'secret';
const KEY = /^[\da-f]{64}\n$/;

function newKey(): string {
  return `${randomBytes(32).toString('hex')}\n`;
}

function isPrivate(path: string): boolean {
  // Windows has no modes, and keeps a home folder private by itself.
  return process.platform === 'win32' || (statSync(path).mode & 0o077) === 0;
}

function storedKey(): string {
  const home = userFolder();
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const folder = realpathSync(home);
  const path = join(folder, KEY_FILE);
  const isSound = (bytes: Buffer | null): boolean => KEY.test(String(bytes)) && isPrivate(path);
  if (isSound(readLimited(path))) return String(readLimited(path));
  // One that others could read is deleted first, since a file that is replaced keeps its mode.
  transact(folder, () => {
    const before = readLimited(path);
    return isSound(before) ? [] : [{ path: KEY_FILE, before, after: null }];
  });
  transact(folder, () =>
    readLimited(path) ? [] : [{ path: KEY_FILE, before: null, after: Buffer.from(newKey()), mode: 0o600 }],
  );
  if (!isPrivate(path)) throw new Error('other accounts could read it there');
  return String(readLimited(path));
}

/** The user's key. It is kept in their home folder, so that an address still works after a restart. */
export function userKey(): string {
  try {
    return storedKey();
  } catch (error) {
    warn(
      `The editor's secret can't be kept in ~/.roomwright: ${causeOf(error)}. This address works only until the editor stops.`,
    );
    return newKey();
  }
}

/** Each port has its own secret, so that one address gives away no other. */
export function secretFor(key: string, port: number): string {
  return createHmac('sha256', key).update(String(port)).digest('hex').slice(0, 32);
}

export function isSecret(given: string, secret: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret)];
  return one.length === other.length && timingSafeEqual(one, other);
}
