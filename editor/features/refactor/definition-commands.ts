/** Create, duplicate, rename, delete and find usages, for any kind. Each change is one step of undo. */
import { createStore } from 'zustand/vanilla';
import type { JsonObject } from '../../../engine/content/json-paths.ts';
import { listed, NOUNS } from '../../../engine/content/message-wording.ts';
import { counted } from '../../../engine/game/plural.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { keyOf, type FieldNode, type Texts } from '../../base/field-tree/field-node.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { fileOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Changes } from '../../base/store/editor-state.ts';
import { deletableName, usesOf, type Deletable } from './deletion/uses-and-replacements.ts';
import { planDeletion, type DeletionPlan } from './deletion/plan-deletion.ts';
import { assetsLeftUnused } from './deletion/unused-assets.ts';
import { usagesOf, type DefinitionId } from './find-id-usages.ts';
import { freshId, idProblem } from '../../../engine/content/valid-names.ts';
import { thingUsesOfKey } from './find-name-usages.ts';
import { idRenamed, keyRenamed, RefactorRefusal, thingRenamed } from './rename.ts';
import type { Usage } from './find-name-in-file.ts';
import { newDefinitionFiles, listedAsLevel } from './new-definition-files.ts';

export type DialogRequest =
  | { about: 'create'; kind: Kind; id?: string }
  | ({ about: 'rename' | 'usages' } & DefinitionId)
  | { about: 'delete'; deletable: Deletable; name: string }
  | { about: 'entry'; node: FieldNode };

/** What the panel of `question-panel.tsx` is showing. */
export const dialogRequest = createStore<{ question: DialogRequest | null }>(() => ({ question: null }));

export function showDialog(question: DialogRequest | null): void {
  dialogRequest.setState({ question });
}

export function suggestedId(kind: Kind): string {
  return freshId(editor.store.getState().texts, kind, NOUNS[kind].split(' ')[0]);
}

/** Makes a file without opening it, and returns its id. Without `content` it gets a small example that works. */
export function createDefinition(kind: Kind, wanted: string = suggestedId(kind), content?: JsonObject): string {
  const state = editor.store.getState();
  const fresh = freshId(state.texts, kind, wanted.normalize('NFC'));
  const id = idProblem(state.texts, kind, fresh) ? suggestedId(kind) : fresh;
  editor.edit(`New ${NOUNS[kind]} ${id}`, newDefinitionFiles(state, kind, id, content));
  return id;
}

/** Copies a file, comments and all, and opens the copy. */
export function duplicateDefinition({ kind, id }: DefinitionId): void {
  const { texts } = editor.store.getState();
  const [text, copy] = [texts.get(fileOf({ kind, id })), { kind, id: freshId(texts, kind, id) }];
  if (text === undefined) return;
  editor.edit(
    `Duplicate ${id}`,
    new Map([[fileOf(copy), text], ...(kind === 'floors' ? listedAsLevel(texts, copy.id) : [])]),
  );
  go(hrefOf(copy));
}

/** Returns why it was refused, if it was. */
function attempt(label: string, plan: (texts: Texts) => Changes): string | undefined {
  try {
    editor.edit(label, plan(editor.store.getState().texts));
    return undefined;
  } catch (error) {
    if (error instanceof RefactorRefusal) return error.message;
    throw error;
  }
}

/** Renames a file and every use of its id. Returns why it was refused, if it was. */
export function renameDefinition(definition: DefinitionId, id: string): string | undefined {
  return attempt(`Rename ${definition.id} to ${id}`, (texts) => idRenamed(texts, definition, id));
}

function renameWithNotice(from: string, to: string, plan: (texts: Texts) => Changes): boolean {
  const refusal = attempt(`Rename ${from} to ${to}`, plan);
  if (refusal) editor.notify(`“${from}” was not renamed. ${refusal}.`);
  return !refusal;
}

/** Renames a map's key, such as a stat, a variable or a frame, and every use of it. */
export function renameEntry(node: FieldNode, name: string): boolean {
  const [old, { unsure }] = [String(keyOf(node)), thingUsesOfKey(editor.store.getState().texts, node)];
  const renamed = renameWithNotice(old, name, (texts) => keyRenamed(texts, node, name));
  const files = listed([...new Set(unsure.map(({ file }) => file))], 'and');
  if (renamed && unsure.length > 0)
    editor.notify(`“${old}” was left as it is in ${files}, where it may mean another thing's “${old}”.`);
  return renamed;
}

/** Renames a thing that a room or a playtest places, and every use of its name. */
export function renameThingAt(file: string, from: string, to: string): boolean {
  return renameWithNotice(from, to, (texts) => thingRenamed(texts, file, from, to));
}

/** The places in other files that name a definition. */
export function findUsages(definition: DefinitionId): Usage[] {
  return usagesOf(editor.store.getState().texts, definition).filter(({ file }) => file !== fileOf(definition));
}

export function tryDeletion(
  texts: Texts,
  deletable: Deletable,
  replacement?: string,
): DeletionPlan | { refusal: string } {
  try {
    return planDeletion(texts, deletable, replacement);
  } catch (error) {
    if (error instanceof RefactorRefusal) return { refusal: error.message };
    throw error;
  }
}

export function applyDeletion(deletable: Deletable, { changes, notes }: DeletionPlan): void {
  const { texts } = editor.store.getState();
  const [name, assets] = [deletableName(texts, deletable), assetsLeftUnused(texts, changes)];
  const isFile = deletable.path.length === 0;
  editor.edit(`Delete ${name}`, new Map([...changes, ...assets.map((asset) => [asset, null] as const)]));
  const others = notes.size > 0 ? `, and changed ${counted(notes.size, 'file')}` : '';
  if (isFile || others)
    editor.notify(
      `Deleted ${[isFile ? deletable.file : name, ...assets].join(' and ')}${others}. Undo brings it back.`,
    );
}

/** Deletes at once if nothing depends on it. Otherwise it asks what should become of its uses. */
export function deleteOrAsk(deletable: Deletable): void {
  const { texts } = editor.store.getState();
  const plan = usesOf(texts, deletable).length > 0 ? undefined : tryDeletion(texts, deletable);
  if (plan && 'notes' in plan && plan.notes.size === 0) applyDeletion(deletable, plan);
  else showDialog({ about: 'delete', deletable, name: deletableName(texts, deletable) });
}

export function deleteDefinition(definition: DefinitionId): void {
  deleteOrAsk({ file: fileOf(definition), path: [] });
}
