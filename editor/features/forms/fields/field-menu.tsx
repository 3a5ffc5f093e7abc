import { Ellipsis } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { blankValue } from '../../../../engine/content/list-blanks-and-drafts.ts';
import { entriesOf, own } from '../../../../engine/content/json-paths.ts';
import { pathOf } from '../../../../engine/content/classify-file-paths.ts';
import { BLANK } from '../../../../schemas/fields.ts';
import { showDialog } from '../../refactor/definition-commands.ts';
import { go, hrefOf } from '../../../base/navigation/page-address.ts';
import { reopened } from '../../../base/store/remember-draft-ranges.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { editField, removeField, setField } from '../undoable-field-edits.ts';
import { useForm, useLabel, type FormState } from '../form-context.ts';
import { numberIn, numberStateOf } from '../../../base/field-tree/parse-and-format-numbers.ts';
import { openText } from '../../../base/navigation/open-field.ts';
import { neighbourOf, withMoved, withReset } from '../../../base/field-tree/edit-field-in-json.ts';
import { childNode, isRequired, overrides, shapeOf, type FieldNode } from '../../../base/field-tree/field-node.ts';

type Command = readonly [title: string, run: () => void];

function offered(...commands: (Command | false | undefined)[]): Command[] {
  return commands.filter((command) => typeof command === 'object');
}

function numberCommands(node: FieldNode): Command[] {
  const { field } = node.schema;
  if (field?.is !== 'number' || !field.open) return [];
  const stats = Object.entries(editor.store.getState().game?.settings.stats ?? {});
  const defaults = new Map(stats.map(([stat, declared]) => [stat, declared.default]));
  const [state, used] = [numberStateOf(node.value), numberIn(node.value) ?? blankValue(field, node.path, defaults)];
  return offered(
    state !== 'settled' && [`Settle on ${used}`, () => setField(node, used, 'Settle')],
    state !== 'draft' && [
      'Make it a draft',
      () => setField(node, reopened(node.file, node.path, used, node.inherited), 'Reopen'),
    ],
    state !== 'blank' && ['Leave it blank', () => setField(node, BLANK, 'Blank')],
  );
}

function entryCommands(node: FieldNode, form: FormState): Command[] {
  const { holder } = node;
  if (!holder || shapeOf(holder) === 'object') return [];
  const move = (title: string, step: -1 | 1): Command | false => {
    const neighbour = neighbourOf(node, step);
    const run = (): void => {
      editField('Move', node, (text, now) => withMoved(text, now, step));
      form.reveal(typeof neighbour === 'number' ? [...holder.path, neighbour] : node.path);
    };
    return neighbour !== undefined && [title, run];
  };
  const copy = (): void => setField(childNode(holder, entriesOf(holder.value).length), node.value, 'Add');
  return offered(move('Move up', -1), move('Move down', 1), shapeOf(holder) === 'list' && ['Duplicate', copy]);
}

function commandsFor(node: FieldNode, form: FormState): Command[] {
  const { schema, value, holder, source } = node;
  const kinds = schema.field?.is === 'reference' ? schema.field.kinds : [];
  const id = typeof value === 'string' ? value : '';
  const kind = kinds.find((folder) => editor.store.getState().texts.has(pathOf(folder, id)));
  const isEntry = holder !== undefined && shapeOf(holder) !== 'object';
  const isNamed =
    holder?.schema.field?.is === 'map' && ['name', 'any'].some((keys) => keys === own(holder.schema.field, 'keys'));
  const remove = (): void => {
    form.conceal(node.path);
    if (source !== 'absent') removeField(node);
  };
  const hasDefault = !isEntry && shapeOf(node) === 'leaf' && node.declared?.default !== undefined;
  return offered(
    kind && [`Open ${id}`, () => go(hrefOf({ kind, id }))],
    isNamed && ['Find usages', () => showDialog({ about: 'entry', node })],
    ...numberCommands(node),
    ...entryCommands(node, form),
    node.written !== undefined && ['Show in JSON', () => openText(node.file, node.path)],
    overrides(node) && ['Reset to inherited', () => editField('Reset', node, withReset)],
    !isRequired(node) &&
      (isEntry || source === 'own' || source === 'inherited') && [hasDefault ? 'Use the default' : 'Remove', remove],
  );
}

function Items({ node }: { node: FieldNode }): ReactNode {
  const commands = commandsFor(node, useForm());
  if (commands.length === 0) return <DropdownMenu.Item disabled>Nothing to change here</DropdownMenu.Item>;
  return commands.map(([title, run]) => (
    <DropdownMenu.Item key={title} onSelect={run}>
      {title}
    </DropdownMenu.Item>
  ));
}

/** Everything that can be done to a field besides typing in it. */
export function FieldMenu({ node }: { node: FieldNode }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="field-menu" aria-label={`Options for ${useLabel(node)}`}>
        <Ellipsis size={14} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="form-popup menu"
          align="end"
          sideOffset={2}
          collisionPadding={8}
          data-own-keys
          onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
        >
          <Items node={node} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
