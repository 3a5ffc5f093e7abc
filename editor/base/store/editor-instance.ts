import { useStore } from 'zustand';
import { browserStorage } from './browser-storage.ts';
import { createEditor } from './create-editor.ts';
import { openGame } from '../game-storage/page-storage.ts';
import type { EditorState } from './editor-state.ts';

/** The page's one editor. */
export const editor = createEditor(openGame, browserStorage);

/** A part of the state. The selector must return something that is already in it, or a primitive. */
export function useEditor<T>(select: (state: EditorState) => T): T {
  return useStore(editor.store, select);
}
