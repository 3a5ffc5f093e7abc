/** Shows what a deletion would change, and lets the designer choose between removing its uses and replacing them. */
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../base/controls/button.tsx';
import { Thumbnail } from '../../../base/controls/thumbnail.tsx';
import { go, hrefOf } from '../../../base/navigation/page-address.ts';
import { subjectOf } from '../../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../../base/store/editor-instance.ts';
import { applyDeletion, showDialog, tryDeletion } from '../definition-commands.ts';
import { extentOf, UsageList } from '../usage-list.tsx';
import { replacementsFor, usesOf, type Deletable } from './uses-and-replacements.ts';
import type { DeletionPlan } from './plan-deletion.ts';

const MOST_FILES = 200;

/** "loses one thing ×3". */
function summaryOf(notes: string[]): string {
  const counts = new Map<string, number>();
  for (const note of notes) counts.set(note, (counts.get(note) ?? 0) + 1);
  return [...counts].map(([note, count]) => (count > 1 ? `${note} ×${count}` : note)).join(', ');
}

function Consequences({ plan: { notes, changes } }: { plan: DeletionPlan }): ReactNode {
  const isDeleted = (file: string): boolean => changes.get(file) === null;
  const files = [...notes].sort(([a], [b]) => Number(isDeleted(b)) - Number(isDeleted(a)) || a.localeCompare(b));
  return (
    <div className="usages consequences" role="group" aria-label="What changes">
      {files.slice(0, MOST_FILES).map(([file, ofFile]) => {
        const subject = subjectOf(file);
        return (
          <button key={file} onClick={() => subject && go(hrefOf(subject))}>
            {subject && <Thumbnail {...subject} size={20} />}
            <span>
              {file.replace(/\.json$/, '')}{' '}
              <span className={isDeleted(file) ? 'warning' : 'muted'}>{summaryOf(ofFile)}</span>
            </span>
          </button>
        );
      })}
      {files.length > MOST_FILES && <p className="muted">And {files.length - MOST_FILES} more files.</p>}
    </div>
  );
}

export function DeleteDialog({ deletable }: { deletable: Deletable }): ReactNode {
  const texts = useEditor((state) => state.texts);
  const uses = useMemo(() => usesOf(texts, deletable), [texts, deletable]);
  const replacements = useMemo(() => replacementsFor(texts, deletable), [texts, deletable]);
  const [chosen, choose] = useState('');
  const replacement = replacements.includes(chosen) ? chosen : undefined;
  const plan = useMemo(() => tryDeletion(texts, deletable, replacement), [texts, deletable, replacement]);
  const advice =
    replacements.length === 0 ? 'Make another first.' : `Choose ${replacement ? 'another' : 'a'} replacement.`;
  return (
    <>
      {uses.length > 0 && (
        <details>
          <summary className="muted">Named at {extentOf(uses)}</summary>
          <UsageList usages={uses} />
        </details>
      )}
      <select aria-label="Its uses" value={replacement ?? ''} onChange={({ target }) => choose(target.value)}>
        <option value="">Remove its uses</option>
        {replacements.map((name) => (
          <option key={name} value={name}>
            Replace it with {name}
          </option>
        ))}
      </select>
      {'refusal' in plan ? (
        <p className="problem" role="alert">
          {plan.refusal}. {plan.refusal.endsWith('first') ? '' : advice}
        </p>
      ) : (
        <Consequences plan={plan} />
      )}
      <footer>
        <Button label="Keep it" look="outline" onClick={() => showDialog(null)} />
        <Button
          label={replacement ? 'Replace and delete' : 'Delete'}
          tip="One undo brings it all back"
          look="primary"
          disabled={'refusal' in plan}
          onClick={() => {
            showDialog(null);
            if (!('refusal' in plan)) applyDeletion(deletable, plan);
          }}
        />
      </footer>
    </>
  );
}
