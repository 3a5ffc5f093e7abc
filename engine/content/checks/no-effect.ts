import type { Action } from '../../../schemas/action.ts';
import { ACTOR_KINDS, EFFECT_KINDS } from '../../../schemas/kinds.ts';
import type { Game } from '../../game/game.ts';
import { isKind, type Definition } from '../build-definition.ts';
import { entriesOf, own, pointerOf, valueAt } from '../json-paths.ts';
import { placementsIn } from '../names-in-scope.ts';
import type { Around } from '../no-effect/field-prerequisites.ts';
import { rowsAbout, type NoEffect } from '../no-effect/fields-without-effect.ts';
import { fieldsInside, rootField, type WrittenField } from '../no-effect/written-field.ts';
import { firstFew, type ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';
import { actionsIn } from './exclusive-action-fields.ts';
import type { GameProblem } from './index.ts';

interface Suspect {
  field: WrittenField;
  row: NoEffect;
}

const suspects = new WeakMap<Definition, Suspect[]>();

/** Nothing is written where it can have no effect. A parent may hold what only a child makes use of. */
export function* checkNoEffect(game: Game, definitions: readonly Definition[]): Iterable<GameProblem> {
  const aroundOf = surroundings(game, definitions);
  const suspected = definitions.filter((definition) => suspectsIn(definition).length > 0);
  const found = new Map(suspected.map((definition) => [definition, findIn(definition, aroundOf(definition.id))]));
  const usedByChild = new Set<ValueProblem>();
  for (const child of definitions)
    for (let parent = child.parent; parent; parent = parent.parent)
      for (const [pointer, problem] of found.get(parent) ?? [])
        if (!found.get(child)?.has(pointer) && valueAt(child.merged, problem.path) !== undefined)
          usedByChild.add(problem);
  for (const [{ kind, id, source }, problems] of found) {
    const isOwn = ({ path }: ValueProblem): boolean => valueAt(source.written?.value, path) !== undefined;
    const reported = [...problems.values()].filter((problem) => isOwn(problem) && !usedByChild.has(problem));
    for (const problem of firstFew(reported)) yield { ...problem, kind, id };
  }
}

/** By their pointers. */
function findIn(definition: Definition, around: Around): Map<string, ValueProblem> {
  const problems = new Map<string, ValueProblem>();
  for (const { field, row } of suspectsIn(definition)) {
    const { path } = field;
    if ((row.view && row.view !== around.game.settings.view) || row.unless?.(field, around)) continue;
    // A hero that is placed or spawned is then one thing among others.
    if (row.of?.length === 1 && row.of[0] === 'heroes' && around.appearances().length > 0) continue;
    const message = `${quote(row.is ? field.value : path.at(-1))} does nothing here: ${row.why}`;
    if (!problems.has(pointerOf(path)))
      problems.set(pointerOf(path), { severity: 'warning', path, part: row.is ? undefined : 'key', message });
  }
  return problems;
}

function suspectsIn(definition: Definition): Suspect[] {
  let found = suspects.get(definition);
  if (found) return found;
  suspects.set(definition, (found = []));
  if (!isKind(definition, ...ACTOR_KINDS, ...EFFECT_KINDS, 'rooms', 'tilesets', 'panels')) return found;
  for (const field of fieldsInside(rootField(definition.kind, definition.merged)))
    for (const row of rowsAbout(field)) if (asksForSomething(field)) found.push({ field, row });
  return found;
}

/** A flag that is off, a 0 or an empty list only spells out that there is nothing. */
function asksForSomething({ value, schema, key }: WrittenField): boolean {
  const isCollection = schema.type === 'array' || schema.field?.is === 'map';
  return isCollection ? entriesOf(value).length > 0 : key === '*' || (value !== false && value !== 0);
}

/** Most games have nothing that asks about the rest, so it is gathered only when something does. */
function surroundings(game: Game, definitions: readonly Definition[]): (id: string) => Around {
  let actions: Action[] | undefined;
  let appearing: object[] | undefined;
  const allActions = (): Action[] => (actions ??= definitions.flatMap(actionsIn).map(({ action }) => action));
  const allAppearing = (): object[] =>
    (appearing ??= [
      ...definitions.flatMap(placementsIn).map(({ thing }) => thing),
      ...allActions().filter((action) => action.do === 'spawn'),
    ]);
  return (id) => ({
    game,
    id,
    actions: allActions,
    appearances: () =>
      allAppearing()
        .filter((made) => (own(made, 'is') ?? own(made, 'what')) === id)
        .map((made) => own(made, 'stats')),
  });
}
