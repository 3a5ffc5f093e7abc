import { own } from '../../../engine/content/json-paths.ts';
import { KEY_CODES } from '../../../engine/content/key-codes.ts';
import { schemaOf, sitesIn } from '../../../engine/content/walk-schema.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import { completionsMatching, type Completion } from './expression-completion.ts';
import { hitTagsIn, keysOf, tagsIn, type GameSources } from '../../base/field-tree/allowed-field-values.ts';
import { rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';

function fieldOf({ path }: Pick<FieldNode, 'path'>): unknown {
  return path.findLast((key) => typeof key === 'string');
}

function known({ game }: GameSources, node: FieldNode): string[] {
  const field = fieldOf(node);
  if (field === 'keys') return [...KEY_CODES];
  const ofHit = field === 'tags' ? node.path.length > 2 : field === 'tagged' && node.path.at(-3) === 'attackModifiers';
  if (ofHit) return hitTagsIn(game);
  if (field === 'tags' || field === 'tagged' || field === 'calms') return tagsIn(game);
  if (field === 'any') return ['enemy', ...tagsIn(game)];
  if (field === 'animation') return keysOf(game?.sprites.get(String(own(rootOf(node).value, 'sprite')))?.animations);
  return KINDS.filter((kind) => kind !== 'sprites')
    .flatMap((kind) =>
      Object.values<unknown>(game?.content[kind] ?? {}).flatMap((value) => sitesIn(schemaOf(kind), value)),
    )
    .filter((site) => fieldOf(site) === field && !site.schema.field && !site.schema.enum)
    .map(({ value }) => value)
    .filter((value) => typeof value === 'string');
}

/** Free text, such as a tag or a signal, completes to what fields of the same name hold elsewhere in the game. */
export function suggestionsFor(sources: GameSources, node: FieldNode): (typed: string) => Completion {
  let words: string[] | undefined;
  return (typed) => completionsMatching((words ??= known(sources, node)), typed);
}
