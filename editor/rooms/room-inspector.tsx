import type { ReactNode } from 'react';
import type { Game, RoomDef } from '../../engine/game/game.ts';
import { SIDES } from '../../schemas/vocabulary.ts';
import { Button } from '../controls/button.tsx';
import { Choice } from '../controls/choice.tsx';
import { InspectorHead, Row, Section } from '../inspector/parts.tsx';
import { ProblemRow } from '../problems/problem-list.tsx';
import type { DocumentProps } from '../shell/registry.ts';
import { editor, useEditor } from '../store/editor.ts';
import { writtenSketch } from './open-room.ts';
import { whatName, type Sketch } from './sketch.ts';
import { ThingInspector, ThingPicture } from './thing-inspector.tsx';

const ROLES = ['start', 'fight', 'treasure', 'merchant', 'secret', 'boss'];

export function RoomInspector({ id, file }: DocumentProps): ReactNode {
  const game = useEditor((state) => state.game);
  const sketch = useEditor((state) => writtenSketch(state, file));
  const selected = useEditor(({ selection }) => (selection?.things.length === 1 ? selection.things[0] : -1));
  const problems = useEditor((state) => state.problems).filter((problem) => problem.file === file);
  const room = game?.rooms.get(id);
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
      {game && room && <RoomFields game={game} room={room} file={file} />}
      {sketch && sketch.things.length > 0 && <Contents sketch={sketch} />}
    </>
  );
}

function RoomFields({ game, room, file }: { game: Game; room: RoomDef; file: string }): ReactNode {
  const set = (key: string, value: unknown): void => editor.set(`Change ${key}`, file, [[[key], value]]);
  const pools = [...game.floors].filter(([, floor]) => floor.generate).map(([id]) => id);
  const toggles = (key: string, all: readonly string[], on: readonly string[]): ReactNode =>
    all.map((option) => (
      <Button
        key={option}
        label={option}
        look="outline"
        pressed={on.includes(option)}
        onClick={() => set(key, on.includes(option) ? on.filter((other) => other !== option) : [...on, option])}
      />
    ));
  return (
    <Section title="Room">
      <Row label="tileset">
        <Choice
          label="tileset"
          value={room.tileset}
          options={[...game.tilesets.keys()]}
          none="the floor's"
          onChange={(value) => set('tileset', value)}
        />
      </Row>
      {!game.side && (
        <>
          <Row label="role">
            <Choice label="role" value={room.role} options={ROLES} onChange={(value) => set('role', value)} />
          </Row>
          <Row label="doors">{toggles('doors', SIDES, room.doors)}</Row>
        </>
      )}
      {pools.length > 0 && <Row label="floors">{toggles('pools', pools, room.pools)}</Row>}
    </Section>
  );
}

/** One button for each sort of thing in the room. It selects the first of them. */
function Contents({ sketch }: { sketch: Sketch }): ReactNode {
  const names = sketch.things.map(({ written }) => whatName(written));
  return (
    <Section title="In this room">
      <div className="contents">
        {[...new Set(names)].map((name) => (
          <button
            key={name}
            onClick={() => editor.store.setState({ tool: 'select', selection: { things: [names.indexOf(name)] } })}
          >
            <ThingPicture what={sketch.things[names.indexOf(name)].written} size={24} />
            <span className="clipped">{name}</span>
            <span className="muted">×{names.filter((other) => other === name).length}</span>
          </button>
        ))}
      </div>
    </Section>
  );
}
