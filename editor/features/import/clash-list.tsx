import type { ReactNode } from 'react';
import { counted } from '../../../engine/game/plural.ts';
import { CLASH_SIDES, clashKey, type ImportClash, type ClashChoices } from '../../../engine/import/merge/clashes.ts';
import { Button } from '../../base/controls/button.tsx';

const MOST_SHOWN = 200;

/** What was changed both in the room and in the map, with a choice for each. */
export function ClashList(props: {
  clashes: readonly ImportClash[];
  choices: ClashChoices;
  onChoose: (choices: ClashChoices) => void;
}): ReactNode {
  const { clashes, choices, onChoose } = props;
  if (clashes.length === 0) return null;
  const hasSeveralFiles = clashes.some(({ file }) => file !== clashes[0].file);
  return (
    <section className="import-clashes" aria-label="Clashes">
      <div className="bar">
        <strong className="grow clipped">
          The room and the map clash in {counted(clashes.length, 'place')}. Choose which to keep.
        </strong>
        {CLASH_SIDES.map((side) => (
          <Button
            key={side}
            label={`Keep all of the ${side}'s`}
            look="outline"
            onClick={() => onChoose({ rest: side })}
          />
        ))}
      </div>
      <div className="scrolls">
        {clashes.slice(0, MOST_SHOWN).map((clash) => {
          const key = clashKey(clash);
          const title = hasSeveralFiles ? key : clash.what.replace(/^./, (first) => first.toUpperCase());
          return (
            <div key={key} className="import-clash" role="radiogroup" aria-label={title}>
              <span>{title}</span>
              {CLASH_SIDES.map((side) => (
                <label key={side} className="check">
                  <input
                    type="radio"
                    name={key}
                    checked={(choices.each?.get(key) ?? choices.rest) === side}
                    onChange={() => onChoose({ ...choices, each: new Map(choices.each).set(key, side) })}
                  />
                  <span>
                    <span className="muted">In the {side}:</span> {side === 'room' ? clash.inRoom : clash.inMap}
                  </span>
                </label>
              ))}
            </div>
          );
        })}
        {clashes.length > MOST_SHOWN && (
          <p className="muted padded">And {clashes.length - MOST_SHOWN} more, which the two buttons choose for.</p>
        )}
      </div>
    </section>
  );
}
