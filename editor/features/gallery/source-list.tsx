import { FilePlus, Gamepad2, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { useGames } from '../../base/navigation/switch-game.ts';
import { keyOfOrigin, otherOrigins, type Origin } from './fetch-library-or-game.ts';

interface SourceListProps {
  library: Origin;
  shown: Origin;
  /** What "Empty" makes. */
  kind: Kind;
  onShow: (origin: Origin) => void;
  onEmpty: () => void;
}

/** Where a new definition can come from: nothing, the library or another game. */
export function SourceList({ library, shown, kind, onShow, onEmpty }: SourceListProps): ReactNode {
  const games = useGames();
  const row = (origin: Origin): ReactNode => (
    <button
      key={keyOfOrigin(origin)}
      aria-pressed={keyOfOrigin(origin) === keyOfOrigin(shown)}
      title={origin.title}
      onClick={() => onShow(origin)}
    >
      {origin === library ? <LayoutGrid size={15} /> : <Gamepad2 size={15} />}
      <span className="clipped">{origin.title}</span>
    </button>
  );
  return (
    <nav className="gallery-sources" aria-label="Sources">
      <button aria-keyshortcuts="Shift+Enter" onClick={onEmpty}>
        <FilePlus size={15} />
        <span className="clipped">Empty {NOUNS[kind]}…</span>
      </button>
      {row(library)}
      <h3 className="caption">From another game</h3>
      <div className="scrolls">
        {otherOrigins(games).map(row)}
        {games.error && <p className="muted padded">{games.error}</p>}
      </div>
      <dl className="muted">
        {Object.entries({ Choose: '← ↑ ↓ →', Add: 'Enter', Empty: 'Shift+Enter' }).map(([does, keys]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </nav>
  );
}
