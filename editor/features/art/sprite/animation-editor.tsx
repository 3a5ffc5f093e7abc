import { ArrowLeft, ArrowRight, Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { frameAt, framePicture, frameTimes } from '../../../../engine/picture/sprite-frame-pictures.ts';
import type { Animation } from '../../../../schemas/sprite.ts';
import { Button } from '../../../base/controls/button.tsx';
import { Select } from '../../../base/controls/select.tsx';
import { NumberBox } from '../../../base/controls/number-field.tsx';
import { editor } from '../../../base/store/editor-instance.ts';
import { NameField } from '../rename-field.tsx';
import { LivePicture, PixelPicture } from '../pixel-picture.tsx';
import {
  deletion,
  isNeeded,
  stepsOf,
  withSteps,
  type OpenSprite,
  type AnimationStep,
} from './frame-and-animation-edits.ts';
import { freeName, USUAL_ANIMATIONS } from './default-names.ts';

/** How long an animation that doesn't loop rests on its last frame before it is shown again. */
const REST_MS = 600;

interface AnimationsProps {
  open: OpenSprite;
  frame: string;
  name: string | undefined;
  onPick: (animation: string) => void;
  onPickFrame: (frame: string) => void;
}

function liveFrame(animation: Animation, ms: number): string {
  const length = frameTimes(animation).reduce((sum, time) => sum + time);
  return frameAt(animation, animation.loops ? ms : ms % (length + REST_MS));
}

export function Animations({ open, frame, name = '', onPick, onPickFrame }: AnimationsProps): ReactNode {
  const { game, id, file, sprite } = open;
  const [picked, setPicked] = useState(0);
  const names = Object.keys(sprite.animations);
  const animation = names.includes(name) ? sprite.animations[name] : undefined;
  const steps = animation ? stepsOf(animation) : [];
  const at = steps[picked]?.frame === frame ? picked : steps.findIndex((step) => step.frame === frame);
  const set = (key: keyof Animation, value: unknown): void =>
    editor.set(`Change ${name}`, file, [[['animations', name, key], value]]);

  function keep(changed: AnimationStep[], pick: number = at): void {
    if (animation) editor.set(`Change ${name}`, file, withSteps(name, animation, changed));
    setPicked(pick);
  }
  const move = (by: number): void => keep(steps.toSpliced(at, 1).toSpliced(at + by, 0, steps[at]), at + by);

  function add(): void {
    const added = USUAL_ANIMATIONS.find((usual) => !names.includes(usual)) ?? freeName(names, 'animation');
    editor.set('New animation', file, [[['animations', added], { frames: [frame] }]]);
    onPick(added);
  }

  function remove(): void {
    if (isNeeded(open, name)) return;
    editor.set(`Delete ${name}`, file, [deletion(open, ['animations', name])]);
    const other = names.find((left) => left !== name);
    if (other !== undefined) onPick(other);
  }

  const timed = animation?.timesMs && at >= 0 ? steps[at] : undefined;
  return (
    <section className="sprite-animations" aria-label="Animations">
      <div className="sprite-section grow">
        <header>
          <h2 className="caption">Animation</h2>
          {animation && <Select label="Animation" value={name} options={names} onChange={(to) => onPick(to ?? name)} />}
          <Button label="New animation" icon={Plus} onClick={add} />
          {animation && (
            <>
              <Button label="Delete animation" icon={Trash2} onClick={remove} />
              <NameField label="Animation name" file={file} path={['animations', name]} onRenamed={onPick} />
              <span className="grow" />
              <NumberBox
                label={timed ? 'Time of this frame' : 'Time of each frame'}
                unit="ms"
                min={1}
                value={timed?.ms ?? animation.frameMs}
                onChange={(ms) => (timed ? keep(steps.with(at, { frame, ms })) : set('frameMs', ms))}
              />
              <label className="check">
                <input
                  type="checkbox"
                  checked={animation.loops}
                  onChange={({ target }) => set('loops', target.checked)}
                />
                Loop
              </label>
            </>
          )}
        </header>
        {animation ? (
          <div className="animation-steps">
            <div>
              {animation.frames.map((step, index) => (
                <button
                  key={index}
                  className="frame-card"
                  aria-label={`Step ${index + 1}, ${step}`}
                  title={step}
                  aria-pressed={index === at}
                  onClick={() => {
                    setPicked(index);
                    onPickFrame(step);
                  }}
                >
                  <PixelPicture picture={framePicture(game, id, step)} />
                </button>
              ))}
            </div>
            <Button
              label="Add this frame"
              look="outline"
              icon={Plus}
              onClick={() => keep([...steps, { frame, ms: animation.frameMs }], steps.length)}
            />
            <Button label="Show it earlier" icon={ArrowLeft} disabled={at < 1} onClick={() => move(-1)} />
            <Button
              label="Show it later"
              icon={ArrowRight}
              disabled={at < 0 || at === steps.length - 1}
              onClick={() => move(1)}
            />
            <Button
              label="Take it out of the animation"
              icon={X}
              disabled={at < 0 || steps.length === 1}
              onClick={() => keep(steps.toSpliced(at, 1))}
            />
          </div>
        ) : (
          <p className="muted animation-steps">With no animation, the game shows the first frame.</p>
        )}
      </div>
      <div className="live-animation chequered">
        <LivePicture
          label="Live animation"
          at={(ms) => framePicture(game, id, animation ? liveFrame(animation, ms) : frame)}
        />
      </div>
    </section>
  );
}
