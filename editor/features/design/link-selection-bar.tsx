import { Link, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TextSpan } from '../../../engine/content/problem.ts';
import { FINDING_KINDS } from '../../../engine/design/read/finding.ts';
import { Picker } from '../forms/fields/searchable-picker.tsx';
import { linkChoices, linkSelection } from './link-choices.ts';
import { addSelection } from './take-offers.ts';

/** Shown while some of the document's words are selected. */
export function LinkSelectionBar({ text, span }: { text: string; span: TextSpan }): ReactNode {
  return (
    <div className="bar design-selection" role="group" aria-label="Selection">
      <span className="clipped grow">“{text.slice(span.start, span.end)}”</span>
      <Picker
        label="Add it to the game"
        className="button outline"
        options={() => FINDING_KINDS.map((kind) => ({ value: kind, title: `As a new ${kind}` }))}
        onPick={(picked) =>
          addSelection(
            text,
            span,
            FINDING_KINDS.find((kind) => kind === picked)!,
          )
        }
      >
        <Plus size={14} /> Add it to the game…
      </Picker>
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
