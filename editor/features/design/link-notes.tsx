/** The lines under a paragraph: what its open numbers imply, and where it differs from the game. */
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignLink } from '../../../engine/content/design-document/link-format.ts';
import { agrees } from '../../../engine/content/design-document/linked-numbers.ts';
import {
  nearNumeralFor,
  numeralFor,
  writtenNumberOf,
  writtenValue,
} from '../../../engine/content/design-document/written-number.ts';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { Button } from '../../base/controls/button.tsx';
import { fieldTitle } from '../../base/controls/field-path-to-words.ts';
import { changeNumber } from '../blanks/draft-edits.ts';
import { useImplications } from '../blanks/use-implications.ts';
import { inGameUnits, keepInProportion, takeGameNumber, unlink } from './document-edits.ts';
import { useDocument, type FollowedLink } from './parsed-document.ts';

export function LinkNotes({ indices }: { indices: readonly number[] }): ReactNode {
  const { links } = useDocument();
  return (
    <span className="design-notes">
      {indices.map((index) => (
        <Note key={index} {...links[index]} />
      ))}
    </span>
  );
}

function Note({ link, to }: FollowedLink): ReactNode {
  if (to.is === 'nowhere')
    return (
      <span className="design-difference">
        <TriangleAlert size={13} /> This link leads nowhere: {to.why}.
        <Button label="Unlink" look="outline" onClick={() => unlink(link)} />
      </span>
    );
  if (to.is !== 'number') return null;
  const { number } = to;
  if (agrees(link, number)) return number.state !== 'settled' && <Implied link={link} number={number} />;
  const written = writtenValue(link);
  return (
    <span className="design-difference">
      <TriangleAlert size={13} /> The game's {fieldTitle(number.pointer)} is {numeralFor(link, number.value)}.
      <Button label="Take the game's" look="outline" onClick={() => takeGameNumber(link, number)} />
      {written !== null && (
        <Button
          label="Take the document's"
          look="outline"
          onClick={() => changeNumber(number, inGameUnits(written, link, number))}
        />
      )}
      {!!written && !!number.value && (
        <Button
          label="Keep in proportion"
          tip="The document has units of its own. Keep both numbers, and change them together"
          look="outline"
          onClick={() => keepInProportion(link, number.used / written)}
        />
      )}
    </span>
  );
}

/** An open number has no value in the sentence, so its line gives the one that the game plays with. */
function Implied({ link, number }: { link: DesignLink; number: Blank }): ReactNode {
  const { lines, stale } = useImplications(number);
  const isOpen = writtenNumberOf(link.label.text).is === 'open';
  const standIn = isOpen ? [`${fieldTitle(number.pointer)} plays as ${nearNumeralFor(link, number.used)}`] : [];
  // Damage in the game's units would seem to contradict a document that has its own.
  const isScaled = (link.scale ?? 1) !== 1 && number.field.unit !== 'ms';
  const shown = lines.filter((line) => !(isScaled && line.includes('damage')));
  return (
    <span className="design-implied" aria-busy={stale} title={lines.join('\n')}>
      {[...standIn, ...shown.slice(0, 1)].join(' · ')}
    </span>
  );
}
