/** What an import would do, with the designer's corrections and choices, and the buttons that make it. */
import { proxy } from 'comlink';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { isError } from '../../../engine/content/problem.ts';
import { quote } from '../../../engine/content/message-wording.ts';
import { NO_CORRECTIONS } from '../../../engine/import/guess/designer-corrections.ts';
import { hasOpenClash, type ClashChoices } from '../../../engine/import/merge/clashes.ts';
import type { ImportPlan } from '../../../engine/import/plan-import.ts';
import { Button } from '../../base/controls/button.tsx';
import { Select } from '../../base/controls/select.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { applyPlans } from './apply-plans.ts';
import { ClashList } from './clash-list.tsx';
import type { DroppedFiles } from './list-dropped-files.ts';
import { FilePreview } from './file-preview.tsx';
import type { FileContents, FileToImport } from './import.worker.ts';
import { ImportProblems, summaryOfPlans } from './plan-summary.tsx';
import { useWorkerResult, useImportWorker, type WorkerCall } from './use-import-worker.ts';

/** Quicker work shows no progress. */
const QUIET_SECONDS = 2;

const askImportables: WorkerCall<string[]> = (api) => api.importables();

function Working({ text }: { text: string }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  if (seconds < QUIET_SECONDS) return null;
  return (
    <>
      {text}… <span aria-hidden>({seconds} s)</span>
    </>
  );
}

/** The name of a dropped file doesn't prove that it is the same map, so the designer may choose. */
function TargetChoice({
  plan,
  order,
  onChange,
}: {
  plan: ImportPlan;
  order: FileToImport;
  onChange: (updates: string | false) => void;
}): ReactNode {
  if (plan.namesakes.length === 0) return null;
  return (
    <select
      aria-label="What to make of it"
      value={(order.updates ?? plan.continues) || ''}
      onChange={({ target }) => onChange(target.value || false)}
    >
      {plan.namesakes.map((id) => (
        <option key={id} value={id}>
          The same map as {quote(id)}
        </option>
      ))}
      <option value="">A different map</option>
    </select>
  );
}

export function ImportReview({ dropped, onClose }: { dropped: DroppedFiles; onClose: () => void }): ReactNode {
  const worker = useImportWorker();
  const texts = useEditor((state) => state.texts);
  const { current: paths } = useWorkerResult(worker, dropped, askImportables);
  const [picked, setPicked] = useState<string>();
  const path = picked ?? paths?.at(0);
  const [said, setSaid] = useState<ReadonlyMap<string, FileToImport>>(new Map());
  const [choices, setChoices] = useState<ClashChoices>({});
  /** "Import all" holds for the drop that it was pressed on. */
  const [batch, setBatch] = useState<{ of: DroppedFiles; done?: ImportPlan[] }>();
  const [isPressed, setIsPressed] = useState(false);
  const [progress, setProgress] = useState('Reading');
  const [isBatch, done] = batch?.of === dropped ? [true, batch.done] : [false, undefined];

  const orders = useMemo(() => {
    // Corrected maps go first, so that the others learn from them.
    const all = (paths ?? []).toSorted((a, b) => Number(said.has(b)) - Number(said.has(a)));
    return (isBatch ? all : path ? [path] : []).map(
      (one) => said.get(one) ?? { path: one, corrections: NO_CORRECTIONS },
    );
  }, [paths, path, said, isBatch]);
  const askContents = useCallback<WorkerCall<FileContents>>((api) => api.contents(path ?? ''), [path]);
  // The plan waits for this, so that the picture and the guess, which are quicker, come first.
  const { current: contents } = useWorkerResult(worker, dropped, path ? askContents : undefined);
  const askPlans = useCallback<WorkerCall<ImportPlan[]>>(
    (api) => api.plan(orders, choices, proxy(setProgress)),
    [orders, choices, texts],
  );
  const { current: plans, last: shown = [] } = useWorkerResult(
    worker,
    dropped,
    contents && orders.length > 0 && !done ? askPlans : undefined,
  );
  const isOpen = plans?.some(({ clashes }) => hasOpenClash(clashes)) === true;
  const isFailed = plans?.every((plan) => [...plan.sourceProblems, ...plan.gameProblems].some(isError)) === true;

  useEffect(() => {
    if (!isPressed || !plans || editor.store.getState().texts !== texts) return;
    setIsPressed(false);
    if (isOpen || (isFailed && !isBatch)) return;
    applyPlans(plans, isBatch ? `${orders.length} files` : (path?.split('/').at(-1) ?? ''));
    if (isBatch) return setBatch({ of: dropped, done: plans });
    editor.notify(`Imported. ${summaryOfPlans(plans)}`);
    onClose();
  }, [isPressed, plans]);

  if (!path)
    return (
      <EmptyState
        title={
          dropped.size === 0 ? 'Drop files or a folder here' : paths ? 'There is no map in those files' : 'Reading…'
        }
      >
        Tiled maps and LDtk projects become rooms, and Aseprite&rsquo;s JSON and PNG become a sprite. Bring the whole
        folder, so that tilesets and images come too.
      </EmptyState>
    );
  const order = orders[0];
  const say = (more: Partial<FileToImport>): void => setSaid(new Map(said).set(path, { ...order, ...more }));
  const status = isOpen ? 'Choose a side for each clash.' : plans && summaryOfPlans(plans);
  return (
    <>
      {isBatch ? (
        <EmptyState
          title={
            done
              ? summaryOfPlans(done)
              : isOpen
                ? 'Nothing is imported yet'
                : isPressed
                  ? 'Importing…'
                  : 'Ready to import'
          }
        />
      ) : (
        <FilePreview
          key={path}
          worker={worker}
          dropped={dropped}
          order={order}
          contents={contents}
          sprite={plans?.at(0)?.sprites.at(0)}
          onCorrect={(corrections) => say({ corrections })}
        />
      )}
      {!done && <ClashList clashes={shown.flatMap(({ clashes }) => clashes)} choices={choices} onChoose={setChoices} />}
      <ImportProblems plans={done ?? plans} />
      <div className="bar import-foot">
        {!isBatch &&
          (paths && paths.length > 1 ? (
            <Select label="File" value={path} options={paths} onChange={setPicked} />
          ) : (
            <strong className="clipped">{path}</strong>
          ))}
        {!isBatch && shown.length === 1 && (
          <TargetChoice plan={shown[0]} order={order} onChange={(updates) => say({ updates })} />
        )}
        <span className="grow clipped muted" role="status">
          {!done && (status ?? <Working text={progress} />)}
        </span>
        {done ? (
          <Button label="Done" look="primary" onClick={onClose} />
        ) : (
          <>
            <Button label="Cancel" look="outline" onClick={onClose} />
            {!isBatch && paths && paths.length > 1 && (
              <Button
                label={`Import all ${paths.length}`}
                look="outline"
                onClick={() => {
                  setBatch({ of: dropped });
                  setIsPressed(true);
                }}
              />
            )}
            <Button
              label="Import"
              look="primary"
              disabled={isPressed || isOpen || isFailed}
              onClick={() => setIsPressed(true)}
            />
          </>
        )}
      </div>
    </>
  );
}
