/** Carries a change of a game into its design document. The editor and every command that writes call this. */
import { GAME_FILE, kindAt } from '../classify-file-paths.ts';
import { pointerOf } from '../json-paths.ts';
import { applySplices, type Splice } from '../json-text/minimal-json-edits.ts';
import { movedPath, renamedFiles, renamedLabel } from './follow-renames.ts';
import { addressOf, linksIn, unlinking, type DesignLink } from './link-format.ts';
import { agrees, linkedGame, type GameData } from './linked-numbers.ts';
import { rewriting, usesComma, writtenNumberOf } from './written-number.ts';

/**
 * The document once `changes` are made to `files`, where null deletes. Only links to what changes are touched, so a
 * number that was changed by hand stays until the game's number does. A link to what is removed leaves its words,
 * unless `isPassing` says that the change is a keystroke on the way to another.
 */
export function followChanges(
  text: string,
  files: GameData,
  changes: ReadonlyMap<string, Uint8Array | string | null>,
  isPassing = false,
): string {
  const changed = [...changes.keys()].filter(kindAt);
  const kinds = new Set(changed.map(kindAt));
  const links = linksIn(text).filter(({ file }) => kinds.has(kindAt(file)) || changes.has(GAME_FILE));
  if (links.length === 0) return text;
  const changedFiles = new Map(files);
  for (const [file, data] of changes)
    if (data === null) changedFiles.delete(file);
    else changedFiles.set(file, data);
  const [before, after] = [linkedGame(files), linkedGame(changedFiles)];
  const renamed = renamedFiles(
    changed.filter((file) => files.has(file) && !changedFiles.has(file)),
    changed.filter((file) => !files.has(file) && changedFiles.has(file)),
  );

  function followed(link: DesignLink): Splice[] {
    const [was, file] = [before.follow(link), renamed.get(link.file) ?? link.file];
    if (!before.fileNamed(link.file)) return [];
    if (!after.fileNamed(file)) return [unlinking(link)];
    const [from, to] = [before.merged(link.file), after.merged(file)];
    const path = link.path && was.is === 'number' ? movedPath(kindAt(file)!, link.path, from, to) : link.path;
    const isMoved = file !== link.file || (path && link.path && pointerOf(path) !== pointerOf(link.path));
    const comma = link.path && usesComma(link);
    const address = isMoved ? [{ ...link.address, text: addressOf({ ...link, file, path, comma }) }] : [];
    if (!link.path) {
      const label = renamedLabel(link.label.text, { file: link.file, definition: from }, { file, definition: to });
      return [{ ...link.label, text: label }, ...address];
    }
    const now = path && after.follow({ ...link, file, path });
    if (!now || now.is === 'nowhere') return was.is !== 'number' ? address : isPassing ? [] : [unlinking(link)];
    if (now.is !== 'number' || was.is === 'unknown') return address;
    const old = was.is === 'number' ? was.number : undefined;
    const isNewValue = old?.value !== now.number.value;
    const isOpen = writtenNumberOf(link.label.text).is === 'open';
    const isDue = isOpen
      ? (isNewValue && now.number.value !== null) || (old?.state !== 'settled' && now.number.state === 'settled')
      : isNewValue && !agrees(link, now.number);
    return isDue ? [...rewriting(isMoved ? { ...link, comma } : link, now.number.value), ...address] : address;
  }

  return applySplices(text, links.flatMap(followed));
}
