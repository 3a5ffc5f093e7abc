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
  const fields = keys.map((key) => ({ key, ...choicesOf(childNode(holder, key)) }));
  const { field } = node.schema;

  const options = (): PickerOption[] =>
    fields.flatMap(({ key, options: ofField }) => {
      const sort = own(childNode(holder, key).schema.field, 'of') as string | undefined;
      return ofField().map(({ value, title = value, subject }) => ({
        value: `${key}:${value}`,
        title,
        subject,
        help: subject && subject.kind !== 'game' ? NOUNS[subject.kind] : sort,
      }));
    });
  const offers: PickerChoices['offers'] = (typed) =>
    fields.flatMap(
      ({ key, offers: ofField }) => ofField?.(typed).map((offer) => ({ ...offer, value: `${key}:${typed}` })) ?? [],
    );

  function onPick(picked: string): void {
    const key = picked.slice(0, picked.indexOf(':'));
    const [chosen, value] = [childNode(holder, key), picked.slice(key.length + 1)];
    setField(chosen, chosen.schema.field ? value : JSON.parse(value), 'Set');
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
      {...{ options, offers, onPick }}
    />
  );
}
