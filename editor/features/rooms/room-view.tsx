import './rooms.css';
import { FlipHorizontal2, FlipVertical2, Grid3x3, Maximize, Plus, Route } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { playFrom } from '../preview/play-room-or-playtest.ts';
import { RoutesBar } from '../route-search/route-results-bar.tsx';
import { toggleRoutes, useRoutes } from '../route-search/use-route-search.ts';
import { useKeys } from '../../base/controls/use-shortcuts.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { canvasPointOf } from './canvas/camera.ts';
import { listenToCanvas } from './canvas/pointer-and-key-input.ts';
import { createSurface, type Surface } from './canvas/canvas-controller.ts';
import { inArea, cellOf, wholeArea } from '../../base/controls/cell-geometry.ts';
import { COMMANDS, runCommand, type SelectionCommand } from './selection-commands.ts';
import { labelOf } from './join-exits.ts';
import { newRoom } from './new-room.ts';
import { useToolState } from './tool-state.ts';
import { BrushPicker } from './brush-picker.tsx';
import { PointMenu, type PointMenuContent } from '../../base/controls/context-menu.tsx';
import { roomMenu } from './canvas-context-menu.ts';
import { writtenRoom } from './editable-room-json.ts';
import { waveOf, whatName, type ToolName } from './editable-room.ts';
import { TOOLS } from './tools/tool-list.ts';

const ZOOM_STEP = 1.25;
const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

function takeTool(tool: ToolName): void {
  useToolState.setState({ tool });
}

function toggleGrid(): void {
  useToolState.setState(({ grid }) => ({ grid: !grid }));
}

function toggleMirror(axis: 0 | 1): void {
  useToolState.setState(({ mirror: [across, down] }) => ({ mirror: axis === 0 ? [!across, down] : [across, !down] }));
}

export function RoomView(props: DocumentProps): ReactNode {
  const readable = useEditor((state) => writtenRoom(state, props.file) !== null);
  const hasGame = useEditor((state) => state.game !== null);
  if (readable && hasGame) return <Painter {...props} />;
  const culprit = hasGame ? props : ({ kind: 'game', id: 'game' } as const);
  return (
    <EmptyState
      title="This room cannot be drawn yet"
      action={<Button label="Open the JSON" look="outline" onClick={() => go(hrefOf(culprit, 'json'))} />}
    >
      {hasGame ? 'Its terrain, layers or things are not written correctly.' : 'game.json has an error.'}
    </EmptyState>
  );
}

function Painter({ id, file }: DocumentProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(null);
  const tool = useToolState((state) => state.tool);
  const [grid, mirror] = [useToolState((state) => state.grid), useToolState((state) => state.mirror)];
  const routes = useRoutes((state) => state.shown);
  const [menu, setMenu] = useState<PointMenuContent | null>(null);

  useLayoutEffect(() => {
    const element = canvas.current!;
    const made = (surface.current = createSurface(element, id, file));
    const stopListening = listenToCanvas(element, made, file, (at) => {
      const scene = made.scene();
      if (!scene) return;
      const [[x, y], { left, top }] = [canvasPointOf(scene.camera, at), element.getBoundingClientRect()];
      setMenu({
        title: 'At this cell',
        x: left + x,
        y: top + y,
        groups: roomMenu(id, file, scene, at, () => made.scene()),
      });
    });
    return () => {
      stopListening();
      made.dispose();
    };
  }, [id, file]);

  function run(command: SelectionCommand): void {
    const scene = surface.current?.scene();
    // Text that is selected, such as a problem's, is what Ctrl+C is for then. Plain http has no navigator.clipboard.
    if (command === COMMANDS.copy && getSelection()?.toString()) document.execCommand('copy');
    else if (scene && !scene.stroke) runCommand(command, file, scene, scene.pointer);
  }

  function playFromPointer(): void {
    const { pointer, editable } = surface.current?.scene() ?? {};
    playFrom({
      room: id,
      at: pointer && editable && inArea(wholeArea(editable.terrain), pointer) ? cellOf(pointer) : undefined,
    });
  }

  useKeys({
    ...Object.fromEntries(TOOL_NAMES.map((name) => [TOOLS[name].key, () => takeTool(name)])),
    G: toggleGrid,
    '0': () => surface.current?.fit(),
    '+': () => surface.current?.zoom(ZOOM_STEP),
    '=': () => surface.current?.zoom(ZOOM_STEP),
    '-': () => surface.current?.zoom(1 / ZOOM_STEP),
    ...Object.fromEntries(Object.values(COMMANDS).map((command) => [command.keys, () => run(command)])),
    M: () => toggleMirror(0),
    'Shift+M': () => toggleMirror(1),
    P: playFromPointer,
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
        <Button
          label="Mirror left and right"
          icon={FlipVertical2}
          keys="M"
          pressed={mirror[0]}
          onClick={() => toggleMirror(0)}
        />
        <Button
          label="Mirror top and bottom"
          icon={FlipHorizontal2}
          keys="Shift+M"
          pressed={mirror[1]}
          onClick={() => toggleMirror(1)}
        />
        <span className="rule" />
        <Button label="Grid" icon={Grid3x3} keys="G" pressed={grid} onClick={toggleGrid} />
        <Button label="Zoom to fit" icon={Maximize} keys="0" onClick={() => surface.current?.fit()} />
        <Button label="Can it be finished?" icon={Route} pressed={routes} onClick={toggleRoutes} />
        <span className="rule" />
        <Waves file={file} />
        <span className="grow" />
        <Button label="New room" look="outline" icon={Plus} onClick={newRoom} />
      </div>
      {routes && <RoutesBar room={id} onShow={(at) => surface.current?.centre(at)} />}
      <Hint />
      <div className="room-stage">
        <canvas ref={canvas} role="application" aria-label="Room" tabIndex={0} data-tool={tool} />
      </div>
      <BrushPicker id={id} file={file} />
      {menu && <PointMenu menu={menu} onClose={() => setMenu(null)} />}
    </>
  );
}

/** Shows one wave alone, and puts new things in it. The last button is for a wave that has nothing yet. */
function Waves({ file }: { file: string }): ReactNode {
  const things = useEditor((state) => writtenRoom(state, file)?.things);
  const shown = useToolState((state) => state.wave);
  const used = things?.map(({ written }) => waveOf(written)) ?? [];
  const waves = [...new Set([1, ...used])].sort((a, b) => a - b);
  const button = (wave: number | null, text: string, tip: string): ReactNode => (
    <Button
      key={wave}
      label={wave ? `Wave ${wave}` : 'All waves'}
      tip={tip}
      pressed={wave === shown}
      onClick={() => useToolState.setState({ wave })}
    >
      <span aria-hidden>{text}</span>
    </Button>
  );
  const next = shown !== null && !waves.includes(shown) ? shown : waves[waves.length - 1] + 1;
  return (
    <div className="waves" role="group" aria-label="Waves">
      <span className="caption">Wave</span>
      {button(null, 'all', 'Show every wave')}
      {waves.map((wave) =>
        button(wave, String(wave), `Work on wave ${wave} alone: ${used.filter((own) => own === wave).length} placed`),
      )}
      {button(
        next,
        next === shown ? String(next) : '+',
        `Start wave ${next}, which comes once the earlier enemies are gone`,
      )}
    </div>
  );
}

/** One line that says what to try. */
function Hint(): ReactNode {
  const hint = useToolState(({ tool, brush }) => {
    if (tool !== 'brush') return TOOLS[tool].hint;
    if ('tile' in brush) return 'Paint tiles on this layer. They change nothing in play.';
    return 'thing' in brush ? `Click to place ${whatName(brush.thing)}, and right-click to erase.` : TOOLS.brush.hint;
  });
  const isUntouched = useEditor(({ texts, past }) => past.length === 0 && texts.has(DESIGN_FILE));
  const joining = useToolState((state) => state.joining);
  const game = useEditor((state) => state.game);
  if (joining && game)
    return (
      <p className="room-hint clipped" role="status">
        Open any room, and right-click the thing that {labelOf(game, joining)} leads to. Esc cancels.
      </p>
    );
  if (!isUntouched || hint !== TOOLS.brush.hint) return <p className="room-hint clipped">{hint}</p>;
  return (
    <p className="room-hint clipped">
      Start with the design:{' '}
      <a className="link underlined" href="#/design">
        change a number in its document
      </a>
      , and the game follows. Or drag to paint.
    </p>
  );
}
