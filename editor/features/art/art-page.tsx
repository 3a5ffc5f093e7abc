import './art.css';
import { Play, Plus, Square, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { definitionAt } from '../../../engine/content/classify-file-paths.ts';
import { Button } from '../../base/controls/button.tsx';
import { chooseFiles, DropArea } from '../../base/controls/upload-and-download.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { openGallery } from '../../base/navigation/open-gallery.ts';
import { hrefOf } from '../../base/navigation/page-address.ts';
import { KIND_TITLES } from '../../base/store/definition-ids-and-names.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';
import { readPng, type Png } from './add-asset.ts';
import { loopMusic, playSound, useLooping } from './sound/play-audio-preview.ts';
import { addAudioFile, AUDIO_FILES } from './sound/add-audio-file.ts';
import { Slicer } from './sprite/sprite-sheet-slicer.tsx';

const NEW_LABELS = { sprites: 'New sprite', tilesets: 'New tileset', sounds: 'New sound', music: 'New music' };
type ArtKind = keyof typeof NEW_LABELS;

/** How many of a kind are shown until more are asked for. */
const PAGEFUL = 200;

function Card({ kind, id }: { kind: ArtKind; id: string }): ReactNode {
  const playing = useLooping() === id && kind === 'music';
  if (kind === 'sprites' || kind === 'tilesets')
    return (
      <a className="art-card" href={hrefOf({ kind, id })} title={id}>
        <Thumbnail kind={kind} id={id} size={64} />
        <span className="clipped">{id}</span>
      </a>
    );
  return (
    <div className="audio-card">
      <Button
        label={`Listen to ${id}`}
        icon={playing ? Square : Play}
        pressed={kind === 'music' ? playing : undefined}
        onClick={() => (kind === 'sounds' ? playSound(id) : loopMusic(playing ? undefined : id))}
      />
      <a className="clipped grow" href={hrefOf({ kind, id })}>
        {id}
      </a>
    </div>
  );
}

export default function ArtPage(): ReactNode {
  const texts = useEditor((state) => state.texts);
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGEFUL);
  const [sheet, setSheet] = useState<Png>();
  if (sheet) return <Slicer sheet={sheet} onDone={() => setSheet(undefined)} />;

  async function take(files: File[]): Promise<void> {
    const isPng = ({ name }: File): boolean => /\.png$/i.test(name);
    const pictures = files.filter(isPng);
    if (pictures.length > 1) return editor.notify('Add one PNG at a time, since each is sliced in its own way.');
    for (const file of files) if (!isPng(file)) await addAudioFile(file);
    if (pictures.length > 0) setSheet(await readPng(pictures[0]));
  }

  const found = [...texts.keys()]
    .flatMap((path) => definitionAt(path) ?? [])
    .filter(({ id }) => searchable(id).includes(searchable(search.trim())))
    .sort((a, b) => a.id.localeCompare(b.id));
  return (
    <DropArea takes={/\.(png|ogg|mp3|wav)$/i} onDrop={(files) => void take(files)}>
      <header className="bar">
        <h1 className="grow">Art</h1>
        <input
          className="text-field"
          type="search"
          aria-label="Filter the art"
          placeholder="Filter…"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button
          label="Add files"
          tip="A PNG sprite sheet, or OGG, MP3 and WAV files. You can drop them here too"
          look="outline"
          icon={Upload}
          onClick={() => chooseFiles(`.png,${AUDIO_FILES}`, (files) => void take(files), true)}
        />
      </header>
      <div className="scrolls art-page">
        {(Object.keys(NEW_LABELS) as ArtKind[]).map((kind) => {
          const ids = found.filter((definition) => definition.kind === kind).map(({ id }) => id);
          return (
            <section key={kind} aria-label={KIND_TITLES[kind]}>
              <header>
                <h2 className="caption">
                  {KIND_TITLES[kind]} {ids.length}
                </h2>
                <Button label={NEW_LABELS[kind]} icon={Plus} onClick={() => openGallery({ kind })} />
              </header>
              {ids.slice(0, most).map((id) => (
                <Card key={id} kind={kind} id={id} />
              ))}
              {ids.length > most && <Button label="Show more" look="outline" onClick={() => setMost(most + PAGEFUL)} />}
            </section>
          );
        })}
      </div>
    </DropArea>
  );
}
