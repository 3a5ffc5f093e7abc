import { showInRoom } from '../../base/store/show-in-room.ts';
import './refactor.css';
import { useState, type ReactNode } from 'react';
import { pointerOf, valueAt } from '../../../engine/content/json-paths.ts';
import { counted } from '../../../engine/game/plural.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { openField } from '../../base/navigation/open-field.ts';
import { writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import { labelOf } from '../../base/field-tree/field-wording.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Usage } from './find-name-in-file.ts';

/** "3 places in 2 files". */
export function extentOf(usages: Usage[]): string {
  return `${counted(usages.length, 'place')} in ${counted(new Set(usages.map(({ file }) => file)).size, 'file')}`;
}

function placeOf(texts: Texts, { file, path }: Usage): string {
  const at = path.at(-3) === 'things' && valueAt(writtenIn(texts, file), [...path.slice(0, -1), 'at']);
  return Array.isArray(at) ? `placed at ${at.join(', ')}` : labelOf(path);
}

/** A placed thing is shown on the canvas, and anything else in its form. */
function open({ file, path }: Usage): void {
  const subject = subjectOf(file);
  if (subject?.kind !== 'rooms' || path[0] !== 'things') return openField(file, pointerOf(path));
  go(hrefOf(subject));
  showInRoom({ file, thing: Number(path[1]) });
}

export function UsageList({ usages, atFirst = 40 }: { usages: Usage[]; atFirst?: number }): ReactNode {
  const [most, setMost] = useState(atFirst);
  const { texts } = editor.store.getState();
  return (
    <div className="usages">
      {usages.slice(0, most).map((usage, index) => {
        const [{ file, path, start }, subject] = [usage, subjectOf(usage.file)];
        return (
          <button key={index} onClick={() => open(usage)}>
            {subject && <Thumbnail {...subject} size={20} />}
            <span>{file.replace(/\.json$/, '')}</span>{' '}
            <span className="muted clipped">
              {start === undefined ? (
                placeOf(texts, usage)
              ) : (
                <code>{String(valueAt(writtenIn(texts, file), path))}</code>
              )}
            </span>
          </button>
        );
      })}
      {usages.length > most && (
        <button className="link" onClick={() => setMost(most * 4)}>
          Show more ({usages.length - most})
        </button>
      )}
    </div>
  );
}
