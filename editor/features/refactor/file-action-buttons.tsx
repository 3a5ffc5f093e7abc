import { Copy, PencilLine, Trash2, Waypoints, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import type { Subject } from '../../base/store/editor-state.ts';
import { showDialog, deleteDefinition, duplicateDefinition } from './definition-commands.ts';
import type { DefinitionId } from './find-id-usages.ts';

interface FileAction {
  title: string;
  icon: LucideIcon;
  /** Its key in the list of files. */
  keys: string;
  run: (definition: DefinitionId) => void;
}

export const FILE_ACTIONS: readonly FileAction[] = [
  { title: 'Rename', icon: PencilLine, keys: 'F2', run: ({ kind, id }) => showDialog({ about: 'rename', kind, id }) },
  {
    title: 'Find usages',
    icon: Waypoints,
    keys: 'Shift+F2',
    run: ({ kind, id }) => showDialog({ about: 'usages', kind, id }),
  },
  { title: 'Duplicate', icon: Copy, keys: 'Ctrl+D', run: duplicateDefinition },
  { title: 'Delete', icon: Trash2, keys: 'Delete', run: (definition) => deleteDefinition(definition) },
];

/** The buttons on a document's header. There only F2 is theirs: the other keys belong to the view. */
export function FileActions({ kind, id }: Subject): ReactNode {
  if (kind === 'game') return null;
  return (
    <div className="file-actions">
      {FILE_ACTIONS.map(({ title, icon, keys, run }) => (
        <Button
          key={title}
          icon={icon}
          label={keys.endsWith('F2') ? title : `${title} file`}
          keys={keys.endsWith('F2') ? keys : undefined}
          onClick={() => run({ kind, id })}
        />
      ))}
    </div>
  );
}
