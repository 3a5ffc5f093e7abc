/** The lines and the choices of a page, as rows to type in. Whatever else a row has follows it as a sentence. */
import { ArrowRight, CornerDownRight, Plus } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { entriesOf, own } from '../../../engine/content/json-paths.ts';
import { ITEM_KINDS } from '../../../schemas/kinds.ts';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { inOneLanguage, languagesOf } from '../../base/field-tree/edit-translated-text.ts';
import { childNode, keyOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { fieldAttributes, FieldProblems, FieldTitle } from '../forms/field-labels.tsx';
import { FieldInput } from '../forms/fields/field-input.tsx';
import { FieldMenu } from '../forms/fields/field-menu.tsx';
import { MultilineBox } from '../forms/fields/multiline-box.tsx';
import { Picker } from '../forms/fields/searchable-picker.tsx';
import { useForm, useLabel } from '../forms/form-context.ts';
import { Sentence } from '../forms/lay-out-fields.tsx';
import { referenceChoices } from '../forms/picker-choices.ts';
import { removeField } from '../forms/undoable-field-edits.ts';
import { addChoice, insertLines, pasteLines, setWords } from './script-edits.ts';

type BoxProps = Pick<ComponentProps<'textarea'>, 'placeholder' | 'onKeyDown' | 'onPaste'>;

/** A text in the game's first language. Its translations stay as they are. */
function Words({ node, ...rest }: { node: FieldNode } & BoxProps): ReactNode {
  const languages = useEditor(useShallow(languagesOf));
  const text = inOneLanguage(node.value, languages, languages[0]) ?? '';
  return (
    <span className="script-words" {...fieldAttributes(node)}>
      <MultilineBox live label={useLabel(node)} text={text} onCommit={(typed) => setWords(node, typed)} {...rest} />
    </span>
  );
}

function Field({ of, name }: { of: FieldNode; name: string }): ReactNode {
  const node = childNode(of, name);
  return (
    <span className={`word script-${name}`} {...fieldAttributes(node)}>
      <FieldInput node={node} />
      {node.source === 'own' && <FieldMenu node={node} />}
    </span>
  );
}

/** Enter goes on, having let the box take what was typed. */
function onEnter(event: KeyboardEvent<HTMLTextAreaElement>, goOn: () => void): void {
  if (pressedKey(event) !== 'Enter' || event.shiftKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.currentTarget.blur();
  goOn();
}

export function LineRow({ line }: { line: FieldNode }): ReactNode {
  const form = useForm();
  const [lines, at, text] = [line.holder as FieldNode, Number(keyOf(line)), childNode(line, 'text')];
  const goTo = (index: number): void => form.reveal([...lines.path, index, 'text']);
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    onEnter(event, () => {
      insertLines(lines, at + 1, [{ speaker: own(line.value, 'speaker') }]);
      goTo(at + 1);
    });
    const isBare = entriesOf(line.value).every(([key]) => key === 'speaker');
    if (pressedKey(event) !== 'Backspace' || event.repeat || event.currentTarget.value !== '' || !isBare) return;
    event.preventDefault();
    removeField(line);
    goTo(Math.max(0, at - 1));
  }
  return (
    <div className="script-row" {...fieldAttributes(line)}>
      <Field of={line} name="speaker" />
      <Words
        node={text}
        placeholder="What is said"
        onKeyDown={onKeyDown}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (!/\S\s*\n\s*\S/.test(pasted)) return;
          event.preventDefault();
          event.currentTarget.blur();
          goTo(pasteLines(line, pasted));
        }}
      />
      <div className="script-more">
        <Sentence node={line} omit={['speaker', 'text']} />
      </div>
      <FieldMenu node={line} />
      <FieldProblems nodes={[text, childNode(line, 'speaker')]} />
    </div>
  );
}

export function ChoiceRow({ choice, page }: { choice: FieldNode; page: FieldNode }): ReactNode {
  const form = useForm();
  const layout = childNode(page, 'layout').value;
  const subject = ['item', 'hero'].find((key) => own(choice.value, key) !== undefined);
  const beside = layout === 'list' ? 'price' : layout === 'dialogue' ? 'next' : undefined;
  const inRow = ['text', subject, beside].filter((key) => key !== undefined);
  return (
    <div className="script-row script-choice" {...fieldAttributes(choice)}>
      <span className="script-name">
        <CornerDownRight size={13} />
        <FieldTitle node={choice} />
      </span>
      {subject && <Field of={choice} name={subject} />}
      <Words
        node={childNode(choice, 'text')}
        placeholder={subject ? 'Its own name' : layout === 'dialogue' ? 'What the player answers' : 'What it is called'}
        onKeyDown={(event) => onEnter(event, () => !subject && form.reveal([...addChoice(page), 'text']))}
      />
      {beside === 'next' && <ArrowRight size={13} className="muted" aria-label="leads to" />}
      {beside === 'price' && <span className="muted">for</span>}
      {beside && <Field of={choice} name={beside} />}
      <div className="script-more">
        <Sentence node={choice} omit={inRow} />
      </div>
      <FieldMenu node={choice} />
      <FieldProblems nodes={inRow.map((key) => childNode(choice, key))} />
    </div>
  );
}

export function RowAdders({ page }: { page: FieldNode }): ReactNode {
  const form = useForm();
  const [lines, name] = [childNode(page, 'lines'), keyOf(page)];
  const layout = childNode(page, 'layout').value;
  const noun = layout === 'dialogue' ? 'reply' : 'choice';
  function addLine(): void {
    const count = entriesOf(lines.value).length;
    insertLines(lines, count, [{}]);
    form.reveal([...lines.path, count, 'text']);
  }
  const picker = (field: 'item' | 'hero'): ReactNode => (
    <Picker
      label={`Add ${field} to ${name}`}
      className="adder"
      {...referenceChoices(field === 'item' ? ITEM_KINDS : ['heroes'])}
      onPick={(id) => form.reveal([...addChoice(page, [field, id]), layout === 'list' ? 'price' : 'text'])}
    >
      <Plus size={13} />
      {field}
    </Picker>
  );
  return (
    <div className="form-foot">
      <button className="adder" aria-label={`Add line to ${name}`} onClick={addLine}>
        <Plus size={13} />
        line
      </button>
      <button
        className="adder"
        aria-label={`Add ${noun} to ${name}`}
        onClick={() => form.reveal([...addChoice(page), 'text'])}
      >
        <Plus size={13} />
        {noun}
      </button>
      {layout !== 'dialogue' && picker('item')}
      {layout === 'cards' && picker('hero')}
    </div>
  );
}
