import './playtests.css';
import { CircleCheck, CircleX, Eye, LoaderCircle } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { own } from '../../engine/content/json.ts';
import { pathOf } from '../../engine/content/paths.ts';
import { toTicks } from '../../engine/sim/time.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { writtenIn } from '../forms/spot.ts';
import { toggleRecording } from '../preview/keep-run.ts';
import { takeOverAt, watchPlaytest } from '../preview/play-from.ts';
import { usePlayback } from '../preview/state.ts';
import { clockOf } from '../preview/transport.tsx';
import { hrefOf } from '../shell/route.ts';
import { useEditor } from '../store/editor.ts';
import { forgetVerdicts, momentOf, useVerdicts, type Verdict } from './verdicts.ts';

/** Time to get one's bearings, and to do something else than what failed. */
const RUN_UP_MS = 2000;

export default function PlaytestsPage(): ReactNode {
  const content = useEditor((state) => state.playable);
  const broken = useEditor((state) => state.broken);
  const recording = usePlayback((state) => state.recording);
  const { byId, fault } = useVerdicts();
  if (!content) return <Empty title="Nothing to run yet">Playtests run as soon as the errors are mended.</Empty>;
  const fails = (id: string): number => Number(Boolean(byId.get(id)?.failures.length));
  const ids = Object.keys(content.playtests).sort(
    (a, b) => fails(b) - fails(a) || a.localeCompare(b, 'en', { numeric: true }),
  );
  const done = ids.filter((id) => byId.get(id)?.content === content);
  const failed = done.filter(fails).length;
  const record = <Button label={recording ? 'Stop and keep' : 'Record one'} look="outline" onClick={toggleRecording} />;
  return (
    <>
      <header className="bar">
        <h1>Playtests</h1>
        <span className="muted clipped grow" role="status">
          {fault ??
            (done.length < ids.length
              ? `Running… ${done.length} of ${ids.length}`
              : ids.length > 0 && `${ids.length - failed} passed, ${failed} failed`)}
          {broken && ' · on the last version without errors'}
        </span>
        {record}
        <Button label="Run all" look="outline" disabled={ids.length === 0} onClick={forgetVerdicts} />
      </header>
      {ids.length === 0 ? (
        <Empty title="No playtests yet">
          A playtest plays the game and checks what happens. Open a room, record a run in the preview, and it is played
          again here after every edit.
        </Empty>
      ) : (
        <ul className="playtests scrolls">
          {ids.map((id) => (
            <Row
              key={id}
              id={id}
              playtest={content.playtests[id]}
              verdict={byId.get(id)}
              fresh={byId.get(id)?.content === content}
            />
          ))}
        </ul>
      )}
    </>
  );
}

const Row = memo(function Row(props: { id: string; playtest: Playtest; verdict?: Verdict; fresh: boolean }): ReactNode {
  const { id, playtest, verdict, fresh } = props;
  const failed = Boolean(verdict?.failures.length);
  const [Icon, state] = !fresh ? [LoaderCircle, 'running'] : failed ? [CircleX, 'failed'] : [CircleCheck, 'passed'];
  const notes = useEditor(({ texts }) => own(writtenIn(texts, pathOf('playtests', id)), 'notes'));
  const place = typeof playtest.room === 'object' ? '' : (playtest.room ?? playtest.floor ?? 'the whole game');
  const about = [place, typeof notes === 'string' && notes].filter(Boolean).join(' · ');
  return (
    <li data-state={state}>
      <div className="summary">
        <Icon size={15} role="img" aria-label={state} />
        <a href={hrefOf({ kind: 'playtests', id })}>{id}</a>
        <span className="muted clipped grow" title={about}>
          {about}
        </span>
        <span className="muted">
          {verdict && verdict.outcome !== 'running' && `${verdict.outcome} at `}
          {verdict && clockOf(toTicks(verdict.ms))}
        </span>
        <Button
          label={`Watch ${id}`}
          tip="Watch it in the preview"
          icon={Eye}
          onClick={() => watchPlaytest(id, playtest)}
        />
      </div>
      {verdict?.failures.map((failure, index) => (
        <div key={index} className="failure">
          <span className="grow">{failure}</span>
          <Button
            label="Show where"
            tip="Go to that moment in the preview"
            look="outline"
            onClick={() => watchPlaytest(id, playtest, momentOf(failure, verdict))}
          />
          <Button
            label="Take over"
            tip={`Play on from ${RUN_UP_MS / 1000} seconds before it`}
            look="outline"
            onClick={() => takeOverAt(id, playtest, momentOf(failure, verdict) - RUN_UP_MS)}
          />
        </div>
      ))}
    </li>
  );
});
