import { entriesOf, own, type Path } from '../../../engine/content/json-paths.ts';
import { parentIdOf } from '../../../engine/content/follow-extends.ts';
import { referencesAt } from '../../../engine/content/references-in-file.ts';
import { definitionAt } from '../../../engine/content/classify-file-paths.ts';
import { familyOf } from '../../../engine/content/load-stages/file-catalogue.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { HIT_TAGS } from '../../../schemas/vocabulary.ts';
import type { Texts } from '../../base/field-tree/field-node.ts';
import { asKey, asString, filesWith, inExpressions, type SearchedFile, type Usage } from './find-name-in-file.ts';
import { attackersOf, isWatchField, thingNamed, watchAt } from './resolve-watch-names.ts';

export interface DefinitionId {
  kind: Kind;
  id: string;
}

/** Every place that names a definition: references, expressions, fields that take a tag, and a playtest's watches and expectations. */
export function usagesOf(texts: Texts, { kind, id }: DefinitionId): Usage[] {
  const files = filesWith(texts, id);
  const family = familyOf(kind);
  const namesakes = [...texts.keys()].flatMap((file) => definitionAt(file) ?? []).filter((other) => other.id === id);
  const hasActor = family === 'actors' || namesakes.some((other) => familyOf(other.kind) === 'actors');
  const hasEffect = family === 'effects' || namesakes.some((other) => familyOf(other.kind) === 'effects');
  // Some fields take a tag or an id. There, a word that is both counts as the tag.
  const isTag = files.some(({ written }) => entriesOf(own(written, 'tags')).some(([, tag]) => tag === id));

  /** An actor and an effect may share an id. The id then means the kind that is likelier in each place. */
  const means = (likelier: 'actors' | 'effects'): boolean =>
    (family === 'actors' || family === 'effects') && (family === likelier || !(hasActor && hasEffect));

  // A hit is tagged with the ids of its item and its projectile. The word stays while anything else gives hits that tag.
  const tagsHits = (other: Kind): boolean => other === 'projectiles' || familyOf(other) === 'effects';
  const isHitTag =
    tagsHits(kind) &&
    !Object.hasOwn(HIT_TAGS, id) &&
    !namesakes.some((other) => other.kind !== kind && tagsHits(other.kind)) &&
    !files.some(({ sites }) => sites.some(({ path, value }) => value === id && path.at(-2) === 'tags'));

  function watched({ file }: SearchedFile, path: Path): boolean {
    if (isWatchField(path, 'from', 'to')) return means('actors') && !thingNamed(texts, file, id);
    if (!isWatchField(path, 'what')) return false;
    const type = own(watchAt(texts, file, path), 'type');
    if (type === 'spawn') return means('actors');
    return family === 'effects' && (type !== 'attack' || attackersOf(texts, file, path, id).length === 0);
  }

  const takesTag = (path: Path): boolean =>
    path.at(-2) === 'calms' || (path.at(-1) === 'tagged' && path.at(-2) !== 'any');
  return files.flatMap((searched) => [
    ...(searched.kind === kind && parentIdOf(searched.written) === id
      ? [{ file: searched.file, path: ['extends'], name: id }]
      : []),
    ...searched.sites
      .flatMap(referencesAt)
      .filter(({ name, kinds }) => name === id && kinds.includes(kind))
      .map(({ path, part }) => ({ file: searched.file, path, part, name: id })),
    ...asString(searched, id, (path) => {
      if (path.at(-3) === 'attackModifiers' && path.at(-1) === 'tagged') return isHitTag;
      return takesTag(path) ? !isTag && means('actors') : watched(searched, path);
    }),
    ...asKey(searched, id, (path) => isHitTag && path.at(-1) === 'damageTaken'),
    ...inExpressions(searched, id, ({ role, of, names }) => {
      if (names === 'hitTag') return isHitTag;
      if (names === 'effect') return family === 'effects';
      if (names === 'tag') return !isTag && means('actors');
      return role === 'tag' ? !isTag && means('effects') : role === 'text' && `${of}s` === kind;
    }),
  ]);
}
