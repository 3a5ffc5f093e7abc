import { isCertain, isKind, type Definition } from '../build-definition.ts';
import { valueAt } from '../json-paths.ts';
import { wordsAt } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { keysAt } from '../names-in-scope.ts';
import { quote } from '../message-wording.ts';

const FIXED = { '#': 'solid', '.': 'open' };

export function* checkTileset(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'tilesets')) return;
  for (const [character, is] of Object.entries(FIXED)) {
    const path = ['legend', character, 'is'];
    const written = valueAt(definition.merged, path) ?? is;
    if (written !== is)
      yield { path, message: `"${character}" is ${is} in every tileset. Use another character for ${quote(written)}.` };
  }

  const { legend, sprite } = definition.value;
  const characters = keysAt(definition, ['legend'], legend);
  for (const [character, terrain] of Object.entries(legend))
    for (const field of ['under', 'becomes'] as const) {
      const other = terrain[field];
      if (other === undefined || !characters || Object.hasOwn(FIXED, other) || characters.includes(other)) continue;
      yield { path: ['legend', character, field], message: `${quote(other)} is not a character of this legend.` };
    }

  const tile = definition.sites
    .flatMap(wordsAt)
    .find(
      ({ of, path }) =>
        of === 'tile' && legend[path[1]].sprite === undefined && isCertain(definition, ['legend', path[1], 'sprite']),
    );
  if (tile && sprite === undefined && isCertain(definition, ['sprite'])) {
    yield { path: tile.path, message: 'this tileset names tiles, so it needs a "sprite" whose frames they are.' };
  }
}
