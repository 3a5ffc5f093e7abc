import { CircleAlert, CircleCheck, ScrollText, TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../base/controls/button.tsx';
import { editor, useEditor } from '../base/store/editor-instance.ts';
import { holdPosition } from '../base/navigation/show-pointer-position.ts';
import { site } from '../base/game-storage/page-storage.ts';
import { SiteStatus } from '../features/site/site-status.tsx';
import { UnsavedReason } from './save-indicator.tsx';

const NOTICE_MS = 8000;
/** A long notice stays until it can have been read. */
const MS_PER_LETTER = 70;

function dismiss(): void {
  editor.store.setState({ notice: null });
}

/** What is open under the page. */
export type Drawer = 'problems' | 'events' | null;

export function StatusBar({ drawer, onDrawer }: { drawer: Drawer; onDrawer: (drawer: Drawer) => void }): ReactNode {
  const count = useEditor((state) => state.problems.length);
  const broken = useEditor((state) => state.broken);
  const first = useEditor(({ problems }) => problems.find(({ severity }) => severity === 'error')?.message);
  const notice = useEditor((state) => state.notice);
  const Icon = broken ? CircleAlert : count > 0 ? TriangleAlert : CircleCheck;
  useEffect(() => {
    const timer = setTimeout(dismiss, Math.max(NOTICE_MS, (notice?.text.length ?? 0) * MS_PER_LETTER));
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <footer className="status-bar">
      <button
        className={broken ? 'error' : count > 0 ? 'warning' : undefined}
        aria-expanded={drawer === 'problems'}
        onClick={() => onDrawer(drawer === 'problems' ? null : 'problems')}
      >
        <Icon size={13} /> Problems {count}
      </button>
      <button aria-expanded={drawer === 'events'} onClick={() => onDrawer(drawer === 'events' ? null : 'events')}>
        <ScrollText size={13} /> Events
      </button>
      <span className="grow clipped">{drawer !== 'problems' && first}</span>
      <UnsavedReason />
      <canvas ref={holdPosition} className="position" hidden />
      {site && <SiteStatus site={site} />}
      <div role="status">
        {notice && (
          <div className="notice" data-tall={notice.text.includes('\n')}>
            {notice.text}
            <Button icon={X} label="Dismiss" onClick={dismiss} />
          </div>
        )}
      </div>
    </footer>
  );
}
