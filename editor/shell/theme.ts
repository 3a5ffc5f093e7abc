import { editor } from '../store/editor.ts';
import { preferences } from '../store/preferences.ts';
import type { EditorState } from '../store/state.ts';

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
