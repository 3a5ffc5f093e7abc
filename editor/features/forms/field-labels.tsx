/** What stands beside a field: its name, where its value comes from, and what is wrong with it. */
import { CircleAlert, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { own, pointerOf } from '../../../engine/content/json-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { renameEntry } from '../refactor/definition-commands.ts';
import { nameProblem } from '../../../engine/content/valid-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { editField } from './undoable-field-edits.ts';
import { problemsAt, useForm, useLabel } from './form-context.ts';
import { IdWithThumbnail } from './fields/picker-input.tsx';
import { TextBox } from './fields/text-box.tsx';
import { givenVariables } from '../../base/field-tree/allowed-field-values.ts';
import { limitsText } from '../../base/field-tree/parse-and-format-numbers.ts';
import { withReset } from '../../base/field-tree/edit-field-in-json.ts';
import { keyOf, overrides, shapeOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { meaningOf, titleOf } from '../../base/field-tree/field-wording.ts';

function helpOf({ schema, declared, holder, value }: FieldNode): string {
  const { field } = schema;
  const description =
    schema.const === undefined ? (schema.description ?? declared?.description) : holder?.schema.description;
  const range = field?.is === 'number' ? limitsText(field) : '';
  const expression = field?.is === 'number' && field.expression ? 'A number or an expression.' : '';
  // A choice's description goes through every option, which is more than the line under a form can hold.
  const chosen = schema.enum && typeof value === 'string' && meaningOf(description, value);
  if (chosen) return `${String(value)}: ${chosen}`;
  return [description, range && `(${range})`, expression].filter(Boolean).join(' ');
}

/** The attributes by which a field is styled, explained and found again. */
export function fieldAttributes(node: FieldNode): Record<string, string> {
  return { 'data-pointer': pointerOf(node.path), 'data-source': node.source, 'data-help': helpOf(node) };
}

/** A field's name. One that the designer chose can be typed over. */
export function FieldTitle({ node }: { node: FieldNode }): ReactNode {
  const [key, label, form] = [keyOf(node), useLabel(node), useForm()];
  const { holder } = node;
  const keys = holder?.schema.field?.is === 'map' ? holder.schema.field.keys : undefined;
  if (typeof keys === 'object' && 'kinds' in keys) return <IdWithThumbnail id={String(key)} kinds={keys.kinds} />;
  if (!holder || typeof keys !== 'string' || givenVariables(editor.store.getState().texts, holder))
    return (
      <span className="clipped" title={helpOf(node)}>
        {keys ? key : titleOf(key)}
      </span>
    );
  function problemOf(name: string): string | undefined {
    if (name !== key && (own(holder?.value, name) ?? own(holder?.written, name)) !== undefined)
      return 'That name is taken';
    if (keys === 'character') return Array.from(name).length === 1 ? undefined : 'One character';
    return keys === 'name' ? nameProblem(name) : name.trim() === '' ? 'Type a name' : undefined;
  }
  function rename(name: string): void {
    const isFocused = document.activeElement?.closest('.typed.key');
    if (renameEntry(node, name) && isFocused) form.reveal([...node.path.slice(0, -1), name]);
  }
  return <TextBox label={`Name of ${label}`} look="key" value={String(key)} problemOf={problemOf} onCommit={rename} />;
}

export function InheritanceMark({ node }: { node: FieldNode }): ReactNode {
  const label = useLabel(node);
  if (node.source === 'inherited' && node.holder?.source !== 'inherited')
    return <span className="origin">inherited</span>;
  if (!overrides(node) || (node.written !== null && shapeOf(node) !== 'leaf' && shapeOf(node) !== 'list')) return null;
  const was = own(node.inherited, 'draft') ?? node.inherited;
  const tip = typeof was === 'object' ? 'Reset to what is inherited' : `Reset to the inherited ${JSON.stringify(was)}`;
  return (
    <Button label={`Reset ${label}`} tip={tip} onClick={() => editField('Reset', node, withReset)}>
      <RotateCcw size={12} className="link" />
    </Button>
  );
}

/** The problems at some fields, and inside those that show no fields of their own. */
export function FieldProblems({ nodes }: { nodes: FieldNode[] }): ReactNode {
  const form = useForm();
  const problems = nodes.flatMap((node) => problemsAt(form, node, ['leaf', 'stray'].includes(shapeOf(node))));
  return problems.map(({ severity, message }, index) => (
    <p key={index} className={`form-problem ${severity}`} role="alert">
      <CircleAlert size={13} />
      {message}
    </p>
  ));
}
