/** Where the names that a designer gives inside a file are used. Each list includes the place that gives the name. */
import { own, pointerOf, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { namesInBraces } from '../../../engine/content/rewrite-name-usages.ts';
import { maximumOf } from '../../../engine/game/list-stats-and-controls.ts';
import { EFFECT_KINDS } from '../../../schemas/kinds.ts';
import { ENGINE_STATS } from '../../../schemas/vocabulary.ts';
import { mergedOf, startingRoom } from '../../base/field-tree/allowed-field-values.ts';
import { keyOf, lineageOf, rootNode, writtenIn, type FieldNode, type Texts } from '../../base/field-tree/field-node.ts';
import {
  asKey,
  asString,
  asWord,
  filesWith,
  inExpressions,
  type SearchedFile,
  type Usage,
} from './find-name-in-file.ts';
import { entranceUsagesOf } from './find-entrance-usages.ts';
import { usesInThings } from './names-in-other-things.ts';
import { actorFile, attackersOf, isWatchField, thingNamed, watchAt } from './resolve-watch-names.ts';

/** Whether a file is another, or inherits from it. */
function descends(texts: Texts, file: string | undefined, ancestor: string): boolean {
  return file !== undefined && lineageOf(texts, file).includes(ancestor);
}

function statUsages(texts: Texts, searched: SearchedFile, name: string): Usage[] {
  const watches = own(rootNode(texts, searched.file)?.value, 'watch');
  return [
    ...asWord(searched, name, 'stat', 'pool'),
    ...inExpressions(
      searched,
      name,
      ({ role, of = '' }) => role === 'field' && of !== 'event' && of !== 'game' && !own(watches, of),
    ),
  ];
}

function gameWordUsages(texts: Texts, searched: SearchedFile, node: FieldNode): Usage[] {
  const [field, name] = [node.path[0], String(keyOf(node))];
  if (field === 'slots') return asWord(searched, name, 'slot');
  if (field === 'rarities') return asWord(searched, name, 'rarity');
  if (field === 'gameVars')
    return [
      ...asWord(searched, name, 'gameVar'),
      ...inExpressions(searched, name, ({ role, of }) => role === 'field' && of === 'game'),
    ];
  if (field === 'controls')
    return [
      ...asWord(searched, name, 'control'),
      ...namesInBraces(searched.file, searched.sites).filter((usage) => usage.name === name),
      ...inExpressions(searched, name, ({ names }) => names === 'control'),
    ];
  if (field !== 'stats' || own(ENGINE_STATS, name)) return [];
  return [name, ...(own(node.value, 'pool') ? [maximumOf(name)] : [])].flatMap((stat) =>
    statUsages(texts, searched, stat),
  );
}

/** The variables that a thing is placed or spawned with. */
function givenUsages(texts: Texts, searched: SearchedFile, owner: string, name: string): Usage[] {
  const isOfOwner = (path: Path): boolean => {
    const giver = valueAt(searched.written, path);
    const actor = own(giver, 'is') ?? own(giver, 'what');
    return actor !== undefined && descends(texts, actorFile(texts, actor), owner);
  };
  return [
    ...asKey(searched, name, (path) => path.at(-1) === 'vars' && isOfOwner(path.slice(0, -1))),
    ...inExpressions(
      searched,
      name,
      ({ role }, at) => role === 'bare' && isPlacedText(at) && isOfOwner(at.slice(0, at.indexOf('text'))),
    ),
  ];
}

/** The words that a thing is placed with show its own variables, and not the room's. */
function isPlacedText(path: Path): boolean {
  return path.includes('text') && path[path.indexOf('text') - 2] === 'things';
}

/** A frame or an animation, as a tile of a tileset or of a room's layer. */
function tileUsages(texts: Texts, searched: SearchedFile, sprite: string, name: string): Usage[] {
  const isOurs = (id: unknown): boolean => descends(texts, pathOf('sprites', String(id)), sprite);
  const value = rootNode(texts, searched.file)?.value;
  if (searched.kind === 'tilesets')
    return asWord(searched, name, 'tile').filter(({ path }) =>
      isOurs(valueAt(value, [...path.slice(0, 2), 'sprite']) ?? own(value, 'sprite')),
    );
  // An item's own sprite is its icon, and its animations are those of the hero who carries it.
  const isHeros = (path: Path): boolean =>
    EFFECT_KINDS.some((kind) => kind === searched.kind) || valueAt(value, [...path.slice(0, -1), 'to']) === 'hero';
  const hero = mergedOf(texts, 'heroes', own(mergedOf(texts, 'game', 'game'), 'hero'));
  return [
    ...asString(
      searched,
      name,
      (path) => path.at(-1) === 'animation' && isOurs(own(isHeros(path) ? hero : value, 'sprite')),
    ),
    ...asString(searched, name, (path) => {
      if (path.at(-2) !== 'legend' || path.at(-4) !== 'layers') return false;
      const room = valueAt(value, path.slice(0, -4));
      const floor = mergedOf(texts, 'floors', valueAt(room, ['pools', 0]));
      const tileset = own(room, 'tileset') ?? own(floor, 'tileset') ?? own(mergedOf(texts, 'game', 'game'), 'tileset');
      return isOurs(
        valueAt(value, [...path.slice(0, -2), 'sprite']) ?? own(mergedOf(texts, 'tilesets', tileset), 'sprite'),
      );
    }),
  ];
}

/** In the file that gives the name, or one that inherits from it. */
function familyUsages(searched: SearchedFile, { path }: FieldNode, name: string): Usage[] {
  const field = path.at(-2);
  const keys = asKey(searched, name, (at) => pointerOf(at) === pointerOf(path.slice(0, -1)));
  if (field === 'vars' && path.length === (path[0] === 'room' ? 3 : 2))
    return [
      ...keys,
      ...asWord(searched, name, 'variable'),
      ...inExpressions(searched, name, ({ role }, at) => role === 'bare' && at[0] !== 'expect' && !isPlacedText(at)),
    ];
  if (field === 'watch')
    return [...keys, ...inExpressions(searched, name, ({ role }, at) => role === 'thing' && at[0] === 'expect')];
  if (field === 'pages' && path.length === 2) return [...keys, ...asWord(searched, name, 'page')];
  if (field === 'frames') return [...keys, ...asWord(searched, name, 'frame')];
  if (field === 'patterns') return [...keys, ...asString(searched, name, (at) => at[0] === 'order')];
  if (field === 'instruments')
    return [...keys, ...asKey(searched, name, (at) => at[0] === 'patterns' && at.length === 2)];
  return keys;
}

/** A playtest's answers name a choice and not its panel, so they follow only a name that no other choice has. */
function answerUsages(texts: Texts, searched: SearchedFile, choice: FieldNode): Usage[] {
  const name = String(keyOf(choice));
  const answers = asString(searched, name, (path) => searched.kind === 'playtests' && path.at(-1) === 'choose');
  const namesakes = (): Usage[] =>
    filesWith(texts, name).flatMap((other) => asKey(other, name, (path) => path.at(-1) === 'choices'));
  return answers.length > 0 && namesakes().length === 1 ? answers : [];
}

/** The file that first gives an entry. */
function ownerOf(texts: Texts, { file, path }: FieldNode): string {
  return lineageOf(texts, file).findLast((giver) => valueAt(writtenIn(texts, giver), path) !== undefined) ?? file;
}

/** Where a state or a variable is named as some thing's. */
export function thingUsesOfKey(texts: Texts, node: FieldNode): ReturnType<typeof usesInThings> {
  const [field] = node.path;
  if (node.path.length !== 2 || (field !== 'states' && field !== 'vars')) return { sure: [], unsure: [] };
  return usesInThings(texts, { field, name: String(keyOf(node)), owner: ownerOf(texts, node) });
}

/** The uses of a map's key: a stat, slot, control, rarity, variable, state, attack, watch, frame, pattern or any other. */
export function keyUsagesOf(texts: Texts, node: FieldNode): Usage[] {
  const [name, field] = [String(keyOf(node)), node.path.at(-2)];
  const owner = ownerOf(texts, node);
  const isOurAttack = ({ file }: SearchedFile, path: Path): boolean => {
    if (!isWatchField(path, 'what') || own(watchAt(texts, file, path), 'type') !== 'attack') return false;
    const attackers = attackersOf(texts, file, path, name);
    const placed = attackers.filter(
      (actor) => attackers.length === 1 || texts.get(file)?.includes(`"${actor.slice(actor.indexOf('/') + 1, -5)}"`),
    );
    return placed.some((actor) => descends(texts, actor, owner));
  };
  const usages = filesWith(texts, name).flatMap((searched) => [
    ...(descends(texts, searched.file, owner) ? familyUsages(searched, node, name) : []),
    ...(owner === 'game.json' && node.path.length === 2 ? gameWordUsages(texts, searched, node) : []),
    ...(field === 'vars' && node.path.length === 2 ? givenUsages(texts, searched, owner, name) : []),
    ...(field === 'attacks' || field === 'uses' ? asString(searched, name, (path) => isOurAttack(searched, path)) : []),
    ...(field === 'choices' ? answerUsages(texts, searched, node) : []),
    ...(field === 'frames' || field === 'animations' ? tileUsages(texts, searched, owner, name) : []),
  ]);
  return [...usages, ...thingUsesOfKey(texts, node).sure];
}

/** The uses of a placed thing's name: in its room or playtest, their children, the playtests that start there, and exits. */
export function thingUsagesOf(texts: Texts, file: string, name: string): Usage[] {
  const gives = (holder: string): boolean =>
    filesWith(new Map([[holder, texts.get(holder) ?? '']]), name).some(
      (searched) => asString(searched, name, isThingName).length > 0,
    );
  const owner = lineageOf(texts, file).find(gives) ?? file;
  const inRooms = filesWith(texts, name).flatMap((searched) => {
    const room = searched.kind === 'playtests' ? startingRoom(texts, rootNode(texts, searched.file)?.value) : undefined;
    const inRoom =
      room !== undefined && descends(texts, pathOf('rooms', room), owner) && thingNamed(texts, searched.file, name);
    if (!inRoom && !descends(texts, searched.file, owner)) return [];
    return [
      ...asString(searched, name, (path) => isThingName(path) || isWatchField(path, 'from', 'to')),
      ...asWord(searched, name, 'thing', 'target'),
      ...inExpressions(searched, name, ({ role }) => role === 'thing'),
    ];
  });
  return [...inRooms, ...entranceUsagesOf(texts, owner, name)];
}

function isThingName(path: Path): boolean {
  return path.at(-1) === 'name' && path.at(-3) === 'things';
}
