import type { ReactNode } from 'react';
import { entriesOf, own } from '../../../../engine/content/json-paths.ts';
import { numberFrom, numberProblem } from '../../../../engine/content/parse-typed-number.ts';
import { mediaTypeAt } from '../../../../engine/content/classify-file-paths.ts';
import { renameThingAt } from '../../refactor/definition-commands.ts';
import { nameProblem } from '../../../../engine/content/valid-names.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { removeField, setField } from '../undoable-field-edits.ts';
import { referenceChoices, wordChoices } from '../picker-choices.ts';
import { completeExpression } from '../expression-completion.ts';
import { isOffered } from '../is-field-offered.ts';
import { useLabel } from '../form-context.ts';
import { numberText } from '../../../base/field-tree/parse-and-format-numbers.ts';
import { isRequired, keyOf, tagOf, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { suggestionsFor } from '../text-suggestions.ts';
import { meaningOf, pickedTogether } from '../../../base/field-tree/field-wording.ts';
import { AlternativesInput } from './exclusive-fields-picker.tsx';
import { MultilineBox } from './multiline-box.tsx';
import { NumberInput } from './number-input.tsx';
import { PickerInput, VariantInput } from './picker-input.tsx';
import { TranslatedTextInput } from './translated-text-input.tsx';
import { TextBox } from './text-box.tsx';

interface LeafProps {
  node: FieldNode;
}

/** The control for a field that has no fields of its own. */
export function FieldInput({ node }: LeafProps): ReactNode {
  const { holder, schema } = node;
  const tag = holder && tagOf(holder);
  if (holder && tag === keyOf(node)) return <VariantInput node={node} union={holder} tag={tag} />;
  const alternatives = pickedTogether(node);
  if (holder && alternatives.length > 0 && (schema.field || node.value === undefined))
    return <AlternativesInput node={node} holder={holder} keys={alternatives} />;
  const { field, enum: values, description } = schema.field || !schema.anyOf ? schema : schema.anyOf[0];
  if (field?.is === 'number') return <NumberInput node={node} field={field} />;
  if (field?.is === 'text') return <TranslatedTextInput node={node} />;
  if (field?.is === 'condition') return <ConditionInput node={node} />;
  if (field?.is === 'colour') return <ColourInput node={node} />;
  if (field?.is === 'rows') return <RowsInput node={node} />;
  if (field?.is === 'reference')
    return <PickerInput node={node} kinds={field.kinds} {...referenceChoices(field.kinds)} />;
  if (field?.is === 'word') return <PickerInput node={node} {...wordChoices(field.of, node)} />;
  if (field?.is === 'file')
    return <PickerInput node={node} options={() => filesBeside(node).map((value) => ({ value }))} />;
  if (values)
    return (
      <PickerInput
        node={node}
        options={() =>
          values
            .filter((value) => isOffered(node, value))
            .map((value) => ({ value, help: meaningOf(description, value) }))
        }
      />
    );
  if (schema.type === 'boolean') return <FlagInput node={node} />;
  return schema.type === 'array' ? <PairInput node={node} /> : <StringInput node={node} />;
}

function filesBeside({ file }: FieldNode): string[] {
  const folder = file.slice(0, file.indexOf('/') + 1);
  const paths = [...editor.store.getState().texts.keys()];
  return paths.filter((path) => path.startsWith(folder) && mediaTypeAt(path)).map((path) => path.slice(folder.length));
}

function textOf({ value }: FieldNode): string {
  return typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
}

function setOrClear(node: FieldNode, typed: string, value: unknown = typed): void {
  if (typed === '' && !isRequired(node)) removeField(node);
  else setField(node, value);
}

function StringInput({ node }: LeafProps): ReactNode {
  const isName = node.schema.pattern !== undefined && keyOf(node) === 'name';
  const label = useLabel(node);
  if (keyOf(node) === 'notes')
    return <MultilineBox live label={label} text={textOf(node)} onCommit={(typed) => setOrClear(node, typed)} />;
  return (
    <TextBox
      label={label}
      help={node.schema.description}
      value={textOf(node)}
      placeholder={keyOf(node) === 'tagged' ? 'anything' : undefined}
      problemOf={(typed) => (isName && typed ? nameProblem(typed) : undefined)}
      complete={suggestionsFor(editor.store.getState(), node)}
      onCommit={(typed) =>
        isName && typed && node.value ? renameThingAt(node.file, textOf(node), typed) : setOrClear(node, typed)
      }
    />
  );
}

function ConditionInput({ node }: LeafProps): ReactNode {
  return (
    <TextBox
      label={useLabel(node)}
      help={node.schema.description}
      look="code"
      value={node.value === true ? '' : textOf(node)}
      placeholder="always"
      complete={(before) => completeExpression(editor.store.getState(), node, before)}
      onCommit={(typed) => {
        const source = typed.trim();
        setOrClear(node, source, source === 'false' ? false : source === 'true' || source === '' || source);
      }}
    />
  );
}

function FlagInput({ node }: LeafProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={useLabel(node)}
      aria-description={node.schema.description}
      checked={node.value === true}
      onChange={({ target }) => setField(node, target.checked, 'Set')}
    />
  );
}

function ColourInput({ node }: LeafProps): ReactNode {
  const [label, colour] = [useLabel(node), textOf(node)];
  const isColour = (text: string): boolean => new RegExp(node.schema.pattern ?? '').test(text);
  return (
    <span className="colour">
      <input
        type="color"
        aria-label={`${label} swatch`}
        value={isColour(colour) ? colour.slice(0, 7) : '#000000'}
        onChange={({ target }) => setField(node, target.value + (isColour(colour) ? colour.slice(7) : ''))}
      />
      <TextBox
        label={label}
        look="code"
        value={colour}
        placeholder="#rrggbb"
        problemOf={(typed) => (isColour(typed) ? undefined : 'Write it as #rrggbb')}
        onCommit={(typed) => setField(node, typed)}
      />
    </span>
  );
}

function PairInput({ node }: LeafProps): ReactNode {
  const label = useLabel(node);
  const parts = node.schema.field?.is === 'place' ? ['column', 'row'] : ['x', 'y'];
  const pairWith = (axis: number, typed: string): unknown[] =>
    [0, 1].map((index) => (index === axis ? numberFrom(typed) : (own(node.value, index) ?? 0)));
  return (
    <span className="pair">
      {parts.map((part, axis) => (
        <TextBox
          key={part}
          label={`${label} ${part}`}
          help={node.schema.description}
          look="number"
          value={numberText(own(node.value, axis))}
          placeholder={part}
          problemOf={(typed) => numberProblem(typed)}
          isSame={(typed, value) => String(numberFrom(typed)) === value}
          nudge={(typed, steps) => String((numberFrom(typed) ?? 0) + steps)}
          isLive={() => true}
          onCommit={(typed) => setField(node, pairWith(axis, typed))}
        />
      ))}
    </span>
  );
}

function RowsInput({ node }: LeafProps): ReactNode {
  const label = useLabel(node);
  const rows = entriesOf(node.value).map(([, row]) => String(row));
  return (
    <details className="rows">
      <summary>
        {Array.from(rows[0] ?? '').length} × {rows.length}
      </summary>
      <MultilineBox
        label={label}
        spellCheck={false}
        text={rows.join('\n')}
        onCommit={(typed) => setField(node, typed.split('\n').filter(Boolean))}
      />
    </details>
  );
}
