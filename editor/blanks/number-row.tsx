import './blanks.css';
import { memo, type ReactNode } from 'react';
import type { Blank } from '../../engine/content/blanks.ts';
import { BLANK } from '../../schemas/fields.ts';
import { Button } from '../controls/button.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Slider } from '../controls/slider.tsx';
import { useImplications } from './implications.ts';
import { changeNumber, fieldName, fieldTitle, reopenNumber, settleNumber, sliderRange } from './numbers.ts';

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
  const onChange = (value: number): void => changeNumber(number, value);
  return (
    <div className="number-row" data-state={state}>
      <span className="clipped" title={`${fieldTitle(pointer)}: ${number.description}`}>
        {fieldTitle(pointer)}
      </span>
      <Slider
        label={owned ? `${name} of ${id}` : `slide ${name}`}
        value={used}
        {...sliderRange(number)}
        onChange={onChange}
      />
      <NumberField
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
  const lines = useImplications(number);
  const standIn = number.state === 'blank' ? [`Plays as ${number.used} for now`] : [];
  return <p className="implied">{[...standIn, ...lines].join(' · ')}</p>;
}
