/**
 * A bot for a side view. He picks a goal among the things that he has seen, follows the room's graph towards it, and
 * plays each move a little way ahead before he makes it. His presses are early or late, as his skill has it.
 */
import type { Game } from '../../game/game.ts';
import { distance, heroOf, movesOf, NO_INPUT, waitsForInteract, type Input, type World } from '../../sim/index.ts';
import { logItems } from '../item-worth.ts';
import { perceive, type BotProfile, type Perception } from '../perception.ts';
import { isEnemy } from '../thing-traits.ts';
import { weaponsInHand } from '../usable-weapons.ts';
import { abilitiesOf, abilityToUse, potionToDrink, type Ability } from './abilities-and-potions.ts';
import { chooseFightMove } from './choose-fight-move.ts';
import { comeDown, followRoute, getThing, keepSafe, openWall, scoreOf } from './choose-move.ts';
import { bitOf, LEFT, RIGHT } from './control-bits.ts';
import type { Place } from './graph/places.ts';
import { GoalKeeper } from './keep-goal.ts';
import { placesToFight } from './list-goals.ts';
import { LookAhead } from './look-ahead.ts';
import { isOnFeet, makeMove, startProgress, type Move, type Progress } from './move.ts';
import { hasGot, inputWithHabits, type Habits } from './play-move.ts';
import { isBehind, pushMove, type Push } from './push-goals.ts';
import { harmOf, type Situation } from './situation.ts';
import type { Timing } from './skill-timing.ts';
import { steerMove } from './steer-move.ts';

/** After a vain search for an attack, he searches again in this many ticks. */
const SEARCHES_EVERY = 30;

/** While nothing new happens, he goes by his last look ahead for this many ticks. */
const TRUSTS_FOR = 16;

/** He fights with his weapons, so that a duel measures them, until they have done nothing for this many ticks. */
const STOMPS_AFTER = 240;

export class SideViewBot {
  private readonly game: Game;
  private readonly profile: BotProfile;
  private readonly timing: Timing;
  private goals?: GoalKeeper;
  private habits: Habits = { weapons: [], aimsUpAndDown: false, stomps: false, foes: [] };
  private abilities: Ability[] = [];
  private move: Move = makeMove({ does: 'stand' });
  private progress: Progress = { ...startProgress(0), done: true };
  private thinksAt = 0;
  private searchesAt = 0;
  /** How late he is with attacks, until he next thinks. */
  private attackSlip = 0;
  /** What he could see when he last looked ahead. */
  private checked = { signs: '', tick: 0 };
  private potion?: string;
  /** The control of an ability that he sets off whatever his move, and the tick until which he holds it. */
  private pressing = { bits: 0, until: 0 };
  /** The direction that he is holding, and the tick until which he is late to let go of it. */
  private way = 0;
  private lateUntil = 0;
  private usable = 0;
  private wasHurt = false;

  constructor(game: Game, profile: BotProfile, timing: Timing) {
    [this.game, this.profile, this.timing] = [game, profile, timing];
  }

  input(world: World): Input {
    const { game } = this;
    this.noteEvents(world);
    this.usable = world.usable;
    if (world.scenes.length > 0) return NO_INPUT;
    if (world.tick >= this.thinksAt && world.tick >= this.lateUntil) this.think(world);
    if (world.tick < this.lateUntil) return inputWithHabits(game, world, this.habits, this.way, this.attackSlip);
    let bits = steerMove(game, world, this.move, this.progress);
    if (this.progress.done) {
      this.think(world);
      bits = steerMove(game, world, this.move, this.progress);
    }
    this.way = bits & (LEFT | RIGHT);
    if (world.tick < this.pressing.until) bits |= this.pressing.bits;
    const input = inputWithHabits(game, world, this.habits, bits, this.attackSlip);
    const potion = this.potion;
    this.potion = undefined;
    return potion === undefined ? input : { ...input, choices: [{ do: 'consume', what: potion }] };
  }

  private noteEvents(world: World): void {
    const hero = heroOf(world);
    if (hasGot(world, this.habits, this.usable)) {
      this.goals?.finish(this.profile);
      this.habits = { ...this.habits, wanted: undefined };
      this.thinksAt = world.tick;
    }
    for (const event of world.events) {
      if (event.type === 'roomEnter' || event.type === 'respawn') [this.thinksAt, this.progress.done] = [0, true];
      if (event.type === 'attack' && event.from === hero) this.profile.log.use(event.what);
      if (event.type === 'damage' && event.to === hero) this.wasHurt = true;
      else if ((event.type === 'damage' || event.type === 'death') && this.habits.foes.includes(event.to.id))
        this.goals?.noteProgress(world.tick);
    }
  }

  private slip(): number {
    const { random } = this.profile;
    return Math.round((random() - random()) * this.timing.slip);
  }

  private equip(view: Perception, goals: GoalKeeper): void {
    const { game, world, hero, log } = view;
    view.learned.itemWorths.clear();
    const inHand = weaponsInHand(game, world);
    const weapons = inHand.map(({ control, reach, shotSpeed }) => ({
      bits: bitOf(game, control),
      reach,
      shoots: shotSpeed < Infinity,
    }));
    this.habits = { ...this.habits, weapons, aimsUpAndDown: movesOf(game, hero).aimsUpAndDown === true };
    this.abilities = abilitiesOf(view);
    for (const name of [...inHand.map(({ id }) => id), ...this.abilities.map((ability) => ability.name)])
      log.meet(name);
    logItems(view);
    goals.reach = Math.max(0, ...weapons.map(({ reach }) => reach));
  }

  /** What he attacks and uses without planning to. The first of his foes is the one that he turns to. */
  private formHabits(view: Perception, { leg, reach }: GoalKeeper): Habits {
    const { game, world, hero, terrain } = view;
    const goal = leg?.goal;
    const target = goal?.is === 'fight' ? goal.thing : undefined;
    const foes = view.things
      .filter(
        (thing) => thing === target || (isEnemy(view, thing) && distance(hero, thing) < reach + 8 * terrain.tileSize),
      )
      .sort((a, b) => distance(hero, a) - distance(hero, b))
      .map(({ id }) => id);
    if (goal?.is !== 'thing') return { ...this.habits, foes, wanted: undefined };
    const { thing, want } = goal;
    const how = want.how as Exclude<typeof want.how, 'break' | 'hit'>;
    return {
      ...this.habits,
      foes,
      wanted: { id: thing.id, how, presses: how === 'use' || (how === 'take' && waitsForInteract(game, world, thing)) },
    };
  }

  private situationOf(view: Perception, goals: GoalKeeper, place: Place | undefined): Situation {
    const { room, graph, route } = goals;
    const { world, hero } = view;
    const stalled = goals.stalledFor(world.tick);
    const stomps = this.habits.weapons.length === 0 || stalled > STOMPS_AFTER;
    this.habits = { ...this.formHabits(view, goals), stomps };
    return {
      view,
      room,
      graph,
      ahead: new LookAhead(view, this.timing, room, graph, this.habits),
      place,
      route,
      pause: this.timing.thinksEvery,
      stalled,
      abilities: this.abilities.filter(({ name }) => world.tick >= (hero.uses.get(name)?.readyAt ?? 0)),
    };
  }

  private think(world: World): void {
    const view = perceive(this.game, world, this.profile);
    const goals = (this.goals ??= new GoalKeeper(view));
    if (goals.look(view)) this.equip(view, goals);
    for (const name of view.hero.uses.keys()) view.log.use(name);
    this.thinksAt = world.tick + this.timing.thinksEvery;
    this.attackSlip = this.slip();
    this.potion = potionToDrink(view);
    if (this.potion !== undefined) view.log.use(this.potion);
    const ability = world.tick > this.pressing.until && abilityToUse(view, this.abilities, this.habits.foes.length > 0);
    if (ability) this.pressing = { bits: ability.bits, until: world.tick + ability.ticks };
    const place = goals.room.placeOfHero(goals.graph, world);
    const start = place ?? (goals.route ? undefined : goals.graph.places.below(view.hero));
    const hasTurned = start !== undefined && goals.update(view, start, this.habits.foes.length > 0);
    const move = this.choose(this.situationOf(view, goals, place), goals, hasTurned);
    this.wasHurt = false;
    if (move === this.move && !this.progress.done) return;
    const breaksOff = !this.progress.done && !hasTurned && view.hero.grounded && move.hold === 0;
    [this.move, this.progress] = [move, startProgress(this.slip())];
    if (breaksOff) this.lateUntil = world.tick + this.progress.slip;
  }

  private choose(situation: Situation, goals: GoalKeeper, hasTurned: boolean): Move {
    const { view, ahead, place } = situation;
    const { move, progress, timing } = this;
    const isInAir = !isOnFeet(view.hero);
    if (!progress.done && (isInAir || !hasTurned || move.press !== 0)) {
      // He sees that a jump has gone wrong once he has had time to react.
      const flown = progress.tick - progress.leftAt - timing.reactsAfter;
      const checks = isInAir && (this.wasHurt || (progress.slip !== 0 && flown >= 0 && flown < timing.thinksEvery));
      const isAsForeseen = ahead.signs === this.checked.signs && view.world.tick < this.checked.tick + TRUSTS_FOR;
      if (!checks && (!ahead.isInDanger || isAsForeseen)) return move;
      this.checked = { signs: ahead.signs, tick: view.world.tick };
      const forecast = ahead.forecast(move, progress);
      if (harmOf(situation, forecast) <= forecast.hurts) return move;
      if (isInAir) return comeDown(situation, { move, score: scoreOf(situation, forecast) });
    }
    this.checked = { signs: ahead.signs, tick: view.world.tick };
    if (!place) return comeDown(situation);
    return this.work(situation, goals, place) ?? followRoute(situation, place);
  }

  /** The move that does what he came for, if he is near enough. */
  private work(situation: Situation, goals: GoalKeeper, place: Place): Move | undefined {
    const { view, graph } = situation;
    const goal = goals.leg?.goal;
    if (!goal || goal.is === 'look' || goal.is === 'door') return undefined;
    if (goal.is === 'push') return this.push(situation, goals, goal.push);
    if (goal.is === 'fight') {
      const { thing } = goal;
      const isNear =
        view.things.includes(thing) &&
        placesToFight(graph, { thing, x: thing.x, y: thing.y }, goals.reach).includes(place);
      if (!isNear && place !== goals.leg?.place) return undefined;
      const { move, searched } = chooseFightMove(
        situation,
        place,
        thing,
        goals.reach,
        view.world.tick >= this.searchesAt,
      );
      if (searched && move.does === 'close in') this.searchesAt = view.world.tick + SEARCHES_EVERY;
      return move;
    }
    if (!goal.places.includes(place)) return undefined;
    const move =
      goal.is === 'wall'
        ? openWall(situation, goal.cell, this.habits.weapons)
        : 'thing' in goal
          ? getThing(situation, place, goal.thing)
          : undefined;
    if (!move && place !== goals.leg?.place) return undefined;
    if (!move) goals.giveUp();
    return move ?? keepSafe(situation, place, 1);
  }

  private push(situation: Situation, goals: GoalKeeper, push: Push): Move | undefined {
    const { view, ahead } = situation;
    if (!isBehind(view, push)) {
      if (goals.pushed) goals.drop();
      return undefined;
    }
    const move = goals.notePush(push.block, view.world.tick) ? pushMove(view, push) : undefined;
    if (move && !(ahead.isInDanger && harmOf(situation, ahead.forecast(move)) > 0)) {
      view.log.use(push.block.is);
      return move;
    }
    if (move) goals.drop();
    else goals.finishPush();
    return undefined;
  }
}
