import { Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { useEditor } from '../../base/store/editor-instance.ts';
import { cancel, useBalance, type Tab } from './balance-state-and-tasks.ts';

/** A button that sets the bots to work. It is disabled while they are busy, or the game has an error. */
export function StartButton(props: {
  label: string;
  tip: string;
  look?: 'outline';
  disabled?: boolean;
  onClick: () => void;
}): ReactNode {
  const busy = useBalance(({ running }) => running !== null);
  const broken = useEditor((state) => state.broken);
  return (
    <Button
      look="primary"
      icon={props.look ? undefined : Play}
      {...props}
      disabled={busy || broken || props.disabled}
    />
  );
}

/** A tab's controls, and under them the running task's progress or the error that stopped it. */
export function RunBar({ tab, children }: { tab: Tab; children: ReactNode }): ReactNode {
  const running = useBalance((state) => state.running);
  const failure = useBalance((state) => (state.failure?.tab === tab ? state.failure.message : null));
  const broken = useEditor((state) => state.broken);
  return (
    <>
      <div className="bar lab-controls">{children}</div>
      {running && (
        <div className="bar">
          <progress className="grow" aria-label="Progress" value={running.share ?? undefined} />
          <span className="muted">{running.tab === tab ? running.title : `${running.title} (${running.tab})`}</span>
          <Button
            look="outline"
            icon={X}
            label="Cancel"
            tip="Stop the bots, and keep what they have played"
            onClick={cancel}
          />
        </div>
      )}
      {broken && <p className="lab-note warning">Bots can't start until the game's errors are mended.</p>}
      {failure !== null && (
        <p className="lab-note error" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
