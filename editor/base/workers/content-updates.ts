/** Keeps a worker's copy of the content up to date. Posting all of it after each edit would take longer the larger the game. */
import type { Content } from '../../../schemas/content.ts';
import { KINDS, type Kind } from '../../../schemas/kinds.ts';

export interface ContentUpdate {
  /** The parts that are replaced. */
  whole: Partial<Content>;
  /** The definitions that have changed, in folders whose ids have not. */
  edited: [kind: Kind, definitions: object][];
}

/** What a worker that has `before`, or nothing, must be sent. */
export function updateBetween(before: Content | undefined, after: Content): ContentUpdate {
  if (!before) return { whole: after, edited: [] };
  const changed = (['game', 'assets', ...KINDS] as const).filter((part) => before[part] !== after[part]);
  const sameIds = KINDS.filter(
    (kind) => changed.includes(kind) && Object.keys(before[kind]).join('/') === Object.keys(after[kind]).join('/'),
  );
  const replaced = changed.filter((part) => !sameIds.some((kind) => kind === part));
  return {
    whole: Object.fromEntries(replaced.map((part) => [part, after[part]])),
    edited: sameIds.map((kind) => [
      kind,
      Object.fromEntries(Object.entries(after[kind]).filter(([id, definition]) => definition !== before[kind][id])),
    ]),
  };
}

export function withUpdate(before: Content | undefined, { whole, edited }: ContentUpdate): Content {
  const folders = edited.map(([kind, definitions]) => [kind, { ...before?.[kind], ...definitions }] as const);
  return { ...before, ...whole, ...Object.fromEntries(folders) } as Content;
}
