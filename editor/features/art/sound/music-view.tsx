import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { scoreOf } from '../../../../engine/view/audio/patterns-to-notes.ts';
import type { Music } from '../../../../schemas/sound.ts';
import { Button } from '../../../base/controls/button.tsx';
import { Form } from '../../forms/schema-form.tsx';
import { useKeys } from '../../../base/controls/use-shortcuts.ts';
import type { DocumentProps } from '../../../base/store/editor-state.ts';
import { useEditor } from '../../../base/store/editor-instance.ts';
import { CannotShow, useWhyOutdated } from '../cannot-show-notice.tsx';
import { AudioLayout } from './sound-and-music-layout.tsx';
import { loopMusic, useLooping } from './play-audio-preview.ts';
import { Waveform } from './waveform.tsx';

const INKS = ['var(--accent)', 'var(--good)', 'var(--warning)', 'var(--error)', 'var(--muted)'];

/** Every note, with time across and pitch up. */
function Notes({ music }: { music: Music }): ReactNode {
  const { notes, steps } = scoreOf(music);
  const depthOf = (frequency: number): number => -Math.round(12 * Math.log2(frequency));
  const depths = [...new Set(notes.map(({ frequency }) => depthOf(frequency)))];
  const [top, bottom] = depths.length > 0 ? [Math.min(...depths), Math.max(...depths)] : [0, 0];
  const instruments = Object.keys(music.instruments).map((name, index) => ({ name, ink: INKS[index % INKS.length] }));
  return (
    <div className="audio-stage">
      <svg
        viewBox={`0 ${top - 2} ${steps || 1} ${bottom - top + 5}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Notes"
      >
        {instruments.map(({ name, ink }) => (
          <path
            key={name}
            style={{ fill: ink }}
            d={notes
              .filter(({ instrument }) => instrument === name)
              .map((note) => `M${note.at} ${depthOf(note.frequency)}h${note.steps - 0.15}v1H${note.at}z`)
              .join('')}
          />
        ))}
      </svg>
      <span className="muted">
        {instruments.map(({ name, ink }) => (
          <span key={name} style={{ color: ink }}>
            {name}
          </span>
        ))}
        {((steps * 60) / music.bpm / music.stepsPerBeat).toFixed(1)} s
      </span>
    </div>
  );
}

export default function MusicView({ kind, id, file }: DocumentProps): ReactNode {
  const music = useEditor(({ game }) => game?.music.get(id));
  const recording = useEditor(({ game }) => game?.content.assets[`music/${music?.file}`]);
  const outdated = useWhyOutdated(file);
  const playing = useLooping() === id;
  const toggle = (): void => loopMusic(playing ? undefined : id);
  useKeys({ P: toggle });
  if (!music) return <CannotShow kind={kind} id={id} />;
  const synthesised = music.file === undefined;
  return (
    <AudioLayout
      kind="music"
      id={id}
      tools={
        <Button
          label={playing ? 'Stop' : 'Listen'}
          look="primary"
          icon={playing ? Square : Play}
          keys="P"
          onClick={toggle}
        />
      }
    >
      {outdated ? (
        <p className="audio-stage error padded">{outdated}</p>
      ) : synthesised ? (
        <Notes music={music} />
      ) : (
        <Waveform of={recording ?? ''} />
      )}
      <div className="scrolls padded">
        <Form file={file} only={synthesised ? undefined : ['volume']} omit={['file']} />
      </div>
    </AudioLayout>
  );
}
