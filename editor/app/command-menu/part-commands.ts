import { useEffect, useState } from 'react';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import { openGallery } from '../../base/navigation/open-gallery.ts';
import { wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { MenuCommand } from './list-commands.ts';
import type { Findable } from './rank-matches.ts';

type PartCommand = MenuCommand & Findable;

async function partCommands(): Promise<PartCommand[]> {
  const { libraryParts } = await import('../../features/gallery/fetch-library-or-game.ts');
  const { game } = editor.store.getState();
  return (await libraryParts(game?.settings.view ?? 'top-down')).map(({ kind, id, name, tags }) => ({
    title: `Add ${kind === 'tilesets' ? 'terrain' : NOUNS[kind]} “${wordsOf(game, name)}”…`,
    names: [id, ...(typeof name === 'string' ? [name] : Object.values(name)), ...tags],
    run: () => openGallery({ kind, part: id }),
  }));
}

/** A command for each part that suits the game. The library is not fetched until they are `wanted`. */
export function usePartCommands(wanted: boolean): PartCommand[] {
  const [commands, setCommands] = useState<PartCommand[]>([]);
  useEffect(() => {
    // The other commands work without the library, and the gallery says why it cannot be read.
    if (wanted) partCommands().then(setCommands, () => setCommands([]));
  }, [wanted]);
  return commands;
}
