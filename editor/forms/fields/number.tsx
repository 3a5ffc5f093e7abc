import type { ReactNode } from 'react';
import type { NumberField } from '../../../engine/content/blanks.ts';
import { isObject } from '../../../engine/content/json.ts';
import { editor } from '../../store/editor.ts';
import { removeSpot, setSpot } from '../changes.ts';
import { completeExpression } from '../completion.ts';
import { useLabel } from '../context.ts';
import { numberFault, numberIn, numberText, parseNumber, retyped, stateOf } from '../numbers.ts';
import { isRequired, type Spot } from '../spot.ts';
import { Typed } from './typed.tsx';

function nudged(field: NumberField, typed: string, steps: number): string {
  const value = parseNumber(typed);
  if (value === undefined) return typed;
  const step = field.unit === 'ms' ? 10 : !field.whole && (!Number.isInteger(value) || (field.max ?? 3) <= 2) ? 0.1 : 1;
  const moved = Number((value + steps * step).toPrecision(12));
  return String(Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, moved)));
}

/** Takes a number, "__" for a blank, or an expression where the format allows one. */
export function NumberInput({ spot, field }: { spot: Spot; field: NumberField }): ReactNode {
  const state = stateOf(spot.value);
  const clears = (typed: string): boolean => typed.trim() === '' && !isRequired(spot);
  return (
    <Typed
      label={useLabel(spot)}
      help={spot.schema.description}
      look={state === 'expression' ? 'code' : 'number'}
      value={numberText(spot.value)}
      placeholder={spot.value === undefined ? '–' : undefined}
      faultOf={(typed) => (clears(typed) ? undefined : typed.trim() ? numberFault(field, typed) : 'Type a number')}
      isLive={(typed) => state !== 'expression' && parseNumber(typed) !== undefined}
      nudge={state === 'expression' ? undefined : (typed, steps) => nudged(field, typed, steps)}
      complete={
        field.expression
          ? (before) =>
              before === '' ? { start: 0, words: [] } : completeExpression(editor.store.getState(), spot, before)
          : undefined
      }
      onCommit={(typed) => (clears(typed) ? removeSpot(spot) : setSpot(spot, retyped(spot.value, typed)))}
    >
      {field.unit && <span className="unit">{field.unit === 'deg' ? '°' : field.unit}</span>}
      {(state === 'draft' || state === 'blank') && <span className={`open ${state}`}>{state}</span>}
    </Typed>
  );
}

/** The least and the most that a draft is worth trying at. */
export function DraftRange({ spot, field }: { spot: Spot; field: NumberField }): ReactNode {
  const label = useLabel(spot);
  const [draft, used] = [spot.value, numberIn(spot.value)];
  if (!isObject(draft) || used === undefined) return null;
  const end = (key: 'min' | 'max'): ReactNode => (
    <Typed
      label={`${key === 'min' ? 'least' : 'most'} ${label} to try`}
      look="number"
      value={numberText(draft[key])}
      placeholder="–"
      faultOf={(typed) =>
        typed.trim() === ''
          ? undefined
          : numberFault({ ...field, open: false, expression: false, [key === 'min' ? 'max' : 'min']: used }, typed)
      }
      onCommit={(typed) => setSpot(spot, { ...draft, [key]: parseNumber(typed) })}
    />
  );
  return (
    <span className="draft-range">
      try {end('min')} to {end('max')}
    </span>
  );
}
