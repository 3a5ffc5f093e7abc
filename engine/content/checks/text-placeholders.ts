import type { Text } from '../../../schemas/fields.ts';
import { EFFECT_KINDS } from '../../../schemas/kinds.ts';
import { MENU_WORD_VALUES } from '../../../schemas/vocabulary.ts';
import { controlsOf } from '../../game/list-stats-and-controls.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import { valueAt, type Path } from '../json-paths.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { didYouMean, listed, nearest, quote } from '../message-wording.ts';

/** Braces round several words, or round a face such as {^_^}, are taken to be meant as they stand. */
const PLACEHOLDER = /\{(\s*[\p{L}\p{N}$][\p{L}\p{M}\p{N}_.:-]*\s*)\}/gu;

/** Every `{name}` in a text is one that the game fills in there. */
export function* checkPlaceholders(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  for (const { schema, path, value } of definition.sites) {
    if (schema.field?.is !== 'text') continue;
    const text = value as Text;
    const versions: [Path, string][] =
      typeof text === 'string' ? [[path, text]] : Object.entries(text).map(([code, words]) => [[...path, code], words]);
    for (const [at, words] of versions) {
      for (const { 0: written, 1: name, index } of words.matchAll(PLACEHOLDER)) {
        const cause = explainUnfilled(name, definition, path, lookup);
        if (!cause) continue;
        const message = `players will see ${written} as it is written. ${cause}`;
        yield { severity: 'warning', path: at, part: { start: index, end: index + written.length }, message };
      }
    }
  }
}

function explainUnfilled(name: string, definition: Definition, path: Path, lookup: GameLookup): string | undefined {
  if (definition.kind === 'game' && path[0] === 'words') {
    const values = MENU_WORD_VALUES.get(String(path[1])) ?? [];
    if (values.includes(name)) return undefined;
    const filled = listed(
      values.map((value) => `{${value}}`),
      'and',
    );
    return values.length > 0 ? `In ${quote(path[1])} only ${filled} can be filled in.` : 'Nothing is filled in here.';
  }
  if (!showsKeys(definition, path))
    return "Nothing is filled in here. A control's key is, in messages, story pages and the descriptions of items.";

  const game = lookup.get('game', 'game');
  if (!game || !isCertain(game, ['controls'])) return undefined;
  const controls = controlsOf(game.value);
  const control = controls.get(name);
  if (control) return control.keys.length > 0 ? undefined : `The control ${quote(name)} has no key to show.`;
  const advice = nearest(name, controls.keys()) ? didYouMean(name, controls.keys()) : ' Write the value itself.';
  return `Only the name of a control is filled in, with its key, and there is no control ${quote(name)}.${advice}`;
}

function showsKeys(definition: Definition, path: Path): boolean {
  if (isKind(definition, 'game')) return path[1] === 'opening' || path[2] === 'ending';
  if (isKind(definition, ...EFFECT_KINDS) && path[0] === 'description') return true;
  return path.at(-3) === 'things' || valueAt(definition.value, [...path.slice(0, -1), 'do']) === 'say';
}
