import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../base/controls/button.tsx';
import { editor } from '../../../base/store/editor-instance.ts';
import { freeCharacter, newColours, paletteOf } from './sprite-palette.ts';
import type { OpenSprite } from './frame-and-animation-edits.ts';
import { CLEAR } from './pixel-operations.ts';

export function Swatches(props: { open: OpenSprite; colour: string; onPick: (colour: string) => void }): ReactNode {
  const { open, colour, onPick } = props;
  const palette = paletteOf(open.sprite);
  const current = colour === CLEAR ? undefined : palette[colour];

  function write(label: string, character: string, value: string): void {
    const fields = [...newColours(open.sprite, palette), [['palette', character], value] as const];
    editor.set(label, open.file, fields, `${label} ${open.file} ${character}`);
    onPick(character);
  }

  return (
    <section className="sprite-colours" aria-label="Palette">
      <div className="colour-wells">
        {[...new Set([CLEAR, ...Object.keys(palette)])].map((character) => {
          const name = character === CLEAR ? 'Transparent' : `Colour ${character}, ${palette[character]}`;
          return (
            <label key={character} className="chequered" title={name}>
              <input
                type="radio"
                name="colour"
                aria-label={name}
                checked={character === colour}
                style={{ background: character === CLEAR ? undefined : palette[character] }}
                onChange={() => onPick(character)}
              />
            </label>
          );
        })}
      </div>
      <footer>
        <input
          type="color"
          aria-label="Change this colour"
          title="Change this colour, in this sprite"
          disabled={!current}
          value={current?.slice(0, 7) ?? '#000000'}
          onChange={({ target }) => write('Change a colour', colour, target.value + (current?.slice(7) ?? ''))}
        />
        <Button
          label="Add a colour"
          icon={Plus}
          onClick={() => write('Add a colour', freeCharacter(palette), current ?? '#ffffff')}
        />
      </footer>
    </section>
  );
}
