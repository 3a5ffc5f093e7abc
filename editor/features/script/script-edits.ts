/** What the script view does to a panel. Each is one step of undo. */
import { setValue } from '../../../engine/content/edit-json-text.ts';
import { entriesOf, own, type Path } from '../../../engine/content/json-paths.ts';
import { nameProblem, numbered } from '../../../engine/content/valid-names.ts';
import type { Page } from '../../../schemas/panel.ts';
import { withOwnCopy, withSwapped } from '../../base/field-tree/edit-field-in-json.ts';
import { languagesOf, withLanguage } from '../../base/field-tree/edit-translated-text.ts';
import { childNode, keyOf, nodeAt, rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { asOneUndoStep, editField, removeField, setField } from '../forms/undoable-field-edits.ts';
import { linesOfScript } from './read-pasted-script.ts';

/** A drawn field may predate the edit that its own box made as it was left. */
function latest(node: FieldNode): FieldNode {
  return nodeAt(editor.store.getState().texts, node.file, node.path) ?? node;
}

function freeName(map: FieldNode, stem: string): string {
  for (let count = 1; ; count++) {
    const name = count > 1 ? numbered(stem, count) : stem;
    if ((own(map.value, name) ?? own(map.written, name)) === undefined) return name;
  }
}

export function setWords(node: FieldNode, typed: string): void {
  const languages = languagesOf(editor.store.getState());
  const text = withLanguage(latest(node).value, languages, languages[0], typed);
  if (text === undefined) removeField(node);
  else setField(node, text);
}

/** Each is added at the end and moved up, so that the comments of the others stay with them. */
export function insertLines(lines: FieldNode, at: number, added: readonly object[]): void {
  editField('Add', lines, (before, now) => {
    const count = entriesOf(now.value).length;
    let text = count > 0 ? withOwnCopy(before, now) : setValue(before, now.path, []);
    added.forEach((line, nth) => {
      text = setValue(text, [...now.path, count + nth], JSON.parse(JSON.stringify(line)));
      for (let place = count + nth; place > at + nth; place--) text = withSwapped(text, now.path, place - 1, place);
    });
    return text;
  });
}

/** The pasted lines follow this one, or replace it if it is empty. Returns the index of the last. */
export function pasteLines(drawn: FieldNode, pasted: string): number {
  const line = latest(drawn);
  const added = linesOfScript(pasted, editor.store.getState().game, own(line.value, 'speaker'));
  const isEmpty = entriesOf(line.value).every(([key]) => key === 'speaker');
  const at = Number(keyOf(line));
  asOneUndoStep(() => {
    insertLines(line.holder as FieldNode, at + 1, added);
    if (isEmpty) removeField(latest(line));
  });
  return at + added.length - Number(isEmpty);
}

/** A shop is paid in the first stat that the game counts, until the designer says otherwise. */
function giveCurrency(panel: FieldNode): void {
  const { stats = {}, gameVars = {} } = editor.store.getState().game?.settings ?? {};
  const stat = Object.keys(stats).find((name) => !stats[name].pool);
  const gameVar = Object.keys(gameVars).find((name) => gameVars[name].keep);
  const currency = childNode(latest(panel), 'currency');
  if (currency.value !== undefined) return;
  if (stat === undefined && gameVar === undefined) {
    const coins = nodeAt(editor.store.getState().texts, 'game.json', ['stats', 'coins']);
    if (coins) setField(coins, {}, 'Add');
  }
  setField(currency, stat === undefined && gameVar !== undefined ? { gameVar } : { stat: stat ?? 'coins' }, 'Add');
}

/** Returns the path of the field to go on in. */
export function addPage(pages: FieldNode, layout: Page['layout']): Path {
  const page = childNode(pages, freeName(pages, { dialogue: 'page', list: 'shop', cards: 'cards' }[layout]));
  asOneUndoStep(() => {
    setField(page, layout === 'dialogue' ? { lines: [{}] } : { layout }, 'Add');
    if (layout === 'list') giveCurrency(rootOf(pages));
  });
  return layout === 'dialogue' ? [...page.path, 'lines', 0, 'text'] : [...page.path, 'title'];
}

/** Returns its path. One for an item or a hero is named after it, which is how a playtest then asks for it. */
export function addChoice(drawn: FieldNode, subject?: [field: 'item' | 'hero', id: string]): Path {
  const page = latest(drawn);
  const [choices, layout] = [childNode(page, 'choices'), childNode(page, 'layout').value];
  const stem = subject && !nameProblem(subject[1]) ? subject[1] : layout === 'dialogue' ? 'reply' : 'choice';
  const choice = childNode(choices, freeName(choices, stem));
  const price = layout === 'list' && own(page.value, 'price') === undefined && { price: { draft: 5 } };
  asOneUndoStep(() => {
    setField(choice, { ...Object.fromEntries(subject ? [subject] : []), ...price }, 'Add');
    if (price) giveCurrency(rootOf(page));
  });
  return choice.path;
}
