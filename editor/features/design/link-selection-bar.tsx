import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { Picker } from '../forms/fields/searchable-picker.tsx';
import { linkChoices, linkSelection } from './link-choices.ts';

/** Shown while some of the document's words are selected. */
export function LinkSelectionBar({ text, span }: { text: string; span: TextSpan }): ReactNode {
  return (
    <div className="bar design-selection" role="group" aria-label="Selection">
      <span className="clipped grow">“{text.slice(span.start, span.end)}”</span>
      <Picker
        label="Link to a thing or a number"
        className="button primary"
        options={() => linkChoices(text, span)}
        onPick={(choice) => linkSelection(text, span, choice)}
      >
        <Link size={14} /> Link to a thing or a number…
      </Picker>
    </div>
  );
}
