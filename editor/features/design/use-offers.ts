import type { Root } from 'mdast';
import { useMemo } from 'react';
import { create } from 'zustand';
import { offersIn, type Offer } from '../../../engine/design/list-offers.ts';
import { readDesign } from '../../../engine/design/read/read-design.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { preferences } from '../../base/store/preferences.ts';

const KEY = `declined:${editor.store.getState().name}`;
/** The names that this browser is not to offer again for this game. */
const useDeclined = create(() => ({ names: preferences.getItem(KEY)?.split('\n') ?? [] }));

export function declineOffer(name: string): void {
  useDeclined.setState(({ names }) => ({ names: [...names, name] }));
  preferences.setItem(KEY, useDeclined.getState().names.join('\n'));
}

export function useOffers(text: string, tree: Root): Offer[] {
  const content = useEditor((state) => state.game?.content);
  const { names } = useDeclined();
  const { findings } = useMemo(() => readDesign(text, tree), [text, tree]);
  return useMemo(
    () => (content ? offersIn(text, findings, content).filter(({ finding }) => !names.includes(finding.name)) : []),
    [text, findings, content, names],
  );
}
