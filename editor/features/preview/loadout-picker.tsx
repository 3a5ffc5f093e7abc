import { Backpack } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { KIND_TITLES, nameOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { setLoadout } from './start-and-control-preview.ts';
import { usePlayback } from './playback-state.ts';

const MOST_SHOWN = 120;

export function Loadout(): ReactNode {
  const count = usePlayback((state) => state.loadout.length);
  return (
    <Popover.Root>
      <Popover.Trigger className="button icon-only" aria-label="Loadout" title="Choose what the hero starts with">
        <Backpack size={15} />
        {count > 0 && <span className="count">{count}</span>}
      </Popover.Trigger>
      <Popover.Content className="loadout popup" aria-label="Loadout" sideOffset={6} collisionPadding={8}>
        <Choices />
      </Popover.Content>
    </Popover.Root>
  );
}

function Choices(): ReactNode {
  const game = useEditor((state) => state.game);
  const loadout = usePlayback((state) => state.loadout);
  const [query, setQuery] = useState('');
  const found = [...(game?.effects.values() ?? [])]
    .map(({ kind, id }) => ({ kind, id, name: nameOf(game, { kind, id }) }))
    .filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(query.trim().toLowerCase()));
  const shown = found.slice(0, MOST_SHOWN);
  return (
    <>
      <div className="bar search">
        <input
          type="search"
          aria-label="Search items"
          placeholder="The hero also starts with…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Button label="Clear" disabled={loadout.length === 0} onClick={() => setLoadout([])} />
      </div>
      <div className="scrolls">
        {[...new Set(shown.map(({ kind }) => kind))].map((group) => (
          <section key={group}>
            <h3 className="caption">{KIND_TITLES[group]}</h3>
            {shown
              .filter(({ kind }) => kind === group)
              .map(({ kind, id, name }) => (
                <label key={id} className="check">
                  <input
                    type="checkbox"
                    checked={loadout.includes(id)}
                    onChange={({ target }) =>
                      setLoadout(target.checked ? [...loadout, id] : loadout.filter((item) => item !== id))
                    }
                  />
                  <Thumbnail kind={kind} id={id} size={18} />
                  <span className="clipped">{name}</span>
                </label>
              ))}
          </section>
        ))}
        {found.length === 0 && <p className="muted padded">No item matches.</p>}
        {found.length > MOST_SHOWN && <p className="muted padded">Search for the other {found.length - MOST_SHOWN}.</p>}
      </div>
    </>
  );
}
