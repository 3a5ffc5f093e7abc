import type { Game } from '../../../engine/game/game.ts';
import { controlsInUse, DIRECTIONS } from '../../../engine/player/control-bindings.ts';
import { keyName } from '../../../engine/player/key-names.ts';
import { Words } from '../../../engine/player/words/localise.ts';

/** The game's own controls, each with its first key. Moving comes first, as one. */
export function gameKeys(game: Game): [keys: string, does: string][] {
  const words = new Words(game.settings, ['en']);
  const used = controlsInUse(game);
  const keyOf = (name: string): string[] =>
    (game.controls.get(name)?.keys.slice(0, 1) ?? []).map((code) => keyName(code, words, new Map()));
  const others = used.filter((name) => !DIRECTIONS.includes(name));
  const rows: [string, string][] = [
    [
      DIRECTIONS.filter((name) => used.includes(name))
        .flatMap(keyOf)
        .join(' '),
      words.word('move'),
    ],
    ...others.map((name): [string, string] => [keyOf(name).join(), words.term(name, game.controls.get(name))]),
  ];
  return rows.filter(([keys]) => keys !== '');
}
