import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Form } from '../forms/form.tsx';
import { InspectorHead, Section } from '../inspector/parts.tsx';
import type { DocumentProps } from '../shell/registry.ts';
import { editor, useEditor } from '../store/editor.ts';
import { makeAuthored, makeGenerated } from './changes.ts';
import { keep } from './keep.ts';

export function FloorInspector({ kind, id, file }: DocumentProps): ReactNode {
  const floor = useEditor((state) => state.game?.floors.get(id));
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
      {floor && (
        <Section title="Layout">
          {floor.generate ? (
            <Button
              label="Arrange by hand"
              tip="Keeps the rooms of the seed that is shown, and drops the rules"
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
