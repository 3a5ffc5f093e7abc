import { TextSelect } from 'lucide-react';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { FINDING_KINDS, type FindingKind, type FoundNumber, type Stat } from '../../../engine/design/read/finding.ts';
import { statsOf } from '../../../engine/design/read/read-numbers.ts';
import { numberIn, wordsAt } from '../../../engine/design/read/read-selection.ts';
import { selectedSpan } from '../../base/controls/markdown-view.tsx';
import { keyOf, STAT_NAMES, type Row } from './review-rows.ts';

const LONGEST_NAME = 60;

interface SelectionBarProps {
  text: string;
  view: RefObject<HTMLElement | null>;
  rows: readonly Row[];
  onThing: (span: TextSpan, kind: FindingKind) => void;
  onNumber: (key: number, stat: Stat, number: FoundNumber) => void;
}

/** Says what some selected text is. Typing words of the document selects them too, for those without a pointer. */
export function SelectionBar({ text, view, rows, onThing, onNumber }: SelectionBarProps): ReactNode {
  const [span, setSpan] = useState<TextSpan>();
  const [ownerKey, setOwnerKey] = useState<number>();
  const [typed, setTyped] = useState('');
  useEffect(() => {
    const follow = (): void => {
      if (!view.current?.contains(getSelection()?.anchorNode ?? null)) return;
      setSpan(selectedSpan(view.current, text));
      setOwnerKey(undefined);
    };
    document.addEventListener('selectionchange', follow);
    return () => document.removeEventListener('selectionchange', follow);
  }, [text, view]);

  function find(words: string, from: number): void {
    const pattern = new RegExp(
      words.trim().replaceAll(/[^\p{L}\d ]/gu, (mark) => (/[\\^$.*+?()[\]{}|]/.test(mark) ? `\\${mark}` : mark)),
      'giu',
    );
    const matches = words.trim() ? [...text.matchAll(pattern)] : [];
    const match = matches.find(({ index }) => index >= from) ?? matches.at(0);
    setTyped(words);
    setSpan(match && { start: match.index, end: match.index + match[0].length });
    const pieces = [...(view.current?.querySelectorAll<HTMLElement>('[data-start]') ?? [])];
    if (match) pieces.find(({ dataset }) => Number(dataset.end) > match.index)?.scrollIntoView({ block: 'center' });
  }

  function done(): void {
    getSelection()?.removeAllRanges();
    setSpan(undefined);
    setTyped('');
  }

  const kept = rows.filter(({ isDropped }) => !isDropped);
  const owner =
    kept.find((row) => keyOf(row) === ownerKey) ??
    kept.findLast((row) => keyOf(row) < (span?.start ?? 0)) ??
    kept.at(0);
  const words = span ? wordsAt(text, span) : '';
  const isName = /\p{L}/u.test(words) && !/^\d/.test(words) && words.length <= LONGEST_NAME;
  const numbers = (owner ? statsOf(owner.kind) : []).flatMap((stat) => {
    const number = span && numberIn(text, span, stat);
    return number ? [{ stat, number }] : [];
  });
  return (
    <div className="review-selection" role="group" aria-label="Selected text" data-active={span !== undefined}>
      {span ? <q className="clipped">{words || '__'}</q> : <TextSelect size={16} className="muted" />}
      {!span && <span className="muted">Something missed? Select its name or its number.</span>}
      {span && !isName && numbers.length === 0 && <span className="muted">Select just a name, or a number.</span>}
      {span &&
        isName &&
        FINDING_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            className="review-says"
            data-kind={kind}
            onClick={() => {
              onThing(span, kind);
              done();
            }}
          >
            This is {kind === 'weapon' ? 'a' : 'an'} {kind}
          </button>
        ))}
      {owner && numbers.length > 0 && (
        <>
          <select
            aria-label="Whose number"
            value={keyOf(owner)}
            onChange={({ target }) => setOwnerKey(Number(target.value))}
          >
            {kept.map((row) => (
              <option key={keyOf(row)} value={keyOf(row)}>
                {row.name}
              </option>
            ))}
          </select>
          {numbers.map(({ stat, number }) => (
            <button
              key={stat}
              type="button"
              className="review-says"
              data-kind={owner.kind}
              onClick={() => {
                onNumber(keyOf(owner), stat, number);
                done();
              }}
            >
              This is its {STAT_NAMES[stat]}
            </button>
          ))}
        </>
      )}
      <input
        className="text-field"
        aria-label="Find words to select"
        placeholder="Find words…"
        hidden={span !== undefined && typed === ''}
        value={typed}
        onChange={({ target }) => find(target.value, 0)}
        onKeyDown={({ key }) => key === 'Enter' && find(typed, span?.end ?? 0)}
      />
    </div>
  );
}
