/** The locks of some linked rooms, the keys that they ask for, and what each placed thing has to do with those. */
import type { Placement } from '../../../schemas/room.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { isRemembered } from '../../sim/index.ts';
import type { Gain } from '../map/gains.ts';
import { exitsFrom, type LinkedRooms, type MappedRoom } from '../map/linked-rooms.ts';
import { hasPart } from '../reach/influence.ts';
import { idOfKey, type Key } from './keys-in-conditions.ts';
import { mayGive, mostKeysFrom } from './most-keys-given.ts';
import { isActedOn, isSetOffByHero, keysThatOpen, standsFirm } from './what-a-lock-asks.ts';
import { sureUseOf, type SureUse } from './what-using-it-does.ts';

export interface KeyTraits {
  /** For a lock, the sets of keys of which he needs one. */
  asks: Gain[][] | null;
  /** Whether it is a lock that is in his way until then. */
  bars: boolean;
  /** It spends only what is a key. */
  use: SureUse | null;
  /** The most that it could give of each key. */
  gives: Gain[];
  /** Whether it could give them to a hero who is elsewhere in the room. */
  givesAfar: boolean;
}

const NONE: KeyTraits = { asks: null, bars: false, use: null, gives: [], givesAfar: false };

export class LocksAndKeys {
  readonly keys: Key[];
  private readonly game: Game;
  /** The floors whose keys he can have again, by leaving and coming back. */
  private readonly afresh: Set<string>;
  private readonly asked = new Map<ActorDef, Gain[][] | null>();
  private readonly uses = new Map<string, SureUse | null>();
  private readonly given = new Map<ActorDef, Gain[]>();

  constructor(game: Game, { rooms }: LinkedRooms) {
    this.game = game;
    const beginsAgain = (id: string): boolean =>
      !isRemembered(game, id) || exitsFrom(game, id).some(({ floor, entrance }) => floor === id && !entrance);
    this.afresh = new Set([...new Set(rooms.flatMap(({ floor }) => floor ?? []))].filter(beginsAgain));
    for (const { is } of rooms.flatMap(({ terrain }) => terrain.room.things)) {
      const actor = game.actors.get(is ?? '');
      if (actor && !this.asked.has(actor)) this.asked.set(actor, keysThatOpen(game, actor));
    }
    const all = [...this.asked.values()].flatMap((sets) => sets?.flat() ?? []);
    this.keys = [...new Map(all.map(({ kind, name }) => [idOfKey({ kind, name }), { kind, name }])).values()];
  }

  ofRoom(room: MappedRoom): KeyTraits {
    const gives = this.each((key) => mostKeysFrom(this.game, room.terrain.room, key));
    return { ...NONE, gives: this.startsAfresh(room) ? endless(gives) : gives, givesAfar: gives.length > 0 };
  }

  ofPlacement(room: MappedRoom, placement: Placement, enemies: readonly ActorDef[]): KeyTraits {
    const { game } = this;
    const definition = room.terrain.room;
    const actor = game.actors.get(placement.is ?? '');
    const [asks, own] = actor ? [this.asked.get(actor) ?? null, this.givenBy(actor)] : [null, []];
    const isAlone = !actor || (!asks && own.length === 0) || !isActedOn(game, definition, actor, placement);
    const gives = this.each((key) => {
      const isLying = key.kind === 'item' && placement.item === key.name;
      const rest = { ...placement, is: undefined, item: isLying ? undefined : placement.item };
      if (mayGive(game, { ...definition, rules: {}, things: [rest] }, key, enemies)) return Infinity;
      return Number(isLying) + (own.find((each) => idOfKey(each) === idOfKey(key))?.value ?? 0);
    });
    const enemiesReturn = definition.enemiesReturn ?? game.floors.get(room.floor ?? '')?.enemiesReturn ?? 'never';
    const returns = enemiesReturn !== 'never' && (placement.returns ?? (actor?.kind === 'enemies' && !actor.boss));
    const most = returns || !isAlone || this.startsAfresh(room) ? endless(gives) : gives;
    return {
      asks: isAlone ? asks : null,
      bars: isAlone && !!asks && !!actor && standsFirm(actor, placement),
      use: actor ? this.useOf(actor, placement) : null,
      gives: most,
      givesAfar: gives.some(({ value }) => value === Infinity) || (own.length > 0 && !!actor && actsAfar(actor)),
    };
  }

  private each(amountOf: (key: Key) => number): Gain[] {
    return this.keys.map((key) => ({ ...key, value: amountOf(key) })).filter(({ value }) => value > 0);
  }

  private givenBy(actor: ActorDef): Gain[] {
    const gives = this.given.get(actor) ?? this.each((key) => mostKeysFrom(this.game, actor, key));
    this.given.set(actor, gives);
    return gives;
  }

  private useOf(actor: ActorDef, placement: Placement): SureUse | null {
    const sort = JSON.stringify([actor.id, placement.vars, placement.link === undefined]);
    if (!this.uses.has(sort)) {
      const use = sureUseOf(this.game, actor, placement);
      const isKey = (spent: Gain): boolean => this.keys.some((key) => idOfKey(key) === idOfKey(spent));
      this.uses.set(sort, use && { ...use, spends: use.spends.filter(isKey) });
    }
    return this.uses.get(sort) ?? null;
  }

  private startsAfresh({ floor }: MappedRoom): boolean {
    return floor !== null && this.afresh.has(floor);
  }
}

function endless(gives: Gain[]): Gain[] {
  return gives.map((gain) => ({ ...gain, value: Infinity }));
}

/** Whether something other than his coming to it could make it give. */
function actsAfar(actor: ActorDef): boolean {
  const ways = Object.values(actor.states ?? {}).flatMap(({ next }) => next);
  const isRemote = ({ do: does }: Record<string, unknown>, on: string | null): boolean =>
    ['give', 'set', 'spawn'].includes(String(does)) && on !== null && !['touch', 'interact', 'collect'].includes(on);
  return !ways.every(isSetOffByHero) || hasPart(actor, isRemote);
}
