import type { Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { keysAt, roomIn } from '../names-in-scope.ts';
import { listed, quote } from '../message-wording.ts';
import { actionsIn } from './exclusive-action-fields.ts';
import { tilesetsOf } from './terrain-in-legend.ts';

/** A `changeTerrain` action names characters of its room's tileset, or of any tileset if it is not a room's. */
export function* checkTerrainChanges(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  for (const { action, path } of actionsIn(definition)) {
    if (action.do !== 'changeTerrain') continue;
    const within = roomIn(definition);
    const tilesets = within ? tilesetsOf(definition, within, lookup) : lookup.all('tilesets');
    const legends = tilesets.map((tileset) =>
      tileset === null ? [] : tileset && keysAt(tileset, ['legend'], tileset.value.legend),
    );
    if (legends.includes(undefined) || (within && tilesets.length === 0)) continue;
    const known = [...new Set(['#', '.', ...legends.flatMap((legend) => legend ?? [])])];
    const named = { from: Array.from(action.from ?? ''), into: action.into === undefined ? [] : [action.into] };
    for (const [field, characters] of Object.entries(named))
      for (const character of characters.filter((each) => !known.includes(each)))
        yield {
          path: [...path, field],
          message: `${quote(character)} is not a character of ${within ? "this room's" : 'any'} tileset. Use ${listed(known.map(quote))}, or add it to the "legend".`,
        };
    const breaks = tilesets.some((tileset) =>
      Object.values(tileset?.value.legend ?? {}).some(({ becomes }) => becomes),
    );
    // An item, such as a bomb, has its other uses in a game with nothing to break.
    if (within && action.into === undefined && !breaks)
      yield {
        path,
        severity: 'warning',
        message:
          'this changes nothing: it has no "into", and no terrain of this room\'s tileset has a "becomes". Add one.',
      };
  }
}
