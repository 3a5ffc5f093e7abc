import type { Game } from '../../../game/game.ts';
import type { Definition } from '../../build-definition.ts';
import { listed, quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';
import { waysOut } from './ways-out-after-edit.ts';
import type { FloorOrWin } from './where-floors-lead.ts';

type Ways = ReadonlyMap<string, ReadonlySet<FloorOrWin>>;

/** Every floor can be left, and leads to a win in the end, unless it or the game says that it is endless. */
export function* checkEndings(game: Game, definitions: readonly Definition[]): Iterable<GameProblem> {
  if (game.settings.endless) return;
  const { ways, shutBy } = waysOut(game, definitions);
  const isEndless = (id: string): boolean => game.floors.get(id)?.endless === true;
  const deadEnds = [...ways.keys()].filter((id) => ways.get(id)?.size === 0);
  for (const id of deadEnds.filter((floor) => !isEndless(floor))) {
    const path = [game.floors.get(id)?.generate ? 'generate' : 'rooms'];
    const message = `the floor ${quote(id)} has no way to end: ${explainDeadEnd(game, shutBy.get(id))} If it is meant to go on for ever, write "endless": true here, or in game.json for the whole game.`;
    yield { kind: 'floors', id, severity: 'warning', path, part: 'key', message };
  }

  const ends = [...ways.keys()].filter((id) => ways.get(id)?.has(null) || isEndless(id));
  const settled = leadingTo([...ends, ...deadEnds], ways);
  for (const id of [game.settings.firstFloor, ...ways.keys()]) {
    if (settled.has(id)) continue;
    const circle = new Set([id]);
    for (const floor of circle) for (const next of ways.get(floor) ?? []) if (next !== null) circle.add(next);
    for (const floor of leadingTo([...circle], ways)) settled.add(floor);
    const floors = listed([...circle].map(quote), 'and');
    const message = `the game can't be won from the floor ${quote(id)}: every exit of ${floors} leads back to ${circle.size > 1 ? 'one of them' : 'it'}. Add a "win" action, or a last floor with no "next". If it is meant to go on for ever, write "endless": true.`;
    yield { kind: 'floors', id, severity: 'warning', path: ['next'], message };
  }
}

/** These floors, and every floor from which one of them can be reached. */
function leadingTo(floors: readonly string[], ways: Ways): Set<string> {
  const before = new Map<FloorOrWin, string[]>();
  for (const [id, destinations] of ways) {
    for (const next of destinations) {
      if (!before.has(next)) before.set(next, []);
      before.get(next)?.push(id);
    }
  }
  const found = new Set(floors);
  for (const id of found) for (const earlier of before.get(id) ?? []) found.add(earlier);
  return found;
}

function explainDeadEnd(game: Game, condition: string | undefined): string {
  if (condition !== undefined)
    return `its exit waits for ${quote(condition)}, and nothing in play can make that true. Place something that changes or gives what it asks for.`;
  const exit = [...game.actors.values()].find(({ rules }) =>
    Object.values(rules).some((rule) => rule.then.some((action) => action.do === 'goto' || action.do === 'win')),
  );
  const advice = exit
    ? `Put an exit such as ${quote(exit.id)} in a room that the hero can walk into, and see that its rule can fire: that its condition can be true, and that any item it asks for can be got.`
    : 'Place a prop with a rule such as { "on": "touch", "then": [{ "do": "goto" }] }.';
  return `nothing on it can do "goto" or "win". ${advice}`;
}
