import { useEffect, useState } from 'react';
import type { UnloadedResponse } from '../../../cli/server/protocol.ts';
import { useEditor } from './editor-instance.ts';
import { openGame } from '../game-storage/page-storage.ts';

const MOST_NAMED = 3;

/** A warning if the game's folder has playtests or targets that the editor never gets, such as those in a subfolder. */
export function useUnloadedWarning(kind: keyof UnloadedResponse): string | undefined {
  const [files, setFiles] = useState<readonly string[]>([]);
  // Moving such a file into its place changes this, and the folder is looked at again.
  const loaded = useEditor(({ playable }) => Object.keys(playable?.[kind] ?? {}).length);
  useEffect(() => {
    openGame.unloaded().then(
      (answer) => setFiles(answer[kind]),
      // The editor already says when the game can't be reached.
      () => {},
    );
  }, [kind, loaded]);
  if (files.length === 0) return undefined;
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
  const names = files.slice(0, MOST_NAMED).join(', ') + more;
  return `Left out here: ${names}. The editor loads only the files directly in ${kind}/ that have a name like "my-file.json".`;
}
