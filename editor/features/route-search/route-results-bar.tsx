import './route-results-bar.css';
import { CircleCheck, CircleHelp, Crosshair, Eye, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { recordingOf } from '../../../engine/playtest/inputs-to-recording.ts';
import type { TargetResult, LevelRoutes } from '../../../engine/route-search/check-level-can-be-finished.ts';
import { inputsOf, type Proof } from '../../../engine/route-search/explored-moments.ts';
import { describeRoute, describeSoftLock, placeName } from '../../../engine/route-search/results-in-words.ts';
import { toTicks } from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import { Button } from '../../base/controls/button.tsx';
import { watchPlaytest } from '../preview/play-room-or-playtest.ts';
import { seek, setPaused } from '../preview/start-and-control-preview.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { NotTried, TopDownResults } from './soft-lock-results.tsx';
import { chosenAnswer, keyOfTarget, useRoutes, useSearch } from './use-route-search.ts';

interface Props {
  room: string;
  /** Brings a place of the room into view. */
  onShow: (at: Place) => void;
}

/** What is shown of the way to a pick-up or a dead end. The rest is on the timeline. */
const LAST_TICKS = toTicks(6000);
const GROUPS = [
  { title: 'Exits: no way found', kind: 'exit', proved: false },
  { title: 'Exits: proved', kind: 'exit', proved: true },
  { title: 'Pick-ups: no way found', kind: 'pickUp', proved: false },
  { title: 'Pick-ups: proved', kind: 'pickUp', proved: true },
] as const;

function watch(title: string, proof: Proof, whole: boolean): void {
  const { game } = editor.store.getState();
  if (!game) return;
  const bare = { seed: 1, things: [], track: [], watch: {}, expect: [] };
  const recording = recordingOf(game, inputsOf(proof));
  const { start } = proof.trail;
  watchPlaytest(title, { ...bare, ...start, hero: { stats: {}, items: [], ...start.hero }, ...recording });
  if (!whole && proof.ticks > LAST_TICKS) seek(proof.ticks - LAST_TICKS, () => setPaused(false));
}

/** Says whether each exit and pick-up of the room's level can be got to, and where the hero can be stuck. */
export function RoutesBar(props: Props): ReactNode {
  useSearch(props.room);
  const content = useEditor((state) => state.playable);
  const broken = useEditor((state) => state.broken);
  const side = useEditor((state) => state.game?.side);
  const { found, topDown, failedOn, progress } = useRoutes();
  const sought = side ? 'a way to each exit and pick-up' : 'places to be stuck in';
  const say = (text: string): ReactNode => (
    <span className="muted clipped" role="status">
      {text}
    </span>
  );
  return (
    <div className="bar routes-bar" role="group" aria-label="Routes">
      {broken || !content ? (
        say('The search goes on once the errors are mended.')
      ) : failedOn === content ? (
        say("The search could not be run. Is the editor's server up?")
      ) : topDown?.content === content ? (
        <TopDownResults {...topDown} />
      ) : found?.room === props.room && found.content === content ? (
        <Answers {...props} levelRoutes={found.levelRoutes} />
      ) : (
        <>
          <LoaderCircle size={15} />
          {say(progress ? `Still ${progress}…` : `Searching for ${sought}…`)}
        </>
      )}
    </div>
  );
}

function Answers({ room, onShow, levelRoutes }: Props & { levelRoutes: LevelRoutes }): ReactNode {
  const answer = useRoutes(({ chosen }) => chosenAnswer(levelRoutes, chosen));
  const proof = answer ? answer.proof : levelRoutes.wayOut;
  const played = proof ?? answer?.deadEnd?.attempt;
  const Icon = proof ? CircleCheck : CircleHelp;
  const finding = describeRoute(levelRoutes, answer);
  const tip = answer?.deadEnd ? `${finding}. It did not try ${answer.deadEnd.untried.join('; ')}.` : finding;
  const name = answer?.target.name ?? 'the end';
  function show({ target, deadEnd }: TargetResult): void {
    const [roomIndex, at] = deadEnd ? [deadEnd.roomIndex, deadEnd.nearest] : [target.roomIndex, target.at];
    if (levelRoutes.rooms[roomIndex] === room) onShow(at);
  }
  function choose(chosen: string): void {
    useRoutes.setState({ chosen });
    const next = chosenAnswer(levelRoutes, chosen);
    if (next) show(next);
  }
  return (
    <>
      <Icon size={15} data-proved={Boolean(proof)} />
      {answer && (
        <select aria-label="Way to" value={keyOfTarget(answer)} onChange={({ target }) => choose(target.value)}>
          {GROUPS.map(({ title, kind, proved }) => (
            <Options
              key={title}
              title={title}
              answers={levelRoutes.answers.filter(
                (each) => each.target.kind === kind && Boolean(each.proof) === proved,
              )}
            />
          ))}
        </select>
      )}
      <span className="grow clipped" role="status" title={tip}>
        {finding}
      </span>
      <Tally levelRoutes={levelRoutes} />
      {levelRoutes.softLocks.map((softLock) => (
        <Button
          key={describeSoftLock(softLock)}
          label={`Stuck at [${softLock.at.join(', ')}]`}
          tip={`Watch how ${describeSoftLock(softLock)}`}
          look="outline"
          icon={TriangleAlert}
          onClick={() => {
            if (softLock.room === room) onShow(softLock.at);
            watch('a way to be stuck', softLock.proof, false);
          }}
        />
      ))}
      {answer?.deadEnd && <Button label="Show where it ends" icon={Crosshair} onClick={() => show(answer)} />}
      <Button
        label="Watch"
        tip={proof ? 'Replay this way in the preview' : 'Replay the attempt that got nearest'}
        look="outline"
        icon={Eye}
        disabled={!played?.ticks}
        onClick={() =>
          played &&
          watch(
            `${proof ? 'the way' : 'an attempt to get'} to ${name}`,
            played,
            proof !== null && answer?.target.kind !== 'pickUp',
          )
        }
      />
      <NotTried phrases={levelRoutes.softLocksNotTried} />
    </>
  );
}

function Options({ title, answers }: { title: string; answers: TargetResult[] }): ReactNode {
  if (answers.length === 0) return null;
  return (
    <optgroup label={title}>
      {answers.map((answer) => (
        <option key={keyOfTarget(answer)} value={keyOfTarget(answer)}>
          {placeName(answer.target)}
        </option>
      ))}
    </optgroup>
  );
}

function Tally({ levelRoutes: { answers } }: { levelRoutes: LevelRoutes }): ReactNode {
  if (answers.length < 2) return null;
  return (
    <span className="muted" title="Exits and pick-ups">
      {answers.filter(({ proof }) => proof).length} of {answers.length} proved
    </span>
  );
}
