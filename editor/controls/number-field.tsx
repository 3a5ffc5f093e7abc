import { useEffect, useRef, useState, type ReactNode } from 'react';
import { pressedKey } from './pressed-key.ts';

/** Long enough that the 0 on the way to 0.5 never reaches the game. */
const PAUSE_MS = 350;

interface NumberFieldProps {
  label: string;
  value: number | null;
  placeholder?: string;
  unit?: string;
  min?: number;
  max?: number;
  whole?: boolean;
  /** Waits for Enter or for leaving the field, where the 3 on the way to 32 would do harm. */
  patient?: boolean;
  /** Called with a number in range: at a step up or down, at Enter, on leaving the field, and when typing pauses. */
  onChange: (value: number) => void;
}

function faultOf(typed: string, { min, max, whole }: NumberFieldProps): string | undefined {
  const value = Number(typed);
  if (typed.trim() === '' || !Number.isFinite(value)) return 'Type a number';
  if (whole && !Number.isInteger(value)) return 'Whole numbers only';
  if (min !== undefined && value < min) return `At least ${min}`;
  return max !== undefined && value > max ? `At most ${max}` : undefined;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, unit } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const [seen, setSeen] = useState(value);
  const timer = useRef<number>(undefined);
  const onChange = useRef(props.onChange);
  useEffect(() => {
    onChange.current = props.onChange;
  });
  // An undo or an outside change wins over what was typed.
  if (seen !== value) {
    setSeen(value);
    if (typed !== null && Number(typed) !== value) setTyped(null);
  }
  const fault = typed === null ? undefined : faultOf(typed, props);

  function type(text: string, isStep: boolean): void {
    setTyped(text);
    clearTimeout(timer.current);
    if (props.patient || faultOf(text, props)) return;
    if (isStep) props.onChange(Number(text));
    else timer.current = window.setTimeout(() => onChange.current(Number(text)), PAUSE_MS);
  }

  function finish(keep: boolean): void {
    clearTimeout(timer.current);
    if (keep && typed !== null && !fault && Number(typed) !== value) props.onChange(Number(typed));
    setTyped(null);
  }

  return (
    <span className="number-field" data-fault={typed ? fault : undefined}>
      <input
        type="number"
        step={props.whole ? 1 : 'any'}
        min={props.min}
        max={props.max}
        aria-label={label}
        aria-invalid={fault !== undefined}
        placeholder={props.placeholder}
        value={typed ?? value ?? ''}
        onChange={(event) => type(event.target.value, !(event.nativeEvent as InputEvent).inputType)}
        onBlur={() => finish(true)}
        onKeyDown={(event) => {
          const key = pressedKey(event);
          if (key === 'Escape') finish(false);
          else if (key === 'Enter' || ((event.ctrlKey || event.metaKey) && key === 'Z')) finish(true);
        }}
      />
      {unit && <span className="unit">{unit}</span>}
    </span>
  );
}
