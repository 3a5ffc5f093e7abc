import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { pressedKey } from '../../controls/pressed-key.ts';

const PAUSE_MS = 350;

interface LinesProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  label: string;
  text: string;
  /** Whether it is taken as soon as typing pauses, and not only when the box is left. */
  live?: boolean;
  onCommit: (typed: string) => void;
}

/** Text of any length, in a box that grows with it. */
export function Lines({ label, text, live, onCommit, onKeyDown, ...rest }: LinesProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [seen, setSeen] = useState(text);
  const [timer, commit] = [useRef<number>(undefined), useRef(onCommit)];
  useEffect(() => {
    commit.current = onCommit;
  });
  // An undo or an outside change wins over what was typed.
  if (seen !== text) {
    setSeen(text);
    setTyped(null);
  }
  function finish(keep: boolean): void {
    clearTimeout(timer.current);
    setTyped(null);
    if (keep && typed !== null && typed !== text) onCommit(typed);
  }
  return (
    <textarea
      {...rest}
      className="lines"
      aria-label={label}
      rows={Math.min(16, (typed ?? text).split('\n').length)}
      value={typed ?? text}
      onChange={({ target: { value } }) => {
        setTyped(value);
        clearTimeout(timer.current);
        if (live) timer.current = window.setTimeout(() => commit.current(value), PAUSE_MS);
      }}
      onBlur={() => finish(true)}
      onKeyDown={(event) => {
        if (pressedKey(event) === 'Escape') finish(false);
        else if ((event.ctrlKey || event.metaKey) && pressedKey(event) === 'Z') finish(true);
        else onKeyDown?.(event);
      }}
    />
  );
}
