import './import.css';
import { FolderInput } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { lazyComponent } from '../../base/controls/lazy-component.tsx';
import { editor } from '../../base/store/editor-instance.ts';
import { droppedIn, type DroppedFiles } from './list-dropped-files.ts';

const ImportDialog = lazyComponent(async () => ({ default: (await import('./import-dialog.tsx')).ImportDialog }), null);

function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') === true;
}

async function addAudio(files: readonly File[]): Promise<void> {
  const { addAudioFile: addRecording } = await import('../art/sound/add-audio-file.ts');
  for (const file of files) await addRecording(file);
}

/** Opens the import dialog, as dropping files anywhere on the page does. */
export function ImportButton(): ReactNode {
  const [dropped, setDropped] = useState<DroppedFiles | null>(null);
  const add = (more: DroppedFiles): void => setDropped((earlier) => new Map([...(earlier ?? []), ...more]));
  useEffect(() => {
    const listening = new AbortController();
    // A drop just as the pointer enters an element follows a dragenter, and the browser would open the file instead.
    for (const type of ['dragenter', 'dragover'] as const)
      addEventListener(type, (event) => holdsFiles(event) && event.preventDefault(), listening);
    const onDrop = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer || !holdsFiles(event)) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (files.length > 0 && files.every(({ name }) => /\.(ogg|mp3|wav)$/i.test(name))) return void addAudio(files);
      droppedIn(event.dataTransfer).then(add, (error: Error) =>
        editor.notify(`The drop can't be read. ${error.message}`),
      );
    };
    addEventListener('drop', onDrop, listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      <Button
        icon={FolderInput}
        label="Import"
        tip="Import from Tiled, LDtk or Aseprite"
        onClick={() => add(new Map())}
      />
      {dropped && <ImportDialog dropped={dropped} onAdd={add} onClose={() => setDropped(null)} />}
    </>
  );
}
