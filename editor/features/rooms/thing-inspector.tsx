import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { valueAt, type Path } from '../../../engine/content/json-paths.ts';
import type { Game } from '../../../engine/game/game.ts';
import { placementPicture } from '../../../engine/picture/draw-room.ts';
import { ENGINE_STATS } from '../../../schemas/vocabulary.ts';
import { Button } from '../../base/controls/button.tsx';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { PictureBox } from '../../base/controls/thumbnail.tsx';
import { Form } from '../forms/schema-form.tsx';
import { NumberSections } from '../inspector/definition-inspector.tsx';
import { InspectorRow, InspectorSection } from '../../base/controls/inspector-parts.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import type { FieldChange } from '../../base/store/create-editor.ts';
import { nameOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { commitRoom, setSelection } from './edit-current-room.ts';
import { whatName, type EditableRoom, type ThingReference } from './editable-room.ts';
import { withoutThings } from './tools/selection-edits.ts';

const ALWAYS_SHOWN = ['wave', 'chance'];

interface ThingProps {
  game: Game;
  file: string;
  editable: EditableRoom;
  index: number;
}

export function ThingPicture({ what, size }: { what: ThingReference; size: number }): ReactNode {
  const name = whatName(what);
  return (
    <PictureBox
      key={name}
      draw={(game) => placementPicture(game, what).picture}
      source={name}
      width={size}
      height={size}
    />
  );
}

function ownerOf(game: Game, { is, item, loot }: ThingReference): Subject | undefined {
  if (loot !== undefined) return { kind: 'loot', id: loot };
  const definition = game.actors.get(is ?? '') ?? game.effects.get(item ?? '');
  return definition && { kind: definition.kind, id: definition.id };
}

export function ThingInspector(props: ThingProps): ReactNode {
  const { game, file, editable, index } = props;
  const { written } = editable.things[index];
  const owner = ownerOf(game, written);
  return (
    <>
      <header className="inspector-head">
        <ThingPicture what={written} size={36} />
        <div className="grow">
          <h2>{owner ? <a href={hrefOf(owner)}>{nameOf(game, owner)}</a> : whatName(written)}</h2>
          <p className="muted clipped">
            {written.name && `${written.name} · `}column {written.at[0]}, row {written.at[1]}
          </p>
        </div>
        <Button
          label="Delete"
          icon={Trash2}
          keys="Delete"
          onClick={() => commitRoom(file, 'Delete', withoutThings(editable, [index]))}
        />
        <Button label="Deselect" icon={X} keys="Esc" onClick={() => setSelection(null)} />
      </header>
      {owner && <NumberSections subject={owner} title={`Every ${owner.id}`} only="main" />}
      <OwnFields {...props} />
      {owner && <NumberSections subject={owner} title={`More of every ${owner.id}`} only="rest" />}
    </>
  );
}

function OwnFields({ game, file, editable, index }: ThingProps): ReactNode {
  const { written } = editable.things[index];
  const actor = game.actors.get(written.is ?? '');
  const numberAt = (path: Path): number | null => {
    const value = valueAt(written, [...path, 'draft']) ?? valueAt(written, path);
    return typeof value === 'number' ? value : null;
  };

  function set(path: Path, value: unknown): void {
    const inherited = !valueAt(readValue(editor.store.getState().texts.get(file) ?? ''), ['things']);
    const copy: FieldChange[] = inherited ? [[['things'], editable.things.map((thing) => thing.written)]] : [];
    const draft = value !== undefined && valueAt(written, [...path, 'draft']) !== undefined;
    const lastOfMap =
      value === undefined && path.length > 1 && Object.keys(valueAt(written, [path[0]]) ?? {}).length === 1;
    const target = draft ? [...path, 'draft'] : lastOfMap ? [path[0]] : path;
    const label = `Change ${path.at(-1)} of one ${whatName(written)}`;
    editor.set(label, file, [...copy, [['things', index, ...target], value]], label);
  }

  function override(group: 'stats' | 'vars', key: string, usual: number): ReactNode {
    const { unit, min, max } = (group === 'stats' && Object.hasOwn(ENGINE_STATS, key) && ENGINE_STATS[key]) || {};
    const own = numberAt([group, key]);
    return (
      <InspectorRow key={`${group}/${key}`} label={key}>
        <NumberBox
          label={`own ${key}`}
          value={own}
          placeholder={String(usual)}
          {...{ unit, min, max }}
          onChange={(value) => set([group, key], value)}
        />
        {own !== null && <Button label={`Reset ${key}`} icon={X} onClick={() => set([group, key], undefined)} />}
      </InspectorRow>
    );
  }

  return (
    <InspectorSection title="Only this one">
      <div className="beside-form">
        {Object.entries(actor?.stats ?? {}).map(([key, usual]) => override('stats', key, usual))}
        {Object.entries(actor?.vars ?? {}).map(([key, usual]) => override('vars', key, usual))}
      </div>
      <Form file={file} path={['things', index]} only={ALWAYS_SHOWN} />
      <Form file={file} path={['things', index]} omit={['stats', 'vars', ...ALWAYS_SHOWN]} />
    </InspectorSection>
  );
}
