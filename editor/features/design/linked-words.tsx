/** A link as it stands in its sentence: a thing with its picture, or a number that can be changed. */
import { Unlink } from 'lucide-react';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { DesignLink } from '../../../engine/content/design-document/link-format.ts';
import { agrees } from '../../../engine/content/design-document/linked-numbers.ts';
import {
  inDocumentUnits,
  nearNumeralFor,
  usesComma,
  writtenNumberOf,
  writtenValue,
} from '../../../engine/content/design-document/written-number.ts';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { Button } from '../../base/controls/button.tsx';
import { fieldName } from '../../base/controls/field-path-to-words.ts';
import { NumberBox } from '../../base/controls/number-field.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { hrefOf, showSubject } from '../../base/navigation/page-address.ts';
import { nameOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { NumberRow } from '../blanks/number-row.tsx';
import { fillNumber, inGameUnits, unlink } from './document-edits.ts';
import { useDocument } from './parsed-document.ts';

interface LinkProps {
  /** Its place among the document's links. */
  index: number;
  children: ReactNode;
}

/** While it has the focus, a card under its line has the rest: the slider, and the way to the file. */
export function LinkedWords({ index, children }: LinkProps): ReactNode {
  const { link, to } = useDocument().links[index];
  const subject = subjectOf(link.file)!;
  const name = useEditor((state) => nameOf(state.game, subject));
  const [isOpen, setOpen] = useState(false);
  if (to.is === 'nowhere' || to.is === 'unknown')
    return (
      <span className="design-unlinked" data-link={index}>
        {link.path ? withoutMarkup(link.label.text) : children}
      </span>
    );
  function open(): void {
    setOpen(true);
    showSubject(subject);
  }
  return (
    <span
      data-link={index}
      onFocus={open}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}
      onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
    >
      {to.is === 'number' ? (
        <NumberInSentence index={index} number={to.number}>
          {children}
        </NumberInSentence>
      ) : (
        <ThingName subject={subject}>{children}</ThingName>
      )}
      {isOpen && (
        <span className="design-card" role="group" aria-label={`Link to ${name}`} tabIndex={-1}>
          <span className="design-card-head">
            <strong className="clipped">{name}</strong>
            <a className="link clipped grow" href={hrefOf(subject)}>
              {link.file}
            </a>
            <Button icon={Unlink} label="Unlink" tip="Unlink, and keep the words" onClick={() => unlink(link)} />
          </span>
          {to.is === 'number' && to.number.field.open && <NumberRow number={to.number} implied />}
          {to.is === 'number' && <Proportion link={link} number={to.number} />}
        </span>
      )}
    </span>
  );
}

/** Explains why the card's number is not the sentence's. Seconds and milliseconds need no explaining. */
function Proportion({ link, number }: { link: DesignLink; number: Blank }): ReactNode {
  if ((link.scale ?? 1) === 1 || number.field.unit === 'ms') return null;
  return (
    <span className="design-proportion">
      The document has units of its own: its {nearNumeralFor(link, number.used)} is the game's {number.used}.
    </span>
  );
}

export function ThingName({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const isShown = useEditor((state) => state.subject?.kind === subject.kind && state.subject.id === subject.id);
  return (
    <button
      className="design-thing"
      aria-pressed={isShown}
      onClick={({ currentTarget }) => {
        // Safari gives no focus to a button that is clicked.
        currentTarget.focus();
        showSubject(subject);
      }}
    >
      <Thumbnail {...subject} size={24} />
      <span>{children}</span>
    </button>
  );
}

function withoutMarkup(words: string): string {
  return words.replaceAll(/[*`\\]/g, '');
}

function NumberInSentence({ index, number, children }: LinkProps & { number: Blank }): ReactNode {
  const { link } = useDocument().links[index];
  const { is, before, text, after } = writtenNumberOf(link.label.text);
  const { id, pointer, field, state } = number;
  const isAgreed = agrees(link, number);
  const inGame = number.value === null ? null : inDocumentUnits(number.value, link.scale);
  const value = is === 'open' ? null : isAgreed ? inGame : writtenValue(link);
  const limits = (link.scale ?? 1) === 1 ? field : {};
  // A draft's range stretches from where it was before the typing began, and not to the 1 on the way to 15.
  const atFocus = useRef(number);
  function onChange(typed: number): void {
    const { min, max } = atFocus.current.state === 'draft' ? atFocus.current : number;
    fillNumber(index, { ...number, min, max }, inGameUnits(typed, link, number));
  }
  const placeholder = withoutMarkup(is === 'open' ? text : '') || '__';
  return (
    <>
      {is === 'words' ? <>{children} </> : withoutMarkup(before)}
      <span
        className="design-number"
        data-state={!isAgreed ? 'differs' : value === null ? 'blank' : state}
        style={{ '--length': String(value ?? placeholder).length } as CSSProperties}
        onFocus={({ currentTarget }) => {
          atFocus.current = number;
          // A click lands between its digits, where typing 2 would turn 10 into 120.
          currentTarget.querySelector('input')?.select();
        }}
      >
        <NumberBox
          {...limits}
          unit={undefined}
          label={`${id} ${fieldName(pointer)}`}
          value={value}
          placeholder={placeholder}
          comma={usesComma(link)}
          onChange={onChange}
        />
      </span>
      {withoutMarkup(after)}
    </>
  );
}
