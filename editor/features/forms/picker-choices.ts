/** What the pickers list, and what they offer to make. */
import { own } from '../../../engine/content/json-paths.ts';
import { GAME_FILE } from '../../../engine/content/classify-file-paths.ts';
import { DECLARED_IN } from '../../../engine/content/names-in-scope.ts';
import { childSchema } from '../../../engine/content/walk-schema.ts';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { GROUP_WORDS, HIT_TAGS, THING_WORDS } from '../../../schemas/vocabulary.ts';
import { createDefinition } from '../refactor/definition-commands.ts';
import { idProblem, nameProblem } from '../../../engine/content/valid-names.ts';
import { nameOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { setField } from './undoable-field-edits.ts';
import {
  definitionsOf,
  hitTagsIn,
  isActorFile,
  stateOwnerOf,
  wordsFor,
} from '../../base/field-tree/allowed-field-values.ts';
import { nodeAt, type FieldNode } from '../../base/field-tree/field-node.ts';

export interface PickerOption {
  value: string;
  title?: string;
  help?: string;
  /** Whose picture stands beside it. */
  subject?: Subject;
}

/** A way to make something new. What is then picked is `value`, or else the typed name. */
export interface CreateOffer {
  title: string;
  value?: string;
  make: () => void;
}

export interface PickerChoices {
  /** Called only once the list is open. */
  options: () => PickerOption[];
  offers?: (typed: string) => CreateOffer[];
  /** The kind of art that can be borrowed from the gallery. */
  borrows?: Kind;
}

const ART_KINDS: readonly Kind[] = ['sprites', 'sounds', 'music'];

export function referenceChoices(kinds: readonly Kind[]): PickerChoices {
  return {
    borrows: kinds.find((kind) => ART_KINDS.includes(kind)),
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
        .filter((kind) => !idProblem(editor.store.getState().texts, kind, id))
        .map((kind) => ({ title: `New ${NOUNS[kind]} “${id}”`, make: () => createDefinition(kind, id) })),
  };
}

/** A tag needs no making, so any word may be typed. */
export const HIT_TAG_CHOICES: PickerChoices = {
  options: () =>
    hitTagsIn(editor.store.getState().game).map((value) => ({
      value,
      help: own(HIT_TAGS, value) as string | undefined,
    })),
  offers: (tag) => (tag ? [{ title: `The tag “${tag}”`, make: () => undefined }] : []),
};

export function wordChoices(of: Vocabulary, node: FieldNode): PickerChoices {
  const options = (): PickerOption[] =>
    wordsFor(editor.store.getState(), of, node).map((value) => ({
      value,
      help:
        of === 'target'
          ? (own({ ...THING_WORDS, ...GROUP_WORDS }, value) as string | undefined)
          : node.schema.properties && childSchema(node.schema, value)?.description,
    }));
  const isOwnState = of === 'state' && isActorFile(node.file) && stateOwnerOf(node) === 'self';
  if (of !== 'variable' && !isOwnState && !Object.hasOwn(DECLARED_IN, of)) return { options };
  const declare = (name: string): void => {
    const { texts } = editor.store.getState();
    const declared =
      of === 'variable'
        ? nodeAt(texts, node.file, [...(node.path[0] === 'room' ? ['room'] : []), 'vars', name])
        : isOwnState
          ? nodeAt(texts, node.file, ['states', name])
          : nodeAt(texts, GAME_FILE, [DECLARED_IN[of as keyof typeof DECLARED_IN], name]);
    if (declared) setField(declared, of === 'variable' ? 0 : of === 'pool' ? { pool: true } : {}, 'Add');
  };
  return {
    options,
    offers: (name) => (nameProblem(name) ? [] : [{ title: `New ${of} “${name}”`, make: () => declare(name) }]),
  };
}
