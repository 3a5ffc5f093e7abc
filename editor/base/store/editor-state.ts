import type { StoreApi } from 'zustand/vanilla';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import type { Problem } from '../../../engine/content/load.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import type { Patch } from './text-patch.ts';

/** New texts by path. Null deletes a file. */
export type Changes = ReadonlyMap<string, string | null>;

/** One press of undo. */
export interface UndoStep {
  label: string;
  patches: Patch[];
}

/** What the address names: `#/<page>/<id>/<view>`. A page that is a kind and has an id is a document. */
export interface PageAddress {
  page: string;
  id: string | null;
  view: string | null;
}

export interface Subject {
  kind: Kind | 'game';
  id: string;
}

/** What a view or an inspector of one file is given. */
export interface DocumentProps extends Subject {
  file: string;
}

export interface EditorState {
  opened: boolean;
  /** The name of the game's folder. */
  name: string;
  /** Every document by its path, saved or not. */
  texts: ReadonlyMap<string, string>;
  /** Whether the latest change of the texts came from the disk, and not from an edit or an undo here. */
  isFromOutside: boolean;
  past: readonly UndoStep[];
  future: readonly UndoStep[];

  unsaved: readonly string[];
  /** The unsaved files that are not JSON yet. */
  halfTyped: readonly string[];
  /** The disk's text of each file that changed both there and here. */
  clashes: ReadonlyMap<string, string | null>;
  saveError: string | null;
  /** Whether the browser or the server had room for the unsaved edits. */
  recoverable: boolean;
  /** Whether a closed tab left edits that have yet to be taken up. */
  moreToRecover: boolean;
  /** Another port, under which this browser holds unsaved edits that could not be fetched yet. */
  strandedPort: number | null;

  problems: readonly Problem[];
  blanks: readonly Blank[];
  /** Whether the documents have an error now. */
  broken: boolean;
  /** The last content without an error, which is what the preview plays. */
  playable: Content | null;
  /** For drawing and listing: each definition as it was when last sound. */
  game: Game | null;
  /** The files whose entry in `game` is such an earlier version, or missing. */
  outdated: ReadonlySet<string>;
  /** Rises whenever terrain or sprites may look different. */
  artVersion: number;

  route: PageAddress;
  /** What the preview and the inspector show. Opening a document sets it, and a page may. */
  subject: Subject | null;
  /** A place that the text view should go to. */
  reveal: { file: string; line: number; column: number } | null;
  notice: { text: string } | null;
  theme: 'dark' | 'light';
  preview: { title: string; seed: number; paused: boolean; focused: boolean; error: string | null };
}

export type Store = StoreApi<EditorState>;

export const INITIAL_STATE: EditorState = {
  opened: false,
  name: '',
  texts: new Map(),
  isFromOutside: false,
  past: [],
  future: [],
  unsaved: [],
  halfTyped: [],
  clashes: new Map(),
  saveError: null,
  recoverable: true,
  moreToRecover: false,
  strandedPort: null,
  problems: [],
  blanks: [],
  broken: false,
  playable: null,
  game: null,
  outdated: new Set(),
  artVersion: 0,
  route: { page: '', id: null, view: null },
  subject: null,
  reveal: null,
  notice: null,
  theme: 'dark',
  preview: { title: '', seed: 1, paused: false, focused: false, error: null },
};
