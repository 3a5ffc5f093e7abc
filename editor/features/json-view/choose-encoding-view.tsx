import './json-view.css';
import { useState, type ReactNode } from 'react';
import { decodeText, encodingProblem } from '../../../engine/content/text-encoding.ts';
import { Button } from '../../base/controls/button.tsx';
import { Select } from '../../base/controls/select.tsx';
import { undecodableBytes } from '../../base/store/document-bytes.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';

const ENCODINGS: Readonly<Record<string, string>> = {
  'Western (Windows-1252)': 'windows-1252',
  'Western (Mac)': 'macintosh',
  'Central European (Windows-1250)': 'windows-1250',
  'Cyrillic (Windows-1251)': 'windows-1251',
  'Greek (Windows-1253)': 'windows-1253',
  'Turkish (Windows-1254)': 'windows-1254',
  'UTF-16 LE': 'utf-16le',
  'UTF-16 BE': 'utf-16be',
};
const MOST_SHOWN = 100_000;

/** A file that is not valid in its encoding. The designer says which it was saved in, and sees the result first. */
export default function UndecodableView({ file }: { file: string }): ReactNode {
  const bytes = undecodableBytes(useEditor(({ texts }) => texts.get(file) ?? '')) ?? new Uint8Array();
  const [name, setName] = useState(Object.keys(ENCODINGS)[0]);
  const problem = encodingProblem(file, bytes);
  const text = decodeText(bytes, ENCODINGS[name]);
  const isWhole = !text.includes('\uFFFD') && !text.includes('\0');
  return (
    <>
      <p className="clash-note" role="alert">
        <strong className="error">
          Line {problem?.line}, column {problem?.column}: {problem?.message}
        </strong>{' '}
        Or choose the encoding in which it reads correctly below, and convert it here.
      </p>
      <div className="bar">
        <Select label="Encoding" value={name} options={Object.keys(ENCODINGS)} onChange={(to) => setName(to ?? name)} />
        <Button
          label="Convert to UTF-8"
          look="primary"
          disabled={!isWhole}
          onClick={() => editor.edit(`Convert ${file}`, new Map([[file, text]]))}
        />
        {!isWhole && <span className="muted clipped">It can't be read whole in this encoding.</span>}
      </div>
      <pre className="scrolls padded decoded-text" tabIndex={0} role="region" aria-label={`Text of ${file}`}>
        {text.slice(0, MOST_SHOWN)}
      </pre>
    </>
  );
}
