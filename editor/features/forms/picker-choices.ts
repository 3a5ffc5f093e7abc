/** What the pickers list, and what they offer to make. */
import { isObject, own } from '../../../engine/content/json-paths.ts';
import { GAME_FILE } from '../../../engine/content/classify-file-paths.ts';
import { DECLARED_IN } from '../../../engine/content/names-in-scope.ts';
import { childSchema } from '../../../engine/content/walk-schema.ts';
import { NOUNS } from '../../../engine/content/message-wording.ts';
import type { Vocabulary } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { GROUP_WORDS, HIT_TAGS, THING_WORDS } from '../../../schemas/vocabulary.ts';
import { createDefinition } from '../refactor/definition-commands.ts';
import { idProblem, nameProblem } from '../../../engine/content/valid-names.ts';
import { definitionOf, nameOf } from '../../base/store/definition-ids-and-names.ts';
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
  /** What players see it called, in each language. */
  names?: string[];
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

function namesIn(text: unknown): string[] {
  return (isObject(text) ? Object.values(text) : [text]).filter((name) => typeof name === 'string');
}

function searchable(text: string): string {
  return text.trim().normalize('NFC').toLowerCase();
}

/** The options that a typed text finds, best first, and whether it is the whole name of one. */
export function searchOptions(all: PickerOption[], typed: string): { found: PickerOption[]; isExact: boolean } {
  const wanted = searchable(typed);
  if (wanted === '') return { found: all, isExact: false };
  const rank = ({ value, title = value, help = '', names = [] }: PickerOption): number => {
    const called = [title, ...names].map(searchable);
    return [
      called[0] === wanted,
      called.includes(wanted),
      called.some((name) => name.startsWith(wanted)),
      searchable([title, value, help, ...names].join(' ')).includes(wanted),
    ].indexOf(true);
  };
  const found = all.filter((option) => rank(option) >= 0).sort((a, b) => rank(a) - rank(b));
  return { found, isExact: found.length > 0 && rank(found[0]) <= 1 };
}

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
          names: namesIn(own(definitionOf(game, subject), 'name')),
          help: [name !== subject.id && name, kinds.length > 1 && NOUNS[subject.kind]].filter(Boolean).join(' · '),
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
  if (of !== 'variable' && of !== 'page' && !isOwnState && !Object.hasOwn(DECLARED_IN, of)) return { options };
  const declare = (name: string): void => {
    const { texts } = editor.store.getState();
    const declared =
      of === 'variable'
        ? nodeAt(texts, node.file, [...(node.path[0] === 'room' ? ['room'] : []), 'vars', name])
        : isOwnState || of === 'page'
          ? nodeAt(texts, node.file, [`${of}s`, name])
          : nodeAt(texts, GAME_FILE, [DECLARED_IN[of as keyof typeof DECLARED_IN], name]);
    if (declared) setField(declared, of === 'variable' ? 0 : of === 'pool' ? { pool: true } : {}, 'Add');
  };
  return {
    options,
    offers: (name) =>
      nameProblem(name)
        ? []
        : [{ title: `New ${of === 'gameVar' ? 'variable of the game' : of} “${name}”`, make: () => declare(name) }],
  };
}
