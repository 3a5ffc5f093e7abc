/** Leading a placed exit to an entrance, and back. */
import { spawnsAndExitsOf } from '../../../engine/content/checks/playable/list-spawns-and-exits.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { readValue, setValue } from '../../../engine/content/edit-json-text.ts';
import { valueAt } from '../../../engine/content/json-paths.ts';
import { entrancesOf } from '../../../engine/game/entrances.ts';
import type { Game } from '../../../engine/game/game.ts';
import { keyedPlacements } from '../../../engine/sim/index.ts';
import type { Placement } from '../../../schemas/room.ts';
import type { Editor } from '../../base/store/create-editor.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import { whatName } from './editable-room.ts';
import { numberedName, stemOf } from './tools/path-and-link-handles.ts';

/** A placed thing, known by a key that outlasts changes to the room's other things. */
export interface PlacedEnd {
  floor: string;
  room: string;
  key: string;
}

export function endAt(game: Game, floor: string, room: string, index: number): PlacedEnd {
  return { floor, room, key: [...keyedPlacements(game.rooms.get(room)?.things ?? []).keys()][index] ?? '' };
}

export function placementAt(game: Game, { room, key }: PlacedEnd): Placement | undefined {
  return keyedPlacements(game.rooms.get(room)?.things ?? []).get(key);
}

export function labelOf(game: Game, end: PlacedEnd): string {
  const placement = placementAt(game, end);
  return `${placement ? (placement.name ?? whatName(placement)) : 'a thing'} of ${end.room}`;
}

/** Whether it does a `goto` that leaves the choice of where to its placement. */
export function canBeLed(game: Game, { is }: Pick<Placement, 'is'>): boolean {
  const actor = game.actors.get(is ?? '');
  const exits = actor ? spawnsAndExitsOf(actor).exits : [];
  return exits.some(({ action }) => action.do === 'goto' && (action.floor ?? action.entrance) === undefined);
}

/** Whether joining would also lead `to` back: it is an exit, and leads to no other floor or entrance. */
export function leadsBack(game: Game, from: PlacedEnd, to: PlacedEnd): boolean {
  const target = placementAt(game, to);
  if (!target || !canBeLed(game, target)) return false;
  const isFree = target.entrance === undefined || target.entrance === placementAt(game, from)?.name;
  return isFree && (target.leadsTo ?? from.floor) === from.floor;
}

/** An entrance gets a name if it has none. It is one undo step. */
export function joinExit(editor: Editor, from: PlacedEnd, to: PlacedEnd, bothWays: boolean): void {
  const { game, texts } = editor.store.getState();
  const [exit, target] = [from, to].map((end) => game && placementAt(game, end));
  if (!game || !exit || !target) return editor.notify('Nothing was joined: one of the two has been moved or deleted.');
  const edited = new Map<string, string>();
  const given: string[] = [];

  const set = (end: PlacedEnd, fields: Partial<Placement>): void => {
    const file = pathOf('rooms', end.room);
    const index = [...keyedPlacements(game.rooms.get(end.room)?.things ?? []).keys()].indexOf(end.key);
    let text = edited.get(file) ?? texts.get(file) ?? '';
    // Lists don't merge, so one that is inherited is first copied into the file.
    if (!valueAt(readValue(text), ['things'])) text = setValue(text, ['things'], inheritedField(texts, file, 'things'));
    for (const [key, value] of Object.entries(fields)) text = setValue(text, ['things', index, key], value);
    edited.set(file, text);
  };
  const lead = (start: PlacedEnd, end: PlacedEnd, arrival: Placement): void => {
    const taken = new Set([...given, ...entrancesOf(game, end.floor).map(({ name }) => name)]);
    const name = arrival.name ?? numberedName(taken, stemOf(arrival));
    given.push(name);
    if (arrival.name === undefined) set(end, { name });
    set(start, { leadsTo: end.floor === start.floor ? undefined : end.floor, entrance: name });
  };

  lead(from, to, target);
  if (bothWays) lead(to, from, exit);
  editor.edit(`${bothWays ? 'Join' : 'Lead'} ${labelOf(game, from)} to ${labelOf(game, to)}`, edited);
}
