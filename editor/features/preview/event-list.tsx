import { useEffect, useState, type ReactNode } from 'react';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { subjectOfId, type Cause, type LogEntry } from './event-log.ts';
import { controller, seek } from './start-and-control-preview.ts';
import { playback } from './playback-state.ts';
import { clockOf } from './playback-bar.tsx';

const MOST_SHOWN = 100;
/** The list is refreshed only this often, to leave time for the game. */
const REFRESH_MS = 200;

function entriesNow(): LogEntry[] {
  return controller.log.upTo(playback.getState().tick);
}

function useEntries(): LogEntry[] {
  const [entries, setEntries] = useState(entriesNow);
  useEffect(() => {
    let timer: number | undefined;
    const stop = playback.subscribe(() => {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        setEntries(entriesNow());
      }, REFRESH_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return entries;
}

export function EventList(): ReactNode {
  const [query, setQuery] = useState('');
  const [rulesOnly, setRulesOnly] = useState(false);
  const entries = useEntries();
  const wanted = query.trim().toLowerCase();
  const found = entries.filter(
    ({ text, cause }) =>
      (!rulesOnly || cause?.rule) &&
      `${text} ${cause?.rule ?? ''} ${cause?.owner ?? ''}`.toLowerCase().includes(wanted),
  );
  return (
    <section className="event-list" aria-label="Events">
      <div className="bar search">
        <input
          type="search"
          aria-label="Filter events"
          placeholder="Filter by thing, item or rule…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <label className="check">
          <input type="checkbox" checked={rulesOnly} onChange={(event) => setRulesOnly(event.target.checked)} />
          Rules only
        </label>
      </div>
      <ol className="scrolls">
        {found.slice(0, MOST_SHOWN).map(({ tick, text, cause }, index) => (
          <li key={found.length - index}>
            <button className="link" aria-label={`Rewind to ${clockOf(tick)}`} onClick={() => seek(tick)}>
              {clockOf(tick)}
            </button>
            <span className="grow clipped">{text}</span>
            {cause && <CauseLink {...cause} />}
          </li>
        ))}
        {found.length === 0 && (
          <li className="muted">{entries.length > 0 ? 'No event matches.' : 'Play, and what happens shows here.'}</li>
        )}
      </ol>
    </section>
  );
}

function CauseLink({ owner, rule }: Cause): ReactNode {
  const href = useEditor(({ game }) => {
    const subject = game && subjectOfId(game, owner);
    return subject ? hrefOf(subject) : undefined;
  });
  return (
    <a className={rule ? 'chip' : 'muted'} href={href}>
      {rule ? `rule “${rule}” of ${owner}` : owner}
    </a>
  );
}
