import type { ReactNode } from 'react';
import { isRemembered, locksDoors } from '../../../engine/sim/index.ts';
import { UsualOrOwnFlag } from '../rooms/usual-or-own-flag.tsx';
import { Button } from '../../base/controls/button.tsx';
import { Form } from '../forms/schema-form.tsx';
import { InspectorHead, InspectorSection } from '../../base/controls/inspector-parts.tsx';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { setListed } from './floor-edit-operations.ts';
import { editFloor } from './edit-floor.ts';
import { joinByGaps } from './grid-floor-edits.ts';
import { makeAuthored, makeGenerated } from './switch-generated-or-authored.ts';

export function FloorInspector({ kind, id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const floor = game?.floors.get(id);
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
        <InspectorSection title="Rules">
          <Form file={file} path={['generate']} only={['minRooms', 'maxRooms', 'repeats', 'roles']} />
        </InspectorSection>
      )}
      <InspectorSection title="Floor">
        <Form file={file} only={['name', 'tileset', 'music', 'enemies', 'skippable']} />
      </InspectorSection>
      <InspectorSection title="Doors and coming back">
        <Form file={file} only={[floor?.gridSize ? 'gridSize' : 'doorWidth', 'enemiesReturn']} />
        {game && (
          <div className="beside-form">
            <UsualOrOwnFlag
              file={file}
              field="locks"
              help="Doors shut until a room is clear"
              holds={locksDoors(game, {}, id)}
            />
            <UsualOrOwnFlag
              file={file}
              field="afresh"
              help="It starts afresh each time that the hero comes to it"
              holds={!isRemembered(game, id)}
            />
          </div>
        )}
      </InspectorSection>
      {levels && (
        <InspectorSection title="Level selector">
          <label className="check">
            <input
              type="checkbox"
              checked={levels.includes(id)}
              disabled={levels.every((level) => level === id)}
              onChange={({ target }) =>
                editFloor('Change the level selector', (files) => setListed(files, id, target.checked))
              }
            />
            In the level selector
          </label>
        </InspectorSection>
      )}
      {floor && (
        <InspectorSection title="Layout">
          {!floor.generate && !floor.gridSize && (
            <Button
              label="Join rooms by gaps"
              tip="For a connected world: rooms of any size lie side by side, and gaps that face each other are doors"
              look="outline"
              onClick={() => editFloor('Join rooms by gaps', (files) => joinByGaps(files, id))}
            />
          )}
          {floor.generate ? (
            <Button
              label="Arrange by hand"
              tip="Keeps the rooms of the seed that is shown, and saves the rules for later"
              look="outline"
              onClick={() =>
                editFloor('Arrange by hand', (files) => makeAuthored(files, id, editor.store.getState().preview.seed))
              }
            />
          ) : (
            <Button
              label="Generate from a pool"
              tip="Its rooms become the pool, and each seed lays them out anew"
              look="outline"
              onClick={() => editFloor('Generate from a pool', (files) => makeGenerated(files, id))}
            />
          )}
        </InspectorSection>
      )}
    </>
  );
}
