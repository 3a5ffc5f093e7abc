/** The stats and variables that nothing in play changes, and the items that nothing gives. */
import { ACTOR_KINDS, EFFECT_KINDS } from '../../../../schemas/kinds.ts';
import type { Game } from '../../../game/game.ts';
import { isKind, type Definition } from '../../build-definition.ts';
import { entriesOf, own } from '../../json-paths.ts';
import { wordsAt } from '../../references-in-file.ts';
import type { Unchanging } from './conditions.ts';
import type { Holder } from './list-spawns-and-exits.ts';

/** By keys such as `stat coins`: the numbers that are written for each, and null if anything may change it. */
type Written = Map<string, Set<number | null>>;

/** The engine itself changes these. */
const CHANGED_BY_PLAY = new Set(['life', 'maxLife', 'lives']);

const known = new WeakMap<Definition, Written>();

function writtenIn(definition: Definition): Written {
  const written: Written = new Map();
  const note = (key: string, value: unknown): void =>
    void written.set(key, (written.get(key) ?? new Set()).add(typeof value === 'number' ? value : null));
  for (const site of definition.sites) {
    const field = site.schema.field?.is === 'map' ? site.path.at(-1) : undefined;
    if (field === 'stats' || field === 'vars')
      for (const [name, value] of entriesOf(site.value))
        note(`${field === 'stats' ? 'stat' : 'variable'} ${name}`, value);
    // Any other field that names one, such as a cost, a modifier or a currency, is there to change it.
    else for (const { of, name } of wordsAt(site)) note(`${of === 'pool' ? 'stat' : of} ${name}`, null);
  }
  return written;
}

function holderOf(game: Game, definition: Definition): Holder | undefined {
  const { id, kind } = definition;
  if (isKind(definition, ...ACTOR_KINDS)) return game.actors.get(id);
  if (isKind(definition, ...EFFECT_KINDS)) return game.effects.get(id);
  return kind === 'rooms' || kind === 'panels' ? game[kind].get(id) : undefined;
}

/** `listInPlay` is called only once a condition asks, which in most games none does. */
export function unchangingIn(
  game: Game,
  definitions: readonly Definition[],
  listInPlay: () => readonly Holder[],
): Unchanging {
  let inPlay: ReadonlySet<Holder | undefined> | undefined;
  const isInPlay = (holder: Holder | undefined): boolean => (inPlay ??= new Set(listInPlay())).has(holder);

  function valuesOf(keys: string[], defaults: (number | undefined)[]): number[] | undefined {
    const values = new Set<number | null>(defaults.filter((value) => value !== undefined));
    for (const definition of definitions.filter((each) => isInPlay(holderOf(game, each)))) {
      if (!known.has(definition)) known.set(definition, writtenIn(definition));
      for (const key of keys) for (const value of known.get(definition)?.get(key) ?? []) values.add(value);
    }
    return values.size === 0 || values.has(null) ? undefined : [...values].map(Number);
  }

  return {
    valuesOf(name, of) {
      const { stats, gameVars = {} } = game.settings;
      if (of === undefined) return valuesOf([`variable ${name}`], []);
      if (of === 'game') {
        if (!own(gameVars, name) || gameVars[name].perSecond !== undefined) return undefined;
        return valuesOf([`gameVar ${name}`], [gameVars[name].default]);
      }
      if (of === 'event' || !own(stats, name) || CHANGED_BY_PLAY.has(name)) return undefined;
      // A thing that isn't there has 0 of everything.
      return valuesOf([`stat ${name}`, `stat ${game.pools.get(name)}`], [0, stats[name].default]);
    },
    isUnobtainable(id) {
      const item = game.effects.get(id);
      if (!item || item.kind === 'statuses' || isInPlay(item) || game.actors.has(id)) return false;
      return ![...game.actors.values(), ...game.effects.values()].some(({ tags }) => tags.includes(id));
    },
  };
}
