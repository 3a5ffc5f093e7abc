/** The top of a form is rows and sections. Every object further in reads as a sentence. */
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { entriesOf, own, pointerOf } from '../../engine/content/json.ts';
import { AddEntry, AddField } from './adding.tsx';
import { problemsAt, useForm, useLabel, type FormState } from './context.ts';
import { FieldMenu } from './fields/field-menu.tsx';
import { Leaf } from './fields/leaf.tsx';
import { DraftRange } from './fields/number.tsx';
import { marksOf, Origin, Problems, Title } from './marks.tsx';
import { keysOf } from './names.ts';
import { childSpot, isRequired, keyOf, shapeOf, tagOf, type Spot } from './spot.ts';
import { Waves } from './waves.tsx';
import { EVERYDAY, phrasesOf, pickedTogether, titleOf, type Phrase } from './wording.ts';

/** A longer list or map starts folded, and shows this many more at a time. */
const MANY_ENTRIES = 24;

interface SpotProps {
  spot: Spot;
}

function fieldsOf(spot: Spot): Spot[] {
  const keys = [...phrasesOf(spot).map(({ key }) => key), ...(spot.schema.properties ? keysOf(spot.value) : [])];
  return [...new Set(keys)].map((key) => childSpot(spot, key));
}

function entrySpots(spot: Spot): Spot[] {
  const removed = entriesOf(spot.written).filter(([, value]) => value === null && shapeOf(spot) === 'map');
  return [...entriesOf(spot.value), ...removed].map(([key]) => childSpot(spot, key));
}

/** Whether a field was asked for or has a problem, itself or further in. */
function isWanted(form: FormState, field: Spot): boolean {
  const pointer = `${pointerOf(field.path)}/`;
  return (
    problemsAt(form, field, true).length > 0 || [...form.revealed].some((shown) => `${shown}/`.startsWith(pointer))
  );
}

function isShown(form: FormState, field: Spot): boolean {
  const given = field.source === 'own' || field.source === 'inherited';
  return given || isRequired(field) || isWanted(form, field);
}

/** Whether a picker that is shown already offers all that a field could hold. */
function isCovered(field: Spot, shown: Spot[]): boolean {
  const keys = pickedTogether(field);
  return shown.some((other) => other !== field && other.schema.field && keys.includes(String(keyOf(other))));
}

/** Whether a field fits in a line: one value, or a list of short ones. */
function isInline(spot: Spot): boolean {
  const shape = shapeOf(spot);
  const { items } = spot.schema;
  if (shape === 'list') return items?.type !== 'object' && !items?.anyOf;
  return shape === 'leaf' || shape === 'stray';
}

/** An object's fields as rows, then sections. `only` fixes which, and offers no others. */
export function Fields({
  spot,
  only,
  omit = [],
}: SpotProps & { only?: readonly string[]; omit?: readonly string[] }): ReactNode {
  const form = useForm();
  const order = only ?? EVERYDAY;
  const rank = (field: Spot): number => order.indexOf(String(keyOf(field))) + 1 || order.length + 1;
  const fields = fieldsOf(spot)
    .filter((field) => (only ? only.includes(String(keyOf(field))) : !omit.includes(String(keyOf(field)))))
    .sort((a, b) => rank(a) - rank(b));
  const forOthers = (field: Spot): boolean => !only && keyOf(field) === 'phases' && own(spot.value, 'boss') !== true;
  const everyday = (field: Spot): boolean =>
    rank(field) <= order.length && (field.source !== 'absent' || isInline(field)) && !forOthers(field);
  const given = fields.filter((field) => isShown(form, field));
  const shown = fields.filter((field) => given.includes(field) || (everyday(field) && !isCovered(field, given)));
  const hidden = fields.filter((field) => !shown.includes(field) && !isCovered(field, shown));
  return (
    <>
      <Problems spots={[spot]} />
      {shown.filter(isInline).map((field) => (
        <Row key={keyOf(field)} spot={field} />
      ))}
      {shown
        .filter((field) => !isInline(field))
        .map((field) => (
          <Section key={keyOf(field)} spot={field} />
        ))}
      {hidden.length > 0 && (
        <div className="form-foot">
          <AddField spot={spot} hidden={hidden} worded />
        </div>
      )}
    </>
  );
}

function Section({ spot }: SpotProps): ReactNode {
  const [form, label, count] = [useForm(), useLabel(spot), entriesOf(spot.value).length];
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (count <= MANY_ENTRIES || isWanted(form, spot));
  return (
    <div className="form-section" role="group" aria-label={`${label} section`} {...marksOf(spot)}>
      <div className="form-head">
        <button aria-expanded={open} onClick={() => setChosen(!open)}>
          {open ? <ChevronDown size={13} /> : <ChevronRight size={13} />}
          <span className="heading">{titleOf(keyOf(spot))}</span>
          {!open && shapeOf(spot) !== 'object' && <span className="muted">{count}</span>}
        </button>
        <Origin spot={spot} />
        <FieldMenu spot={spot} />
      </div>
      {open && <Body spot={spot} />}
    </div>
  );
}

/** All of a field but its name. */
export function Body({ spot }: SpotProps): ReactNode {
  if (shapeOf(spot) === 'object') return <Sentence spot={spot} />;
  if (isInline(spot)) return <Row spot={spot} />;
  if (spot.schema.items?.properties?.wave)
    return <Waves spot={spot}>{(inWave) => <Entries spot={spot} among={inWave} />}</Waves>;
  return <Entries spot={spot} />;
}

/** With `among` it shows only some, and leaves adding to its caller. */
function Entries({ spot, among }: SpotProps & { among?: (entry: Spot) => boolean }): ReactNode {
  const form = useForm();
  const [most, setMost] = useState(MANY_ENTRIES);
  const entries = entrySpots(spot).filter((entry) => among?.(entry) ?? true);
  const shown = entries.filter((entry, index) => index < most || isWanted(form, entry));
  return (
    <div className="form-entries">
      <Problems spots={[spot]} />
      {shown.map((entry) => (
        <Entry key={keyOf(entry)} spot={entry} />
      ))}
      <div className="form-foot">
        {!among && <AddEntry spot={spot} worded />}
        {shown.length < entries.length && (
          <button className="adder" onClick={() => setMost(most * 3)}>
            Show more ({entries.length - shown.length})
          </button>
        )}
      </div>
    </div>
  );
}

function Entry({ spot }: SpotProps): ReactNode {
  if (spot.written === null && spot.value === undefined)
    return (
      <div className="form-row" {...marksOf(spot)}>
        <s className="form-title clipped">{keyOf(spot)}</s>
        <div className="form-value">
          <span className="origin">removed here</span>
          <Origin spot={spot} />
        </div>
      </div>
    );
  return isInline(spot) ? <Row spot={spot} /> : <Block spot={spot} />;
}

function Row({ spot }: SpotProps): ReactNode {
  const { field } = spot.schema;
  return (
    <div className="form-row" {...marksOf(spot)}>
      {typeof keyOf(spot) === 'string' && (
        <span className="form-title">
          <Title spot={spot} />
        </span>
      )}
      <div className="form-value">
        <Inline spot={spot} />
        {field?.is === 'number' && <DraftRange spot={spot} field={field} />}
        <Origin spot={spot} />
      </div>
      <FieldMenu spot={spot} />
      <Problems spots={withItems(spot)} />
    </div>
  );
}

function withItems(spot: Spot): Spot[] {
  return shapeOf(spot) === 'list' || shapeOf(spot) === 'map' ? [spot, ...entrySpots(spot)] : [spot];
}

function Inline({ spot }: SpotProps): ReactNode {
  const shape = shapeOf(spot);
  if (shape === 'leaf' || (spot.holder && tagOf(spot.holder) === keyOf(spot))) return <Leaf spot={spot} />;
  if (shape === 'stray') return <code className="clipped">{JSON.stringify(spot.value)}</code>;
  return (
    <>
      {entrySpots(spot).map((entry) => (
        <Word key={keyOf(entry)} spot={entry} after={shape === 'map' ? String(keyOf(entry)) : ''} />
      ))}
      <AddEntry spot={spot} />
    </>
  );
}

/** One value in a sentence or a short list. */
function Word({ spot, before, after }: SpotProps & Partial<Pick<Phrase, 'before' | 'after'>>): ReactNode {
  const hasError = problemsAt(useForm(), spot, true).some(({ severity }) => severity === 'error');
  const isTag = spot.holder && tagOf(spot.holder) === keyOf(spot);
  return (
    <span className={isTag ? 'word verb' : 'word'} data-has-error={hasError || undefined} {...marksOf(spot)}>
      {before && <span>{before}</span>}
      <Inline spot={spot} />
      {after && <span>{after}</span>}
      {spot.source !== 'inherited' && <Origin spot={spot} />}
      {!isTag && (shapeOf(spot) === 'leaf' || shapeOf(spot) === 'stray' || spot.source === 'own') && (
        <FieldMenu spot={spot} />
      )}
    </span>
  );
}

/** An entry or a field that has fields of its own: its name, and beside it a sentence or more entries. */
function Block({ spot, title }: SpotProps & { title?: string }): ReactNode {
  const isNamed = spot.holder !== undefined && shapeOf(spot.holder) === 'map';
  const isLong = isNamed && phrasesOf(spot).some(({ key }) => key === 'then');
  return (
    <div className={`form-block ${isLong ? 'card' : isNamed ? 'named' : title ? 'part' : 'item'}`} {...marksOf(spot)}>
      {typeof keyOf(spot) === 'number' && <span className="place">{Number(keyOf(spot)) + 1}</span>}
      {(isNamed || title) && (
        <span className="form-title">
          {isNamed ? <Title spot={spot} /> : title}
          {isLong && <Origin spot={spot} />}
        </span>
      )}
      <div className="form-inside">
        <Body spot={spot} />
      </div>
      <FieldMenu spot={spot} />
    </div>
  );
}

/** Costs and gains are short enough to stay in the line. */
function isWord(field: Spot): boolean {
  const keys = field.schema.field?.is === 'map' ? field.schema.field.keys : undefined;
  return (
    isInline(field) || (shapeOf(field) === 'map' && typeof keys === 'object' && 'of' in keys && keys.of === 'pool')
  );
}

function Sentence({ spot }: SpotProps): ReactNode {
  const form = useForm();
  const phrases = new Map(phrasesOf(spot).map((phrase) => [phrase.key, phrase]));
  const phraseOf = (field: Spot): Phrase =>
    phrases.get(String(keyOf(field))) ?? { key: '', before: String(keyOf(field)), after: '', always: true };
  const fields = fieldsOf(spot);
  const shown = fields.filter((field) => phraseOf(field).always || isShown(form, field));
  const [words, parts] = [shown.filter(isWord), shown.filter((field) => !isWord(field))];
  const adder = (
    <AddField spot={spot} hidden={fields.filter((field) => !shown.includes(field) && !isCovered(field, shown))} />
  );
  const onlyParts = words.length === 0 && parts.length > 0;
  return (
    <>
      {!onlyParts && (
        <div className="sentence">
          {words.map((field) => (
            <Word
              key={keyOf(field)}
              spot={field}
              before={phraseOf(field).before.trim()}
              after={phraseOf(field).after.trim()}
            />
          ))}
          {adder}
        </div>
      )}
      <Problems spots={[spot, ...words.flatMap(withItems)]} />
      {parts.map((field) => (
        <Block key={keyOf(field)} spot={field} title={phraseOf(field).before.trim()} />
      ))}
      {onlyParts && <div className="sentence">{adder}</div>}
    </>
  );
}
