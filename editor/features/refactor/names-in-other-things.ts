/** States and variables that one file names in another thing, as in `other.state == 'open'` or `variable(link, 'on')`. */
import { own, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { lineageOf, rootNode, writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import { isActorFile } from '../../base/field-tree/allowed-field-values.ts';
import { actorFile, thingNamed } from './resolve-watch-names.ts';
import { asWord, filesWith, inExpressions, type SearchedFile, type Usage } from './find-name-in-file.ts';

/** A state or a variable, and the file that first gives it. */
export interface GivenName {
  field: 'states' | 'vars';
  name: string;
  owner: string;
}

/** The file of the thing that a word stands for, where the content alone says which. */
function fileMeantBy(texts: Texts, { file }: SearchedFile, path: Path, word: unknown): string | undefined {
  if (word === 'self') return path.includes('shotRules') ? undefined : file;
  return actorFile(texts, own(thingNamed(texts, file, word), 'is'));
}

/** `sure` are the uses of this name. The `unsure` may as well mean another thing's state or variable of that name. */
export function usesInThings(texts: Texts, { field, name, owner }: GivenName): { sure: Usage[]; unsure: Usage[] } {
  const files = filesWith(texts, name);
  const isOurs = (file: string): boolean => lineageOf(texts, file).includes(owner);
  const isOnlyOurs = files.every(
    ({ file }) => isOurs(file) || valueAt(writtenIn(texts, file), [field, name]) === undefined,
  );
  const uses = { sure: [] as Usage[], unsure: [] as Usage[] };
  function sort(use: Usage, meant: string | undefined): void {
    const has = meant !== undefined && valueAt(rootNode(texts, meant)?.value, [field, name]) !== undefined;
    // An actor has no state but its own and its heirs', while a variable may be that of an item that it carries.
    const isAnothers =
      meant !== undefined && field === 'states' && isActorFile(meant) && !lineageOf(texts, owner).includes(meant);
    if (has ? isOurs(meant) : !isAnothers) uses[has || isOnlyOurs ? 'sure' : 'unsure'].push(use);
  }
  for (const searched of files) {
    for (const use of field === 'states' ? asWord(searched, name, 'state') : []) {
      const action = use.path.at(-1) === 'state' ? valueAt(searched.written, use.path.slice(0, -1)) : undefined;
      const byWord = fileMeantBy(texts, searched, use.path, own(action, 'to') ?? 'self');
      sort(use, byWord ?? actorFile(texts, own(action, 'tagged')));
    }
    for (const use of inExpressions(
      searched,
      name,
      ({ names }) => names === (field === 'states' ? 'state' : 'variable'),
    ))
      sort(use, fileMeantBy(texts, searched, use.path, use.thing));
  }
  return uses;
}
