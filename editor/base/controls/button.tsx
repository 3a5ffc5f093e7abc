import type { LucideIcon } from 'lucide-react';
import { memo, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTooltip } from './use-tooltip.tsx';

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

/** A new `onClick` alone doesn't draw it again, since every edit reaches dozens of buttons. */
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
  const [attributes, tooltip] = useTooltip(
    <>
      {tip ?? label}
      {keys && <kbd>{keys}</kbd>}
    </>,
  );
  return (
    <button
      {...attributes}
      className={`button ${look}${iconOnly ? ' icon-only' : ''}`}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {children ?? (Icon && <Icon size={15} />)}
      <span className={iconOnly ? 'only-spoken' : undefined}>{label}</span>
      {tooltip}
    </button>
  );
});
