/** What the free text of a playtest's watch stands for. */
import { entriesOf, own, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { THING_KINDS } from '../../../schemas/kinds.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { mergedOf, thingsOf } from '../../base/field-tree/allowed-field-values.ts';
import { rootNode, type Texts } from '../../base/field-tree/field-node.ts';

export function isWatchField(path: Path, ...fields: string[]): boolean {
  return path.length === 3 && path[0] === 'watch' && fields.includes(String(path[2]));
}

export function watchAt(texts: Texts, file: string, path: Path): unknown {
  return valueAt(rootNode(texts, file)?.value, path.slice(0, 2));
}

/** The thing that a playtest knows by a name. A name wins over an id. */
export function thingNamed(texts: Texts, file: string, name: unknown): unknown {
  if (name === 'hero') return { is: own(mergedOf(texts, 'game', 'game'), 'hero') };
  const root = rootNode(texts, file);
  return root && thingsOf(texts, root).find((thing) => name !== undefined && own(thing, 'name') === name);
}

export function actorFile(texts: Texts, id: unknown): string | undefined {
  return THING_KINDS.map((kind) => pathOf(kind, String(id))).find((file) => texts.has(file));
}

/** The actors with an attack or a use called `name` that a watch of attacks may mean. With none, it means an item. */
export function attackersOf(texts: Texts, file: string, path: Path, name: string): string[] {
  const from = own(watchAt(texts, file, path), 'from');
  const known = actorFile(texts, own(thingNamed(texts, file, from), 'is') ?? from);
  const actors = known
    ? [known]
    : [...texts.keys()].filter((other) => THING_KINDS.some((kind) => other.startsWith(`${kind}/`)));
  return actors.filter((actor) => {
    const value = rootNode(texts, actor)?.value;
    const parts = ['phases', 'states'].flatMap((field) => entriesOf(own(value, field)));
    const holders = [value, ...parts.map(([, part]) => part)];
    return holders.some(
      (holder) => (valueAt(holder, ['attacks', name]) ?? valueAt(holder, ['uses', name])) !== undefined,
    );
  });
}
