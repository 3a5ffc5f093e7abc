/** What a relic does that fights in an empty room can't show. Such a relic is never called useless. */
import type { Action } from '../../../schemas/action.ts';
import type { EffectDef, Game } from '../../game/game.ts';
import type { TrialResult } from '../trial-types-and-setup.ts';

/** Actions whose whole effect is on the fight. Any other may matter after it. */
const IN_THE_FIGHT: ReadonlySet<string> = new Set<Action['do']>([
  'attack',
  'damage',
  'changeHit',
  'blockHit',
  'absorbHit',
  'interrupt',
  'heal',
  'kill',
  'push',
  'reflect',
  'refill',
  'face',
  'pose',
  'cue',
]);
const SHORTEST_MS = 2000;
const FIGHT_STATS = ['speed', 'defense', 'knockbackResistance'];
/** Kinds that only list a relic, and fields that only hand it out or show it. */
const LISTING_KINDS = new Set(['loot', 'playtests', 'targets', 'sprites', 'sounds', 'music', 'assets']);
const NOT_ASKING = new Set(['item', 'items', 'what', 'skipReward', 'sprite', 'sound', 'name', 'text', 'en', 'tags']);
const AMOUNTS = new Set(['if', 'tagged', 'add', 'mul', 'amount', 'value', 'chance']);

/** Every field, at any depth. What a list holds goes by the list's name. */
function fieldsIn(value: unknown, name: string = ''): [name: string, value: unknown][] {
  if (Array.isArray(value)) return value.flatMap((part) => fieldsIn(part, name));
  if (typeof value !== 'object' || value === null) return [[name, value]];
  return [[name, value], ...Object.entries(value).flatMap(([key, part]) => fieldsIn(part, key))];
}

function isFightStat({ pools }: Game, stat: string): boolean {
  return FIGHT_STATS.includes(stat) || [...pools].flat().includes(stat);
}

function staysInTheFight(game: Game, action: Action): boolean {
  if (action.do === 'set')
    return action.stat === undefined ? action.gameVar === undefined : isFightStat(game, action.stat);
  if (action.do === 'give' || action.do === 'take') return game.effects.get(action.what ?? '')?.kind === 'statuses';
  if (action.do === 'spawn') return game.actors.has(action.what ?? '') && !game.actors.get(action.what ?? '')?.pickUp;
  return IN_THE_FIGHT.has(action.do);
}

/** The file of a definition that asks whether the hero has the relic, as a lock does. */
function fileAskingFor({ content }: Game, { id, tags }: EffectDef): string | undefined {
  const asks = ([name, value]: [string, unknown]): boolean =>
    typeof value === 'string' &&
    [id, ...tags].some((word) => value.includes(`'${word}'`) || (value === word && !NOT_ASKING.has(name)));
  for (const [kind, folder] of Object.entries<object>({ ...content, game: {} })) {
    if (LISTING_KINDS.has(kind)) continue;
    for (const [other, definition] of Object.entries(folder))
      if (other !== id && fieldsIn(definition).some(asks)) return `${kind}/${other}.json`;
  }
  return fieldsIn(content.game).some(asks) ? 'game.json' : undefined;
}

interface Seen {
  /** The relic's own fights. */
  fights: readonly TrialResult[];
  /** Whether each went just as it did without the relic. */
  changedNothing: boolean;
  /** Whether it surely gave no gain in fights that the hero mostly lived through, which hide what would save him. */
  wasTooSafe: boolean;
}

export function whyUnmeasured(
  game: Game,
  relic: EffectDef,
  { fights, changedNothing, wasTooSafe }: Seen,
): string | undefined {
  const { rules, modifiers, attackModifiers, damageTaken } = relic;
  if (relic.use ?? relic.consume ?? relic.moves) return 'its worth depends on when and where the player uses it';
  if (fights.every(({ ms }) => ms < SHORTEST_MS)) return 'these fights were over too soon';
  if (relic.light) return 'it gives light, which bots do without';
  if (relic.field ?? relic.levelling ?? relic.calms.at(0)) return 'it acts on things that these fights may lack';
  const stat = Object.keys(modifiers).find((one) => !isFightStat(game, one));
  if (stat !== undefined) return `it changes ${stat}, which may matter outside a fight`;
  const idle = Object.keys(rules).find((rule) => !fights.some(({ fired }) => fired?.includes(rule)));
  if (idle !== undefined) return `its rule "${idle}" never fired in these fights`;
  const fields = fieldsIn({ rules, modifiers, attackModifiers });
  const actions = fields.flatMap(([name, value]) => (name === 'then' || name === 'onHit' ? (value as Action) : []));
  const lasting = actions.find((action) => !staysInTheFight(game, action));
  if (lasting) return `its "${lasting.do}" action may matter outside a fight`;
  const counts = Object.values(rules).some(({ then }) =>
    then.some((one) => one.do === 'set' && one.var !== undefined && one.add !== undefined),
  );
  if (counts) return 'it keeps a count, which may pay off over more than one fight';
  const asker = fileAskingFor(game, relic);
  if (asker !== undefined) return `${asker} asks for it`;
  const isConditional = damageTaken ?? fields.some(([name, value]) => AMOUNTS.has(name) && typeof value === 'string');
  if (changedNothing && isConditional) return 'it works only in some cases, and these fights had none';
  const mayProtect =
    isConditional || relic.immune || relic.intangible || Object.keys({ ...rules, ...modifiers }).length > 0;
  return mayProtect && wasTooSafe ? 'these fights seldom killed the hero, so they may hide its worth' : undefined;
}
