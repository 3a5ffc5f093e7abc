import type { ReactNode } from 'react';
import type { Path } from '../../../engine/content/json-paths.ts';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { nodeAt } from '../../base/field-tree/field-node.ts';
import { renameEntry } from '../refactor/definition-commands.ts';
import { editor } from '../../base/store/editor-instance.ts';

interface NameFieldProps {
  label: string;
  file: string;
  /** Its last key is the name. */
  path: Path;
  onRenamed: (name: string) => void;
}

/** Renames a key and every use of it, at Enter or on leaving the field. */
export function NameField({ label, file, path, onRenamed }: NameFieldProps): ReactNode {
  const name = String(path.at(-1));
  return (
    <input
      key={name}
      className="text-field name-field"
      aria-label={label}
      title={label}
      spellCheck={false}
      defaultValue={name}
      onBlur={({ target }) => {
        const typed = target.value.trim();
        target.value = name;
        const field = nodeAt(editor.store.getState().texts, file, path);
        if (field && typed !== '' && typed !== name && renameEntry(field, typed)) onRenamed(typed);
      }}
      onKeyDown={(event) => {
        const [key, { currentTarget }] = [pressedKey(event), event];
        if (key === 'Escape') currentTarget.value = name;
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
    />
  );
}
