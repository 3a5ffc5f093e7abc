import { useRef, type ReactNode } from 'react';
import type { NumberField } from '../../../../engine/content/list-blanks-and-drafts.ts';
import { isObject } from '../../../../engine/content/json-paths.ts';
import { numberFrom, numberProblem } from '../../../../engine/content/parse-typed-number.ts';
import { typedOver } from '../../../base/store/remember-draft-ranges.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { removeField, setField } from '../undoable-field-edits.ts';
import { completeExpression } from '../expression-completion.ts';
import { useLabel } from '../form-context.ts';
import { numberIn, numberText, numberStateOf, typedValue } from '../../../base/field-tree/parse-and-format-numbers.ts';
import { isRequired, type FieldNode } from '../../../base/field-tree/field-node.ts';
import { TextBox } from './text-box.tsx';

function nudged(field: NumberField, typed: string, steps: number): string {
  const value = numberFrom(typed, { unit: field.unit });
  if (value === undefined) return typed;
  const step = field.unit === 'ms' ? 10 : !field.whole && (!Number.isInteger(value) || (field.max ?? 3) <= 2) ? 0.1 : 1;
  const moved = Number((value + steps * step).toPrecision(12));
  return String(Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, moved)));
}

/** Takes a number, "__" for a blank, or an expression where the format allows one. */
export function NumberInput({ node, field }: { node: FieldNode; field: NumberField }): ReactNode {
  const state = numberStateOf(node.value);
  const clears = (typed: string): boolean => typed.trim() === '' && !isRequired(node);
  // A range stretches from where it was before the typing began, and not to the 1 on the way to 15.
  const atFocus = useRef(node.value);
  function commit(typed: string): void {
    const value = typedValue(field, typed);
    const before = isObject(node.value) && isObject(atFocus.current) ? atFocus.current : node.value;
    if (value !== undefined) setField(node, typedOver(node.file, node.path, before, value));
    else if (clears(typed)) removeField(node);
  }
  return (
    <TextBox
      label={useLabel(node)}
      help={node.schema.description}
      look={state === 'expression' ? 'code' : 'number'}
      value={numberText(node.value)}
      placeholder={node.value === undefined ? '–' : undefined}
      problemOf={(typed) =>
        clears(typed) || typedValue(field, typed) !== undefined ? undefined : numberProblem(typed, field)
      }
      isSame={(typed, value) => String(typedValue(field, typed)) === value}
      isLive={(typed) => state !== 'expression' && numberFrom(typed, field) !== undefined}
      nudge={state === 'expression' ? undefined : (typed, steps) => nudged(field, typed, steps)}
      complete={
        field.expression
          ? (before) =>
              before === '' || (/\S$/.test(before) && numberFrom(before, { unit: field.unit }) !== undefined)
                ? { start: 0, words: [] }
                : completeExpression(editor.store.getState(), node, before)
          : undefined
      }
      onFocus={() => (atFocus.current = node.value)}
      onCommit={commit}
    >
      {field.unit && <span className="unit">{field.unit === 'deg' ? '°' : field.unit}</span>}
      {(state === 'draft' || state === 'blank') && <span className={`open ${state}`}>{state}</span>}
    </TextBox>
  );
}

/** The least and the most that a draft is worth trying at. */
export function DraftRange({ node, field }: { node: FieldNode; field: NumberField }): ReactNode {
  const label = useLabel(node);
  const [draft, used] = [node.value, numberIn(node.value)];
  if (!isObject(draft) || used === undefined) return null;
  const end = (key: 'min' | 'max'): ReactNode => (
    <TextBox
      label={`${key === 'min' ? 'least' : 'most'} ${label} to try`}
      look="number"
      value={numberText(draft[key])}
      placeholder="–"
      problemOf={(typed) =>
        typed.trim() === '' ? undefined : numberProblem(typed, { ...field, [key === 'min' ? 'max' : 'min']: used })
      }
      onCommit={(typed) => setField(node, { ...draft, [key]: numberFrom(typed, field) })}
    />
  );
  return (
    <span className="draft-range">
      try {end('min')} to {end('max')}
    </span>
  );
}
