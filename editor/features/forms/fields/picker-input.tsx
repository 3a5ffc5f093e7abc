/** Fields whose value is picked from a list. */
import { ArrowRight, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '../../../../engine/content/classify-file-paths.ts';
import type { Kind } from '../../../../schemas/kinds.ts';
import { Thumbnail } from '../../../base/controls/thumbnail.tsx';
import { hrefOf } from '../../../base/navigation/page-address.ts';
import { editor, useEditor } from '../../../base/store/editor-instance.ts';
import { editField, setField, tellOfOutdated } from '../undoable-field-edits.ts';
import type { PickerChoices } from '../picker-choices.ts';
import { isOffered } from '../is-field-offered.ts';
import { useLabel } from '../form-context.ts';
import { withVariant } from '../../../base/field-tree/edit-field-in-json.ts';
import type { FieldNode } from '../../../base/field-tree/field-node.ts';
import { placeholderOf } from '../../../base/field-tree/field-wording.ts';
import { initialValueOf } from '../new-field-values.ts';
import { Picker } from './searchable-picker.tsx';

/** An id, with the picture of the definition that it names. */
export function IdWithThumbnail({ id, kinds }: { id: string; kinds: readonly Kind[] }): ReactNode {
  const kind = useEditor(({ texts }) => kinds.find((folder) => texts.has(pathOf(folder, id))));
  return (
    <>
      {kind && <Thumbnail kind={kind} id={id} size={18} />}
      <span className="clipped">{id}</span>
    </>
  );
}

interface PickedProps extends PickerChoices {
  node: FieldNode;
  kinds?: readonly Kind[];
  /** The option to mark as chosen, where that is not the field's value. */
  currentOption?: string;
  placeholder?: string;
  onPick?: (value: string) => void;
}

export function PickerInput({
  node,
  kinds = [],
  currentOption,
  placeholder = placeholderOf(node) ?? 'choose…',
  onPick,
  ...choices
}: PickedProps): ReactNode {
  const current = typeof node.value === 'string' && node.value !== '' ? node.value : undefined;
  const kind = useEditor(({ texts }) => current && kinds.find((folder) => texts.has(pathOf(folder, current))));
  return (
    <>
      <Picker
        label={useLabel(node)}
        className="picked"
        help={node.schema.enum ? undefined : node.schema.description}
        current={currentOption ?? current}
        {...choices}
        onPick={onPick ?? ((value) => setField(node, value, 'Set'))}
      >
        {current ? <IdWithThumbnail id={current} kinds={kinds} /> : <span className="muted">{placeholder}</span>}
        <ChevronDown size={12} />
      </Picker>
      {/* Deeper in, a sentence would be crowded with these, and the field's menu has the same. */}
      {current && kind && node.path.length === 1 && (
        <a
          className="button icon-only muted"
          href={hrefOf({ kind, id: current })}
          aria-label={`Open ${current}`}
          title={`Open ${current}`}
        >
          <ArrowRight size={14} />
        </a>
      )}
    </>
  );
}

/** The field that says which option of a union its holder is, such as an action's `do`. */
export function VariantInput({ node, union, tag }: { node: FieldNode; union: FieldNode; tag: string }): ReactNode {
  const options = (union.declared?.oneOf ?? []).map((schema) => ({
    value: schema.properties?.[tag].const ?? '',
    help: schema.description,
    schema,
  }));
  function onPick(value: string): void {
    const option = options.find((known) => known.value === value);
    if (!option || value === node.value) return;
    const starter = initialValueOf(editor.store.getState(), option.schema, union) as Record<string, unknown>;
    editField('Set', union, (text, now) => withVariant(text, now, starter));
    tellOfOutdated(union, starter);
  }
  return (
    <PickerInput node={node} options={() => options.filter(({ value }) => isOffered(union, value))} onPick={onPick} />
  );
}
