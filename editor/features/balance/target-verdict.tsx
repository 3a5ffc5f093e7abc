import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { stoppedEarlyText } from '../../../engine/balance/figures-in-words.ts';
import type { TargetVerdict } from '../../../engine/balance/target-verdict.ts';
import { FigureButton } from './estimate-button.tsx';

export function VerdictFigure({ verdict, unwatchable }: { verdict: TargetVerdict; unwatchable?: boolean }): ReactNode {
  const { holds, close, detail, says, unit, min, max } = verdict;
  const aside = [detail, stoppedEarlyText(verdict)].filter(Boolean).join(', ');
  const Icon = holds ? CircleCheck : CircleX;
  return (
    <>
      <span className="lab-verdict">
        {(min ?? max) !== undefined && (
          <Icon
            size={15}
            role="img"
            aria-label={holds ? 'holds' : 'missed'}
            className={holds ? 'lab-holds' : 'error'}
          />
        )}
        <FigureButton figure={verdict} unit={unit} of={says} unwatchable={unwatchable} />
        {close && (
          <small className="figure-tie" title="The interval crosses an end of the range, so other seeds may disagree.">
            close
          </small>
        )}
      </span>
      {aside && <small className="lab-detail muted">{aside}</small>}
      {verdict.notes.map((note) => (
        <small key={note} className="lab-detail muted">
          {note}
        </small>
      ))}
    </>
  );
}
