import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { editor, useEditor } from '../store/editor.ts';
import { POSITION_ID } from './position.ts';

const NOTICE_MS = 8000;

function dismiss(): void {
  editor.store.setState({ notice: null });
}

export function StatusBar(props: { problemsOpen: boolean; onProblems: (open: boolean) => void }): ReactNode {
  const count = useEditor((state) => state.problems.length);
  const broken = useEditor((state) => state.broken);
  const first = useEditor(({ problems }) => problems.find(({ severity }) => severity === 'error')?.message);
  const notice = useEditor((state) => state.notice);
  const Icon = broken ? CircleAlert : count > 0 ? TriangleAlert : CircleCheck;
  useEffect(() => {
    const timer = setTimeout(dismiss, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <footer className="status-bar">
      <button
        className={broken ? 'error' : count > 0 ? 'warning' : undefined}
        aria-expanded={props.problemsOpen}
        onClick={() => props.onProblems(!props.problemsOpen)}
      >
        <Icon size={13} /> Problems {count}
      </button>
      <span className="grow clipped">{!props.problemsOpen && first}</span>
      <span id={POSITION_ID} />
      <div role="status">
        {notice && (
          <div className="notice">
            {notice.text}
            <Button icon={X} label="Dismiss" onClick={dismiss} />
          </div>
        )}
      </div>
    </footer>
  );
}
