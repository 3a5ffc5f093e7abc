/** Changes where one exit leads, and no other. */
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { valueAt, type JsonObject, type Path } from '../../../engine/content/json-paths.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { followsSelector } from '../../../engine/game/level-order.ts';
import type { Editor } from '../../base/store/create-editor.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import type { FileChange, FloorSources } from './floor-edit-operations.ts';
import { allExits, type FloorExit } from './list-floor-exits.ts';
import { writeChanges } from './write-changes-as-one-step.ts';

type Destination = string | undefined;

const sameAction = (a: FloorExit, b: FloorExit): boolean => a.file === b.file && String(a.path) === String(b.path);
/** Whether the action leaves the choice of floor to the placed thing and the floor's `next`. */
const isPlainGoto = ({ action }: FloorExit): boolean =>
  action.do === 'goto' && (action.floor ?? action.entrance) === undefined;

/** Sets fields of an item of a list. A list that the file inherits is first copied into it, since lists don't merge. */
function setInItem({ texts }: FloorSources, file: string, path: Path, fields: JsonObject): FileChange[] {
  const list = path.slice(
    0,
    path.findIndex((key) => typeof key === 'number'),
  );
  const isOwn = valueAt(readValue(texts.get(file) ?? ''), list) !== undefined;
  const inherited = isOwn ? undefined : valueAt(inheritedField(texts, file, String(list[0])), list.slice(1));
  if (!isOwn && !inherited) return [];
  const set = Object.entries(fields).map(([key, value]): FileChange => [file, [[...path, key], value]]);
  return isOwn ? set : [[file, [list, inherited]], ...set];
}

/** The `next` and the `leadsTo`s that send each of a floor's plain `goto`s where it is wanted. */
function routeFloor(files: FloorSources, floor: string, wanted: ReadonlyMap<FloorExit, Destination>): FileChange[] {
  const before = files.game.floors.get(floor)?.next ?? [];
  const destinations = [...wanted.values()];
  const unplaced = [...wanted.keys()].find(({ thing }) => !thing);
  // A `goto` wins only on a floor with no `next`, and a `next` on any level takes "Next level" out of the game.
  const needsNoNext = destinations.includes(undefined) || (!unplaced && followsSelector(files.game));
  const first = unplaced ? wanted.get(unplaced) : destinations.includes(before[0]) ? before[0] : destinations[0];
  const left = [...wanted.keys()].map(({ to }) => to).filter((to) => !destinations.includes(to));
  const next = needsNoNext ? [] : [...new Set([first, ...before.filter((id) => !left.includes(id)), ...destinations])];
  const changes: FileChange[] = String(next) === String(before) ? [] : [[pathOf('floors', floor), [['next'], next]]];
  const things = [...wanted].flatMap(([{ thing }, to]) => {
    const leadsTo = thing?.leadsTo === undefined && to === next[0] ? undefined : to;
    return thing && (leadsTo !== thing.leadsTo || thing.entrance !== undefined)
      ? setInItem(files, pathOf('rooms', thing.room), ['things', thing.index], { leadsTo, entrance: undefined })
      : [];
  });
  // Every copy of an inherited list comes first, so that none undoes a change made in another.
  return [...changes, ...things.toSorted(([, [a]], [, [b]]) => a.length - b.length)];
}

function changesToLead(
  files: FloorSources,
  exits: ReadonlyMap<string, FloorExit[]>,
  exit: FloorExit,
  to: Destination,
): FileChange[] {
  const setAction = (fields: JsonObject): FileChange[] => setInItem(files, exit.file, exit.path, fields);
  const isShared = [...exits.values()].flat().some((other) => other !== exit && sameAction(other, exit));
  const namesFloor = exit.action.do === 'goto' && !isPlainGoto(exit);
  if (!isShared && (namesFloor || (!exit.thing && followsSelector(files.game))))
    return setAction({ do: to === undefined ? 'win' : 'goto', floor: to, entrance: undefined });
  // A `win`, or a `goto` that names its floor, becomes a plain `goto`. Its other uses are then sent where they led before.
  const rewritten = (other: FloorExit): boolean => !isPlainGoto(exit) && sameAction(other, exit);
  const floors = [...exits].filter(([, own]) => own.some((other) => other === exit || rewritten(other)));
  return [
    ...(isPlainGoto(exit) ? [] : setAction({ do: 'goto', floor: undefined, entrance: undefined })),
    ...floors.flatMap(([floor, own]) => {
      // One with an entrance depends on no `next`, so it is left alone.
      const plain = own.filter(
        (other) => other === exit || (isPlainGoto(other) && !other.entrance) || rewritten(other),
      );
      return routeFloor(files, floor, new Map(plain.map((other) => [other, other === exit ? to : other.to])));
    }),
  ];
}

/** Leads an exit to a floor, or without one makes it win the game. If that would move another exit too, it says so instead. */
export function leadExit(editor: Editor, floor: string, key: string, to: Destination): void {
  const { game, broken } = editor.store.getState();
  if (!game || broken) return editor.notify("Mend the game's errors before changing where an exit leads.");
  const before = allExits(game);
  const exit = before.get(floor)?.find((other) => other.key === key);
  if (!exit) return editor.notify(`That exit is not on ${floor} any more.`);
  if (exit.to === to) return;
  const gesture = editor.gesture();
  const label = to ? `Lead ${floor} to ${to}` : `Part ${floor} from ${exit.to}`;
  writeChanges(editor, label, (files) => changesToLead(files, before, exit, to));
  const after = allExits(editor.store.getState().game ?? game);
  const [wrong] = [...before].flatMap(([id, own]) =>
    own
      .filter((was) => {
        const is = after.get(id)?.find(({ key: its }) => its === was.key);
        return was === exit ? is?.to !== to : is?.to !== was.to || is?.entrance !== was.entrance;
      })
      .map((was) => ({ id, was })),
  );
  if (!wrong) return gesture.end();
  gesture.bail();
  editor.notify(
    wrong.was === exit
      ? `Nothing was changed: ${exit.label} cannot be led there by itself. Name the floor in its action, in ${exit.file}.`
      : `Nothing was changed: that would also move ${wrong.was.label} of ${wrong.id}. Give ${floor} a room or an exit of its own.`,
  );
}
