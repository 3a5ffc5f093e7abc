/** Every name in a definition that stands for something outside it, and so may have to come along or to change. */
import type { Vocabulary } from '../../schemas/fields.ts';
import { ACTOR_KINDS, EFFECT_KINDS, type Kind } from '../../schemas/kinds.ts';
import { namesInExpression, type ExpressionName } from '../content/expression-names.ts';
import { isObject, own, valueAt, type Path } from '../content/json-paths.ts';
import { expressionsAt, referencesAt, wordsAt } from '../content/references-in-file.ts';
import { DECLARED_IN, type GameVocabulary } from '../content/names-in-scope.ts';
import {
  inRewritingOrder,
  namesInBraces,
  namesInTextValues,
  withName,
  type Usage,
} from '../content/rewrite-name-usages.ts';
import { schemaOf, sitesIn, type Site } from '../content/walk-schema.ts';
import { withText, type Written } from './read-written-definitions.ts';

/** Free text that some definition has to give a meaning. */
export type SharedName = 'tag' | 'sentSignal' | 'heardSignal' | 'state' | 'variable';

type Meaning =
  | { is: 'id'; kinds: readonly Kind[] }
  /** A tag if any definition has it, and otherwise an id. */
  | { is: 'tagOrId'; kinds: readonly Kind[] }
  | { is: 'asset' }
  | { is: 'word'; of: GameVocabulary }
  | { is: 'layer' }
  | { is: SharedName };

export type OutsideName = Usage & Meaning;

const ACTORS_FIRST = [...ACTOR_KINDS, ...EFFECT_KINDS];
const EFFECTS_FIRST = [...EFFECT_KINDS, ...ACTOR_KINDS];

function meaningOfWord(of: Vocabulary): Meaning | undefined {
  if (of === 'state') return { is: 'state' };
  return Object.hasOwn(DECLARED_IN, of) ? { is: 'word', of: of as GameVocabulary } : undefined;
}

function meaningInExpression({ role, of, names }: ExpressionName, { value }: Written): Meaning | undefined {
  if (role === 'field' && of === 'game') return { is: 'word', of: 'gameVar' };
  if (role === 'field') return of === 'event' || own(value.watch, of ?? '') ? undefined : { is: 'word', of: 'stat' };
  if (role === 'tag') return { is: 'tagOrId', kinds: EFFECTS_FIRST };
  if (names === 'tag') return { is: 'tagOrId', kinds: ACTORS_FIRST };
  if (names === 'effect') return { is: 'id', kinds: EFFECT_KINDS };
  if (names === 'control') return { is: 'word', of: 'control' };
  if (names === 'variable') return { is: 'variable' };
  if (role !== 'text') return undefined;
  if (of === 'room' || of === 'floor') return { is: 'id', kinds: [`${of}s`] };
  return names === 'state' ? { is: 'state' } : undefined;
}

function meaningOfText(path: Path, { value }: Written): Meaning | undefined {
  const [last, holder] = [path.at(-1), path.at(-2)];
  if (last === 'tagged' && holder === 'any') return { is: 'tag' };
  if (last === 'tagged' && path.at(-3) === 'attackModifiers') return { is: 'tagOrId', kinds: EFFECTS_FIRST };
  if (last === 'tagged' || last === 'any' || holder === 'calms') return { is: 'tagOrId', kinds: ACTORS_FIRST };
  if (path[0] === 'watch' && (last === 'what' || last === 'from' || last === 'to'))
    return { is: 'tagOrId', kinds: last === 'what' ? EFFECTS_FIRST : ACTORS_FIRST };
  if (last !== 'signal') return undefined;
  return { is: valueAt(value, [...path.slice(0, -1), 'do']) === 'signal' ? 'heardSignal' : 'sentSignal' };
}

function namesAt(site: Site, written: Written): OutsideName[] {
  const { path, value, schema } = site;
  const found = (usage: Omit<Usage, 'file'>, meaning: Meaning | undefined): OutsideName[] =>
    meaning ? [{ file: written.file, ...usage, ...meaning }] : [];
  const keys = (meaning: Meaning): OutsideName[] =>
    Object.keys(value as object).flatMap((name) => found({ path: [...path, name], name, part: 'key' }, meaning));

  if (typeof value === 'string' && schema.field?.is === 'file') return found({ path, name: value }, { is: 'asset' });
  if (typeof value === 'string' && !schema.field) return found({ path, name: value }, meaningOfText(path, written));
  if (isObject(value) && schema.field?.is === 'map') {
    if (path.at(-1) === 'damageTaken') return keys({ is: 'tagOrId', kinds: EFFECTS_FIRST });
    if (path.at(-1) === 'layers') return keys({ is: 'layer' });
  }
  return [
    ...referencesAt(site).flatMap(({ kinds, ...usage }) => found(usage, { is: 'id', kinds })),
    ...wordsAt(site).flatMap(({ of, ...usage }) => found(usage, meaningOfWord(of))),
    ...expressionsAt(site).flatMap(({ source }) =>
      namesInExpression(source).flatMap((named) =>
        found({ path, name: named.name, start: named.start }, meaningInExpression(named, written)),
      ),
    ),
    // A word that is left to its default, such as the control "drag", is needed all the same.
    ...Object.entries(isObject(value) ? (schema.properties ?? {}) : {}).flatMap(([key, { field, default: name }]) =>
      field?.is === 'word' && typeof name === 'string' && own(value, key) === undefined
        ? found({ path: [...path, key], name }, meaningOfWord(field.of))
        : [],
    ),
  ];
}

const gathered = new WeakMap<Written, OutsideName[]>();

/** Two definitions that differ only in such names give them in the same order. */
export function outsideNames(written: Written): OutsideName[] {
  let names = gathered.get(written);
  if (names) return names;
  const { file, kind, value } = written;
  const sites = sitesIn(schemaOf(kind), value, (found) => typeof found !== 'number');
  const parent = typeof value.extends === 'string' ? [value.extends] : [];
  names = [
    ...parent.map((name): OutsideName => ({ file, path: ['extends'], name, is: 'id', kinds: [kind] })),
    ...sites.flatMap((site) => namesAt(site, written)),
    ...namesInBraces(file, sites).map((usage): OutsideName => ({ ...usage, is: 'word', of: 'control' })),
    ...namesInTextValues(sites).flatMap((named): OutsideName[] => {
      const meaning = meaningInExpression(named, written);
      return meaning ? [{ file, path: named.path, name: named.name, start: named.start, ...meaning }] : [];
    }),
  ];
  gathered.set(written, names);
  return names;
}

/** A definition with its outside names respelt. Where `spell` gives nothing, the name stays. */
export function respelt(written: Written, spell: (name: OutsideName) => string | undefined): Written {
  const isAseprite = written.text.includes('"spriteSourceSize"');
  const text = inRewritingOrder(outsideNames(written)).reduce((soFar, usage) => {
    const to = spell(usage) ?? usage.name;
    if (to === usage.name) return soFar;
    return withName(soFar, isAseprite && usage.is === 'asset' ? { ...usage, path: ['meta', 'image'] } : usage, to);
  }, written.text);
  return withText(written, text);
}
