/** The top of a form is rows and sections. Every object further in reads as a sentence. */
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { entriesOf, own, pointerOf } from '../../../engine/content/json-paths.ts';
import { AddEntry, AddField } from './add-field-buttons.tsx';
import { problemsAt, useForm, useLabel, type FormState } from './form-context.ts';
import { FieldMenu } from './fields/field-menu.tsx';
import { FieldInput } from './fields/field-input.tsx';
import { DraftRange } from './fields/number-input.tsx';
import { fieldAttributes, InheritanceMark, FieldProblems, FieldTitle } from './field-labels.tsx';
import { keysOf } from '../../base/field-tree/allowed-field-values.ts';
import { childNode, isRequired, keyOf, shapeOf, tagOf, type FieldNode } from '../../base/field-tree/field-node.ts';
import { Waves } from './things-by-wave.tsx';
import {
  EVERYDAY_FIELDS,
  headingOf,
  isState,
  phrasesOf,
  pickedTogether,
  STATE_FIELDS,
  type Phrase,
} from '../../base/field-tree/field-wording.ts';

/** A longer list or map starts folded, and shows this many more at a time. */
const MANY_ENTRIES = 24;

interface NodeProps {
  node: FieldNode;
}

function fieldsOf(node: FieldNode): FieldNode[] {
  const keys = [...phrasesOf(node).map(({ key }) => key), ...(node.schema.properties ? keysOf(node.value) : [])];
  // What an import keeps for its next merge is not for editing.
  const hidden = node.path.at(-1) === 'imported' ? ['base', 'corner'] : ['importedId'];
  return [...new Set(keys)].filter((key) => !hidden.includes(key)).map((key) => childNode(node, key));
}

function entryNodes(node: FieldNode): FieldNode[] {
  const removed = entriesOf(node.written).filter(([, value]) => value === null && shapeOf(node) === 'map');
  return [...entriesOf(node.value), ...removed].map(([key]) => childNode(node, key));
}

/** Whether a field was asked for or has a problem, itself or further in. */
function isWanted(form: FormState, field: FieldNode): boolean {
  const pointer = `${pointerOf(field.path)}/`;
  return (
    problemsAt(form, field, true).length > 0 || [...form.revealed].some((shown) => `${shown}/`.startsWith(pointer))
  );
}

function isShown(form: FormState, field: FieldNode): boolean {
  const given = field.source === 'own' || field.source === 'inherited';
  return given || isRequired(field) || isWanted(form, field);
}

/** Whether a picker that is shown already offers all that a field could hold. */
function isCovered(field: FieldNode, shown: FieldNode[]): boolean {
  const keys = pickedTogether(field);
  return shown.some((other) => other !== field && other.schema.field && keys.includes(String(keyOf(other))));
}

/** Whether a field fits in a line: one value, or a list of short ones. */
function isInline(node: FieldNode): boolean {
  const shape = shapeOf(node);
  const { items } = node.schema;
  if (shape === 'list') return items?.type !== 'object' && !items?.anyOf;
  return shape === 'leaf' || shape === 'stray';
}

/** An object's fields as rows, then sections. `only` fixes which, and offers no others. */
export function Fields({
  node,
  only,
  omit = [],
}: NodeProps & { only?: readonly string[]; omit?: readonly string[] }): ReactNode {
  const form = useForm();
  const order = only ?? (isState(node) ? STATE_FIELDS : EVERYDAY_FIELDS);
  const rank = (field: FieldNode): number => order.indexOf(String(keyOf(field))) + 1 || order.length + 1;
  const fields = fieldsOf(node)
    .filter((field) => (only ? only.includes(String(keyOf(field))) : !omit.includes(String(keyOf(field)))))
    .sort((a, b) => rank(a) - rank(b));
  const forOthers = (field: FieldNode): boolean =>
    !only && keyOf(field) === 'phases' && own(node.value, 'boss') !== true;
  const everyday = (field: FieldNode): boolean =>
    rank(field) <= order.length && (field.source !== 'absent' || isInline(field) || isState(node)) && !forOthers(field);
  const given = fields.filter((field) => isShown(form, field));
  const shown = fields.filter((field) => given.includes(field) || (everyday(field) && !isCovered(field, given)));
  const hidden = fields.filter((field) => !shown.includes(field) && !isCovered(field, shown));
  return (
    <>
      <FieldProblems nodes={[node]} />
      {shown.filter(isInline).map((field) => (
        <Row key={keyOf(field)} node={field} />
      ))}
      {shown
        .filter((field) => !isInline(field))
        .map((field) => (
          <Section key={keyOf(field)} node={field} />
        ))}
      {hidden.length > 0 && (
        <div className="form-foot">
          <AddField node={node} hidden={hidden} worded />
        </div>
      )}
    </>
  );
}

function Section({ node }: NodeProps): ReactNode {
  const [form, label, count] = [useForm(), useLabel(node), entriesOf(node.value).length];
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (count <= MANY_ENTRIES || isWanted(form, node));
  return (
    <div className="form-section" role="group" aria-label={`${label} section`} {...fieldAttributes(node)}>
      <div className="form-head">
        <button aria-expanded={open} onClick={() => setChosen(!open)}>
          {open ? <ChevronDown size={13} /> : <ChevronRight size={13} />}
          <span className="heading">{headingOf(node)}</span>
          {!open && shapeOf(node) !== 'object' && <span className="muted">{count}</span>}
        </button>
        {isState(node.holder) && keyOf(node) === 'attacks' && node.source === 'absent' && (
          <span className="origin">its usual ones</span>
        )}
        <InheritanceMark node={node} />
        <FieldMenu node={node} />
      </div>
      {open && <FieldBody node={node} />}
    </div>
  );
}

/** A field's contents, without its title. */
export function FieldBody({ node }: NodeProps): ReactNode {
  if (shapeOf(node) === 'object') return <Sentence node={node} />;
  if (isInline(node)) return <Row node={node} />;
  if (node.schema.items?.properties?.wave)
    return <Waves node={node}>{(inWave) => <Entries node={node} among={inWave} />}</Waves>;
  return <Entries node={node} />;
}

/** With `among` it shows only some, and leaves adding to its caller. */
function Entries({ node, among }: NodeProps & { among?: (entry: FieldNode) => boolean }): ReactNode {
  const form = useForm();
  const [most, setMost] = useState(MANY_ENTRIES);
  const entries = entryNodes(node).filter((entry) => among?.(entry) ?? true);
  const shown = entries.filter((entry, index) => index < most || isWanted(form, entry));
  return (
    <div className="form-entries">
      <FieldProblems nodes={[node]} />
      {shown.map((entry) => (
        <Entry key={keyOf(entry)} node={entry} />
      ))}
      <div className="form-foot">
        {!among && <AddEntry node={node} worded />}
        {shown.length < entries.length && (
          <button className="adder" onClick={() => setMost(most * 3)}>
            Show more ({entries.length - shown.length})
          </button>
        )}
      </div>
    </div>
  );
}

function Entry({ node }: NodeProps): ReactNode {
  if (node.written === null && node.value === undefined)
    return (
      <div className="form-row" {...fieldAttributes(node)}>
        <s className="form-title clipped">{keyOf(node)}</s>
        <div className="form-value">
          <span className="origin">removed here</span>
          <InheritanceMark node={node} />
        </div>
      </div>
    );
  return isInline(node) ? <Row node={node} /> : <Block node={node} />;
}

function Row({ node }: NodeProps): ReactNode {
  const { field } = node.schema;
  return (
    <div className="form-row" {...fieldAttributes(node)}>
      {typeof keyOf(node) === 'string' && (
        <span className="form-title">
          <FieldTitle node={node} />
        </span>
      )}
      <div className="form-value">
        <Inline node={node} />
        {field?.is === 'number' && <DraftRange node={node} field={field} />}
        <InheritanceMark node={node} />
      </div>
      <FieldMenu node={node} />
      <FieldProblems nodes={withItems(node)} />
    </div>
  );
}

function withItems(node: FieldNode): FieldNode[] {
  return shapeOf(node) === 'list' || shapeOf(node) === 'map' ? [node, ...entryNodes(node)] : [node];
}

function Inline({ node }: NodeProps): ReactNode {
  const shape = shapeOf(node);
  if (shape === 'leaf' || (node.holder && tagOf(node.holder) === keyOf(node))) return <FieldInput node={node} />;
  if (shape === 'stray') return <code className="clipped">{JSON.stringify(node.value)}</code>;
  return (
    <>
      {entryNodes(node).map((entry) => (
        <Word key={keyOf(entry)} node={entry} after={shape === 'map' ? String(keyOf(entry)) : ''} />
      ))}
      <AddEntry node={node} />
    </>
  );
}

/** One value in a sentence or a short list. */
function Word({ node, before, after }: NodeProps & Partial<Pick<Phrase, 'before' | 'after'>>): ReactNode {
  const hasError = problemsAt(useForm(), node, true).some(({ severity }) => severity === 'error');
  const isTag = node.holder && tagOf(node.holder) === keyOf(node);
  return (
    <span className={isTag ? 'word verb' : 'word'} data-has-error={hasError || undefined} {...fieldAttributes(node)}>
      {before && <span>{before}</span>}
      <Inline node={node} />
      {after && <span>{after}</span>}
      {node.source !== 'inherited' && <InheritanceMark node={node} />}
      {!isTag && (shapeOf(node) === 'leaf' || shapeOf(node) === 'stray' || node.source === 'own') && (
        <FieldMenu node={node} />
      )}
    </span>
  );
}

/** An entry or a field that has fields of its own: its name, and beside it a sentence or more entries. */
function Block({ node, title }: NodeProps & { title?: string }): ReactNode {
  const isNamed = node.holder !== undefined && shapeOf(node.holder) === 'map';
  const isLong = isNamed && phrasesOf(node).some(({ key }) => key === 'then' || key === 'onHit');
  return (
    <div
      className={`form-block ${isLong ? 'card' : isNamed ? 'named' : title ? 'part' : 'item'}`}
      {...fieldAttributes(node)}
    >
      {typeof keyOf(node) === 'number' && <span className="place">{Number(keyOf(node)) + 1}</span>}
      {(isNamed || title) && (
        <span className="form-title">
          {isNamed ? <FieldTitle node={node} /> : title}
          {isLong && <InheritanceMark node={node} />}
        </span>
      )}
      <div className="form-inside">
        <FieldBody node={node} />
      </div>
      <FieldMenu node={node} />
    </div>
  );
}

/** Costs and gains are short enough to stay in the line. */
function isWord(field: FieldNode): boolean {
  const keys = field.schema.field?.is === 'map' ? field.schema.field.keys : undefined;
  return (
    isInline(field) || (shapeOf(field) === 'map' && typeof keys === 'object' && 'of' in keys && keys.of === 'pool')
  );
}

/** `omit` has the fields that something else edits. */
export function Sentence({ node, omit = [] }: NodeProps & { omit?: readonly string[] }): ReactNode {
  const form = useForm();
  const phrases = new Map(phrasesOf(node).map((phrase) => [phrase.key, phrase]));
  const phraseOf = (field: FieldNode): Phrase =>
    phrases.get(String(keyOf(field))) ?? { key: '', before: String(keyOf(field)), after: '', always: true };
  const fields = fieldsOf(node).filter((field) => !omit.includes(String(keyOf(field))));
  const shown = fields.filter((field) => phraseOf(field).always || isShown(form, field));
  const [words, parts] = [shown.filter(isWord), shown.filter((field) => !isWord(field))];
  const adder = (
    <AddField node={node} hidden={fields.filter((field) => !shown.includes(field) && !isCovered(field, shown))} />
  );
  const onlyParts = words.length === 0 && parts.length > 0;
  return (
    <>
      {!onlyParts && (
        <div className="sentence">
          {words.map((field) => (
            <Word
              key={keyOf(field)}
              node={field}
              before={phraseOf(field).before.trim()}
              after={phraseOf(field).after.trim()}
            />
          ))}
          {adder}
        </div>
      )}
      <FieldProblems nodes={[node, ...words.flatMap(withItems)]} />
      {parts.map((field) => (
        <Block key={keyOf(field)} node={field} title={phraseOf(field).before.trim()} />
      ))}
      {onlyParts && <div className="sentence">{adder}</div>}
    </>
  );
}
