/** What can be deleted, where it is used, and what could take its place. */
import { entriesOf, own, pointerOf, valueAt, type Path } from '../../../../engine/content/json-paths.ts';
import { definitionAt, GAME_FILE, kindAt } from '../../../../engine/content/classify-file-paths.ts';
import { ITEM_KINDS, THING_KINDS, type Kind } from '../../../../schemas/kinds.ts';
import { ENGINE_CONTROLS } from '../../../../schemas/vocabulary.ts';
import {
  definitionsOf,
  givenVariables,
  keysOf,
  mergedOf,
  thingNames,
} from '../../../base/field-tree/allowed-field-values.ts';
import {
  childNode,
  keyOf,
  lineageOf,
  rootOf,
  nodeAt,
  type FieldNode,
  type Texts,
} from '../../../base/field-tree/field-node.ts';
import { labelOf } from '../../../base/field-tree/field-wording.ts';
import { usagesOf } from '../find-id-usages.ts';
import { keyUsagesOf, thingUsagesOf } from '../find-name-usages.ts';
import type { Usage } from '../find-name-in-file.ts';

/** With an empty path, a whole file. Otherwise a named entry such as a stat, a whole map of them, or a placed thing. */
export interface Deletable {
  file: string;
  path: Path;
}

function holdsNames({ schema: { field } }: FieldNode): boolean {
  return field?.is === 'map' && typeof field.keys === 'string';
}

function thingNameOf({ path, value }: FieldNode): string | undefined {
  const name =
    path.at(-2) === 'things' ? own(value, 'name') : path.at(-3) === 'things' && path.at(-1) === 'name' && value;
  return typeof name === 'string' ? name : undefined;
}

/** Whether a field gives a name that other fields may use. */
export function givesNames(texts: Texts, node: FieldNode): boolean {
  const map = [node, node.holder].find((part) => part && holdsNames(part));
  return map ? givenVariables(texts, map) === undefined : thingNameOf(node) !== undefined;
}

export function deletableName(texts: Texts, { file, path }: Deletable): string {
  if (path.length === 0) return definitionAt(file)?.id ?? file;
  const node = nodeAt(texts, file, path);
  return (node && thingNameOf(node)) ?? labelOf(path.slice(-1));
}

/** The entries that go: the field itself, or all of its entries if it is a whole map. */
export function entriesIn(node: FieldNode): FieldNode[] {
  const isEntry = node.holder !== undefined && holdsNames(node.holder);
  return !isEntry && holdsNames(node) ? keysOf(node.value).map((key) => childNode(node, key)) : [node];
}

/** The uses of one entry, apart from the entry itself. */
export function usesOfEntry(texts: Texts, entry: FieldNode): Usage[] {
  const { file, path, inherited } = entry;
  // The engine's own controls are there whether or not game.json lists them.
  if (file === GAME_FILE && path[0] === 'controls' && own(ENGINE_CONTROLS, keyOf(entry))) return [];
  const thing = thingNameOf(entry);
  const uses = thing === undefined ? keyUsagesOf(texts, entry) : thingUsagesOf(texts, file, thing);
  const isItself = (use: Usage): boolean =>
    use.file === file && `${pointerOf(use.path)}/`.startsWith(`${pointerOf(path)}/`);
  // A child that drops an inherited entry leaves its parent's and its siblings' uses alone.
  return uses.filter((use) => !isItself(use) && (inherited === undefined || lineageOf(texts, use.file).includes(file)));
}

/** The places that name what is to be deleted, apart from those that go with it. */
export function usesOf(texts: Texts, { file, path }: Deletable): Usage[] {
  const [definition, node] = [definitionAt(file), nodeAt(texts, file, path)];
  if (path.length > 0) return node ? entriesIn(node).flatMap((entry) => usesOfEntry(texts, entry)) : [];
  return definition ? usagesOf(texts, definition).filter((use) => use.file !== file) : [];
}

/** A definition's own kind first, then those that all its uses would accept as well. */
function kindsLike(texts: Texts, kind: Kind, uses: Usage[]): Kind[] {
  const family = [THING_KINDS, ITEM_KINDS].find((kinds) => kinds.some((other) => other === kind)) ?? [];
  const fits = (other: Kind): boolean =>
    uses.every(({ file, path, part }) => {
      const field = nodeAt(texts, file, path)?.schema.field;
      return part !== 'key' && (field?.is !== 'reference' || field.kinds.includes(other));
    });
  return [kind, ...family.filter((other) => other !== kind && other !== 'heroes' && fits(other))];
}

/** The names that its uses could be given instead. */
export function replacementsFor(texts: Texts, deletable: Deletable): string[] {
  const { file, path } = deletable;
  const [definition, node, name] = [definitionAt(file), nodeAt(texts, file, path), deletableName(texts, deletable)];
  const others = (names: string[]): string[] =>
    [...new Set(names)].filter((other) => other !== name && other !== path.at(-1));
  if (path.length === 0 && definition)
    return others(
      definitionsOf(texts, kindsLike(texts, definition.kind, usesOf(texts, deletable))).map(({ id }) => id),
    );
  if (node && thingNameOf(node)) return others(thingNames(texts, rootOf(node)));
  if (!node?.holder || !holdsNames(node.holder)) return [];
  const siblings = entriesOf(node.holder.value);
  if (file === GAME_FILE && path[0] === 'stats') {
    const alike = siblings.filter(([, stat]) => own(node.value, 'pool') !== true || own(stat, 'pool') === true);
    return others([...alike.map(([key]) => String(key)), 'life']);
  }
  // An attack needs a slot with a control.
  if (file === GAME_FILE && path[0] === 'slots' && own(node.value, 'control'))
    return others(siblings.filter(([, slot]) => own(slot, 'control')).map(([key]) => String(key)));
  const basics = kindAt(file) === 'tilesets' && path[0] === 'legend' ? ['#', '.'] : [];
  return others([...keysOf(node.holder.value), ...basics]);
}

/** Whether a character was solid terrain in a tileset, or in any of them for a deletion that is not in one. */
export function wasSolid(texts: Texts, { file }: Deletable, character: string): boolean {
  const ids = kindAt(file) === 'tilesets' ? [definitionAt(file)] : definitionsOf(texts, ['tilesets']);
  return ids.some(
    (tileset) => valueAt(mergedOf(texts, 'tilesets', tileset?.id), ['legend', character, 'is']) === 'solid',
  );
}
