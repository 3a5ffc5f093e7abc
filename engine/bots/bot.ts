/** A bot plays a game from what is on the screen, through the controls. In this folder, "he" is the bot. */
import type { Game } from '../game/game.ts';
import {
  aimsAtPointer,
  canSee,
  direction,
  distance,
  freshStream,
  hashText,
  makeInput,
  NO_INPUT,
  rotate,
  TICKS_PER_SECOND,
  type Choice,
  type Input,
  type Point,
  type RoomState,
  type Thing,
  type World,
} from '../sim/index.ts';
import { WeaponUser, immuneFor, type Presses } from './weapon-use.ts';
import { FloorMemory } from './floor-memory.ts';
import { dodge, type Dodge } from './dodge.ts';
import { Explorer } from './explore.ts';
import { Fighter, type Intent } from './choose-enemy-and-position.ts';
import { isEnemy } from './thing-traits.ts';
import { allowForSliding, allowForSurface } from './allow-for-surface.ts';
import { answerPanels, keyOfAnswer } from './answer-panels.ts';
import { wayThroughCrowd } from './keep-away-from-crowd.ts';
import { LearnedThings } from './learned-things.ts';
import { gotOn } from './progress.ts';
import { UsageLog } from './usage-log.ts';
import { AbilityUser } from './use-abilities.ts';
import { perceive, type Perception, type BotProfile } from './perception.ts';
import { SKILL_SETTINGS, type Skill } from './skill-levels.ts';
import { threatsIn, type Threat } from './predict-threats.ts';
import { PathFollower } from './follow-path.ts';
import { SideViewBot } from './side-view/side-view-bot.ts';
import { SIDE_VIEW_SETTINGS, SKILL_TIMING } from './side-view/skill-timing.ts';

export type { Skill } from './skill-levels.ts';

export interface Bot {
  /** What he does in the world's next tick. Ask once for each tick, in order, and always of the same world. */
  input(world: World): Input;
}

/** After this many ticks of dodging with no progress he starts to accept hits, and after twice as many, any hit. */
const DARES_AFTER = 420;
/** A tilt of the stick that turns the hero and hardly moves him. */
const TURN = 1 / 8;

/** Equal games, skills and seeds give equal play. */
export function makeBot(game: Game, skill: Skill, seed: number, log: UsageLog = new UsageLog()): Bot {
  const profile: BotProfile = {
    skill: game.side ? SIDE_VIEW_SETTINGS : SKILL_SETTINGS[skill],
    random: freshStream(seed, 'bot'),
    salt: hashText(`${seed}`, 7),
    learned: new LearnedThings(),
    floorsSeen: new Set(),
    log,
  };
  const sideView = game.side ? new SideViewBot(game, profile, SKILL_TIMING[skill]) : undefined;
  let decider: Decider | undefined;
  let room: RoomState | undefined;
  let thinksAt = 0;
  let kept = NO_INPUT;
  return {
    input(world: World): Input {
      for (const event of world.events)
        if (event.type === 'collect' && event.thing.item === null) log.use(event.thing.is);
      if (gotOn(game, world)) profile.learned.gotOnAt = world.tick;
      if (sideView) kept = sideView.input(world);
      if (world.panels.length > 0 && world.scenes.length === 0) {
        thinksAt = 0;
        const choices = answer(perceive(game, world, profile), world);
        if (choices.length > 0) return { ...kept, choices };
      }
      if (sideView) return kept;
      if (world.tick < thinksAt && world.rooms[world.room] === room) return kept;
      thinksAt = world.tick + profile.skill.thinksEvery;
      room = world.rooms[world.room];
      const view = perceive(game, world, profile);
      const decision = (decider ??= new Decider(view)).think(view);
      kept = decision.kept;
      return decision.first;
    },
  };
}

function answer(view: Perception, world: World): Choice[] {
  return answerPanels(view, world, (shown, what) => {
    const { answers } = view.learned;
    const key = keyOfAnswer(shown, what);
    answers.set(key, (answers.get(key) ?? 0) + 1);
    const { open, page } = shown;
    for (const { name, item } of open.offers) {
      // A reply that only goes on with the talk bears on no figure.
      const matters = page.layout === 'list' || page.layout === 'cards' || page.choices[name]?.then.length > 0;
      if (item !== null) view.log.meet(item);
      else if (matters) view.log[name === what ? 'use' : 'meet'](`${open.panel}/${name}`);
    }
  });
}

/** The input of a decision's first tick, and that of the rest. */
interface Decision {
  first: Input;
  kept: Input;
}

function decisionOf({ held, pressed, choices }: Presses, aim: Point | null, move: Point): Decision {
  const kept = makeInput(held, aim, move);
  const first = pressed.length === 0 ? kept : makeInput([...held, ...pressed], aim, move);
  return { first: choices.length === 0 ? first : { ...first, choices }, kept };
}

class Decider {
  private readonly memory = new FloorMemory();
  private readonly weapons = new WeaponUser();
  private readonly abilities = new AbilityUser();
  private readonly follower: PathFollower;
  private readonly fighter: Fighter;
  private readonly explorer: Explorer;
  /** Where he was at the last decision, and how far he meant to go. */
  private last = { x: 0, y: 0, far: 0 };
  /** The last tick at which he moved without dodging. Attacking also keeps it recent. */
  private freeAt = 0;
  /** Whether he will raise a shield against the hit that is coming. It is drawn once for each such hit. */
  private quick: boolean | undefined;

  constructor(view: Perception) {
    this.follower = new PathFollower(view);
    this.fighter = new Fighter(this.weapons, this.follower);
    this.explorer = new Explorer(this.memory, this.follower, this.fighter, (now) => [
      ...this.weapons.inHand.map(({ id, control }) => ({ name: id, control })),
      ...this.abilities.tools(now),
    ]);
  }

  think(view: Perception): Decision {
    const { game, world, hero, skill } = view;
    if (this.memory.update(view)) this.explorer.drop();
    if (this.weapons.update(view)) {
      view.learned.itemWorths.clear();
      this.abilities.update(view);
    }
    this.follower.update(view, this.memory.here);
    if (this.last.far > 2 && distance(hero, this.last) < this.last.far / 4) this.follower.snag(view);
    const enemies = view.things.filter((thing) => isEnemy(view, thing));
    const intent = this.intend(view, enemies);
    if (intent.input) {
      this.last.far = 0;
      return { first: intent.input, kept: NO_INPUT };
    }
    const threats = immuneFor(view, hero) > 20 + skill.thinksEvery ? [] : threatsIn(view);
    const refuge =
      enemies.length > 0 && !this.follower.isUnderWay(intent.to) ? this.follower.grid.wayOffHarm(hero) : undefined;
    const step = this.step(view, refuge ?? intent.to, threats);
    const target = this.inSight(view, intent, enemies);

    const presses: Presses = { held: [], pressed: intent.uses ? ['interact'] : [], choices: [] };
    if (!this.weapons.switchWeapons(view, enemies.length > 0 ? target : undefined, presses) && target)
      this.weapons.attack(view, target, target === intent.target && intent.thrifty === true, presses);
    if (presses.held.length > 0 || (target && this.weapons.autoReach !== undefined))
      this.freeAt = Math.max(this.freeAt, world.tick - DARES_AFTER / 2);
    this.quick = step.hitIn > 2 * skill.thinksEvery ? undefined : (this.quick ?? view.random() < skill.shields);
    const occasion = {
      target: enemies.length > 0 ? target : undefined,
      enemies: enemies.length,
      weaponsFail: target !== undefined && enemies.length > 0 && !this.weapons.canHarm(view, target),
      aboutToBeHit: this.quick === true,
      threats,
      step,
      grid: this.follower.grid,
      desperate: this.explorer.desperate,
    };
    const dash = this.abilities.act(view, occasion, presses);
    if (dash) {
      this.last.far = 0;
      return decisionOf(
        presses,
        aimsAtPointer(game) ? { x: hero.x + dash.x * 64, y: hero.y + dash.y * 64 } : null,
        dash,
      );
    }

    const full = (hero.stats.speed * skill.thinksEvery) / TICKS_PER_SECOND;
    const { along, far } = allowForSliding(view, step);
    const tilt = full > 0 ? Math.min(1, far / full) : 0;
    this.last = { x: hero.x, y: hero.y, far: tilt * full };
    const move = allowForSurface(view, { x: along.x * tilt, y: along.y * tilt });
    const aim = target ? this.aimAt(view, target) : { x: hero.x + hero.faceX * 32, y: hero.y + hero.faceY * 32 };
    if (aimsAtPointer(game)) return decisionOf(presses, aim, move);
    // A hero who attacks the way that he faces must stop to turn, and does so only when it is safe to.
    if (!target || presses.held.length === 0 || this.freeAt < world.tick) return decisionOf(presses, null, move);
    const facing = direction(hero, aim);
    this.last.far = 0;
    return decisionOf(presses, null, { x: facing.x * TURN, y: facing.y * TURN });
  }

  private intend(view: Perception, enemies: readonly Thing[]): Intent {
    const fighting = enemies.length > 0 ? this.fight(view, enemies) : undefined;
    if (fighting) this.explorer.drop();
    const intent = fighting ?? this.explorer.run(view) ?? { to: view.hero };
    const obstacle = intent.to === view.hero ? undefined : this.follower.obstacle(view);
    return obstacle ? { to: intent.to, target: obstacle } : intent;
  }

  private fight(view: Perception, enemies: readonly Thing[]): Intent | undefined {
    const { inHand, autoReach } = this.weapons;
    if (autoReach === undefined || inHand.some(({ attack }) => !attack.auto))
      return this.explorer.urgent(view) ?? this.fighter.fight(view, enemies);
    const { hero, terrain } = view;
    const { grid } = this.follower;
    if (enemies.some((enemy) => canSee(terrain, hero, enemy)))
      return { to: wayThroughCrowd(view, grid, enemies, this.explorer.prizes(view), autoReach) };
    const [enemy] = enemies;
    const suits = (point: Point): boolean => canSee(terrain, point, enemy);
    const to = this.follower.towards(view, `enemy ${enemy.id}`, { at: enemy, radius: autoReach, suits });
    return to ? { to } : undefined;
  }

  private step(view: Perception, to: Point, threats: readonly Threat[]): Dodge {
    const { world, hero } = view;
    const wish = { along: direction(hero, to), far: distance(hero, to) };
    const daring = Math.min(1, Math.max(0, (world.tick - this.freeAt) / DARES_AFTER - 1));
    const step = dodge(view, this.follower.grid, threats, wish, daring);
    if (step.along === wish.along && step.far >= Math.min(wish.far, hero.stats.speed / 2) && step.hitIn === Infinity)
      this.freeAt = world.tick;
    return step;
  }

  /** What he attacks: what he is going for, or else the nearest enemy that he can see. */
  private inSight({ hero, terrain }: Perception, { target }: Intent, enemies: readonly Thing[]): Thing | undefined {
    if (target && canSee(terrain, hero, target)) return target;
    let best: Thing | undefined;
    for (const enemy of enemies)
      if ((!best || distance(hero, enemy) < distance(hero, best)) && canSee(terrain, hero, enemy)) best = enemy;
    return best;
  }

  private aimAt(view: Perception, target: Thing): Point {
    const { hero, skill, random } = view;
    const point = this.weapons.lead(view, target);
    const offset = rotate({ x: point.x - hero.x, y: point.y - hero.y }, (random() - random()) * skill.aimDeg);
    return { x: hero.x + offset.x, y: hero.y + offset.y };
  }
}
