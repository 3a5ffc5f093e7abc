import type { ReactNode } from 'react';
import { entriesOf, own } from '../../../engine/content/json.ts';
import { numberFrom, numberProblem } from '../../../engine/content/numerals.ts';
import { mediaTypeAt } from '../../../engine/content/paths.ts';
import { renameThingAt } from '../../refactor/commands.ts';
import { nameFault } from '../../refactor/ids.ts';
import { editor } from '../../store/editor.ts';
import { removeSpot, setSpot } from '../changes.ts';
import { referenceChoices, wordChoices } from '../choices.ts';
import { completeExpression } from '../completion.ts';
import { useLabel } from '../context.ts';
import { numberText } from '../numbers.ts';
import { isRequired, keyOf, tagOf, type Spot } from '../spot.ts';
import { suggestionsFor } from '../suggestions.ts';
import { meaningOf, pickedTogether } from '../wording.ts';
import { AlternativesPicked } from './alternatives.tsx';
import { Lines } from './lines.tsx';
import { NumberInput } from './number.tsx';
import { Picked, VariantPicked } from './picked.tsx';
import { TextInput } from './text.tsx';
import { Typed } from './typed.tsx';

interface LeafProps {
  spot: Spot;
}

/** The control for a field that has no fields of its own. */
export function Leaf({ spot }: LeafProps): ReactNode {
  const { holder, schema } = spot;
  const tag = holder && tagOf(holder);
  if (holder && tag === keyOf(spot)) return <VariantPicked spot={spot} union={holder} tag={tag} />;
  const alternatives = pickedTogether(spot);
  if (holder && alternatives.length > 0 && (schema.field || spot.value === undefined))
    return <AlternativesPicked spot={spot} holder={holder} keys={alternatives} />;
  const { field, enum: values, description } = schema.field || !schema.anyOf ? schema : schema.anyOf[0];
  if (field?.is === 'number') return <NumberInput spot={spot} field={field} />;
  if (field?.is === 'text') return <TextInput spot={spot} />;
  if (field?.is === 'condition') return <ConditionInput spot={spot} />;
  if (field?.is === 'colour') return <ColourInput spot={spot} />;
  if (field?.is === 'rows') return <RowsInput spot={spot} />;
  if (field?.is === 'reference') return <Picked spot={spot} kinds={field.kinds} {...referenceChoices(field.kinds)} />;
  if (field?.is === 'word') return <Picked spot={spot} {...wordChoices(field.of, spot)} />;
  if (field?.is === 'file') return <Picked spot={spot} options={() => filesBeside(spot).map((value) => ({ value }))} />;
  if (values)
    return (
      <Picked spot={spot} options={() => values.map((value) => ({ value, help: meaningOf(description, value) }))} />
    );
  if (schema.type === 'boolean') return <FlagInput spot={spot} />;
  return schema.type === 'array' ? <PairInput spot={spot} /> : <StringInput spot={spot} />;
}

function filesBeside({ file }: Spot): string[] {
  const folder = file.slice(0, file.indexOf('/') + 1);
  const paths = [...editor.store.getState().texts.keys()];
  return paths.filter((path) => path.startsWith(folder) && mediaTypeAt(path)).map((path) => path.slice(folder.length));
}

function textOf({ value }: Spot): string {
  return typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
}

function setOrClear(spot: Spot, typed: string, value: unknown = typed): void {
  if (typed === '' && !isRequired(spot)) removeSpot(spot);
  else setSpot(spot, value);
}

function StringInput({ spot }: LeafProps): ReactNode {
  const isName = spot.schema.pattern !== undefined && keyOf(spot) === 'name';
  const label = useLabel(spot);
  if (keyOf(spot) === 'notes')
    return <Lines live label={label} text={textOf(spot)} onCommit={(typed) => setOrClear(spot, typed)} />;
  return (
    <Typed
      label={label}
      help={spot.schema.description}
      value={textOf(spot)}
      problemOf={(typed) => (isName && typed ? nameFault(typed) : undefined)}
      complete={suggestionsFor(editor.store.getState(), spot)}
      onCommit={(typed) =>
        isName && typed && spot.value ? renameThingAt(spot.file, textOf(spot), typed) : setOrClear(spot, typed)
      }
    />
  );
}

function ConditionInput({ spot }: LeafProps): ReactNode {
  return (
    <Typed
      label={useLabel(spot)}
      help={spot.schema.description}
      look="code"
      value={spot.value === true ? '' : textOf(spot)}
      placeholder="always"
      complete={(before) => completeExpression(editor.store.getState(), spot, before)}
      onCommit={(typed) => {
        const source = typed.trim();
        setOrClear(spot, source, source === 'false' ? false : source === 'true' || source === '' || source);
      }}
    />
  );
}

function FlagInput({ spot }: LeafProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={useLabel(spot)}
      aria-description={spot.schema.description}
      checked={spot.value === true}
      onChange={({ target }) => setSpot(spot, target.checked, 'Set')}
    />
  );
}

function ColourInput({ spot }: LeafProps): ReactNode {
  const [label, colour] = [useLabel(spot), textOf(spot)];
  const isColour = (text: string): boolean => new RegExp(spot.schema.pattern ?? '').test(text);
  return (
    <span className="colour">
      <input
        type="color"
        aria-label={`${label} swatch`}
        value={isColour(colour) ? colour.slice(0, 7) : '#000000'}
        onChange={({ target }) => setSpot(spot, target.value + (isColour(colour) ? colour.slice(7) : ''))}
      />
      <Typed
        label={label}
        look="code"
        value={colour}
        placeholder="#rrggbb"
        problemOf={(typed) => (isColour(typed) ? undefined : 'Write it as #rrggbb')}
        onCommit={(typed) => setSpot(spot, typed)}
      />
    </span>
  );
}

function PairInput({ spot }: LeafProps): ReactNode {
  const label = useLabel(spot);
  const parts = spot.schema.field?.is === 'place' ? ['column', 'row'] : ['x', 'y'];
  const pairWith = (axis: number, typed: string): unknown[] =>
    [0, 1].map((index) => (index === axis ? numberFrom(typed) : (own(spot.value, index) ?? 0)));
  return (
    <span className="pair">
      {parts.map((part, axis) => (
        <Typed
          key={part}
          label={`${label} ${part}`}
          help={spot.schema.description}
          look="number"
          value={numberText(own(spot.value, axis))}
          placeholder={part}
          problemOf={(typed) => numberProblem(typed)}
          isSame={(typed, value) => String(numberFrom(typed)) === value}
          nudge={(typed, steps) => String((numberFrom(typed) ?? 0) + steps)}
          isLive={() => true}
          onCommit={(typed) => setSpot(spot, pairWith(axis, typed))}
        />
      ))}
    </span>
  );
}

function RowsInput({ spot }: LeafProps): ReactNode {
  const label = useLabel(spot);
  const rows = entriesOf(spot.value).map(([, row]) => String(row));
  return (
    <details className="rows">
      <summary>
        {Array.from(rows[0] ?? '').length} × {rows.length}
      </summary>
      <Lines
        label={label}
        spellCheck={false}
        text={rows.join('\n')}
        onCommit={(typed) => setSpot(spot, typed.split('\n').filter(Boolean))}
      />
    </details>
  );
}
