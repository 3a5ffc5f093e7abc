import { play } from '../preview/start-and-control-preview.ts';
import { showPosition } from '../../base/navigation/show-pointer-position.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { sharedEnds } from '../../base/store/text-patch.ts';
import type { EditorState } from '../../base/store/editor-state.ts';
import { monaco, offerSchema, OPTIONS } from './monaco-setup.ts';

const LINE_BREAK = /\r\n?|\n/g;
const viewStates = new Map<string, monaco.editor.ICodeEditorViewState | null>();

/** Applies Monaco's changes by line and column, because its model evens out line endings and the document must not. */
function withChanges(text: string, changes: readonly monaco.editor.IModelContentChange[]): string {
  const lineStarts = [0, ...[...text.matchAll(LINE_BREAK)].map((found) => found.index + found[0].length)];
  return changes
    .toSorted((a, b) => b.rangeOffset - a.rangeOffset)
    .reduce((soFar, { range, text: typed }) => {
      const start = lineStarts[range.startLineNumber - 1] + range.startColumn - 1;
      const end = lineStarts[range.endLineNumber - 1] + range.endColumn - 1;
      return soFar.slice(0, start) + typed + soFar.slice(end);
    }, text);
}

/** Shows a document in Monaco, and keeps the two the same. Returns a function that ends that. */
export function bindMonaco(element: HTMLElement, { file, kind }: DocumentProps): () => void {
  const { store } = editor;
  let shown = store.getState().texts.get(file) ?? '';
  let following = false;
  const model = monaco.editor.createModel(shown, 'json', monaco.Uri.file(`/content/game/${file}`));
  model.updateOptions({
    tabSize: 2,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  const view = monaco.editor.create(element, { ...OPTIONS, model, ariaLabel: `Text of ${file}` });
  view.restoreViewState(viewStates.get(file) ?? null);

  function follow(text: string): void {
    shown = text;
    const [old, next] = [model.getValue(), text.replace(LINE_BREAK, model.getEOL())];
    const { head, tail } = sharedEnds(old, next);
    const range = monaco.Range.fromPositions(model.getPositionAt(head), model.getPositionAt(old.length - tail));
    following = true;
    model.applyEdits([{ range, text: next.slice(head, next.length - tail) }]);
    if (model.getValue() !== next) model.setValue(next);
    following = false;
  }

  function travel(step: () => void): void {
    const before = model.getValue();
    step();
    if (model.isDisposed() || model.getValue() === before) return;
    const position = model.getPositionAt(model.getValueLength() - sharedEnds(before, model.getValue()).tail);
    view.setPosition(position);
    view.revealPositionInCenterIfOutsideViewport(position);
  }

  function mark({ problems }: EditorState): void {
    const markers = problems
      .filter((problem) => problem.file === file)
      .map(({ severity, message, line, column, endLine, endColumn }) => ({
        severity: severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
        message,
        startLineNumber: line,
        startColumn: column,
        endLineNumber: endLine,
        endColumn,
      }));
    monaco.editor.setModelMarkers(model, 'roomwright', markers);
  }

  function reveal({ reveal: place }: EditorState): void {
    if (place?.file !== file) return;
    store.setState({ reveal: null });
    view.setPosition({ lineNumber: place.line, column: place.column });
    view.revealLineInCenterIfOutsideViewport(place.line);
    view.focus();
  }

  const { CtrlCmd, Shift } = monaco.KeyMod;
  const { KeyZ, KeyY, Enter } = monaco.KeyCode;
  const redoKeys = [CtrlCmd | Shift | KeyZ, CtrlCmd | KeyY];
  const offer = (): void => offerSchema(model, kind, /"\$schema"\s*:\s*"([^"]*)"/.exec(shown)?.[1]);
  const bindings = [
    view.addAction({
      id: 'project-undo',
      label: 'Undo',
      keybindings: [CtrlCmd | KeyZ],
      run: () => travel(editor.undo),
    }),
    view.addAction({ id: 'project-redo', label: 'Redo', keybindings: redoKeys, run: () => travel(editor.redo) }),
    view.addAction({ id: 'play', label: 'Play', keybindings: [CtrlCmd | Enter], run: play }),
    view.onDidFocusEditorText(offer),
    view.onDidChangeCursorPosition(({ position }) =>
      showPosition(`line ${position.lineNumber}, column ${position.column}`),
    ),
    model.onDidChangeContent(({ changes }) => {
      if (following) return;
      shown = withChanges(shown, changes);
      editor.edit(`Type in ${file}`, new Map([[file, shown]]), `type ${file}`);
    }),
  ];
  const stopWatching = store.subscribe((now, before) => {
    const text = store.getState().texts.get(file);
    if (text !== undefined && text !== shown) follow(text);
    if (now.problems !== before.problems) mark(now);
    if (now.reveal !== before.reveal) reveal(now);
  });
  offer();
  mark(store.getState());
  reveal(store.getState());

  return () => {
    stopWatching();
    viewStates.set(file, view.saveViewState());
    for (const disposable of [...bindings, view, model]) disposable.dispose();
    showPosition('');
  };
}
