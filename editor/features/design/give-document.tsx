import { FileText, FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lengthProblem } from '../../../engine/design/parse-markdown.ts';
import { textOfFile } from '../../../engine/design/read/open-document.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { Button } from '../../base/controls/button.tsx';
import { chooseFiles, DropArea } from '../../base/controls/upload-and-download.tsx';
import { go } from '../../base/navigation/page-address.ts';
import { setDocument } from './document-edits.ts';

/** The Design page of a game that has no document. */
export function GiveDocument(): ReactNode {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState('');
  function give(text: string, name: string): void {
    const tooLong = lengthProblem(text);
    if (tooLong) return setProblem(`${name} ${tooLong}.`);
    setDocument('Add the design document', text);
    go(text.trim() ? '#/design' : '#/design/text');
  }
  async function giveFile(file: File): Promise<void> {
    try {
      give(await textOfFile(new Uint8Array(await file.arrayBuffer())), file.name);
    } catch (error) {
      setProblem(`${file.name} ${messageOf(error)}.`);
    }
  }
  const onFiles = ([file]: File[]): void => void giveFile(file);
  return (
    <DropArea takes={/\.(md|markdown|txt|docx)$/i} onDrop={onFiles}>
      <div className="empty design-give">
        <FileText size={28} className="muted" />
        <strong>Give this game its design document</strong>
        <p>It is kept as design.md. Its things and numbers can be linked to the game's, and then change with them.</p>
        <textarea
          className="design-text"
          aria-label="Paste a document"
          placeholder="Paste it here, or drop a Markdown, text or Word file."
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <p className="error" role="alert">
          {problem}
        </p>
        <div>
          <Button
            icon={FileUp}
            label="Choose a file…"
            look="outline"
            onClick={() => chooseFiles('.md,.markdown,.txt,.docx', onFiles)}
          />
          <Button
            label={pasted.trim() ? 'Use this text' : 'Start an empty one'}
            look="primary"
            onClick={() => give(pasted, 'This text')}
          />
        </div>
      </div>
    </DropArea>
  );
}
