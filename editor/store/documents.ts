import { createLoader } from '../../engine/content/load.ts';
import { pathOf } from '../../engine/content/paths.ts';
import { linkGame } from '../../engine/game/game.ts';
import type { Content } from '../../schemas/content.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { dataOf } from './assets.ts';
import type { Changes, Store } from './state.ts';

const AFFECTS_ART = /^(sprites\/|tilesets\/|floors\/|game\.json$)/;

/** Fills the gaps that errors leave with earlier definitions, so that a typo doesn't blank every picture of a thing. */
function withEarlier(sound: Content, earlier: Content, texts: ReadonlyMap<string, string>): Content {
  const kinds = KINDS.map((kind) => {
    const kept = Object.entries(earlier[kind]).filter(([id]) => texts.has(pathOf(kind, id)));
    return [kind, Object.fromEntries([...kept, ...Object.entries(sound[kind])])];
  });
  return { ...sound, ...(Object.fromEntries(kinds) as Partial<Content>) };
}

/** Returns the one function that changes texts. Everything derived from them changes in the same update. */
export function createDocuments(store: Store): (changes: Changes) => void {
  const load = createLoader();
  const files = new Map<string, string | Uint8Array>();
  return (changes) => {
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
      problems,
      blanks,
      broken: !content,
      playable: content ?? state.playable,
      game: shown ? linkGame(shown) : state.game,
      artVersion: state.artVersion + Number([...changes.keys()].some((path) => AFFECTS_ART.test(path))),
    });
  };
}
