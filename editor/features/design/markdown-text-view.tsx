import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { lengthProblem } from '../../../engine/design/parse-markdown.ts';
import { sharedEnds } from '../../base/store/text-patch.ts';
import { setDocument } from './document-edits.ts';
import { LinkSelectionBar } from './link-selection-bar.tsx';
import { asTyped, offsetIn, withTyped } from './typed-text.ts';

/** The document's Markdown, to type in. */
export function MarkdownTextView({ text }: { text: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [selected, setSelected] = useState<TextSpan & { text: string }>();
  // After an undo or an outside change the caret goes to what changed, where React would put it at the end.
  useLayoutEffect(() => {
    const [element, shown] = [box.current!, asTyped(text)];
    if (element.value === shown) return;
    const caret = element.value === '' ? 0 : shown.length - sharedEnds(element.value, shown).tail;
    element.value = shown;
    element.setSelectionRange(caret, caret);
  }, [text]);

  function onSelect({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void {
    const words = value.slice(selectionStart, selectionEnd);
    const [start, end] = [selectionEnd - words.trimStart().length, selectionStart + words.trimEnd().length];
    setSelected(start < end ? { start: offsetIn(text, start), end: offsetIn(text, end), text } : undefined);
  }
  function onChange(element: HTMLTextAreaElement): void {
    if (!setDocument('Type in the document', withTyped(text, element.value), 'type design'))
      element.value = asTyped(text);
  }
  return (
    <>
      <textarea
        ref={box}
        className="design-text"
        aria-label="Text of the document"
        placeholder={'# My game\n\n## Enemies\n\n- **Bat**: flies at the hero. It has 4 life and __ speed.'}
        onChange={({ target }) => onChange(target)}
        onSelect={({ currentTarget }) => onSelect(currentTarget)}
      />
      {selected?.text === text && !lengthProblem(text) && <LinkSelectionBar text={text} span={selected} />}
    </>
  );
}
