import { useMemo, useState, type ReactNode } from 'react';
import { isError } from '../../../engine/content/problem.ts';
import { counted } from '../../../engine/game/plural.ts';
import { remarkOn } from '../../../engine/spreadsheet/changes-with-inheritance.ts';
import { isEncodingProblem, readSpreadsheet } from '../../../engine/spreadsheet/csv-to-changes.ts';
import type { NumberTable } from '../../../engine/spreadsheet/build-number-table.ts';
import { Button } from '../../base/controls/button.tsx';
import { useKeys } from '../../base/controls/use-shortcuts.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { keepChanges } from './type-copy-and-paste.ts';
import { EncodingChoice } from './spreadsheet-encoding-picker.tsx';

/** How many changes are listed until more are asked for. */
const PAGEFUL = 300;

export interface IncomingSpreadsheet {
  name: string;
  data: Uint8Array | string;
}

/** What a spreadsheet would change, against the files as they are now. */
export function SpreadsheetReview({
  table,
  incoming,
  onDone,
}: {
  table: NumberTable;
  incoming: IncomingSpreadsheet;
  onDone: () => void;
}): ReactNode {
  const texts = useEditor((state) => state.texts);
  const { name, data } = incoming;
  const [encoding, setEncoding] = useState<string>();
  const { changes, problems } = useMemo(
    () => readSpreadsheet(texts, table.kind, data, name, encoding),
    [texts, table.kind, data, name, encoding],
  );
  const [most, setMost] = useState(PAGEFUL);
  useKeys({ Escape: onDone });
  const numbers = counted(changes.length, 'number');
  const verdict = problems.some(isError)
    ? 'cannot be taken until this is mended'
    : changes.length > 0
      ? `would change ${numbers}`
      : 'changes nothing';
  return (
    <section className="stack grow" aria-label="Changes">
      <div className="bar">
        <h2 className="clipped grow" role="status">
          {name} {verdict}
        </h2>
        <Button label="Cancel" look="outline" keys="Esc" onClick={onDone} />
        <Button
          label={`Change ${numbers}`}
          look="primary"
          disabled={changes.length === 0}
          onClick={() => {
            keepChanges(table, changes);
            onDone();
          }}
        />
      </div>
      {typeof data !== 'string' && (encoding || problems.some(isEncodingProblem)) && (
        <EncodingChoice encoding={encoding} onChange={setEncoding} />
      )}
      <div className="scrolls padded sheet-review" tabIndex={0} ref={focus}>
        {problems.map(({ line, column, severity, message }, index) => (
          <p key={index}>
            <span className={severity}>
              Row {line}, column {column}:
            </span>{' '}
            {message}
          </p>
        ))}
        {changes.length > 0 && (
          <table>
            <thead>
              <tr className="caption">
                {['id', 'field', 'now', 'would be'].map((title) => (
                  <th key={title}>{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {changes.slice(0, most).map((change, index) => (
                <tr key={index}>
                  <td>{change.id}</td>
                  <td>{change.column}</td>
                  <td className="muted">{change.from ?? 'none'}</td>
                  <td>
                    <strong>{change.to}</strong> <span className="muted">{remarkOn(change)}</span>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {changes.length > most && <Button label="Show more" look="outline" onClick={() => setMost(most + PAGEFUL)} />}
      </div>
    </section>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
