import './blanks.css';
import { memo, useRef, type ReactNode } from 'react';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { BLANK } from '../../../schemas/fields.ts';
import { Button } from '../../base/controls/button.tsx';
import { fieldName, fieldTitle } from '../../base/controls/field-path-to-words.ts';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { Slider } from '../../base/controls/slider.tsx';
import { useImplications } from './use-implications.ts';
import { changeNumber, reopenNumber, settleNumber, sliderRange } from './draft-edits.ts';

interface NumberRowProps {
  number: Blank;
  /** Whether its label names its owner too, as in "slime life". */
  owned?: boolean;
  /** Whether to work out what it implies. */
  implied: boolean;
}

export const NumberRow = memo(function NumberRow({ number, owned, implied }: NumberRowProps): ReactNode {
  const { id, pointer, field, state, used } = number;
  const name = fieldName(pointer);
  // The range stretches from where it was before the typing began, and not to the 1 on the way to 15.
  const atFocus = useRef(number);
  function onChange(value: number): void {
    const { min, max } = atFocus.current.state === 'draft' ? atFocus.current : number;
    changeNumber({ ...number, min, max }, value);
  }
  return (
    <div className="number-row" data-state={state} onFocus={() => (atFocus.current = number)}>
      <span className="clipped" title={`${fieldTitle(pointer)}: ${number.description}`}>
        {fieldTitle(pointer)}
      </span>
      <Slider
        label={owned ? `${name} of ${id}` : `slide ${name}`}
        value={used}
        {...sliderRange(number)}
        onChange={(value) => changeNumber(number, value)}
      />
      <NumberBox
        label={owned ? `${id} ${name}` : name}
        value={number.value}
        placeholder={BLANK}
        unit={field.unit}
        min={field.min}
        max={field.max}
        whole={field.whole}
        onChange={onChange}
      />
      <span className="state">{state === 'settled' ? '' : state}</span>
      {state === 'settled' ? (
        <Button label="Reopen" tip="Make it a draft again" onClick={() => reopenNumber(number)} />
      ) : (
        <Button label="Settle" tip={`Settle on ${used}`} look="outline" onClick={() => settleNumber(number)} />
      )}
      {implied && <Implied number={number} />}
    </div>
  );
});

function Implied({ number }: { number: Blank }): ReactNode {
  const { lines, stale } = useImplications(number);
  const standIn = number.state === 'blank' ? [`Plays as ${number.used} for now`] : [];
  return (
    <p className="implied" aria-busy={stale}>
      {[...standIn, ...lines].join(' · ')}
    </p>
  );
}
