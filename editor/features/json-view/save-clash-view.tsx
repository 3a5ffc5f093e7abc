import './json-view.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { decodeText } from '../../../engine/content/text-encoding.ts';
import { Button } from '../../base/controls/button.tsx';
import { undecodableBytes } from '../../base/store/document-bytes.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { monaco, OPTIONS } from './monaco-setup.ts';

function readable(text: string): string {
  const bytes = undecodableBytes(text);
  return bytes ? decodeText(bytes) : text;
}

/** Both versions of a file that changed here and on disk at once. */
export default function ClashView({ file }: { file: string }): ReactNode {
  const theirs = useEditor((state) => state.clashes.get(file) ?? null);
  const mine = useEditor((state) => state.texts.get(file) ?? null);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const language = file.endsWith('.json') ? 'json' : 'plaintext';
    const [original, modified] = [theirs, mine].map((text) =>
      monaco.editor.createModel(readable(text ?? ''), language),
    );
    const view = monaco.editor.createDiffEditor(element.current!, {
      ...OPTIONS,
      readOnly: true,
      renderOverviewRuler: false,
      enableSplitViewResizing: false,
      useInlineViewWhenSpaceIsLimited: false,
      ignoreTrimWhitespace: false,
    });
    view.setModel({ original, modified });
    view.revealFirstDiff();
    return () => {
      view.setModel(null);
      for (const disposable of [view, original, modified]) disposable.dispose();
    };
  }, [file, theirs, mine]);
  return (
    <>
      <p className="clash-note" role="alert">
        <strong className="warning">This file changed on disk while you had unsaved edits.</strong> The two can't be
        merged. Neither version has been overwritten. Whichever you choose, undo brings back the other.
      </p>
      <div className="clash-sides">
        <div className="bar">
          <h2 className="grow">On disk{theirs === null && ': deleted'}</h2>
          <Button label="Take the disk's" look="outline" onClick={() => editor.resolveClash(file, 'theirs')} />
        </div>
        <div className="bar">
          <h2 className="grow">Mine{mine === null && ': deleted'}</h2>
          <Button label="Keep mine" look="outline" onClick={() => editor.resolveClash(file, 'mine')} />
        </div>
      </div>
      <div ref={element} className="text-view" data-own-keys />
    </>
  );
}
