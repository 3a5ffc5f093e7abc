import { ArrowDown, ArrowUp, Play, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { homeFloorOf } from '../../../engine/game/game.ts';
import { locksDoors } from '../../../engine/sim/index.ts';
import { LIMITS } from '../../../schemas/kinds.ts';
import { SIDES } from '../../../schemas/vocabulary.ts';
import { Button } from '../../base/controls/button.tsx';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { Form } from '../forms/schema-form.tsx';
import { InspectorHead, InspectorRow, InspectorSection } from '../../base/controls/inspector-parts.tsx';
import { playFrom } from '../preview/play-room-or-playtest.ts';
import { ProblemRow } from '../problems/problem-list.tsx';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { showInRoom } from '../../base/store/show-in-room.ts';
import { sizeOf, withDoor } from './door-edits.ts';
import { moveLayer } from './layer-commands.ts';
import { editRoom } from './edit-current-room.ts';
import { useToolState } from './tool-state.ts';
import { writtenRoom } from './editable-room-json.ts';
import { whatName, type EditableRoom } from './editable-room.ts';
import { ThingInspector, ThingPicture } from './thing-inspector.tsx';
import { UsualOrOwnFlag } from './usual-or-own-flag.tsx';
import { moveEdge, SMALLEST } from './tools/resize-room.ts';

const FROM_ABOVE = ['name', 'tileset', 'role', 'pools', 'weight', 'difficulty', 'mirrors', 'enemiesReturn'];
const FROM_THE_SIDE = ['name', 'tileset', 'music', 'enemiesReturn'];
const PAINTED = ['terrain', 'layers'];

export function RoomInspector({ id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const editable = useEditor((state) => writtenRoom(state, file));
  const selected = useToolState(({ selection }) =>
    selection?.things.length === 1 && !selection.area ? selection.things[0] : -1,
  );
  const layer = useToolState(({ brush }) => ('tile' in brush ? brush.layer : -1));
  const problems = useEditor((state) => state.problems).filter((problem) => problem.file === file);
  const room = game?.rooms.get(id);
  const floor = (game && room && homeFloorOf(game, room)) ?? null;
  const hasWaysOut = game?.floors.get(floor ?? '')?.gridSize !== undefined || editable?.cutsDoors;
  const [side, cutsDoors] = [game?.side, editable?.cutsDoors];
  const fields = useMemo(
    () => [...(side ? FROM_THE_SIDE : FROM_ABOVE), ...(cutsDoors ? ['doorWidth'] : [])],
    [side, cutsDoors],
  );
  if (game && editable?.things[selected])
    return <ThingInspector key={selected} game={game} file={file} editable={editable} index={selected} />;
  return (
    <>
      <InspectorHead subject={{ kind: 'rooms', id }}>
        {editable && `${editable.terrain[0].length} × ${editable.terrain.length} tiles`}
      </InspectorHead>
      {problems.slice(0, 5).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {editable?.layers[layer] && <LayerFields file={file} editable={editable} index={layer} />}
      <InspectorSection title="Room">
        {editable && (
          <div className="beside-form">
            <Size file={file} editable={editable} />
            {editable.cutsDoors && <Doors id={id} file={file} editable={editable} />}
            {game && room && hasWaysOut && (
              <UsualOrOwnFlag
                file={file}
                field="locks"
                help="Doors shut until the room is clear"
                holds={locksDoors(game, room, floor)}
              />
            )}
          </div>
        )}
        <Form file={file} only={fields} ignores={PAINTED} />
      </InspectorSection>
      {editable && editable.things.length > 0 && <Contents file={file} editable={editable} />}
    </>
  );
}

function Size({ file, editable }: { file: string; editable: EditableRoom }): ReactNode {
  return (
    <InspectorRow label="size">
      {(['east', 'south'] as const).map((side, axis) => (
        <NumberBox
          key={side}
          label={axis === 0 ? 'columns' : 'rows'}
          unit={axis === 0 ? 'wide' : 'high'}
          value={sizeOf(editable)[axis]}
          min={SMALLEST}
          max={LIMITS.roomSide}
          whole
          patient
          onChange={(cells) =>
            editRoom(file, 'Resize the room', (now) => moveEdge(now, side, cells - sizeOf(now)[axis]))
          }
        />
      ))}
    </InspectorRow>
  );
}

function Doors({ id, file, editable: { doors } }: { id: string; file: string; editable: EditableRoom }): ReactNode {
  return (
    <>
      <InspectorRow label="doors">
        {SIDES.map((side) => (
          <Button
            key={side}
            label={side}
            tip={`Allow a door in the ${side} wall`}
            look="outline"
            pressed={doors.includes(side)}
            onClick={() =>
              editRoom(file, `Change the ${side} door`, (now) => withDoor(now, side, !doors.includes(side)))
            }
          />
        ))}
      </InspectorRow>
      {doors.length > 0 && (
        <InspectorRow label="play from">
          {doors.map((door) => (
            <Button key={door} label={`Play from the ${door} door`} onClick={() => playFrom({ room: id, door })}>
              <span className="door-play" aria-hidden>
                <Play size={11} />
                {door}
              </span>
            </Button>
          ))}
        </InspectorRow>
      )}
    </>
  );
}

function LayerFields({ file, editable, index }: { file: string; editable: EditableRoom; index: number }): ReactNode {
  const last = editable.layers.length - 1;
  return (
    <InspectorSection title="Layer">
      <div className="layer-actions">
        <Button
          label="Raise the layer"
          icon={ArrowUp}
          disabled={index === last}
          onClick={() => moveLayer(file, index, index + 1)}
        />
        <Button
          label="Lower the layer"
          icon={ArrowDown}
          disabled={index === 0}
          onClick={() => moveLayer(file, index, index - 1)}
        />
        <Button label="Delete the layer" icon={Trash2} onClick={() => moveLayer(file, index, null)} />
      </div>
      <Form file={file} path={['layers', index]} only={['name', 'sprite', 'above']} />
    </InspectorSection>
  );
}

/** One button for each sort of thing in the room. It selects the first of them, and brings it into view. */
function Contents({ file, editable }: { file: string; editable: EditableRoom }): ReactNode {
  const names = editable.things.map(({ written }) => whatName(written));
  return (
    <InspectorSection title="In this room">
      <div className="contents">
        {[...new Set(names)].map((name) => (
          <button key={name} onClick={() => showInRoom({ file, thing: names.indexOf(name) })}>
            <ThingPicture what={editable.things[names.indexOf(name)].written} size={24} />
            <span className="clipped">{name}</span>
            <span className="muted">×{names.filter((other) => other === name).length}</span>
          </button>
        ))}
      </div>
    </InspectorSection>
  );
}
