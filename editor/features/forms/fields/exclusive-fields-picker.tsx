/** One picker for fields of which only one may be given, such as a loot entry's thing, item and table. */
import type { ReactNode } from 'react';
import { own } from '../../../../engine/content/json-paths.ts';
import { NOUNS } from '../../../../engine/content/message-wording.ts';
import { ITEM_KINDS } from '../../../../schemas/kinds.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { setField } from '../undoable-field-edits.ts';
import { referenceChoices, wordChoices, type PickerChoices, type PickerOption } from '../picker-choices.ts';
import { useForm } from '../form-context.ts';
import { childNode, keyOf, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { PickerInput } from './picker-input.tsx';

/** An `any` field is a filter in a loot entry, and a tag in a placed thing. Each value is the JSON to write. */
function anyOptions({ schema }: FieldNode): PickerOption[] {
  const option = (title: string, value: unknown): PickerOption => ({
    title: `any ${title}`,
    value: JSON.stringify(value),
  });
  if (schema.type === 'object') return [option('item', {}), ...ITEM_KINDS.map((kind) => option(NOUNS[kind], { kind }))];
  const enemies = Object.values(editor.store.getState().game?.content.enemies ?? {});
  return [...new Set(['enemy', ...enemies.flatMap(({ tags }) => tags)])].map((tag) => option(tag, tag));
}

function choicesOf(node: FieldNode): PickerChoices {
  const { field } = node.schema;
  if (field?.is === 'reference') return referenceChoices(field.kinds);
  return field?.is === 'word' ? wordChoices(field.of, node) : { options: () => anyOptions(node) };
}

/** All that any of an object's alternatives may hold. `readAlternative` says what one of these values means. */
export function alternativeChoices(holder: FieldNode, keys: readonly string[]): PickerChoices {
  const fields = keys.map((key) => ({ key, ...choicesOf(childNode(holder, key)) }));
  return {
    options: () =>
      fields.flatMap(({ key, options }) => {
        const sort = own(childNode(holder, key).schema.field, 'of') as string | undefined;
        return options().map(({ value, title = value, subject }) => ({
          value: `${key}:${value}`,
          title,
          subject,
          help: subject && subject.kind !== 'game' ? NOUNS[subject.kind] : sort,
        }));
      }),
    offers: (typed) =>
      fields.flatMap(
        ({ key, offers }) => offers?.(typed).map((offer) => ({ ...offer, value: `${key}:${typed}` })) ?? [],
      ),
  };
}

export function readAlternative(holder: FieldNode, picked: string): { key: string; value: unknown } {
  const key = picked.slice(0, picked.indexOf(':'));
  const text = picked.slice(key.length + 1);
  return { key, value: childNode(holder, key).schema.field ? text : JSON.parse(text) };
}

/** `keys` are the alternatives, `node`'s own among them. What is picked decides which of them is written. */
export function AlternativesInput({
  node,
  holder,
  keys,
}: {
  node: FieldNode;
  holder: FieldNode;
  keys: string[];
}): ReactNode {
  const form = useForm();
  const { field } = node.schema;

  function onPick(picked: string): void {
    const { key, value } = readAlternative(holder, picked);
    const chosen = childNode(holder, key);
    setField(chosen, value, 'Set');
    if (key === keyOf(node)) return;
    form.conceal(node.path);
    form.reveal(chosen.path);
  }

  return (
    <PickerInput
      node={node}
      kinds={field?.is === 'reference' ? field.kinds : []}
      currentOption={`${keyOf(node)}:${String(node.value)}`}
      placeholder={holder.path.at(-2) === 'entries' ? 'nothing' : undefined}
      {...alternativeChoices(holder, keys)}
      onPick={onPick}
    />
  );
}
