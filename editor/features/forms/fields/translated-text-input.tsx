import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isObject } from '../../../../engine/content/json-paths.ts';
import { useEditor } from '../../../base/store/editor-instance.ts';
import { inOneLanguage, withLanguage } from '../../../base/field-tree/edit-translated-text.ts';
import { removeField, setField } from '../undoable-field-edits.ts';
import { useLabel } from '../form-context.ts';
import { isRequired, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { TextBox } from './text-box.tsx';

/** Text that players see: a box for each of the game's languages. */
export function TranslatedTextInput({ node }: { node: FieldNode }): ReactNode {
  const label = useLabel(node);
  const languages = useEditor(useShallow(({ game }) => game?.settings.languages ?? ['en']));
  const shown = [...new Set([...languages, ...(isObject(node.value) ? Object.keys(node.value) : [])])];
  function commit(language: string, typed: string): void {
    const text = withLanguage(node.value, languages, language, typed);
    if (text === undefined && !isRequired(node) && !Array.isArray(node.holder?.value)) removeField(node);
    else setField(node, text ?? '');
  }
  return (
    <span className="languages">
      {shown.map((language) => (
        <TextBox
          key={language}
          label={shown.length > 1 ? `${label} in ${language}` : label}
          help={node.schema.description}
          value={inOneLanguage(node.value, languages, language) ?? ''}
          placeholder={inOneLanguage(node.value, languages, languages[0])}
          isLive={(typed) => typed !== ''}
          onCommit={(typed) => commit(language, typed)}
        >
          {shown.length > 1 && <span className="unit">{language}</span>}
        </TextBox>
      ))}
    </span>
  );
}
