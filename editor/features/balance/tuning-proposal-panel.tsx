import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/game/plural.ts';
import { heldText, targetRangeText } from '../../../engine/balance/figures-in-words.ts';
import { cautionsOf, type Tuning } from '../../../engine/balance/tune/tune.ts';
import { fieldName } from '../../base/controls/field-path-to-words.ts';
import { Button } from '../../base/controls/button.tsx';
import { applyTuning, dropTuning } from './balance-state-and-tasks.ts';
import { VerdictFigure } from './target-verdict.tsx';

/** What tuning proposes, before anything is changed. */
export function TuningPanel({ tuning }: { tuning: Tuning }): ReactNode {
  const { moves, before, after } = tuning;
  const cautions = cautionsOf(tuning);
  const rows = after
    .map((now, at) => ({ now, was: before[at] }))
    .filter(({ now, was }) => !now.holds || now.estimate?.value !== was.estimate?.value);
  const drafts = counted(moves.length, 'draft');
  return (
    <section className="lab-section lab-tuning" aria-label="Tuning">
      <div className="lab-line">
        <h2 className="grow">
          {moves.length === 0 ? `No draft moves. ${heldText(after)}` : `Move ${drafts}, and ${heldText(after)}`}
        </h2>
        <Button look="outline" label={moves.length === 0 ? 'Close' : 'Discard'} onClick={dropTuning} />
        {moves.length > 0 && (
          <Button look="primary" label="Apply" tip="One undo takes it all back" onClick={applyTuning} />
        )}
      </div>
      {cautions.length > 0 && (
        <ul className="lab-findings" aria-label="Cautions">
          {cautions.map((caution) => (
            <li key={caution}>
              <TriangleAlert size={14} className="warning" />
              {caution}
            </li>
          ))}
        </ul>
      )}
      {moves.length > 0 && (
        <ul className="lab-moves" aria-label="Moves">
          {moves.map(({ file, id, pointer, from, to }) => (
            <li key={file + pointer}>
              <span className="grow clipped">
                {id} {fieldName(pointer)}
              </span>{' '}
              <span className="muted">{from ?? '__'} →</span> <strong>{to}</strong>
            </li>
          ))}
        </ul>
      )}
      {rows.length > 0 && (
        <table className="lab-table">
          <thead>
            <tr>
              <th scope="col">On seeds that the search did not use</th>
              <th scope="col">wanted</th>
              <th scope="col">before</th>
              <th scope="col">after</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ now, was }) => (
              <tr key={now.id}>
                <th scope="row" className="lab-sentence">
                  {now.says}
                </th>
                <td className="muted">{targetRangeText(now)}</td>
                <td>
                  <VerdictFigure verdict={was} />
                </td>
                <td>
                  <VerdictFigure verdict={now} unwatchable />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
