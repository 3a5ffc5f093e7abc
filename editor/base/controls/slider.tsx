import { useState, type CSSProperties, type ReactNode } from 'react';
import { editor } from '../store/editor-instance.ts';
import { pressedKey } from './normalise-key-event.ts';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

/** A drag is one step of undo, and Esc takes it back. */
export function Slider({ label, value, onChange, ...given }: SliderProps): ReactNode {
  // A range worked out from the value must hold still under the pointer.
  const [drag, setDrag] = useState<{ range: typeof given; bailed: boolean } | null>(null);
  const range = drag?.range ?? given;

  function startDrag(): void {
    const gesture = editor.gesture();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const end = (): void => {
      gesture.end();
      listening.abort();
      setDrag(null);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (pressedKey(event) !== 'Escape') return;
      event.preventDefault();
      gesture.bail();
      setDrag({ range, bailed: true });
    };
    addEventListener('pointerup', end, options);
    addEventListener('pointercancel', end, options);
    addEventListener('keydown', onKey, options);
    setDrag({ range, bailed: false });
  }

  const share = Math.min(1, Math.max(0, (value - range.min) / (range.max - range.min || 1)));
  return (
    <input
      className="slider"
      type="range"
      aria-label={label}
      {...range}
      value={value}
      style={{ '--share': share } as CSSProperties}
      onPointerDown={(event) => event.button === 0 && startDrag()}
      onChange={(event) => drag?.bailed || onChange(event.target.valueAsNumber)}
    />
  );
}
