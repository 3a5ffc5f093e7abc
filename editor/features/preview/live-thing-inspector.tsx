import { X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { placeOf, toMs, type Thing } from '../../../engine/sim/index.ts';
import { Button } from '../../base/controls/button.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { NumberSections } from '../inspector/definition-inspector.tsx';
import { InspectorSection } from '../../base/controls/inspector-parts.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { rounded, subjectOfId } from './event-log.ts';
import { findPicked } from './picked-thing.ts';
import { pickLiveThing, previewPlayer } from './start-and-control-preview.ts';
import { playback, usePlayback } from './playback-state.ts';

const MOST_LISTED = 200;

function close(): void {
  playback.setState({ picking: false });
  pickLiveThing(null);
}

/** Takes the inspector's place while a thing in the running game is picked. */
export function LiveThing(): ReactNode {
  usePlayback((state) => state.version);
  const picked = usePlayback((state) => state.picked);
  const player = previewPlayer();
  if (!player) return null;
  const { game, world } = player;
  const thing = findPicked(world, picked);
  const subject = thing && subjectOfId(game, thing.item ?? thing.is);
  const listed = new Set([...world.things.slice(0, MOST_LISTED), ...(thing ? [thing] : [])]);
  const target = world.things.find(({ id }) => id === thing?.target);
  return (
    <aside className="live-thing stack" aria-label="Inspector">
      <header className="bar">
        {subject && <Thumbnail {...subject} size={24} />}
        <select
          aria-label="Live thing"
          value={thing?.id ?? ''}
          onChange={(event) => pickLiveThing(Number(event.target.value))}
        >
          {!thing && <option value="">gone</option>}
          {[...listed].map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <span className="muted clipped grow">
          {thing &&
            `${thing.alive ? 'at' : 'fell at'} ${placeOf(game, thing)
              .map((part) => part.toFixed(1))
              .join(', ')}`}
          {target && ` · after ${target.name}`}
        </span>
        {subject && (
          <a className="link" href={hrefOf(subject)}>
            Open
          </a>
        )}
        <Button icon={X} label="Stop inspecting" onClick={close} />
      </header>
      <div className="scrolls" tabIndex={0} role="group" aria-label="Values">
        {thing ? <Now thing={thing} tick={world.tick} /> : <p className="muted padded">It is not in the room now.</p>}
        {subject && <Numbers {...subject} />}
      </div>
    </aside>
  );
}

function Now({ thing, tick }: { thing: Thing; tick: number }): ReactNode {
  const pools = useEditor((state) => state.game?.pools);
  const maxima = new Set(pools?.values());
  const stats = Object.entries(thing.stats).flatMap(([name, value]) => {
    const most = thing.stats[pools?.get(name) ?? ''];
    if (maxima.has(name) || (!value && !most)) return [];
    return [[name, most ? `${rounded(value)} / ${rounded(most)}` : rounded(value)]];
  });
  const vars = [...thing.vars].map(([name, value]) => [name, rounded(value)]);
  return (
    <InspectorSection title="Now">
      <dl>
        {[
          ...(thing.state ? [['state', thing.state]] : []),
          ...stats,
          ...vars,
          ...(thing.phase > 0 ? [['phase', thing.phase]] : []),
        ].map(([name, value], index) => (
          <div key={index}>
            <dt className="muted clipped">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p className="carried">
        {thing.carried.map(({ id, stacks, until }) => (
          <span key={id} className="chip">
            {id}
            {stacks > 1 && ` ×${stacks}`}
            {until < Infinity && ` ${(toMs(until - tick) / 1000).toFixed(1)} s`}
          </span>
        ))}
      </p>
    </InspectorSection>
  );
}

const Numbers = memo(function Numbers(subject: Subject): ReactNode {
  return (
    <>
      <NumberSections subject={subject} title={`Every ${subject.id}`} only="main" />
      <NumberSections subject={subject} title="More numbers" only="rest" />
    </>
  );
});
