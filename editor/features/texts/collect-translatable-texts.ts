import { pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import { schemaOf, sitesIn } from '../../../engine/content/walk-schema.ts';
import { writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import { KIND_TITLES, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { inOneLanguage } from '../../base/field-tree/edit-translated-text.ts';

/** One text that players see, in the file that writes it. */
export interface TextRow {
  key: string;
  subject: Subject;
  file: string;
  path: Path;
  text: unknown;
}

const found = new WeakMap<object, TextRow[]>();
const ORDER = ['game', ...Object.keys(KIND_TITLES).filter((kind) => kind !== 'rooms'), 'rooms'];

function rowsIn(texts: Texts, file: string): TextRow[] {
  const subject = subjectOf(file);
  // No player sees a playtest's own room.
  const written = subject && subject.kind !== 'playtests' ? writtenIn(texts, file) : undefined;
  if (!subject || typeof written !== 'object' || written === null) return [];
  if (!found.has(written)) {
    const sites = sitesIn(schemaOf(subject.kind), written).filter(
      ({ schema, value }) => schema.field?.is === 'text' && value !== null,
    );
    found.set(
      written,
      sites.map(({ path, value }) => ({ key: file + pointerOf(path), subject, file, path, text: value })),
    );
  }
  return found.get(written) ?? [];
}

export function textRows(texts: Texts): TextRow[] {
  const rows = [...texts.keys()].sort().flatMap((file) => rowsIn(texts, file));
  return rows.sort((a, b) => ORDER.indexOf(a.subject.kind) - ORDER.indexOf(b.subject.kind));
}

/** The files that may hold texts, but are not valid JSON. */
export function unreadFiles(texts: Texts): string[] {
  return [...texts.keys()].filter((file) => subjectOf(file) && writtenIn(texts, file) === undefined);
}

export function lacks({ text }: TextRow, languages: readonly string[], language: string): boolean {
  return !inOneLanguage(text, languages, language);
}
