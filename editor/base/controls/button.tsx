import type { LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { memo, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react';

interface ButtonProps {
  /** Its accessible name. A quiet button with an icon shows only the icon. */
  label: string;
  icon?: LucideIcon;
  /** The tooltip, where it should say more than the label. */
  tip?: string;
  keys?: string;
  look?: 'quiet' | 'outline' | 'primary';
  pressed?: boolean;
  disabled?: boolean;
  /** Shown in place of the icon and label. */
  children?: ReactNode;
  onClick: () => void;
}

/** A new `onClick` alone doesn't draw it again: every edit reaches dozens of buttons, and a tooltip is slow to render. */
export function Button({ onClick, ...rest }: ButtonProps): ReactNode {
  const latest = useRef(onClick);
  useLayoutEffect(() => {
    latest.current = onClick;
  });
  return <SteadyButton {...rest} onClick={useCallback(() => latest.current(), [])} />;
}

const SteadyButton = memo(function SteadyButton(props: ButtonProps): ReactNode {
  const { label, icon: Icon, tip, keys, look = 'quiet', children } = props;
  const iconOnly = look === 'quiet' && Boolean(Icon ?? children);
  return (
    <Tooltip.Root>
      <Tooltip.Trigger
        className={`button ${look}${iconOnly ? ' icon-only' : ''}`}
        aria-pressed={props.pressed}
        disabled={props.disabled}
        // When a closing panel hands the focus back, nobody has asked what the button does.
        onFocus={(event) => event.relatedTarget ?? event.preventDefault()}
        onClick={props.onClick}
      >
        {children ?? (Icon && <Icon size={15} />)}
        <span className={iconOnly ? 'unseen' : undefined}>{label}</span>
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" sideOffset={6} collisionPadding={6}>
          {tip ?? label}
          {keys && <kbd>{keys}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
});
