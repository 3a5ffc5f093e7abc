/** Works out all that a deletion changes, so that the game has no error afterwards that it did not have before. */
import { setValue } from '../../../../engine/content/edit-json-text.ts';
import { entriesOf, own, pointerOf, startsWith, valueAt, type Path } from '../../../../engine/content/json-paths.ts';
import { definitionAt, kindAt, pathOf } from '../../../../engine/content/classify-file-paths.ts';
import type { Problem } from '../../../../engine/content/problem.ts';
import { sitesIn } from '../../../../engine/content/walk-schema.ts';
import { quote } from '../../../../engine/content/message-wording.ts';
import { ExpressionError } from '../../../../engine/game/parse-expression.ts';
import { withoutField, withReset } from '../../../base/field-tree/edit-field-in-json.ts';
import { childNode, keyOf, rootNode, nodeAt, type FieldNode, type Texts } from '../../../base/field-tree/field-node.ts';
import { labelOf } from '../../../base/field-tree/field-wording.ts';
import type { Changes } from '../../../base/store/editor-state.ts';
import { maximumOf } from '../../../../engine/game/list-stats-and-controls.ts';
import { RefactorRefusal, refuseUnreadable, rewritten } from '../rename.ts';
import type { Usage } from '../find-name-in-file.ts';
import { entriesIn, deletableName, usesOf, usesOfEntry, wasSolid, type Deletable } from './uses-and-replacements.ts';
import { foldExpression, withoutPlaceholder, type Substitute } from './remove-name-from-expression.ts';
import { withoutDefinition, withoutEntry } from './value-after-deletion.ts';
import { childrenOf, keepFloorTileset, keepInherited } from './copy-inherited-to-children.ts';
import { errorsIn, repair, nodeOfError, type RepairContext } from './repair-errors.ts';
import { PendingChanges } from './pending-changes.ts';
import { partToRemove, removePart, wouldRepeat, writeFolded } from './remove-use.ts';

export interface DeletionPlan {
  changes: Changes;
  /** What happens to each file besides the deletion itself. Empty if nothing depended on what was deleted. */
  notes: ReadonlyMap<string, string[]>;
}

/** What to do at one place. It returns a field to remove, if that is what it comes to. */
interface Step {
  file: string;
  path: Path;
  start?: number;
  run: (node: FieldNode) => FieldNode | undefined;
}

/** Files that only exist for what they name, and so go with it. */
const DEPENDENT_KINDS = new Set<unknown>(['targets', 'playtests', 'floors']);

/** Later and deeper places first, so that no step moves the place of one still to come. */
function lastFirst(a: Step, b: Step): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  const at = a.path.findIndex((key, index) => key !== b.path[index]);
  if (at < 0 || at >= b.path.length) return b.path.length - a.path.length || (b.start ?? 0) - (a.start ?? 0);
  return a.path[at] < b.path[at] ? 1 : -1;
}

function runSteps(pending: PendingChanges, steps: Step[]): void {
  const emptied = new Set<string>();
  let removed: FieldNode | undefined;
  for (const { file, path, run } of steps.toSorted(lastFirst)) {
    if (emptied.has(file) || (removed?.file === file && startsWith(path, removed.path))) continue;
    const node = nodeAt(pending.texts, file, path);
    const unwanted = node && run(node);
    if (!unwanted) continue;
    removed = partToRemove(pending, unwanted);
    if (removed.holder) removePart(pending, removed);
    else if (DEPENDENT_KINDS.has(kindAt(file))) emptied.add(file);
    else throw new RefactorRefusal(`${file} cannot do without its ${labelOf(path)}`);
  }
  for (const file of emptied) if (pending.texts.has(file)) deleteFile(pending, file);
}

function removing(pending: PendingChanges, use: Usage, substitute?: Substitute): Step {
  const run = (node: FieldNode): FieldNode | undefined => {
    if (use.start === undefined) return node;
    const source = String(node.value);
    // In a text, the name stands in braces.
    if (node.schema.field?.is === 'text' || node.holder?.schema.field?.is === 'text') {
      const words = withoutPlaceholder(source, use.start, substitute);
      pending.edit(use.file, (text) => setValue(text, use.path, words), `${labelOf(use.path)} becomes “${words}”`);
      return undefined;
    }
    if (use.path[0] === 'expect') return node;
    // An earlier use in the same expression may have simplified this one away.
    if (typeof node.value !== 'string' || !source.includes(use.name)) return undefined;
    try {
      if (substitute) return writeFolded(pending, node, foldExpression(source, substitute));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
    }
    return node.schema.field?.is === 'condition' ? node.holder : node;
  };
  return { ...use, run };
}

function replacing(pending: PendingChanges, use: Usage, name: string): Step {
  const run = (node: FieldNode): FieldNode | undefined => {
    if (wouldRepeat(node, use.part === 'key', name)) return node;
    pending.edit(use.file, (text) => rewritten(text, use, name), `names ${name} instead`);
    return undefined;
  };
  return { ...use, run };
}

function deleteFile(pending: PendingChanges, file: string, replacement?: string): void {
  const { texts } = pending;
  const { kind, id = '' } = definitionAt(file) ?? {};
  const children = childrenOf(texts, file);
  if (children.length > 0 && !rootNode(texts, file))
    throw new RefactorRefusal(`${children[0]} inherits from it, and it is not valid JSON. Mend it first`);
  keepInherited(pending, file);
  if (kind === 'floors') keepFloorTileset(pending, file);
  const uses = usesOf(texts, { file, path: [] });
  const after = valueAt(rootNode(texts, file)?.value, ['next', 0]);
  pending.delete(file);
  refuseUnreadable(texts, id);
  const stepFor = (use: Usage): Step => {
    // A way into a deleted floor goes on to the floor after it. With none, it would end the game.
    const leadsIn = use.path[0] === 'next' || use.path.at(-1) === 'leadsTo';
    const onward = leadsIn && typeof after === 'string' && after !== id && pathOf('floors', after) !== use.file;
    const to = replacement ?? (onward ? after : undefined);
    return to === undefined ? removing(pending, use, withoutDefinition(id)) : replacing(pending, use, to);
  };
  runSteps(pending, uses.map(stepFor));
}

/** Takes away an entry that is being deleted, or with `note` a child's own version of it. */
function erasing(pending: PendingChanges, { file, path }: Deletable, note?: string): Step {
  const run = (node: FieldNode): undefined => {
    pending.edit(file, (text) => (note ? withReset(text, node) : withoutField(text, node)), note);
  };
  return { file, path, run };
}

function deleteEntries(pending: PendingChanges, node: FieldNode, replacement?: string): void {
  const steps = entriesIn(node).flatMap((entry) => {
    const name = String(keyOf(entry));
    if (entry.holder?.schema.field?.is === 'map') refuseUnreadable(pending.texts, name);
    return usesOfEntry(pending.texts, entry).map((use) => {
      const isOverride = kindAt(use.file) === kindAt(entry.file) && pointerOf(use.path) === pointerOf(entry.path);
      if (isOverride) return erasing(pending, use, `loses ${labelOf(use.path)}`);
      if (replacement === undefined) return removing(pending, use, withoutEntry(entry, use));
      return replacing(pending, use, use.name === maximumOf(name) ? maximumOf(replacement) : replacement);
    });
  });
  runSteps(pending, [...steps, erasing(pending, node)]);
}

/** A generated floor uses a template by its pools and role, so the room that replaces one takes those over. */
function passOnPools(pending: PendingChanges, file: string, replacement: string): void {
  const [old, next] = [file, pathOf('rooms', replacement)].map((room) => rootNode(pending.texts, room));
  if (!old || !next || childNode(old, 'role').value !== childNode(next, 'role').value) return;
  const pools = new Set([next, old].flatMap((room) => entriesOf(own(room.value, 'pools')).map(([, id]) => id)));
  if (pools.size > entriesOf(own(next.value, 'pools')).length)
    pending.edit(next.file, (text) => setValue(text, ['pools'], [...pools]), 'joins its pools');
}

function contextOf(texts: Texts, deletable: Deletable, replacement: string | undefined): RepairContext {
  const { file, path } = deletable;
  const room = path.length === 0 && kindAt(file) === 'rooms' ? rootNode(texts, file) : undefined;
  return {
    role: room && String(childNode(room, 'role').value),
    characterFor(lost, grid) {
      if (replacement !== undefined && path.at(-1) === lost) return replacement;
      return keyOf(grid) === 'terrain' && wasSolid(texts, deletable, lost) ? '#' : '.';
    },
  };
}

/** Repairs new errors until none is left. It gives up after a round that changes nothing. */
function repairKnockOn(pending: PendingChanges, name: string, context: RepairContext): void {
  const signature = ({ file, message }: Problem): string => `${file}: ${message}`;
  let errors = errorsIn(pending.texts);
  if (errors.length === 0) return;
  const known = new Set(errorsIn(pending.before).map(signature));
  // Some errors show only once the others are gone. Those were there all along, unless they name what was deleted.
  const uncovered = known.size > 0 && !errors.some((error) => known.has(signature(error)));
  const isNew = (error: Problem): boolean =>
    !known.has(signature(error)) && (!uncovered || error.message.includes(quote(name)));
  for (errors = errors.filter(isNew); errors.length > 0; errors = errorsIn(pending.texts).filter(isNew)) {
    const { steps } = pending;
    const unwanted = errors.flatMap((error) => {
      const node = nodeOfError(pending.texts, error);
      return node ? repair(pending, error, node, context) : [];
    });
    runSteps(
      pending,
      unwanted.map(({ file, path }) => ({ file, path, run: (node) => node })),
    );
    if (pending.steps === steps)
      throw new RefactorRefusal(`Without it, ${errors[0].file} has an error: ${errors[0].message.replace(/\.$/, '')}`);
  }
}

function assetsOf(texts: Texts, file: string): string[] {
  const root = rootNode(texts, file);
  const sites = root ? sitesIn(root.schema, root.value) : [];
  return sites
    .filter(({ schema }) => schema.field?.is === 'file')
    .map(({ value }) => `${kindAt(file)}/${String(value)}`.normalize('NFC'));
}

/** Deletes the pictures and recordings that only a deleted file named. */
function deleteAssets({ before, texts }: PendingChanges, file: string): void {
  const unused = new Set(assetsOf(before, file));
  if (unused.size === 0) return;
  for (const other of texts.keys())
    if (kindAt(other) === kindAt(file)) for (const asset of assetsOf(texts, other)) unused.delete(asset);
  for (const asset of texts.keys()) if (unused.has(asset.normalize('NFC')) && !kindAt(asset)) texts.delete(asset);
}

/**
 * Deletes something, and gives its uses to `replacement` or else removes them.
 * Throws `Refusal` if the game cannot work without it.
 */
export function planDeletion(texts: Texts, deletable: Deletable, replacement?: string): DeletionPlan {
  const { file, path } = deletable;
  const [pending, node] = [new PendingChanges(texts), nodeAt(texts, file, path)];
  if (path.length === 0) {
    if (replacement && kindAt(file) === 'rooms') passOnPools(pending, file, replacement);
    deleteFile(pending, file, replacement);
    pending.notes.delete(file);
  } else if (node) deleteEntries(pending, node, replacement);
  // Only rooms, floors, tilesets and entries are ever used without being named.
  const mayBeNeeded = path.length > 0 || ['rooms', 'floors', 'tilesets'].includes(kindAt(file) ?? '');
  if (mayBeNeeded || pending.notes.size > 0)
    repairKnockOn(pending, deletableName(texts, deletable), contextOf(texts, deletable, replacement));
  if (path.length === 0) deleteAssets(pending, file);
  return { changes: pending.changes(), notes: pending.notes };
}
