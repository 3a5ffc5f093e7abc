import './preview-panel.css';
import {
  CircleAlert,
  Dices,
  Maximize,
  MousePointerClick,
  Shield,
  Smartphone,
  SquareDashed,
  TriangleAlert,
} from 'lucide-react';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { fieldName } from '../../base/controls/field-path-to-words.ts';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { pressedKey } from '../../base/controls/normalise-key-event.ts';
import { jumpTo } from '../problems/jump-to-problem.ts';
import { useKeys } from '../../base/controls/use-shortcuts.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { boxes, liveThingAt } from './draw-hit-boxes.ts';
import { gameKeys } from './list-game-controls.ts';
import { Loadout } from './loadout-picker.tsx';
import {
  pickLiveThing,
  play,
  previewPlayer,
  restoreTimeline,
  setPaused,
  setSeed,
  stage,
  startPreview,
  stepOnce,
  takeOver,
  toggle,
  toggleFullScreen,
  togglePause,
  togglePicking,
} from './start-and-control-preview.ts';
import { fitPhone, NEXT_PHONE, turnPhone } from './phone-size.ts';
import { playback, usePlayback } from './playback-state.ts';
import { PlaybackBar } from './playback-bar.tsx';

const KEYS = new Map([
  ['F8', togglePause],
  ['F9', stepOnce],
]);

/** These are heard on the way down, since the game keeps every key that reaches it. */
function onKey(event: KeyboardEvent): void {
  const action = KEYS.get(pressedKey(event));
  if (!action || previewPlayer()?.demoWorld) return;
  if (event.target instanceof Element && event.target.closest('.monaco-editor')) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function picks(event: MouseEvent): boolean {
  return event.altKey || playback.getState().picking || editor.store.getState().preview.paused;
}

function onMouseDown(event: MouseEvent): void {
  const player = previewPlayer();
  if (!player || !picks(event)) return;
  event.preventDefault();
  event.stopPropagation();
  const thing = liveThingAt(player, { x: event.clientX, y: event.clientY });
  if (thing) pickLiveThing(thing.id);
}

export function Preview(): ReactNode {
  const { focused, paused } = useEditor((state) => state.preview);
  const playable = useEditor((state) => state.playable !== null);
  const picking = usePlayback((state) => state.picking);
  const holder = useRef<HTMLDivElement>(null);
  const phone = usePlayback((state) => state.phone);
  useKeys({ 'Ctrl+Enter': play });
  useEffect(() => (holder.current && phone !== 'off' ? fitPhone(holder.current, phone) : undefined), [phone]);
  useEffect(() => {
    holder.current?.prepend(stage, boxes);
    startPreview();
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  return (
    <section className="preview stack" aria-label="Game" data-focused={focused}>
      <Header />
      <div
        ref={holder}
        className="preview-holder"
        data-own-keys
        data-phone={phone === 'off' ? undefined : phone}
        data-picking={picking || paused}
        hidden={!playable}
        onPointerDownCapture={(event) => picks(event) && event.stopPropagation()}
        onMouseDownCapture={onMouseDown}
      />
      {playable ? (
        <PlaybackBar />
      ) : (
        <EmptyState title="Nothing to play yet">The game starts as soon as its errors are mended.</EmptyState>
      )}
      <Notes />
      {playable && <Hint />}
    </section>
  );
}

function Header(): ReactNode {
  const { title, seed } = useEditor((state) => state.preview);
  const picking = usePlayback((state) => state.picking);
  const shown = usePlayback((state) => state.boxes);
  const invulnerable = usePlayback((state) => state.invulnerable);
  const phone = usePlayback((state) => state.phone);
  return (
    <header className="bar tight">
      <h2>Preview</h2>
      <span className="subject muted clipped grow" title={title}>
        {title}
      </span>
      <Button
        label="Inspect"
        tip="Click a live thing to inspect it"
        keys="Alt+click"
        icon={MousePointerClick}
        pressed={picking}
        onClick={togglePicking}
      />
      <Button label="Hit boxes and ranges" icon={SquareDashed} pressed={shown} onClick={() => toggle('boxes')} />
      <Button label="Invulnerable" icon={Shield} pressed={invulnerable} onClick={() => toggle('invulnerable')} />
      <Loadout />
      <NumberBox label="Seed" unit="seed" value={seed} min={0} max={2 ** 31 - 1} whole onChange={setSeed} />
      <Button
        label="Shuffle"
        tip="Try another seed"
        icon={Dices}
        onClick={() => setSeed(Math.ceil(Math.random() * 9999))}
      />
      <Button
        label="Phone"
        tip={NEXT_PHONE[phone].tip}
        icon={Smartphone}
        pressed={phone !== 'off'}
        onClick={turnPhone}
      />
      <Button label="Full screen" icon={Maximize} onClick={toggleFullScreen} />
    </header>
  );
}

/** Says who has the controls, and how to change that. */
function Hint(): ReactNode {
  const { focused, paused } = useEditor((state) => state.preview);
  const replaying = usePlayback((state) => state.replaying);
  const restorable = usePlayback((state) => state.restorable);
  const doing = usePlayback(({ seeking, picking, recording }) =>
    seeking ? 'Winding…' : picking ? 'Click a thing to inspect it.' : recording ? 'Recording.' : null,
  );
  const game = useEditor((state) => state.game);
  const keys = game ? gameKeys(game).map(([key, does]) => `${does}: ${key}`) : [];
  const usual = paused
    ? 'Paused. Click a thing to inspect it.'
    : replaying
      ? 'Replaying.'
      : focused
        ? `The game has the keys. ${keys[0] ?? ''}`
        : 'Click the game to play.';
  return (
    <footer className="preview-line">
      <span className="clipped grow" title={keys.join('\n')}>
        {doing ?? usual}
      </span>
      {replaying ? (
        <span>
          {paused && <button onClick={() => setPaused(false)}>Replay</button>}
          <button onClick={takeOver}>Take over</button>
        </span>
      ) : (
        <span>
          {focused ? 'Hand them back' : 'Play'} <kbd>{focused ? 'Esc' : 'Ctrl+Enter'}</kbd>
        </span>
      )}
      {/* Last, because the words before it change width as a click takes the focus from the game. */}
      {restorable && (
        <span>
          <button title="Swap this run with the part of the timeline that it replaced" onClick={restoreTimeline}>
            Other take
          </button>
        </span>
      )}
    </footer>
  );
}

/** Says where the running game differs from what the files say. */
function Notes(): ReactNode {
  const error = useEditor(({ problems, broken }) => broken && problems.find(({ severity }) => severity === 'error'));
  const playable = useEditor((state) => state.playable !== null);
  const stoppedBy = useEditor((state) => state.preview.error);
  const standIns = useEditor((state) => state.blanks).filter(({ value }) => value === null);
  return (
    <div className="preview-notes" role="status">
      {error && (
        <button onClick={() => jumpTo(error)}>
          <CircleAlert size={14} className="error" />
          <span className="clipped">
            {playable && 'Playing the last good version. '}
            {error.file} has an error.
          </span>
        </button>
      )}
      {stoppedBy && (
        <p>
          <CircleAlert size={14} className="error" /> The game stopped: {stoppedBy}
        </p>
      )}
      {!error && standIns.length > 0 && (
        <a href="#/blanks">
          <TriangleAlert size={14} className="warning" />
          <span className="clipped">
            "__" playing on defaults:{' '}
            {standIns.map(({ id, pointer, used }) => `${id} ${fieldName(pointer)} ${used}`).join(', ')}
          </span>
        </a>
      )}
    </div>
  );
}
