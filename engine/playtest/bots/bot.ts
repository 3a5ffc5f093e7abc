/** A player of top-down games, who sees the screen and works the controls. */
import type { Game } from '../../game/game.ts';
import { aimsAtPointer } from '../../sim/combat/hero-attacks.ts';
import { ContentFault } from '../../sim/fault.ts';
import { makeInput, NO_INPUT, type Input } from '../../sim/input.ts';
import { direction, distance, hashText, rotate } from '../../sim/math.ts';
import { canSee } from '../../sim/physics/space.ts';
import { freshStream } from '../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Point, RoomState, Thing, World } from '../../sim/world.ts';
import { Arms, immuneFor, type Hands } from './arms.ts';
import { Atlas } from './atlas.ts';
import { dodge, type Dodge } from './dodge.ts';
import { Errands } from './errands.ts';
import { Fighter, type Intent } from './fight.ts';
import { isEnemy } from './lore.ts';
import { look, type Scene, type Temper } from './senses.ts';
import { KNACKS, type Skill } from './skills.ts';
import { threatsIn } from './threats.ts';
import { Walker } from './walker.ts';

export type { Skill } from './skills.ts';

export interface Bot {
  /** What he does in the world's next tick. Ask once for each tick, in order, and always of the same world. */
  input(world: World): Input;
}

/** After this many ticks of dodging with nothing to show for it, he starts to take risks; after twice as many, any. */
const DARES_AFTER = 420;
/** A tilt of the stick that turns the hero and hardly moves him. */
const TURN = 1 / 8;

/** Equal games, skills and seeds give equal play. Throws a `ContentFault` for a side-view game. */
export function makeBot(game: Game, skill: Skill, seed: number): Bot {
  if (game.side)
    throw new ContentFault('Bots play only top-down games. In a side-view game, record a run or search for a route.');
  const temper: Temper = { knack: KNACKS[skill], random: freshStream(seed, 'bot'), salt: hashText(`${seed}`, 7) };
  let mind: Mind | undefined;
  let room: RoomState | undefined;
  let thinksAt = 0;
  let kept = NO_INPUT;
  return {
    input(world: World): Input {
      if (world.tick < thinksAt && world.rooms[world.room] === room) return kept;
      thinksAt = world.tick + temper.knack.thinksEvery;
      room = world.rooms[world.room];
      const scene = look(game, world, temper);
      const { hands, aim, move } = (mind ??= new Mind(scene)).think(scene);
      kept = makeInput(hands.held, aim, move);
      return hands.pressed.length === 0 ? kept : makeInput([...hands.held, ...hands.pressed], aim, move);
    },
  };
}

class Mind {
  private readonly atlas = new Atlas();
  private readonly arms = new Arms();
  private readonly walker: Walker;
  private readonly fighter: Fighter;
  private readonly errands: Errands;
  /** Where he was at the last decision, and how far he meant to go. */
  private last = { x: 0, y: 0, far: 0 };
  /** The last tick at which he did as he wished, or hit something. */
  private freeAt = 0;
  /** Whether he will raise a shield against the hit that is coming. It is settled once for each close call. */
  private quick: boolean | undefined;

  constructor(scene: Scene) {
    this.walker = new Walker(scene);
    this.fighter = new Fighter(this.arms, this.walker);
    this.errands = new Errands(this.atlas, this.arms, this.walker, this.fighter);
  }

  think(scene: Scene): { hands: Hands; aim: Point | null; move: Point } {
    const { game, world, hero, knack } = scene;
    if (this.atlas.update(scene)) this.errands.drop();
    this.arms.update(scene);
    this.walker.update(scene, this.atlas.things);
    if (this.last.far > 2 && distance(hero, this.last) < this.last.far / 4) this.walker.snag(scene);
    const foes = scene.things.filter((thing) => isEnemy(scene, thing));
    const intent = this.intend(scene, foes);
    const step = this.step(scene, intent.to);
    const target = this.inSight(scene, intent, foes);

    const hands: Hands = { held: [], pressed: intent.uses ? ['interact'] : [] };
    if (!this.arms.switchWeapons(scene, foes.length > 0 ? target : undefined, hands) && target)
      this.arms.attack(scene, target, target === intent.target && intent.thrifty === true, hands);
    if (hands.held.length > 0) this.freeAt = Math.max(this.freeAt, world.tick - DARES_AFTER / 2);
    this.quick = step.hitIn > 2 * knack.thinksEvery ? undefined : (this.quick ?? scene.random() < knack.shields);
    this.arms.useAbilities(scene, foes.length > 0 ? target : undefined, this.quick === true, hands);

    const full = (hero.stats.speed * knack.thinksEvery) / TICKS_PER_SECOND;
    const tilt = full > 0 ? Math.min(1, step.far / full) : 0;
    this.last = { x: hero.x, y: hero.y, far: tilt * full };
    const move = { x: step.along.x * tilt, y: step.along.y * tilt };
    const aim = target ? this.aimAt(scene, target) : { x: hero.x + hero.faceX * 32, y: hero.y + hero.faceY * 32 };
    if (aimsAtPointer(game)) return { hands, aim, move };
    // A hero who attacks the way that he faces must stop to turn, and does so only when it is safe to.
    if (!target || hands.held.length === 0 || this.freeAt < world.tick) return { hands, aim: null, move };
    const facing = direction(hero, aim);
    this.last.far = 0;
    return { hands, aim: null, move: { x: facing.x * TURN, y: facing.y * TURN } };
  }

  private intend(scene: Scene, foes: readonly Thing[]): Intent {
    const fighting = foes.length > 0 ? (this.errands.urgent(scene) ?? this.fighter.fight(scene, foes)) : undefined;
    if (fighting) this.errands.drop();
    const intent = fighting ?? this.errands.run(scene) ?? { to: scene.hero };
    const obstacle = intent.to === scene.hero ? undefined : this.walker.obstacle(scene);
    return obstacle ? { to: intent.to, target: obstacle } : intent;
  }

  private step(scene: Scene, to: Point): Dodge {
    const { world, hero, knack } = scene;
    const wish = { along: direction(hero, to), far: distance(hero, to) };
    const threats = immuneFor(scene, hero) > 20 + knack.thinksEvery ? [] : threatsIn(scene);
    const daring = Math.min(1, Math.max(0, (world.tick - this.freeAt) / DARES_AFTER - 1));
    const step = dodge(scene, this.walker.footing, threats, wish, daring);
    if (step.along === wish.along && step.far >= Math.min(wish.far, hero.stats.speed / 2) && step.hitIn === Infinity)
      this.freeAt = world.tick;
    return step;
  }

  /** What he attacks: what he is going for, or else the nearest foe that he can see. */
  private inSight({ hero, ground }: Scene, { target }: Intent, foes: readonly Thing[]): Thing | undefined {
    if (target && canSee(ground, hero, target)) return target;
    let best: Thing | undefined;
    for (const foe of foes)
      if ((!best || distance(hero, foe) < distance(hero, best)) && canSee(ground, hero, foe)) best = foe;
    return best;
  }

  private aimAt(scene: Scene, target: Thing): Point {
    const { hero, knack, random } = scene;
    const point = this.arms.lead(scene, target);
    const offset = rotate({ x: point.x - hero.x, y: point.y - hero.y }, (random() - random()) * knack.aimDeg);
    return { x: hero.x + offset.x, y: hero.y + offset.y };
  }
}
