import '../art.css';
import './sound.css';
import { FileAudio, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../base/controls/button.tsx';
import { chooseFiles, DropArea } from '../../../base/controls/upload-and-download.tsx';
import { withoutField } from '../../../base/field-tree/edit-field-in-json.ts';
import { nodeAt } from '../../../base/field-tree/field-node.ts';
import { fileOf } from '../../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../../base/store/editor-instance.ts';
import { addAudioFile, AUDIO_FILES, AUDIO_NAME } from './add-audio-file.ts';

interface AudioFrameProps {
  kind: 'sounds' | 'music';
  id: string;
  /** The start of the tool bar. */
  tools: ReactNode;
  children: ReactNode;
}

/** What the views of sounds and of music share: either may play an audio file instead. */
export function AudioLayout({ kind, id, tools, children }: AudioFrameProps): ReactNode {
  const recording = useEditor(({ game }) => game?.[kind].get(id)?.file);
  const take = ([audio]: File[]): void => void addAudioFile(audio, { kind, id });
  function drop(): void {
    const [{ texts }, file] = [editor.store.getState(), fileOf({ kind, id })];
    const field = nodeAt(texts, file, ['file']);
    if (field) editor.edit(`Stop using ${recording}`, new Map([[file, withoutField(texts.get(file) ?? '', field)]]));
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
