import { useMemo, type ReactNode } from 'react';
import { entriesOf, own } from '../../../engine/content/json-paths.ts';
import { readSource } from '../../../engine/content/load-stages/parse-source-file.ts';
import { toBase64 } from '../../../engine/game/base64.ts';
import { counted } from '../../../engine/game/plural.ts';
import type { SpriteSheet } from '../../../engine/import/import-aseprite-sprite-sheet.ts';

export function SpriteSheetPreview({ sheet, id }: { sheet: SpriteSheet; id: string | undefined }): ReactNode {
  const sprite = useMemo(() => readSource('', 'sprites', '', sheet.text).written?.value, [sheet]);
  const url = useMemo(() => `data:image/png;base64,${toBase64(sheet.png)}`, [sheet]);
  return (
    <div className="import-body">
      <div className="import-stage">
        <img className="import-sheet" src={url} alt="The sprite sheet" />
      </div>
      <section className="import-choices" aria-label="Animations" tabIndex={0}>
        <h3 className="caption">Animations</h3>
        {entriesOf(own(sprite, 'animations')).map(([name, animation]) => (
          <p key={name} className="import-row">
            <span className="grow clipped">{name}</span>
            <span className="muted">{counted(entriesOf(own(animation, 'frames')).length, 'frame')}</span>
          </p>
        ))}
        {id && (
          <p className="muted padded">
            To see each change at once, have Aseprite export to sprites/{id}.json and sprites/{id}.png in the
            game&rsquo;s folder.
          </p>
        )}
      </section>
    </div>
  );
}
