/** A room's things, wave by wave. */
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesOf, own } from '../../../engine/content/json-paths.ts';
import { THING_KINDS } from '../../../schemas/kinds.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { setField } from './undoable-field-edits.ts';
import { referenceChoices } from './picker-choices.ts';
import { useForm } from './form-context.ts';
import { Picker } from './fields/searchable-picker.tsx';
import { freePlace } from './find-free-room-cell.ts';
import { childNode, type FieldNode } from '../../base/field-tree/field-node.ts';

function waveOf(thing: unknown): number {
  const wave = own(thing, 'wave');
  return typeof wave === 'number' ? wave : 1;
}

/** `children` draws some of the list's entries. */
export function Waves({
  node,
  children,
}: {
  node: FieldNode;
  children: (inWave: (entry: FieldNode) => boolean) => ReactNode;
}): ReactNode {
  const waves = [...new Set([1, ...entriesOf(node.value).map(([, thing]) => waveOf(thing))])].sort((a, b) => a - b);
  return (
    <div className="form-entries">
      {waves.map((wave, index) => (
        <div key={wave} className="form-block card" role="group" aria-label={`Wave ${wave}`}>
          <span className="form-title">
            <strong>Wave {wave}</strong>{' '}
            {index === 0 ? 'is there from the start' : `comes once the enemies of wave ${waves[index - 1]} are gone`}
          </span>
          {children((entry) => waveOf(entry.value) === wave)}
          <AddThing node={node} wave={wave} label={`Add thing to wave ${wave}`} word="thing" />
        </div>
      ))}
      <AddThing node={node} wave={Math.max(...waves) + 1} label="Add wave" word="wave" />
    </div>
  );
}

function AddThing({
  node,
  wave,
  label,
  word,
}: {
  node: FieldNode;
  wave: number;
  label: string;
  word: string;
}): ReactNode {
  const form = useForm();
  function add(is: string): void {
    const entry = childNode(node, entriesOf(node.value).length);
    setField(entry, { is, at: freePlace(editor.store.getState(), node), wave: wave > 1 ? wave : undefined }, 'Add');
    form.reveal([...entry.path, 'at']);
  }
  const kinds = THING_KINDS.toSorted((a, b) => Number(a === 'heroes') - Number(b === 'heroes'));
  return (
    <div className="form-foot">
      <Picker label={label} className="adder" {...referenceChoices(kinds)} onPick={add}>
        <Plus size={13} /> {word}
      </Picker>
    </div>
  );
}
