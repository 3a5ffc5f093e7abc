/**
 * A wall that waits for a "blast" names no file, yet is of no use without something that blasts. This finds what gives
 * such a name its meaning: a tag, a signal, a state or a variable.
 */
import { ACTOR_KINDS, EFFECT_KINDS, type Kind } from '../../schemas/kinds.ts';
import { HIT_TAGS } from '../../schemas/vocabulary.ts';
import { entriesOf, own } from '../content/json-paths.ts';
import { schemaOf, sitesIn } from '../content/walk-schema.ts';
import type { SharedName } from './find-outside-names.ts';
import type { Written, WrittenGame } from './read-written-definitions.ts';

/** A room or a tileset may give a meaning, but is too much to bring along for it. */
const BROUGHT: readonly Kind[] = [...EFFECT_KINDS, 'props', 'enemies', 'projectiles'];
const SEARCHED: readonly Kind[] = [...ACTOR_KINDS, ...EFFECT_KINDS, 'tilesets', 'rooms'];

const gathered = new WeakMap<Written, Set<string>>();

/** Each as its sort, a space and its name. */
function suppliedBy(written: Written): Set<string> {
  let supplied = gathered.get(written);
  if (supplied) return supplied;
  const sites = sitesIn(schemaOf(written.kind), written.value, (value) => typeof value === 'object');
  const names = sites.flatMap(({ path, value }): string[] => {
    const signal = (own(value, 'signal') as string | undefined) ?? '*';
    if (own(value, 'do') === 'signal') return [`sentSignal ${signal}`];
    if (own(value, 'on') === 'signal') return [`heardSignal ${signal}`];
    if (path.at(-1) === 'tags') return entriesOf(value).map(([, tag]) => `tag ${String(tag)}`);
    const sort = path.length === 1 && own({ states: 'state', vars: 'variable' }, path[0]);
    return typeof sort === 'string' ? entriesOf(value).map(([name]) => `${sort} ${name}`) : [];
  });
  gathered.set(written, (supplied = new Set(names)));
  return supplied;
}

export function supplies(written: Written, sort: SharedName, name: string): boolean {
  return suppliedBy(written).has(`${sort} ${name}`) || suppliedBy(written).has(`${sort} *`);
}

export function isSuppliedIn(game: WrittenGame, sort: SharedName, name: string): boolean {
  if (sort === 'tag' && Object.hasOwn(HIT_TAGS, name)) return true;
  return game.all(SEARCHED).some((written) => supplies(written, sort, name));
}

/** One that has a playtest of its own is a part, and so comes first. Then the shortest does. */
export function supplierIn(source: WrittenGame, sort: SharedName, name: string): Written | undefined {
  const isPart = ({ id }: Written): number => Number(source.fileOf(['playtests'], id) !== undefined);
  return source
    .all(BROUGHT)
    .filter((written) => supplies(written, sort, name))
    .sort((a, b) => isPart(b) - isPart(a) || a.text.length - b.text.length)[0];
}
