import { Circle, Pause, Play, RotateCcw, Square, StepForward } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../../engine/sim/index.ts';
import { Button } from '../../base/controls/button.tsx';
import { useEditor } from '../../base/store/editor-instance.ts';
import { toggleRecording } from './recording-commands.ts';
import { play, restart, seek, stepOnce, togglePause } from './start-and-control-preview.ts';
import { playback, usePlayback } from './playback-state.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** Such as 1:02.5. */
export function clockOf(tick: number): string {
  const tenths = Math.floor((tick * 10) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function PlaybackBar(): ReactNode {
  const paused = useEditor((state) => state.preview.paused);
  const recording = usePlayback((state) => state.recording);
  const speed = usePlayback((state) => state.speed);
  return (
    <div className="transport bar tight">
      <Button label="Play" icon={Play} keys="Ctrl+Enter" onClick={play} />
      <Button label="Pause" icon={Pause} keys="F8" pressed={paused} onClick={togglePause} />
      <Button label="Step" tip="Play one tick" icon={StepForward} keys="F9" onClick={stepOnce} />
      <Button label="Restart" icon={RotateCcw} onClick={restart} />
      <Button
        label="Record"
        tip={recording ? 'Stop, and keep the run as a playtest' : 'Restart, and record a playtest'}
        pressed={recording}
        onClick={toggleRecording}
      >
        {recording ? <Square size={11} className="record" /> : <Circle size={12} className="record" />}
      </Button>
      <TimelineSlider />
      <select
        aria-label="Speed of play"
        value={speed}
        onChange={(event) => playback.setState({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
    </div>
  );
}

function TimelineSlider(): ReactNode {
  const tick = usePlayback((state) => state.tick);
  const start = usePlayback((state) => state.start);
  const end = usePlayback((state) => state.end);
  return (
    <>
      <input
        className="slider grow"
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${clockOf(tick)} of ${clockOf(end)}`}
        min={start}
        max={end}
        value={tick}
        disabled={end === start}
        style={{ '--share': (tick - start) / (end - start || 1) } as CSSProperties}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span className="clock muted">{clockOf(tick)}</span>
    </>
  );
}
