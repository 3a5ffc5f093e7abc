import { createLoader } from '../../../engine/content/load.ts';
import { definitionAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { linkGame } from '../../../engine/game/game.ts';
import type { Content } from '../../../schemas/content.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import { dataOf } from './document-bytes.ts';
import type { Changes, Store } from './editor-state.ts';

const AFFECTS_ART = /^(sprites\/|tilesets\/|floors\/|game\.json$)/;

/** Keeps the earlier version of each definition that has an error, so that a typo doesn't hide every picture of a thing. */
function withEarlier(sound: Content, earlier: Content, texts: ReadonlyMap<string, string>): Content {
  const kinds = KINDS.map((kind) => {
    const kept = Object.entries(earlier[kind]).filter(([id]) => texts.has(pathOf(kind, id)));
    return [kind, Object.fromEntries([...kept, ...Object.entries(sound[kind])])];
  });
  return { ...sound, ...(Object.fromEntries(kinds) as Partial<Content>) };
}

function outdatedIn(sound: Content | null, texts: ReadonlyMap<string, string>): Set<string> {
  const isOutdated = (file: string): boolean => {
    const definition = definitionAt(file);
    return !sound || (definition !== null && !Object.hasOwn(sound[definition.kind], definition.id));
  };
  return new Set([...texts.keys()].filter(isOutdated));
}

/** Returns the one function that changes texts. Everything derived from them changes in the same update. */
export function createDocuments(store: Store): (changes: Changes, isFromOutside?: boolean) => void {
  const load = createLoader();
  const files = new Map<string, string | Uint8Array>();
  return (changes, isFromOutside = false) => {
    const state = store.getState();
    const texts = new Map(state.texts);
    for (const [path, text] of changes) {
      if (text === null) {
        texts.delete(path);
        files.delete(path);
      } else {
        texts.set(path, text);
        files.set(path, dataOf(path, text));
      }
    }
    const { content, partial, problems, blanks } = load(files);
    const earlier = state.game?.content;
    const shown = content ?? (partial && earlier ? withEarlier(partial, earlier, texts) : partial);
    store.setState({
      texts,
      isFromOutside,
      problems,
      blanks,
      broken: !content,
      playable: content ?? state.playable,
      game: shown ? linkGame(shown) : state.game,
      outdated: content ? new Set() : outdatedIn(partial, texts),
      artVersion: state.artVersion + Number([...changes.keys()].some((path) => AFFECTS_ART.test(path))),
    });
  };
}
