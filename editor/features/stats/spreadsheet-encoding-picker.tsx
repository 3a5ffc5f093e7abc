import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';

/** What Excel's plain "CSV" is saved in, by the languages that Windows is set to. */
const USUAL = 'windows-1252';
const ENCODINGS = {
  [USUAL]: 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  'utf-16le': 'UTF-16',
};

/** Lets the designer say what a spreadsheet that is not UTF-8 is saved in. */
export function EncodingChoice(props: {
  encoding: string | undefined;
  onChange: (encoding: string | undefined) => void;
}): ReactNode {
  const { encoding, onChange } = props;
  return (
    <div className="bar">
      <label className="check">
        Encoding
        <select value={encoding ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
          <option value="">UTF-8</option>
          {Object.entries(ENCODINGS).map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {!encoding && <Button label="Read as Windows-1252" look="outline" onClick={() => onChange(USUAL)} />}
    </div>
  );
}
