import type { ComponentProps, ReactNode } from 'react';
import { pressedKey } from '../../../base/controls/normalise-key-event.ts';
import { useTypedText } from '../../../base/controls/use-text-box-state.ts';

interface LinesProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  label: string;
  text: string;
  /** Whether it is taken as soon as typing pauses, and not only when the box is left. */
  live?: boolean;
  onCommit: (typed: string) => void;
}

/** Text of any length, in a box that grows with it. */
export function MultilineBox({ label, text, live, onCommit, onKeyDown, ...rest }: LinesProps): ReactNode {
  const { shown, type, finish } = useTypedText({ label, value: text, isLive: () => live === true, onCommit });
  return (
    <textarea
      {...rest}
      className="lines"
      aria-label={label}
      rows={Math.min(16, shown.split('\n').length)}
      value={shown}
      onChange={({ target }) => type(target.value)}
      onBlur={() => finish(true)}
      onKeyDown={(event) => {
        if (pressedKey(event) === 'Escape') finish(false);
        else if ((event.ctrlKey || event.metaKey) && pressedKey(event) === 'Z') finish(true);
        else onKeyDown?.(event);
      }}
    />
  );
}
