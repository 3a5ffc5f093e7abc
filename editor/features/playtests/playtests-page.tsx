import './playtests.css';
import { CircleCheck, CircleDashed, CircleX, Eye, LoaderCircle } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { own } from '../../../engine/content/json-paths.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { toTicks } from '../../../engine/sim/index.ts';
import type { Playtest } from '../../../schemas/playtest.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { writtenIn } from '../../base/field-tree/field-node.ts';
import { toggleRecording } from '../preview/recording-commands.ts';
import { takeOverAt, watchPlaytest } from '../preview/play-room-or-playtest.ts';
import { usePlayback } from '../preview/playback-state.ts';
import { clockOf } from '../preview/playback-bar.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { useUnloadedWarning } from '../../base/store/use-unloaded-files-warning.ts';
import type { PlaytestSummary } from './playtests.worker.ts';
import { forgetResults, momentOf, useResults } from './use-playtest-results.ts';

/** How long before a failure "Take over" starts, so that there is time to play it differently. */
const RUN_UP_MS = 2000;

const ICONS = { running: LoaderCircle, failed: CircleX, played: CircleDashed, passed: CircleCheck };

export default function PlaytestsPage(): ReactNode {
  const content = useEditor((state) => state.playable);
  const broken = useEditor((state) => state.broken);
  const recording = usePlayback((state) => state.recording);
  const { byId, error } = useResults();
  const unloaded = useUnloadedWarning('playtests');
  if (!content)
    return <EmptyState title="Nothing to run yet">Playtests run as soon as the errors are mended.</EmptyState>;
  const fails = (id: string): number => Number(Boolean(byId.get(id)?.failures.length));
  const ids = Object.keys(content.playtests).sort(
    (a, b) => fails(b) - fails(a) || a.localeCompare(b, 'en', { numeric: true }),
  );
  const done = ids.filter((id) => byId.get(id)?.content === content);
  const failed = done.filter(fails).length;
  const unchecked = done.filter((id) => !fails(id) && content.playtests[id].expect.length === 0).length;
  const counts = `${ids.length - failed - unchecked} passed, ${failed} failed`;
  const record = <Button label={recording ? 'Stop and keep' : 'Record one'} look="outline" onClick={toggleRecording} />;
  return (
    <>
      <header className="bar">
        <h1>Playtests</h1>
        <span className="muted clipped grow" role="status">
          {error ??
            (done.length < ids.length
              ? `Running… ${done.length} of ${ids.length}`
              : ids.length > 0 && (unchecked > 0 ? `${counts}, ${unchecked} with nothing to expect` : counts))}
          {broken && ' · on the last version without errors'}
        </span>
        {record}
        <Button label="Run all" look="outline" disabled={ids.length === 0} onClick={forgetResults} />
      </header>
      {unloaded && <p className="playtests-note warning">{unloaded}</p>}
      {ids.length === 0 ? (
        <EmptyState title="No playtests yet">
          A playtest plays the game and checks what happens. Open a room, record a run in the preview, and it is played
          again here after every edit.
        </EmptyState>
      ) : (
        <ul className="playtests scrolls">
          {ids.map((id) => (
            <Row
              key={id}
              id={id}
              playtest={content.playtests[id]}
              result={byId.get(id)}
              fresh={byId.get(id)?.content === content}
            />
          ))}
        </ul>
      )}
    </>
  );
}

const Row = memo(function Row(props: {
  id: string;
  playtest: Playtest;
  result?: PlaytestSummary;
  fresh: boolean;
}): ReactNode {
  const { id, playtest, result, fresh } = props;
  const failed = Boolean(result?.failures.length);
  const expectsNothing = playtest.expect.length === 0;
  const state = !fresh ? 'running' : failed ? 'failed' : expectsNothing ? 'played' : 'passed';
  const Icon = ICONS[state];
  const notes = useEditor(({ texts }) => own(writtenIn(texts, pathOf('playtests', id)), 'notes'));
  const place = typeof playtest.room === 'object' ? '' : (playtest.room ?? playtest.floor ?? 'the whole game');
  const about = [expectsNothing && 'nothing to expect', place, typeof notes === 'string' && notes]
    .filter(Boolean)
    .join(' · ');
  return (
    <li data-state={state}>
      <div className="summary">
        <Icon size={15} role="img" aria-label={state} />
        <a href={hrefOf({ kind: 'playtests', id })}>{id}</a>
        <span className="muted clipped grow" title={about}>
          {about}
        </span>
        <span className="muted">
          {result && result.outcome !== 'running' && `${result.outcome} at `}
          {result && clockOf(toTicks(result.ms))}
        </span>
        <Button
          label={`Watch ${id}`}
          tip="Watch it in the preview"
          icon={Eye}
          onClick={() => watchPlaytest(id, playtest)}
        />
      </div>
      {result?.failures.map((failure, index) => (
        <div key={index} className="failure">
          <span className="grow">{failure}</span>
          <Button
            label="Show where"
            tip="Go to that moment in the preview"
            look="outline"
            onClick={() => watchPlaytest(id, playtest, momentOf(failure, result))}
          />
          <Button
            label="Take over"
            tip={`Play on from ${RUN_UP_MS / 1000} seconds before it`}
            look="outline"
            onClick={() => takeOverAt(id, playtest, momentOf(failure, result) - RUN_UP_MS)}
          />
        </div>
      ))}
    </li>
  );
});
