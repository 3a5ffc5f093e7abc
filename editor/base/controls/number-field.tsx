import type { KeyboardEvent, ReactNode } from 'react';
import { numberFrom, numberProblem, type NumberLimits } from '../../../engine/content/parse-typed-number.ts';
import { pressedKey } from './normalise-key-event.ts';
import { useTypedText } from './use-text-box-state.ts';

interface NumberFieldProps extends NumberLimits {
  label: string;
  value: number | null;
  placeholder?: string;
  /** Whether the value is shown with a decimal comma. */
  comma?: boolean;
  /** Waits for Enter or for leaving the field, where the 3 on the way to 32 would do harm. */
  patient?: boolean;
  /** Called with a number in range: at a step up or down, at Enter, on leaving the field, and when typing pauses. */
  onChange: (value: number) => void;
}

/** A text box, because `type="number"` drops a comma or reads it by the browser's language. */
export function NumberBox(props: NumberFieldProps): ReactNode {
  const { label, value, unit, min = -Infinity, max = Infinity } = props;
  const written = (number: number | null): string => String(number ?? '').replace('.', props.comma ? ',' : '.');
  const mark = props.comma ? ',' : undefined;
  const text = useTypedText({
    label,
    value: written(value),
    isSame: (typed) => numberFrom(typed, props, mark) === value,
    problemOf: (typed) => numberProblem(typed, props, mark),
    isLive: () => !props.patient,
    onCommit(typed) {
      const number = numberFrom(typed, props, mark);
      if (number !== undefined) props.onChange(number);
    },
  });

  function step(by: number): void {
    const from = numberFrom(text.shown, props, mark) ?? value ?? 0;
    const to = Math.min(max, Math.max(min, Number((from + by).toPrecision(15))));
    if (props.patient) return text.type(written(to));
    text.finish(false);
    props.onChange(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = pressedKey(event);
    if (key === 'Escape') text.finish(false);
    else if (key === 'Enter') text.enter();
    else if ((event.ctrlKey || event.metaKey) && key === 'Z') text.finish(true);
    else if ((key === 'ArrowUp' || key === 'ArrowDown') && !event.altKey) {
      event.preventDefault();
      step((key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1));
    }
  }

  return (
    <span className="number-field" data-problem={text.shown ? text.problem : undefined}>
      <input
        role="spinbutton"
        autoComplete="off"
        spellCheck={false}
        aria-label={label}
        aria-valuenow={value ?? undefined}
        aria-valuemin={props.min}
        aria-valuemax={props.max}
        aria-invalid={text.problem !== undefined}
        aria-description={text.problem}
        placeholder={props.placeholder}
        value={text.shown}
        onChange={({ target }) => text.type(target.value)}
        onBlur={() => text.finish(true)}
        onKeyDown={onKeyDown}
      />
      {unit && <span className="unit">{unit}</span>}
    </span>
  );
}
