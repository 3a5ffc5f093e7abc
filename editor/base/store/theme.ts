import { editor } from './editor-instance.ts';
import { preferences } from './preferences.ts';
import type { EditorState } from './editor-state.ts';

type Theme = EditorState['theme'];

export function preferredTheme(): Theme {
  return preferences.getItem('theme') === 'light' ? 'light' : 'dark';
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  editor.store.setState({ theme });
}

export function switchTheme(): void {
  const theme = editor.store.getState().theme === 'dark' ? 'light' : 'dark';
  preferences.setItem('theme', theme);
  applyTheme(theme);
}
