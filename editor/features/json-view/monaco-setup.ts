import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
// oxlint-disable-next-line import/default -- the bundler makes this export
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
// oxlint-disable-next-line import/default -- the bundler makes this export
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { jsonSchemaFor } from '../../../engine/content/generate-json-schema.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';

export { monaco };

self.MonacoEnvironment = { getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

// The loader's problems are shown in place of the JSON service's, whose wording is for programmers.
jsonDefaults.setModeConfiguration({
  ...jsonDefaults.modeConfiguration,
  diagnostics: false,
  documentFormattingEdits: false,
  documentRangeFormattingEdits: false,
});

function defineTheme(name: string, base: 'vs' | 'vs-dark', background: string, [key, text, number]: string[]): void {
  const rules = [
    { token: 'string.key.json', foreground: key },
    { token: 'string.value.json', foreground: text },
    { token: 'number', foreground: number },
    { token: 'keyword.json', foreground: number },
  ];
  monaco.editor.defineTheme(name, { base, inherit: true, rules, colors: { 'editor.background': background } });
}
defineTheme('dark', 'vs-dark', '#121318', ['b4bcff', '9fd9b4', 'f2be5c']);
defineTheme('light', 'vs', '#ffffff', ['3f4bcf', '17734a', '875800']);
monaco.editor.setTheme(editor.store.getState().theme);
editor.store.subscribe((now, before) => now.theme !== before.theme && monaco.editor.setTheme(now.theme));

export const OPTIONS = {
  // The default dims the last line's number until it can't be read.
  renderFinalNewline: 'on',
  automaticLayout: true,
  minimap: { enabled: false },
  fontSize: 13,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
  lineNumbersMinChars: 4,
  padding: { top: 10 },
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  stickyScroll: { enabled: false },
  bracketPairColorization: { enabled: false },
  quickSuggestions: { strings: true, other: true },
  unusualLineTerminators: 'off',
  wordWrap: 'on',
  wrappingIndent: 'deepIndent',
} satisfies monaco.editor.IEditorOptions;

let offered = '';

/** Gives a model completion and hover help, with this game's own ids and words. */
export function offerSchema(model: monaco.editor.ITextModel, kind: Subject['kind'], named: unknown): void {
  const schema = jsonSchemaFor(kind, editor.store.getState().game?.content);
  // A file's own "$schema" wins over a match by name, so the schema is filed under that address too.
  const own = typeof named === 'string' && URL.canParse(named, model.uri.toString());
  const uri = own ? new URL(named, model.uri.toString()).href : `roomwright://schemas/${kind}.json`;
  const schemas = [{ uri, fileMatch: ['*'], schema }];
  const now = JSON.stringify(schemas);
  if (now === offered) return;
  offered = now;
  jsonDefaults.setDiagnosticsOptions({ validate: false, allowComments: true, enableSchemaRequest: false, schemas });
}
