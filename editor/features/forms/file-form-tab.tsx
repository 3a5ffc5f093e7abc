import { ChevronDown } from 'lucide-react';
import { useEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { parentIdOf } from '../../../engine/content/follow-extends.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { ErrorNote, useFirstError } from '../../base/controls/error-note.tsx';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { fileOf } from '../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { referenceChoices, type PickerOption } from './picker-choices.ts';
import { IdWithThumbnail } from './fields/picker-input.tsx';
import { Picker } from './fields/searchable-picker.tsx';
import { Form } from './schema-form.tsx';
import { forgetField, noteView, requestedField } from '../../base/navigation/open-field.ts';
import { lineageOf, writtenIn } from '../../base/field-tree/field-node.ts';

const HINT = 'Point at a field to see what it does. In a number, type __ to leave it blank.';
const EXTENDS_HELP = 'Another definition whose fields this one has, except where it says otherwise.';

export default function FormView({ kind, id, file }: DocumentProps): ReactNode {
  const [help, setHelp] = useState('');
  const start = useStore(requestedField, ({ field }) => (field?.file === file ? field : undefined));
  useEffect(() => noteView('form'), []);
  useEffect(() => () => forgetField(file), [file]);
  const inheritedError = useFirstError(useEditor(useShallow(({ texts }) => lineageOf(texts, file).slice(1))));
  const explain = ({ target }: SyntheticEvent): void =>
    setHelp((target as Element).closest<HTMLElement>('[data-help]')?.dataset.help ?? '');
  return (
    <>
      {inheritedError && (
        <ErrorNote error={inheritedError}>What this inherits may be wrong or missing, because</ErrorNote>
      )}
      <div className="scrolls form-view" onFocus={explain} onPointerOver={explain}>
        {kind !== 'game' && <Parent kind={kind} id={id} file={file} />}
        <Form file={file} start={start} omit={kind === 'game' ? ['format'] : undefined} />
      </div>
      <p className="form-help">{help || HINT}</p>
    </>
  );
}

function Parent({ kind, file }: DocumentProps & { kind: Kind }): ReactNode {
  const parent = useEditor(({ texts }) => parentIdOf(writtenIn(texts, file)));
  const problem = useEditor(({ problems }) =>
    problems.find((found) => found.file === file && found.pointer === '/extends'),
  );
  function options(): PickerOption[] {
    const { texts } = editor.store.getState();
    const others = referenceChoices([kind]).options();
    const unrelated = others.filter(({ value }) => !lineageOf(texts, fileOf({ kind, id: value })).includes(file));
    return [{ value: '', title: 'nothing' }, ...unrelated];
  }
  return (
    <div className="form">
      <div className="form-row" data-help={EXTENDS_HELP}>
        <span className="form-title">extends</span>
        <div className="form-value">
          <Picker
            label="extends"
            className="picked"
            help={EXTENDS_HELP}
            current={parent}
            options={options}
            onPick={(value) => editor.set('Change the parent', file, [[['extends'], value || undefined]])}
          >
            {parent ? <IdWithThumbnail id={parent} kinds={[kind]} /> : <span className="muted">nothing</span>}
            <ChevronDown size={12} />
          </Picker>
          {parent && !problem && (
            <a className="link" href={hrefOf({ kind, id: parent })}>
              Open {parent}
            </a>
          )}
        </div>
        {problem && <p className="form-problem error">{problem.message}</p>}
      </div>
    </div>
  );
}
