import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Form } from '../forms/form.tsx';
import { InspectorHead, Section } from '../inspector/parts.tsx';
import type { DocumentProps } from '../shell/registry.ts';
import { editor, useEditor } from '../store/editor.ts';
import { setListed } from './changes.ts';
import { keep } from './keep.ts';
import { makeAuthored, makeGenerated } from './layout-mode.ts';

export function FloorInspector({ kind, id, file }: DocumentProps): ReactNode {
  const floor = useEditor((state) => state.game?.floors.get(id));
  const levels = useEditor((state) => state.game?.settings.screens.levels?.floors);
  const count = floor?.rooms.length ?? 0;
  return (
    <>
      <InspectorHead subject={{ kind, id }}>
        {floor?.generate
          ? 'Generated from a pool of rooms'
          : `${count} ${count === 1 ? 'room' : 'rooms'}, placed by hand`}
      </InspectorHead>
      {floor?.generate && (
        <Section title="Rules">
          <Form file={file} path={['generate']} only={['minRooms', 'maxRooms', 'roles']} />
        </Section>
      )}
      <Section title="Floor">
        <Form file={file} only={['name', 'tileset', 'music', 'enemies', 'skippable']} />
      </Section>
      {levels && (
        <Section title="Level selector">
          <label className="check">
            <input
              type="checkbox"
              checked={levels.includes(id)}
              disabled={levels.every((level) => level === id)}
              onChange={({ target }) =>
                keep('Change the level selector', (files) => setListed(files, id, target.checked))
              }
            />
            In the level selector
          </label>
        </Section>
      )}
      {floor && (
        <Section title="Layout">
          {floor.generate ? (
            <Button
              label="Arrange by hand"
              tip="Keeps the rooms of the seed that is shown, and saves the rules for later"
              look="outline"
              onClick={() =>
                keep('Arrange by hand', (files) => makeAuthored(files, id, editor.store.getState().preview.seed))
              }
            />
          ) : (
            <Button
              label="Generate from a pool"
              tip="Its rooms become the pool, and each seed lays them out anew"
              look="outline"
              onClick={() => keep('Generate from a pool', (files) => makeGenerated(files, id))}
            />
          )}
        </Section>
      )}
    </>
  );
}
