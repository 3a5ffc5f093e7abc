/** The buttons that add a field to an object, or an entry to a list or a map. */
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesOf, own } from '../../../engine/content/json-paths.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { addField, editField, setField } from './undoable-field-edits.ts';
import { HIT_TAG_CHOICES, referenceChoices, wordChoices, type PickerChoices } from './picker-choices.ts';
import { useForm, useLabel } from './form-context.ts';
import { isOffered } from './is-field-offered.ts';
import { alternativeChoices, readAlternative } from './fields/exclusive-fields-picker.tsx';
import { Picker } from './fields/searchable-picker.tsx';
import { givenVariables, keysOf } from '../../base/field-tree/allowed-field-values.ts';
import { withReset } from '../../base/field-tree/edit-field-in-json.ts';
import { childNode, keyOf, shapeOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { headingOf, isWays, labelOf, nounOf, pickedTogether } from '../../base/field-tree/field-wording.ts';

const CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789~^=+*';

/** Offers the fields that are not shown. One that needs a value is only shown, so that nothing is made up. */
export function AddField({
  node,
  hidden,
  worded,
}: {
  node: FieldNode;
  hidden: FieldNode[];
  worded?: boolean;
}): ReactNode {
  const [form, label] = [useForm(), useLabel(node)];
  const offered = hidden.filter((field) => isOffered(field));
  if (offered.length === 0) return null;
  function onPick(key: string): void {
    const field = childNode(node, key);
    if (field.written === null) editField('Restore', field, withReset);
    else if (field.schema.type === 'boolean') setField(field, field.value !== true, 'Add');
    else if (shapeOf(field) === 'object' && field.source === 'absent') addField(field);
    form.reveal(field.path);
  }
  return (
    <Picker
      label={worded ? 'Add a field' : `Add more to ${label}`}
      className="adder"
      options={() =>
        offered.map((field) => ({
          value: String(keyOf(field)),
          title: headingOf(field),
          help:
            field.written === null
              ? 'Removed here. Adding it brings back what is inherited.'
              : field.declared?.description,
        }))
      }
      onPick={onPick}
    >
      <Plus size={13} />
      {worded ? 'Add a field' : <span className="more">more</span>}
    </Picker>
  );
}

function keyChoices(node: FieldNode): PickerChoices | undefined {
  const keys = node.schema.field?.is === 'map' ? node.schema.field.keys : undefined;
  if (typeof keys === 'object') return 'of' in keys ? wordChoices(keys.of, node) : referenceChoices(keys.kinds);
  if (keyOf(node) === 'damageTaken') return HIT_TAG_CHOICES;
  const given = givenVariables(editor.store.getState().texts, node);
  return given && { options: () => given.map((value) => ({ value })) };
}

/** The value of a loot entry that gives nothing. */
const NOTHING = 'nothing';

function isLootEntry({ path }: FieldNode): boolean {
  return path.at(-2) === 'entries';
}

function itemChoices(item: FieldNode): PickerChoices | undefined {
  const { field, oneOf, enum: values } = item.declared ?? {};
  if (item.holder && isWays(item.holder)) return wordChoices('state', item);
  if (field?.is === 'variants')
    return {
      options: () =>
        (oneOf ?? []).map(({ properties, description }) => ({
          value: properties?.[field.tag].const ?? '',
          help: description,
        })),
    };
  if (field?.is === 'reference') return referenceChoices(field.kinds);
  if (field?.is === 'word') return wordChoices(field.of, item);
  if (isLootEntry(item)) {
    const { options, offers } = alternativeChoices(item, pickedTogether(childNode(item, 'thing')));
    return { options: () => [...options(), { value: NOTHING, title: 'nothing' }], offers };
  }
  return values && { options: () => values.map((value) => ({ value })) };
}

export function freeKey(node: FieldNode): string {
  const taken = new Set([...keysOf(node.value), ...keysOf(node.written)]);
  const single = node.schema.field?.is === 'map' && node.schema.field.keys === 'character';
  const stem = nounOf(node).replaceAll(' ', '');
  for (let count = 0; ; count++) {
    const key = single ? (CHARACTERS[count] ?? String.fromCodePoint(0xc0 + count)) : `${stem}${count + 1}`;
    if (!taken.has(key)) return key;
  }
}

export function AddEntry({ node, worded }: { node: FieldNode; worded?: boolean }): ReactNode {
  const form = useForm();
  const isMap = shapeOf(node) === 'map';
  const [noun, count] = [nounOf(node), entriesOf(node.value).length];
  const within = labelOf(node.path.slice(form.depth, keyOf(node) === 'onHit' ? undefined : -1));
  const label = within ? `Add ${noun} to ${within}` : `Add ${noun}`;
  const choices = isMap ? keyChoices(node) : itemChoices(childNode(node, count));

  function add(picked?: string): void {
    const entry = childNode(node, isMap ? (picked ?? freeKey(node)) : count);
    const { field, oneOf } = entry.declared ?? {};
    if (field?.is === 'variants')
      addField(
        entry,
        oneOf?.find(({ properties }) => properties?.[field.tag].const === picked),
      );
    else if (isMap || picked === undefined) addField(entry);
    else if (isLootEntry(entry)) return addLoot(entry, picked);
    else setField(entry, isWays(node) ? { to: picked } : picked, 'Add');
    form.reveal(entry.path);
  }

  function addLoot(entry: FieldNode, picked: string): void {
    const { key, value } = picked === NOTHING ? { key: 'weight', value: 1 } : readAlternative(entry, picked);
    setField(entry, { [key]: value }, 'Add');
    form.reveal([...entry.path, key]);
  }

  const className = worded ? 'adder' : 'adder small';
  const face = (
    <>
      <Plus size={13} />
      {worded && noun}
    </>
  );
  if (!choices)
    return (
      <button className={className} aria-label={label} onClick={() => add()}>
        {face}
      </button>
    );
  const options = (): ReturnType<PickerChoices['options']> =>
    choices
      .options()
      .filter(({ value }) =>
        isMap
          ? own(node.value, value) === undefined && isOffered(childNode(node, value))
          : isOffered(childNode(node, count), value),
      );
  const offers: PickerChoices['offers'] =
    choices.offers && ((typed) => (own(node.value, typed) === undefined ? (choices.offers?.(typed) ?? []) : []));
  return (
    <Picker label={label} className={className} options={options} offers={offers} onPick={add}>
      {face}
    </Picker>
  );
}
