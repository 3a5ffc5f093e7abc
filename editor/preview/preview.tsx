import './preview.css';
import { CircleAlert, Dices, Pause, Play, RotateCcw, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { fieldName } from '../blanks/numbers.ts';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { jumpTo } from '../problems/jump.ts';
import { useKeys } from '../shell/keys.ts';
import { useEditor } from '../store/editor.ts';
import { play, restart, setPaused, setSeed, stage, startPreview } from './session.ts';

export function Preview(): ReactNode {
  const { title, seed, paused, focused } = useEditor((state) => state.preview);
  const playable = useEditor((state) => state.playable !== null);
  const holder = useRef<HTMLDivElement>(null);
  useKeys({ 'Ctrl+Enter': play });
  useEffect(() => {
    holder.current?.prepend(stage);
    startPreview();
  }, []);
  return (
    <section className="preview stack" aria-label="Game" data-focused={focused}>
      <header className="bar tight">
        <h2>Preview</h2>
        <span className="subject muted clipped grow">{title}</span>
        <Button label="Play" icon={Play} keys="Ctrl+Enter" disabled={!playable} onClick={play} />
        <Button label="Pause" icon={Pause} pressed={paused} disabled={!playable} onClick={() => setPaused(!paused)} />
        <Button label="Restart" icon={RotateCcw} disabled={!playable} onClick={restart} />
        <span className="rule" />
        <span className="muted">seed</span>
        <NumberField label="Seed" value={seed} min={0} max={2 ** 31 - 1} whole onChange={setSeed} />
        <Button
          label="Shuffle"
          tip="Try another seed"
          icon={Dices}
          onClick={() => setSeed(Math.ceil(Math.random() * 9999))}
        />
      </header>
      <div ref={holder} className="preview-holder" data-own-keys hidden={!playable} />
      {!playable && <Empty title="Nothing to play yet">The game starts as soon as its errors are mended.</Empty>}
      <Notes />
      <footer className="preview-line clipped">
        {paused ? 'Paused.' : focused ? 'The game has the keys.' : 'Click the game to play.'}
        <span>
          {focused ? 'Hand them back' : 'Play'} <kbd>{focused ? 'Esc' : 'Ctrl+Enter'}</kbd>
        </span>
      </footer>
    </section>
  );
}

/** Says where the running game differs from what the files say. */
function Notes(): ReactNode {
  const error = useEditor(({ problems }) => problems.find(({ severity }) => severity === 'error'));
  const playable = useEditor((state) => state.playable !== null);
  const fault = useEditor((state) => state.preview.fault);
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
      {fault && (
        <p>
          <CircleAlert size={14} className="error" /> The game stopped: {fault}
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
