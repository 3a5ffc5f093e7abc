import type { Game } from '../../../engine/game/game.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';

/** A line for each line of text. "Elder: Hello" names its speaker, if the game has someone of that id or name. */
export function linesOfScript(
  pasted: string,
  game: Game | null,
  speaker: unknown,
): { speaker: unknown; text: string }[] {
  const actors = [...(game?.actors.values() ?? [])].filter(({ kind }) => kind !== 'projectiles');
  const speakerCalled = (written: string): string | undefined =>
    actors.find(({ id, name = id }) =>
      [id, ...(typeof name === 'string' ? [name] : Object.values(name))].some(
        (called) => searchable(called) === searchable(written.trim()),
      ),
    )?.id;
  const lines = pasted
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  return lines.filter(Boolean).map((line) => {
    const [, name, words] = /^([^:]+):\s*(.+)$/.exec(line) ?? [];
    const named = name ? speakerCalled(name) : undefined;
    return named ? { speaker: named, text: words } : { speaker, text: line };
  });
}
