import { ArrowDown, ArrowUp, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../schemas/kinds.ts';
import { SIDES } from '../../schemas/vocabulary.ts';
import { Button } from '../controls/button.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Form } from '../forms/form.tsx';
import { InspectorHead, Row, Section } from '../inspector/parts.tsx';
import { playFrom } from '../preview/play-from.ts';
import { ProblemRow } from '../problems/problem-list.tsx';
import type { DocumentProps } from '../shell/registry.ts';
import { useEditor } from '../store/editor.ts';
import { showInRoom } from '../store/room-target.ts';
import { sizeOf, withDoor } from './doors.ts';
import { moveLayer } from './layers.ts';
import { changeSketch } from './open-room.ts';
import { usePainting } from './painting.ts';
import { writtenSketch } from './sketch-text.ts';
import { whatName, type Sketch } from './sketch.ts';
import { ThingInspector, ThingPicture } from './thing-inspector.tsx';
import { moveEdge, SMALLEST } from './tools/resize.ts';

const FROM_ABOVE = ['name', 'tileset', 'role', 'pools', 'weight', 'difficulty', 'mirrors'];
const FROM_THE_SIDE = ['name', 'tileset', 'music'];

export function RoomInspector({ id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const sketch = useEditor((state) => writtenSketch(state, file));
  const selected = usePainting(({ selection }) =>
    selection?.things.length === 1 && !selection.area ? selection.things[0] : -1,
  );
  const layer = usePainting(({ brush }) => ('tile' in brush ? brush.layer : -1));
  const problems = useEditor((state) => state.problems).filter((problem) => problem.file === file);
  if (game && sketch?.things[selected])
    return <ThingInspector key={selected} game={game} file={file} sketch={sketch} index={selected} />;
  return (
    <>
      <InspectorHead subject={{ kind: 'rooms', id }}>
        {sketch && `${sketch.terrain[0].length} × ${sketch.terrain.length} tiles`}
      </InspectorHead>
      {problems.slice(0, 5).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {sketch?.layers[layer] && <LayerFields file={file} sketch={sketch} index={layer} />}
      <Section title="Room">
        {sketch && (
          <div className="beside-form">
            <Size file={file} sketch={sketch} />
            {!game?.side && <Doors id={id} file={file} sketch={sketch} />}
          </div>
        )}
        <Form file={file} only={game?.side ? FROM_THE_SIDE : FROM_ABOVE} />
      </Section>
      {sketch && sketch.things.length > 0 && <Contents file={file} sketch={sketch} />}
    </>
  );
}

function Size({ file, sketch }: { file: string; sketch: Sketch }): ReactNode {
  return (
    <Row label="size">
      {(['east', 'south'] as const).map((side, axis) => (
        <NumberField
          key={side}
          label={axis === 0 ? 'columns' : 'rows'}
          unit={axis === 0 ? 'wide' : 'high'}
          value={sizeOf(sketch)[axis]}
          min={SMALLEST}
          max={LIMITS.roomSide}
          whole
          patient
          onChange={(cells) =>
            changeSketch(file, 'Resize the room', (now) => moveEdge(now, side, cells - sizeOf(now)[axis]))
          }
        />
      ))}
    </Row>
  );
}

function Doors({ id, file, sketch: { doors } }: { id: string; file: string; sketch: Sketch }): ReactNode {
  return (
    <>
      <Row label="doors">
        {SIDES.map((side) => (
          <Button
            key={side}
            label={side}
            tip={`Allow a door in the ${side} wall`}
            look="outline"
            pressed={doors.includes(side)}
            onClick={() =>
              changeSketch(file, `Change the ${side} door`, (now) => withDoor(now, side, !doors.includes(side)))
            }
          />
        ))}
      </Row>
      {doors.length > 0 && (
        <Row label="play from">
          {doors.map((door) => (
            <Button key={door} label={`Play from the ${door} door`} onClick={() => playFrom({ room: id, door })}>
              <span className="door-play" aria-hidden>
                <Play size={11} />
                {door}
              </span>
            </Button>
          ))}
        </Row>
      )}
    </>
  );
}

function LayerFields({ file, sketch, index }: { file: string; sketch: Sketch; index: number }): ReactNode {
  const last = sketch.layers.length - 1;
  return (
    <Section title="Layer">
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
    </Section>
  );
}

/** One button for each sort of thing in the room. It selects the first of them, and brings it into view. */
function Contents({ file, sketch }: { file: string; sketch: Sketch }): ReactNode {
  const names = sketch.things.map(({ written }) => whatName(written));
  return (
    <Section title="In this room">
      <div className="contents">
        {[...new Set(names)].map((name) => (
          <button key={name} onClick={() => showInRoom({ file, thing: names.indexOf(name) })}>
            <ThingPicture what={sketch.things[names.indexOf(name)].written} size={24} />
            <span className="clipped">{name}</span>
            <span className="muted">×{names.filter((other) => other === name).length}</span>
          </button>
        ))}
      </div>
    </Section>
  );
}
