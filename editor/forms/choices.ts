/** What the pickers list, and what they offer to make. */
import { GAME_FILE } from '../../engine/content/paths.ts';
import { DECLARED_IN } from '../../engine/content/scope.ts';
import { childSchema } from '../../engine/content/walk.ts';
import { NOUNS } from '../../engine/content/wording.ts';
import type { Vocabulary } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { createDefinition } from '../refactor/commands.ts';
import { idFault, nameFault } from '../refactor/ids.ts';
import { nameOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import type { Subject } from '../store/state.ts';
import { setSpot } from './changes.ts';
import { definitionsOf, wordsFor } from './names.ts';
import { spotAt, type Spot } from './spot.ts';

export interface Option {
  value: string;
  title?: string;
  help?: string;
  /** Whose picture stands beside it. */
  subject?: Subject;
}

/** A way to make something new. What is then picked is `value`, or else the typed name. */
export interface Offer {
  title: string;
  value?: string;
  make: () => void;
}

export interface Choices {
  /** Called only once the list is open. */
  options: () => Option[];
  offers?: (typed: string) => Offer[];
}

export function referenceChoices(kinds: readonly Kind[]): Choices {
  return {
    options() {
      const { texts, game } = editor.store.getState();
      return definitionsOf(texts, kinds).map((subject) => {
        const name = nameOf(game, subject);
        return {
          value: subject.id,
          subject,
          help: kinds.length > 1 ? NOUNS[subject.kind] : name === subject.id ? undefined : name,
        };
      });
    },
    offers: (id) =>
      kinds
        .filter((kind) => !idFault(editor.store.getState().texts, kind, id))
        .map((kind) => ({ title: `New ${NOUNS[kind]} “${id}”`, make: () => createDefinition(kind, id) })),
  };
}

export function wordChoices(of: Vocabulary, node: Spot): Choices {
  const options = (): Option[] =>
    wordsFor(editor.store.getState(), of, node).map((value) => ({
      value,
      help: node.schema.properties && childSchema(node.schema, value)?.description,
    }));
  if (of !== 'variable' && !Object.hasOwn(DECLARED_IN, of)) return { options };
  const declare = (name: string): void => {
    const { texts } = editor.store.getState();
    const declared =
      of === 'variable'
        ? spotAt(texts, node.file, [...(node.path[0] === 'room' ? ['room'] : []), 'vars', name])
        : spotAt(texts, GAME_FILE, [DECLARED_IN[of as keyof typeof DECLARED_IN], name]);
    if (declared) setSpot(declared, of === 'variable' ? 0 : of === 'pool' ? { pool: true } : {}, 'Add');
  };
  return {
    options,
    offers: (name) => (nameFault(name) ? [] : [{ title: `New ${of} “${name}”`, make: () => declare(name) }]),
  };
}
