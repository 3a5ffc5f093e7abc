import '../art.css';
import './sound.css';
import { FileAudio, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/button.tsx';
import { chooseFiles, DropArea } from '../../controls/files.tsx';
import { without } from '../../forms/rewrite.ts';
import { spotAt } from '../../forms/spot.ts';
import { fileOf } from '../../store/definitions.ts';
import { editor, useEditor } from '../../store/editor.ts';
import { addRecording, AUDIO_FILES, AUDIO_NAME } from './recordings.ts';

interface AudioFrameProps {
  kind: 'sounds' | 'music';
  id: string;
  /** The start of the tool bar. */
  tools: ReactNode;
  children: ReactNode;
}

/** What the views of sounds and of music share: either may play an audio file instead. */
export function AudioFrame({ kind, id, tools, children }: AudioFrameProps): ReactNode {
  const recording = useEditor(({ game }) => game?.[kind].get(id)?.file);
  const take = ([audio]: File[]): void => void addRecording(audio, { kind, id });
  function drop(): void {
    const [{ texts }, file] = [editor.store.getState(), fileOf({ kind, id })];
    const field = spotAt(texts, file, ['file']);
    if (field) editor.edit(`Stop using ${recording}`, new Map([[file, without(texts.get(file) ?? '', field)]]));
  }
  return (
    <DropArea takes={AUDIO_NAME} onDrop={take}>
      <div className="bar tight art-tools" role="toolbar" aria-label="Tools">
        {tools}
        <span className="grow" />
        {recording !== undefined && (
          <>
            <span className="muted clipped">{recording}</span>
            <Button label="Synthesise it instead" icon={X} onClick={drop} />
          </>
        )}
        <Button
          label="Use an audio file"
          tip="An OGG, MP3 or WAV file. You can drop one here too"
          look="outline"
          icon={FileAudio}
          onClick={() => chooseFiles(AUDIO_FILES, take)}
        />
      </div>
      {children}
    </DropArea>
  );
}
