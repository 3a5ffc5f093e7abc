import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { NO_CORRECTIONS } from '../../engine/import/mapping.ts';
import { isRefused, type Plan } from '../../engine/import/plan.ts';
import type { Mapping } from '../../schemas/imported.ts';
import { Button } from '../controls/button.tsx';
import { Choice } from '../controls/choice.tsx';
import { Empty } from '../controls/empty.tsx';
import { Boundary } from '../shell/boundary.tsx';
import { editor, useEditor } from '../store/editor.ts';
import { chosen, type Dropped } from './dropped.ts';
import { MapGuess } from './map-guess.tsx';
import { Losses, summaryOf } from './outcome.tsx';
import { carryOut, plannerFor } from './planning.ts';
import { importablesIn, readDropped, type Reading } from './read-dropped.ts';
import { SheetPreview } from './sheet-preview.tsx';

interface Props {
  dropped: Dropped;
  onAdd: (more: Dropped) => void;
  onClose: () => void;
}

/** What a promise last gave, for as long as it is the current one. Its failure goes to the nearest boundary. */
function useAnswer<T>(promise: Promise<T> | undefined): T | undefined {
  const [answer, setAnswer] = useState<{ to: Promise<T>; value: T }>();
  useEffect(() => {
    let isCurrent = true;
    promise?.then(
      (value) => isCurrent && setAnswer({ to: promise, value }),
      (error: unknown) =>
        setAnswer(() => {
          throw error;
        }),
    );
    return () => void (isCurrent = false);
  }, [promise]);
  return answer?.to === promise ? answer?.value : undefined;
}

export function ImportDialog(props: Props): ReactNode {
  const [opener] = useState(document.activeElement);
  const choose = (webkitdirectory: boolean): void => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, webkitdirectory });
    input.addEventListener('change', () => props.onAdd(chosen(input.files ?? [])));
    input.click();
  };
  return (
    <Dialog.Root open onOpenChange={props.onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className="import"
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="bar">
            <Dialog.Title className="grow">Import</Dialog.Title>
            <button className="button outline" onClick={() => choose(false)}>
              Add files…
            </button>
            <button className="button outline" onClick={() => choose(true)}>
              Add a folder…
            </button>
            <Dialog.Close className="button icon-only" aria-label="Close">
              <X size={15} />
            </Dialog.Close>
          </div>
          <Boundary name="import">
            <Review {...props} />
          </Boundary>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Review({ dropped, onClose }: Props): ReactNode {
  const texts = useEditor((state) => state.texts);
  const planner = useMemo(() => plannerFor(texts), [texts]);
  const paths = useAnswer(useMemo(() => importablesIn(dropped), [dropped]));
  const [picked, setPicked] = useState<string>();
  const path = picked ?? paths?.at(0);
  const reading = useAnswer(useMemo(() => (path ? readDropped(dropped, path) : undefined), [dropped, path]));
  const [corrected, setCorrected] = useState<ReadonlyMap<string, Mapping>>(new Map());
  const corrections = corrected.get(path ?? '') ?? NO_CORRECTIONS;
  const memory = useMemo(() => planner.remembered(path ?? ''), [planner, path]);
  const [batch, setBatch] = useState<{ of: Dropped; plans?: Plan[] }>();
  // A plan draws every room, so the corrected guess is shown first.
  const plan = useAnswer(
    useMemo(() => {
      if (!path || !reading || batch?.of === dropped) return undefined;
      const painted = new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
      return painted.then(() => planner.plan(path, reading, corrections));
    }, [planner, reading, corrections, batch]),
  );

  function importOne(one: string, read: Reading): void {
    const made = plan ?? planner.plan(one, read, corrections);
    if (isRefused(made)) return;
    carryOut([made], [one]);
    editor.notify(`Imported. ${summaryOf([made])}`);
    onClose();
  }

  async function importAll(all: string[]): Promise<void> {
    setBatch({ of: dropped });
    const readings = new Map<string, Plan>();
    // Corrected maps go first, so that the others learn from them.
    for (const one of all.toSorted((a, b) => Number(corrected.has(b)) - Number(corrected.has(a))))
      readings.set(one, planner.plan(one, await readDropped(dropped, one), corrected.get(one), [...readings.values()]));
    const sound = [...readings].filter(([, made]) => !isRefused(made));
    if (sound.length > 0) carryOut([...new Map(sound).values()], [...new Map(sound).keys()]);
    setBatch({ of: dropped, plans: [...readings.values()] });
  }

  if (batch?.of === dropped)
    return (
      <>
        <Empty title={batch.plans ? summaryOf(batch.plans) : 'Importing…'} />
        <Losses plans={batch.plans ?? []} />
        <div className="bar import-foot">
          <span className="grow" />
          <Button label="Done" look="primary" disabled={!batch.plans} onClick={onClose} />
        </div>
      </>
    );
  if (!path)
    return (
      <Empty
        title={
          dropped.size === 0 ? 'Drop files or a folder here' : paths ? 'There is no map in those files' : 'Reading…'
        }
      >
        Tiled maps and LDtk projects become rooms, and Aseprite&rsquo;s JSON and PNG become a sprite. Bring the whole
        folder, so that tilesets and images come too.
      </Empty>
    );
  return (
    <>
      {!reading && <Empty title="Reading…" />}
      {reading instanceof Error && <Empty title="This file can't be imported" />}
      {reading && 'sheet' in reading && <SheetPreview sheet={reading.sheet} id={plan?.sprites.at(0)} />}
      {reading && 'levels' in reading && (
        <MapGuess
          key={path}
          source={reading}
          memory={memory}
          corrections={corrections}
          onCorrect={(mapping) => setCorrected(new Map(corrected).set(path, mapping))}
        />
      )}
      <Losses plans={plan && [plan]} />
      <div className="bar import-foot">
        {paths && paths.length > 1 ? (
          <Choice label="File" value={path} options={paths} onChange={setPicked} />
        ) : (
          <strong className="clipped">{path}</strong>
        )}
        <span className="grow clipped muted" role="status">
          {plan && summaryOf([plan])}
        </span>
        {paths && paths.length > 1 && (
          <Button label={`Import all ${paths.length}`} look="outline" onClick={() => void importAll(paths)} />
        )}
        <Button
          label="Import"
          look="primary"
          disabled={!reading || (plan && isRefused(plan))}
          onClick={() => reading && importOne(path, reading)}
        />
      </div>
    </>
  );
}
