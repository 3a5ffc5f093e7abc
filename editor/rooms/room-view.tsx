import './rooms.css';
import { Copy, Grid3x3, Maximize, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { useKeys } from '../shell/keys.ts';
import type { DocumentProps } from '../shell/registry.ts';
import { go, hrefOf } from '../shell/route.ts';
import { editor, useEditor } from '../store/editor.ts';
import { listen } from './canvas/input.ts';
import { createSurface, type Surface } from './canvas/surface.ts';
import { duplicateRoom, newRoom } from './new-room.ts';
import { currentSketch, keepSketch, writtenSketch } from './open-room.ts';
import { Palette } from './palette.tsx';
import { whatName, type Sketch, type ToolName } from './sketch.ts';
import { deleteSelection, moveSelection } from './tools/arrange.ts';
import { TOOLS } from './tools/tools.ts';

const ZOOM_STEP = 1.25;
const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

function takeTool(tool: ToolName): void {
  editor.store.setState({ tool });
}

export function RoomView(props: DocumentProps): ReactNode {
  const readable = useEditor((state) => writtenSketch(state, props.file) !== null);
  const hasGame = useEditor((state) => state.game !== null);
  if (readable && hasGame) return <Painter {...props} />;
  const culprit = hasGame ? props : ({ kind: 'game', id: 'game' } as const);
  return (
    <Empty
      title="This room cannot be drawn yet"
      action={<Button label="Open the JSON" look="outline" onClick={() => go(hrefOf(culprit, 'json'))} />}
    >
      {hasGame ? 'Its terrain or things are not written correctly.' : 'game.json has an error.'}
    </Empty>
  );
}

function Painter({ id, file }: DocumentProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(null);
  const tool = useEditor((state) => state.tool);
  const [grid, setGrid] = useState(true);

  useEffect(() => {
    const made = (surface.current = createSurface(canvas.current!, id, file));
    const stopListening = listen(canvas.current!, made, file);
    return () => {
      stopListening();
      made.dispose();
    };
  }, [id, file]);

  function toggleGrid(): void {
    setGrid(!grid);
    if (surface.current) surface.current.grid = !grid;
    surface.current?.redraw();
  }

  function changeSelection(label: string, change: (sketch: Sketch) => Sketch): void {
    const sketch = currentSketch(file);
    if (sketch?.selection) keepSketch(file, label, change(sketch));
  }

  useKeys({
    ...Object.fromEntries(TOOL_NAMES.map((name) => [TOOLS[name].key, () => takeTool(name)])),
    G: toggleGrid,
    '0': () => surface.current?.fit(),
    '+': () => surface.current?.zoom(ZOOM_STEP),
    '=': () => surface.current?.zoom(ZOOM_STEP),
    '-': () => surface.current?.zoom(1 / ZOOM_STEP),
    Delete: () => changeSelection('Delete', deleteSelection),
    Backspace: () => changeSelection('Delete', deleteSelection),
    'Ctrl+D': () =>
      changeSelection('Duplicate', (sketch) => moveSelection(sketch, [sketch.selection?.area?.width ?? 1, 0], true)),
  });

  return (
    <>
      <div className="bar tight tool-bar" role="toolbar" aria-label="Tools">
        {TOOL_NAMES.map((name) => {
          const { title, icon, key } = TOOLS[name];
          return (
            <Button
              key={name}
              label={title}
              icon={icon}
              keys={key}
              pressed={name === tool}
              onClick={() => takeTool(name)}
            />
          );
        })}
        <span className="rule" />
        <Button label="Grid" icon={Grid3x3} keys="G" pressed={grid} onClick={toggleGrid} />
        <Button label="Zoom to fit" icon={Maximize} keys="0" onClick={() => surface.current?.fit()} />
        <span className="grow" />
        <Button label="Duplicate room" icon={Copy} onClick={() => duplicateRoom(id)} />
        <Button label="New room" look="outline" icon={Plus} onClick={newRoom} />
      </div>
      <Hint />
      <div className="room-stage">
        <canvas ref={canvas} role="application" aria-label="Room" tabIndex={0} data-tool={tool} />
      </div>
      <Palette id={id} />
    </>
  );
}

/** One line that says what to try. */
function Hint(): ReactNode {
  const hint = useEditor(({ tool, brush }) => {
    if (tool !== 'brush') return TOOLS[tool].hint;
    return 'thing' in brush ? `Click to place ${whatName(brush.thing)}, and right-click to erase.` : TOOLS.brush.hint;
  });
  return <p className="room-hint clipped">{hint}</p>;
}
