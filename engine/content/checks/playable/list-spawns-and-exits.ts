/** What can turn up in play because of a definition, and the ways off a floor that it holds. */
import type { Action } from '../../../../schemas/action.ts';
import type { Attack, Use } from '../../../../schemas/attack.ts';
import type { Condition } from '../../../../schemas/fields.ts';
import type { Loot } from '../../../../schemas/loot.ts';
import type { Panel } from '../../../../schemas/panel.ts';
import type { Rule } from '../../../../schemas/rule.ts';
import type { State } from '../../../../schemas/state-and-phase.ts';
import type { ActorDef, EffectDef, Game, RoomDef } from '../../../game/game.ts';
import { isNever } from './conditions.ts';

export type Holder = ActorDef | EffectDef | RoomDef | Loot | Panel;

/** What a rule waits for that a floor may never supply: an enemy to clear a room of, or an `offer` action. */
export type Need = 'enemy' | 'offer';

export interface ExitAction {
  action: Extract<Action, { do: 'goto' | 'win' }>;
  needs?: Need;
  /** All that must hold for it to happen: its own condition, and those of what holds it. */
  conditions: Condition[];
}

export interface SpawnsAndExits {
  actors: Set<string>;
  effects: Set<string>;
  loot: Set<string>;
  panels: Set<string>;
  /** The tags of the things that it places as "any". */
  anyEnemy: Set<string>;
  /** For each actor that it places, the floors that those placements lead to. Undefined is a placement that names none, and `SAME_FLOOR` one with only an entrance. */
  leadsTo: Map<string, Set<string | undefined>>;
  exits: ExitAction[];
  offers: boolean;
  /** Whether it has an attack, a touch or a stomp that takes life. */
  attacks: boolean;
  /** The targets of its actions that can take a thing's life, or take it out of the room. */
  ends: Set<string>;
  terrainChanges: Extract<Action, { do: 'changeTerrain' }>[];
}

export const SAME_FLOOR = '';

const known = new WeakMap<Holder, SpawnsAndExits>();

export function spawnsAndExitsOf(holder: Holder): SpawnsAndExits {
  const contents = known.get(holder) ?? read(holder);
  known.set(holder, contents);
  return contents;
}

/** The definitions that one brings directly. `enemies` are those of the floor. */
export function broughtBy(game: Game, holder: Holder, enemies: readonly ActorDef[]): Holder[] {
  const { actors, effects, loot, panels, anyEnemy } = spawnsAndExitsOf(holder);
  const sorts = 'entries' in holder ? holder.entries.flatMap(({ any, weight }) => (any && weight > 0 ? any : [])) : [];
  const isOfASort = ({ kind, rarity, tags }: EffectDef): boolean =>
    kind !== 'statuses' &&
    sorts.some(
      (sort) =>
        (sort.kind ?? kind) === kind &&
        (sort.rarity ?? rarity) === rarity &&
        (sort.tagged === undefined || tags.includes(sort.tagged)),
    );
  // Every edit runs this for every definition on every floor.
  const brought: (Holder | undefined)[] = [];
  for (const id of actors) brought.push(game.actors.get(id));
  for (const id of effects) brought.push(game.effects.get(id));
  for (const id of loot) brought.push(game.loot.get(id));
  for (const id of panels) brought.push(game.panels.get(id));
  if (anyEnemy.size > 0)
    brought.push(...enemies.filter(({ tags }) => anyEnemy.has('enemy') || tags.some((tag) => anyEnemy.has(tag))));
  if (sorts.length > 0) for (const effect of game.effects.values()) if (isOfASort(effect)) brought.push(effect);
  return brought.filter((found) => found !== undefined);
}

function add(set: Set<string>, id: string | undefined): void {
  if (id !== undefined) set.add(id);
}

function read(holder: Holder): SpawnsAndExits {
  const [actors, effects, loot, panels, anyEnemy] = [0, 1, 2, 3, 4].map(() => new Set<string>());
  const contents: SpawnsAndExits = {
    actors,
    effects,
    loot,
    panels,
    anyEnemy,
    leadsTo: new Map(),
    exits: [],
    offers: false,
    attacks: false,
    ends: new Set(),
    terrainChanges: [],
  };
  if ('entries' in holder) {
    add(loot, holder.otherwise);
    for (const entry of holder.entries.filter(
      (each) => each.weight > 0 && holder.rolls > 0 && !isNever(each.if ?? true),
    )) {
      add(actors, entry.thing);
      add(effects, entry.item);
      add(loot, entry.table);
    }
    return contents;
  }
  if ('pages' in holder) return readPanel(contents, holder);
  readRules(contents, holder, holder.rules);
  if ('terrain' in holder) readRoom(contents, holder);
  else if ('phases' in holder) readActor(contents, holder);
  else {
    readAttack(contents, holder.attack);
    readUse(contents, holder.use);
    readActions(contents, holder.consume?.then ?? []);
    readModifiers(contents, holder);
    contents.attacks ||= holder.stomp !== undefined;
  }
  return contents;
}

function readPanel(contents: SpawnsAndExits, { pages }: Panel): SpawnsAndExits {
  for (const page of Object.values(pages).filter((each) => !isNever(each.if))) {
    const choices = Object.values(page.choices).filter((choice) => !isNever(choice.if) && !isNever(choice.needs));
    for (const part of [page, ...page.lines.filter((line) => !isNever(line.if)), ...choices])
      readActions(contents, part.then, undefined, [page.if, part.if, 'needs' in part ? part.needs : true]);
    add(contents.loot, page.loot);
    for (const { item, hero } of choices) {
      add(contents.effects, item);
      add(contents.actors, hero);
    }
  }
  return contents;
}

function readRules(contents: SpawnsAndExits, holder: Holder, rules: Record<string, Rule>): void {
  for (const rule of Object.values(rules))
    if (canFire(holder, rule)) readActions(contents, rule.then, needOf(holder, rule), conditionsOf(holder, rule));
}

function readModifiers(contents: SpawnsAndExits, { attackModifiers = {} }: Pick<ActorDef, 'attackModifiers'>): void {
  for (const { status, damage, onHit = [], shotRules = {} } of Object.values(attackModifiers)) {
    contents.attacks ||= damage !== undefined && (damage.add !== 0 || damage.min !== undefined);
    add(contents.effects, status);
    readActions(contents, [...onHit, ...Object.values(shotRules).flatMap((rule) => rule.then)]);
  }
}

function readRoom(contents: SpawnsAndExits, { things }: RoomDef): void {
  for (const { is, any, item, loot, panel, leadsTo: floor, entrance, chance } of things) {
    if (chance === 0) continue;
    const leadsTo = floor ?? (entrance === undefined ? undefined : SAME_FLOOR);
    add(contents.actors, is);
    add(contents.anyEnemy, any);
    add(contents.effects, item);
    add(contents.loot, loot);
    add(contents.panels, panel);
    if (leadsTo !== undefined || is !== undefined)
      contents.leadsTo.set(is ?? '', (contents.leadsTo.get(is ?? '') ?? new Set()).add(leadsTo));
  }
}

function readActor(contents: SpawnsAndExits, actor: ActorDef): void {
  const { items, loot, uses, phases, states = {} } = actor;
  for (const item of items) add(contents.effects, item);
  contents.attacks ||= actor.stomp !== undefined || actor.crushes === true;
  if (loot && loot.chance > 0) add(contents.loot, loot.table);
  for (const use of Object.values(uses)) readUse(contents, use);
  for (const state of Object.values(states)) readRules(contents, actor, state.rules);
  const variants: (Partial<State> | ActorDef)[] = [actor, ...Object.values(phases), ...Object.values(states)];
  for (const variant of variants) {
    if ('then' in variant) readActions(contents, variant.then ?? []);
    for (const attack of Object.values(variant.attacks ?? {})) readAttack(contents, attack);
    add(contents.effects, variant.contact?.status);
    contents.attacks ||= (variant.contact?.damage ?? 0) !== 0;
    readModifiers(contents, variant);
  }
}

function readUse(contents: SpawnsAndExits, use: Use | undefined): void {
  add(contents.effects, use?.status);
  readAttack(contents, use?.attack);
  readActions(contents, use?.then ?? []);
}

function readAttack(contents: SpawnsAndExits, attack: Partial<Attack> | undefined): void {
  if (attack?.strike) contents.attacks ||= attack.damage !== 0;
  if (attack?.shoot) contents.attacks ||= (attack.shoot.damage ?? attack.damage) !== 0;
  add(contents.effects, attack?.status);
  add(contents.actors, attack?.shoot?.projectile);
  readActions(contents, [...(attack?.then ?? []), ...(attack?.onHit ?? [])]);
}

function readActions(
  contents: SpawnsAndExits,
  actions: readonly Action[],
  needs?: Need,
  conditions: readonly Condition[] = [],
): void {
  for (const action of actions) {
    if (isNever(action.if)) continue;
    if (action.do === 'goto' || action.do === 'win')
      contents.exits.push({ action, needs, conditions: [...conditions, action.if] });
    if (action.do === 'attack') readAttack(contents, action);
    if (action.do === 'changeTerrain') contents.terrainChanges.push(action);
    if (action.do === 'changeHit' || action.do === 'reflect') contents.attacks = true;
    if (canEnd(action)) contents.ends.add(action.to);
    if (action.do === 'offer') contents.offers = true;
    if (action.do === 'show') add(contents.panels, action.panel);
    if (action.do === 'become') add(contents.actors, action.what);
    if (action.do === 'give') add(contents.effects, action.what);
    if ('loot' in action) add(contents.loot, action.loot);
    if (action.do === 'spawn' && action.count !== 0) {
      add(contents.actors, action.what);
      add(contents.effects, action.item);
    }
  }
}

function canEnd(action: Action): action is Extract<Action, { to: string }> {
  if (action.do === 'damage') return action.amount !== 0;
  if (action.do === 'set') return action.stat === 'life' || action.stat === 'maxLife';
  return ['kill', 'remove', 'become', 'send'].includes(action.do);
}

function isThing(holder: Holder): holder is ActorDef {
  return 'phases' in holder && holder.kind !== 'heroes';
}

function canFire(holder: Holder, rule: Rule): boolean {
  if (isNever(rule.if) || rule.chance === 0) return false;
  if ('terrain' in holder)
    return ['start', 'every', 'becomesTrue', 'signal', 'hit', 'roomEnter', 'roomClear'].includes(rule.on);
  if (!isThing(holder)) return true;
  if (rule.on === 'collect') return holder.pickUp !== undefined;
  return rule.on !== 'end' || holder.lastsMs !== undefined;
}

function conditionsOf(holder: Holder, rule: Rule): Condition[] {
  if (!isThing(holder)) return [rule.if];
  const gate = rule.on === 'interact' ? holder.interact : rule.on === 'collect' ? holder.pickUp : undefined;
  return [rule.if, gate?.if ?? true];
}

function needOf(holder: Holder, { on }: Rule): Need | undefined {
  if (on === 'roomClear') return 'enemy';
  // A thing that is laid out by an `offer` can be used, though it has no `interact`.
  return on === 'interact' && isThing(holder) && !holder.interact ? 'offer' : undefined;
}
