import { listed } from '../../../engine/content/message-wording.ts';
import { toBase64 } from '../../../engine/game/base64.ts';
import { counted } from '../../../engine/game/plural.ts';
import { planAdd, type AddPlan } from '../../../engine/parts/plan-add.ts';
import type { GalleryRequest } from '../../base/navigation/open-gallery.ts';
import { documentOf, go, hrefOf } from '../../base/navigation/page-address.ts';
import { subjectOf, wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { filesOf } from '../../base/store/document-bytes.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { firstRoom } from '../../base/store/choose-opening-room.ts';
import { asOneUndoStep } from '../forms/undoable-field-edits.ts';
import { takeBrush } from '../rooms/layer-commands.ts';
import type { Card } from './list-and-search-cards.ts';
import type { Source } from './fetch-library-or-game.ts';

const MOST_FILES_NAMED = 6;

export function titleOf({ name, id }: Card): string {
  return wordsOf(editor.store.getState().game, name) ?? id;
}

/** Throws an `AddRefusal` if it cannot be added. */
export function planCard({ files }: Source, { kind, id, terrain }: Card): AddPlan {
  return planAdd(filesOf(editor.store.getState().texts), files, [{ kind, id, terrain }]);
}

function reportOf(card: Card, { added: [{ file }], changes, notes }: AddPlan): string {
  if (changes.size === 0) return `${titleOf(card)} is in this game already.`;
  const { texts } = editor.store.getState();
  const others = [...changes.keys()].filter((path) => path !== file && !texts.has(path));
  const named = others.slice(0, others.length > MOST_FILES_NAMED ? MOST_FILES_NAMED - 1 : undefined);
  if (named.length < others.length) named.push(counted(others.length - named.length, 'other file'));
  return [
    card.terrain ? `Added ${titleOf(card)}.` : `Added ${titleOf(card)} as ${file}.`,
    ...(named.length > 0 ? [`With it came ${listed(named, 'and')}.`] : []),
    ...notes,
  ].join('\n');
}

function paintWith(terrain: string): void {
  const { game, route } = editor.store.getState();
  const open = documentOf(route);
  const id = open?.kind === 'rooms' ? open.id : game && firstRoom(game);
  if (id) go(hrefOf({ kind: 'rooms', id }));
  takeBrush({ terrain });
}

/** Makes the plan's changes as one step of undo, says what came, and shows it. */
export function addCard(card: Card, plan: AddPlan, { kind, onAdded }: GalleryRequest): void {
  const [{ id, file, characters = [] }] = plan.added;
  const report = reportOf(card, plan);
  const documents = [...plan.changes].map(([path, data]): [string, string] => [
    path,
    typeof data === 'string' ? data : toBase64(data),
  ]);
  const subject = subjectOf(file);
  asOneUndoStep(() => {
    editor.edit(`Add ${id}`, new Map(documents));
    if (onAdded && card.kind === kind) onAdded(id);
    else if (characters.length > 0) paintWith(characters[0]);
    else if (subject) go(hrefOf(subject));
  });
  editor.notify(report);
}
