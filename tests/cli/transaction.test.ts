import {
  appendFileSync,
  chmodSync,
  chownSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { versionOf } from '../../cli/files/read-inside-folder.ts';
import { writeGameFiles } from '../../cli/files/write-for-commands.ts';
import { warn } from '../../cli/printable.ts';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { saveChanges } from '../../cli/server/save-changes.ts';
import { gameFolder, removeScratchFolders, snapshot, writeFiles } from '../support/game-folder.ts';

/** `before` is called ahead of each call to the disk, and may throw in its place. */
const disk = vi.hoisted(() => ({ before: undefined as ((call: string, args: unknown[]) => void) | undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const calls = 'access chown ftruncate link mkdir open readFile rename rm rmdir unlink writeFile'.split(' ');
  const watched = calls.map((call) => [
    `${call}Sync`,
    (...args: unknown[]): unknown => {
      const { before } = disk;
      disk.before = undefined;
      try {
        before?.(call, args);
      } finally {
        disk.before = before;
      }
      return Reflect.apply(Reflect.get(fs, `${call}Sync`), fs, args);
    },
  ]);
  return { ...fs, ...(Object.fromEntries(watched) as object), fsyncSync: () => {} };
});
vi.mock('../../cli/printable.ts');

afterEach(() => void (disk.before = undefined));
afterAll(removeScratchFolders);

const OLD = { 'game.json': 'game', 'props/a.json': 'old a', 'props/b.json': 'a long old b', 'props/gone.json': 'gone' };
const NEW = { 'game.json': 'game', 'props/a.json': 'new a', 'props/b.json': 'new b', 'loot/made.json': 'made' };
const IS_ROOT = process.getuid?.() === 0;

/** Its b.json has a second hard link, and so is written in place. */
function linkedGame() {
  const root = gameFolder(OLD);
  linkSync(join(root, 'props/b.json'), join(root, '../b.json'));
  return root;
}

/** The edit from OLD to NEW. It replaces, deletes and makes files, and makes a folder. */
function rewrites() {
  const bytes = (files: Record<string, string>, path: string) => (path in files ? Buffer.from(files[path]) : null);
  return Object.keys({ ...OLD, ...NEW }).map((path) => ({ path, before: bytes(OLD, path), after: bytes(NEW, path) }));
}

function saveEdit(root: string) {
  const changes = rewrites().map(({ path, before, after }) => ({
    path,
    base64: after && after.toString('base64'),
    version: versionOf(before),
  }));
  return saveChanges(root, changes);
}

const systemError = (code: string) => Object.assign(new Error(code), { code });
const textsIn = (root: string) =>
  Object.fromEntries([...readGameFiles(root).files].map(([path, bytes]) => [path, String(bytes)]));
const hiddenIn = (root: string) => readdirSync(root).filter((name) => name.startsWith('.'));

/** Runs `work` as a process that dies at the first call that `isFatal` picks. Tells whether it did. */
function killed(root: string, isFatal: (call: string, args: unknown[]) => boolean, work: () => unknown) {
  let isDead = false;
  disk.before = (call, args) => {
    if ((isDead ||= isFatal(call, args))) throw new Error('killed');
  };
  try {
    work();
  } catch (error) {
    if (!isDead) throw error;
  }
  disk.before = undefined;
  for (const name of hiddenIn(root)) renameSync(join(root, name), join(root, name.replace(/-\d+-/, '-0-')));
  return isDead;
}

function atChange(step: number) {
  let count = 0;
  return (call: string) => call !== 'access' && call !== 'readFile' && count++ === step;
}

const atLastFile = (call: string, [, to]: unknown[]) => call === 'rename' && String(to).endsWith('made.json');

/** A game whose edit was killed with all but its last file in place. */
function halfEdited() {
  const root = linkedGame();
  killed(root, atLastFile, () => writeGameFiles(root, rewrites()));
  expect(snapshot(root)['props/a.json']).toBe('new a');
  return root;
}

describe('an edit that is killed', () => {
  test('at any step is whole or absent for the next reader, and leaves nothing behind', () => {
    const outcomes = new Set<string>();
    for (let step = 0, died = true; died; step++) {
      const root = linkedGame();
      died = killed(root, atChange(step), () => writeGameFiles(root, rewrites()));
      const read = textsIn(root);
      expect([OLD, NEW], `step ${step}`).toContainEqual(read);
      expect([snapshot(root), hiddenIn(root)]).toEqual([read, []]);
      expect(readFileSync(join(root, '../b.json'), 'utf8')).toBe(read['props/b.json']);
      if (died) outcomes.add(read['props/a.json']);
    }
    expect(outcomes).toEqual(new Set(['old a', 'new a']));
  });

  test('names the file that it keeps because someone has changed it since', () => {
    const root = halfEdited();
    writeFiles(root, { 'props/a.json': 'new a, and more' });
    expect(textsIn(root)).toEqual({ ...OLD, 'props/a.json': 'new a, and more' });
    expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/rolled back\..* Check props\/a\.json\.$/));
  });

  test('is rolled back even if that is killed too, at any step', () => {
    for (let step = 0, died = true; died; step++) {
      const root = halfEdited();
      died = killed(root, atChange(step), () => readGameFiles(root));
      expect(textsIn(root), `step ${step}`).toEqual(OLD);
      expect(readdirSync(root)).toEqual(['game.json', 'props']);
    }
  });

  test.each([
    ['a read-only folder', 'access', 'EACCES'],
    ['a full disk', 'mkdir', 'ENOSPC'],
  ])('is read around on %s, where it cannot be rolled back', (_case, failing, code) => {
    const root = halfEdited();
    const before = snapshot(root);
    disk.before = (call) => {
      if (call === failing) throw systemError(code);
    };
    expect(textsIn(root)).toEqual(OLD);
    expect(snapshot(root)).toEqual(before);
  });

  test('does not take back what was written since', () => {
    const root = halfEdited();
    writeFiles(root, { 'props/b.json': 'theirs', 'props/gone.json': 'back again' });
    expect(textsIn(root)).toEqual({ ...OLD, 'props/b.json': 'theirs', 'props/gone.json': 'back again' });
  });

  test('and then finished by other means stays finished', () => {
    const root = halfEdited();
    writeFiles(root, { ...NEW, 'props/b.json': 'later still' });
    expect(textsIn(root)).toEqual({ ...NEW, 'props/b.json': 'later still' });
    expect(hiddenIn(root)).toEqual([]);
  });
});

describe('an error at any step', () => {
  /** Fails the call at each step in turn, once. */
  function eachStep(code: string, check: (root: string, error: unknown) => void) {
    for (let step = 0, failed = true; failed; step++) {
      const [root, isDue] = [linkedGame(), atChange(step)];
      let thrown: unknown;
      failed = false;
      disk.before = (call, [first]) => {
        // Bytes are written to a file that is already open, which no other program can then hold.
        if ((code !== 'ENOSPC' && typeof first === 'number') || !isDue(call)) return;
        failed = true;
        throw systemError(code);
      };
      try {
        writeGameFiles(root, rewrites());
      } catch (error) {
        thrown = error;
      }
      disk.before = undefined;
      check(root, thrown);
    }
  }

  test('that passes, as when a virus scanner holds a file, is waited out', () => {
    eachStep('EPERM', (root, error) => expect([error, snapshot(root)]).toEqual([undefined, NEW]));
  });

  test('on a full disk is named, and changes nothing', () => {
    eachStep('ENOSPC', (root, error) => {
      if (error === undefined) return expect(textsIn(root)).toEqual(NEW);
      expect((error as Error).message).toMatch(/the disk is full\. Nothing was changed/);
      expect([snapshot(root), readdirSync(root)]).toEqual([OLD, ['game.json', 'props']]);
    });
  });
});

describe("a text editor's write", () => {
  const ways = {
    'in place': (path: string) => writeFileSync(path, 'theirs'),
    'by rename'(path: string) {
      writeFileSync(`${path}~`, 'theirs');
      renameSync(`${path}~`, path);
    },
  };

  test.each(Object.entries(ways))(
    '%s at any step of a save is kept, and the save is whole or a clash',
    (way, write) => {
      let clashes = 0;
      for (let step = 0, wrote = true; wrote; step++) {
        const [root, isDue] = [gameFolder(OLD), atChange(step)];
        wrote = false;
        disk.before = (call, [, to]) => {
          // No system can compare and rename in one call.
          if (way === 'by rename' && call === 'rename' && to === join(root, 'props/a.json')) return;
          if (!isDue(call)) return;
          wrote = true;
          write(join(root, 'props/a.json'));
        };
        const answer = saveEdit(root);
        disk.before = undefined;
        if ('clashes' in answer) clashes++;
        if (wrote) expect(snapshot(root)).toEqual({ ...('clashes' in answer ? OLD : NEW), 'props/a.json': 'theirs' });
      }
      expect(clashes).toBeGreaterThan(10);
    },
  );

  test('to a file that it opened before the save replaced it is kept', () => {
    const root = gameFolder(OLD);
    const descriptor = openSync(join(root, 'props/a.json'), 'a');
    disk.before = (call, args) => {
      if (atLastFile(call, args)) appendFileSync(descriptor, ' and more');
    };
    expect(saveEdit(root)).toMatchObject({ clashes: [{ path: 'props/a.json' }] });
    closeSync(descriptor);
    expect(snapshot(root)).toEqual({ ...OLD, 'props/a.json': 'old a and more' });
  });

  test('since a command read the file stops the command', () => {
    const root = gameFolder({ ...OLD, 'props/b.json': 'theirs' });
    expect(() => writeGameFiles(root, rewrites())).toThrow(/props\/b.json: it was changed by something else/);
    expect(snapshot(root)).toEqual({ ...OLD, 'props/b.json': 'theirs' });
  });
});

test('a reader that an edit overtakes reads again', () => {
  const root = gameFolder(OLD);
  let edits = 0;
  disk.before = (call, [path]) => {
    if (call === 'readFile' && String(path).endsWith('b.json') && edits++ === 0) writeGameFiles(root, rewrites());
  };
  expect(textsIn(root)).toEqual(NEW);
});

describe('a save', () => {
  test.each(['props/b.json', 'props/gone.json'])('is refused whole if %s is read-only', (path) => {
    const root = gameFolder(OLD);
    chmodSync(join(root, path), 0o444);
    expect(() => saveEdit(root)).toThrow(`${path} can't be saved: it is read-only`);
    expect(snapshot(root)).toEqual(OLD);
  });

  test('is refused whole if one of its folders is read-only', () => {
    const root = gameFolder(OLD);
    disk.before = (call, [path]) => {
      if (call === 'access' && path === join(root, 'props')) throw systemError('EACCES');
    };
    expect(() => saveEdit(root)).toThrow(/props is read-only/);
    expect(snapshot(root)).toEqual(OLD);
  });

  test('keeps a mode, a hard link and a symbolic link', () => {
    const root = linkedGame();
    renameSync(join(root, 'props/a.json'), join(root, 'a.txt'));
    symlinkSync('../a.txt', join(root, 'props/a.json'));
    chmodSync(join(root, 'a.txt'), 0o660);
    saveEdit(root);
    expect(lstatSync(join(root, 'props/a.json')).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, 'a.txt')).mode & 0o777).toBe(0o660);
    expect(['a.txt', '../b.json'].map((path) => readFileSync(join(root, path), 'utf8'))).toEqual(['new a', 'new b']);
  });

  test('keeps the mode of a file that it renames', () => {
    const root = gameFolder(OLD);
    chmodSync(join(root, 'props/a.json'), 0o600);
    const bytes = Buffer.from('old a');
    writeGameFiles(root, [
      { path: 'props/c.json', before: null, after: bytes },
      { path: 'props/a.json', before: bytes, after: null },
    ]);
    expect(statSync(join(root, 'props/c.json')).mode & 0o777).toBe(0o600);
  });

  test.runIf(IS_ROOT).each([true, false])('keeps an owner and a group (may give files away: %s)', (mayGive) => {
    const root = gameFolder(OLD);
    chownSync(join(root, 'props/a.json'), 1234, 5678);
    disk.before = (call) => {
      if (call === 'chown' && !mayGive) throw systemError('EPERM');
    };
    saveEdit(root);
    expect([snapshot(root), statSync(join(root, 'props/a.json'))]).toMatchObject([NEW, { uid: 1234, gid: 5678 }]);
  });

  test.runIf(IS_ROOT)("by root gives new files and folders to the game's owner", () => {
    const root = gameFolder(OLD);
    chownSync(root, 1234, 5678);
    saveEdit(root);
    expect(['loot', 'loot/made.json'].map((path) => statSync(join(root, path)).uid)).toEqual([1234, 1234]);
  });
});
