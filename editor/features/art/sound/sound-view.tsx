import { Play } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { childSchema, schemaOf } from '../../../../engine/content/walk-schema.ts';
import type { Sound } from '../../../../schemas/sound.ts';
import { fieldTitle } from '../../../base/controls/field-path-to-words.ts';
import { Button } from '../../../base/controls/button.tsx';
import { NumberBox } from '../../../base/controls/number-field.tsx';
import { Slider } from '../../../base/controls/slider.tsx';
import { useKeys } from '../../../base/controls/use-shortcuts.ts';
import type { DocumentProps } from '../../../base/store/editor-state.ts';
import { editor, useEditor } from '../../../base/store/editor-instance.ts';
import { CannotShow } from '../cannot-show-notice.tsx';
import { AudioLayout } from './sound-and-music-layout.tsx';
import { playSound } from './play-audio-preview.ts';
import { Waveform } from './waveform.tsx';

type Ranges = Partial<Record<keyof Sound, [min: number, max: number, step: number]>>;

/** The useful part of each field's range. A typed number may go further. */
const LEVEL: Ranges = { volume: [0, 1, 0.01], variation: [0, 0.5, 0.01] };
const SYNTHESISED: Record<string, Ranges> = {
  Pitch: {
    frequency: [20, 2400, 1],
    slide: [-4000, 4000, 10],
    jump: [-1200, 1200, 5],
    jumpMs: [0, 500, 1],
    repeatMs: [0, 500, 1],
  },
  Shape: {
    attackMs: [0, 500, 1],
    decayMs: [0, 500, 1],
    sustainLevel: [0, 1, 0.01],
    sustainMs: [0, 1000, 1],
    releaseMs: [0, 1500, 1],
  },
  Colour: { noise: [0, 5, 0.05], crush: [0, 1, 0.01], lowPass: [100, 10_000, 50], echoMs: [0, 400, 1] },
  Level: LEVEL,
};
const WAVES: readonly Sound['wave'][] = ['sine', 'triangle', 'square', 'saw', 'tan', 'noise'];
const REPLAY_AFTER_MS = 140;

export default function SoundView({ kind, id, file }: DocumentProps): ReactNode {
  const sound = useEditor(({ game }) => game?.sounds.get(id));
  const recording = useEditor(({ game }) => game?.content.assets[`sounds/${sound?.file}`]);
  const outdated = useEditor((state) => state.outdated.has(file));
  const replay = useRef<number>(undefined);
  useKeys({ P: () => playSound(id) });
  if (!sound || outdated) return <CannotShow kind={kind} id={id} />;

  function tweak(key: string, value: unknown): void {
    editor.set(`Change ${id} ${fieldTitle(`/${key}`)}`, file, [[[key], value]], file + key);
    clearTimeout(replay.current);
    replay.current = window.setTimeout(() => playSound(id), REPLAY_AFTER_MS);
  }

  const synthesised = sound.file === undefined;
  return (
    <AudioLayout
      kind="sounds"
      id={id}
      tools={<Button label="Listen" look="primary" icon={Play} keys="P" onClick={() => playSound(id)} />}
    >
      <Waveform of={synthesised ? sound : (recording ?? '')} />
      <div className="scrolls sound-knobs">
        {synthesised && (
          <div className="tabs" role="group" aria-label="Wave">
            {WAVES.map((wave) => (
              <button key={wave} aria-pressed={wave === sound.wave} onClick={() => tweak('wave', wave)}>
                {wave}
              </button>
            ))}
          </div>
        )}
        {Object.entries(synthesised ? SYNTHESISED : { Level: LEVEL }).map(([title, ranges]) => (
          <section key={title}>
            <h2 className="caption">{title}</h2>
            {Object.entries(ranges).map(([key, [min, max, step]]) => {
              const { field, description } = childSchema(schemaOf('sounds'), key) ?? {};
              const limits = field?.is === 'number' ? { min: field.min, max: field.max, unit: field.unit } : {};
              const [label, value] = [fieldTitle(`/${key}`), sound[key as keyof Sound] as number | undefined];
              const name = key === 'jumpMs' ? 'jump after' : label;
              const onChange = (to: number): void => tweak(key, to);
              return (
                <div key={key} title={description}>
                  <span className="clipped">{name}</span>
                  <Slider label={`${name} slider`} value={value ?? max} {...{ min, max, step, onChange }} />
                  <NumberBox label={name} value={value ?? null} placeholder="off" {...limits} onChange={onChange} />
                </div>
              );
            })}
          </section>
        ))}
      </div>
    </AudioLayout>
  );
}
