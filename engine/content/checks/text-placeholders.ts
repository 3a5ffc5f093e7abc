import type { Text } from '../../../schemas/fields.ts';
import { EFFECT_KINDS, THING_KINDS } from '../../../schemas/kinds.ts';
import { MENU_WORD_VALUES } from '../../../schemas/vocabulary.ts';
import { controlsOf } from '../../game/list-stats-and-controls.ts';
import { nodesOfPlaceholder, PLACEHOLDER } from '../../game/text-placeholders.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import { valueAt, type Path } from '../json-paths.ts';
import { variablesOf } from '../names-in-scope.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { didYouMean, listed, nearest, quote } from '../message-wording.ts';
import type { TypeScope } from './expression-types.ts';
import { problemsIn, ruleScope } from './expressions.ts';

/** One word, or a sum that was meant and can't be read. Braces round several words, or a face such as {^_^}, stand as they are. */
const MEANT = /^\s*[\p{L}\p{N}$][\p{L}\p{M}\p{N}_.:-]*\s*$|^\s*(game|hero|self|other|event)\./u;

const NO_VARIABLES = 'This text can show a stat, such as {hero.life}, or one of the "gameVars", such as {game.gold}.';

/** Every `{…}` in a text is a control or a value that the game fills in there. */
export function* checkPlaceholders(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  for (const { schema, path, value } of definition.sites) {
    if (schema.field?.is !== 'text') continue;
    const text = value as Text;
    const versions: [Path, string][] =
      typeof text === 'string' ? [[path, text]] : Object.entries(text).map(([code, words]) => [[...path, code], words]);
    for (const [at, words] of versions) {
      for (const { 0: written, 1: source, index } of words.matchAll(PLACEHOLDER)) {
        const cause = (MEANT.test(source) || nodesOfPlaceholder(source)) && explain(source, definition, path, lookup);
        if (!cause) continue;
        const message = `players will see ${written} as it is written. ${cause}`;
        yield { severity: 'warning', path: at, part: { start: index, end: index + written.length }, message };
      }
    }
  }
}

function explain(source: string, definition: Definition, path: Path, lookup: GameLookup): string | undefined {
  const game = lookup.get('game', 'game');
  if (!game || !isCertain(game, ['controls'])) return undefined;
  const menuValues = definition.kind === 'game' && path[0] === 'words' && (MENU_WORD_VALUES.get(String(path[1])) ?? []);
  if (menuValues && menuValues.includes(source)) return undefined;
  const controls = controlsOf(game.value);
  const control = controls.get(source);
  if (control && !showsKeys(definition, path))
    return "A control's key is not filled in here. It is in messages, panels, story pages, the HUD and the descriptions of items.";
  if (control) return control.keys.length > 0 ? undefined : `The control ${quote(source)} has no key to show.`;
  if (!nodesOfPlaceholder(source) && !/[.]/.test(source)) return 'Write the value itself, or the name of a variable.';

  const scope = scopeAt(definition, path, lookup);
  const problem = problemsIn(source, 'number', scope).at(0);
  if (!problem || problemsIn(source, 'text', scope).length === 0) return undefined;
  if (menuValues && menuValues.length > 0)
    return `In ${quote(path[1])} only ${listed(
      menuValues.map((value) => `{${value}}`),
      'and',
    )} and values such as {hero.life} can be filled in.`;
  if (showsKeys(definition, path) && nearest(source, controls.keys()))
    return `There is no control ${quote(source)}.${didYouMean(source, controls.keys())}`;
  return problem.message.charAt(0).toUpperCase() + problem.message.slice(1);
}

/** An action's text and a panel's read all that their rules do. Any other text has no event, and reads the hero, the game and its own variables. */
function scopeAt(definition: Definition, path: Path, lookup: GameLookup): TypeScope {
  const scope = ruleScope(definition, lookup);
  const holder = path.slice(0, -1);
  if (isKind(definition, 'panels') || valueAt(definition.value, [...holder, 'do']) !== undefined) return scope;
  const roots = new Map([...scope.roots].filter(([name]) => name === 'hero' || name === 'game'));
  if (path.at(-3) !== 'things') {
    const hasVariables = path.length === 1 || path[0] === 'interact' || path[0] === 'consume';
    return { ...scope, roots, ...(!hasVariables && { bare: new Map(), unknownNameAdvice: NO_VARIABLES }) };
  }
  const id = valueAt(definition.value, [...holder, 'is']);
  const actor = THING_KINDS.map((kind) => lookup.get(kind, typeof id === 'string' ? id : undefined)).find(Boolean);
  return { ...scope, roots, bare: new Map((actor && variablesOf(actor))?.map((name) => [name, 'number'])) };
}

function showsKeys(definition: Definition, path: Path): boolean {
  if (isKind(definition, 'panels')) return true;
  if (isKind(definition, 'game'))
    return path[0] === 'hud' || path[1] === 'opening' || path[2] === 'ending' || path[4] === 'pages';
  if (isKind(definition, ...EFFECT_KINDS) && path[0] === 'description') return true;
  return path.at(-3) === 'things' || valueAt(definition.value, [...path.slice(0, -1), 'do']) === 'say';
}
