/** What a number means in play, in a designer's words. */
import type { Kind } from '../../schemas/kinds.ts';
import type { ActorDef, EffectDef, Game } from '../game/game.ts';
import { counted } from '../game/plural.ts';
import { arenaRoom, ContentError, jumpArc, placement, startWorld } from '../sim/index.ts';
import { enemyRate, weaponRate } from './measure-damage-rate.ts';
import { enemyDuel, typicalEnemy, weaponDuel } from './simulate-duel.ts';

/** A fight is given up after this long. */
export const FIGHT_SECONDS = 60;

function round(value: number): string {
  return String(Number(value >= 1 ? value.toFixed(value >= 100 ? 1 : 2) : value.toPrecision(3)));
}

export function hitsToKill(game: Game, weapon: EffectDef, enemy: string): number | undefined {
  const duel = weaponDuel(game, weapon, enemy, FIGHT_SECONDS);
  return duel.killed ? duel.attacks : undefined;
}

function ofLife(game: Game, actor: ActorDef): string[] {
  const weapons = (game.actors.get(game.settings.hero)?.items ?? [])
    .flatMap((id) => game.effects.get(id) ?? [])
    .filter((item) => item.attack);
  return weapons.slice(0, 2).map((weapon) => {
    const hits = hitsToKill(game, weapon, actor.id);
    return hits === undefined ? `outlasts a minute of ${weapon.id}` : `${counted(hits, `${weapon.id} hit`)} to kill`;
  });
}

function ofSpeed(game: Game, actor: ActorDef): string[] {
  const [hero, thing] = startWorld(game, {
    room: arenaRoom(game),
    things: [placement({ is: actor.id, at: [9, 5] })],
  }).things;
  const pace = `${round(thing.stats.speed / game.settings.tileSize)} tiles a second`;
  return actor.id === hero.is || hero.stats.speed === 0
    ? [pace]
    : [pace, `${Math.round((100 * thing.stats.speed) / hero.stats.speed)}% of the hero's speed`];
}

function ofJump(game: Game): string[] {
  const arc = jumpArc(game);
  const size = game.settings.tileSize;
  const height = -Math.min(...arc.map(({ y }) => y));
  const across = arc.find(({ y }) => y > 0)?.x;
  return arc.length === 0
    ? []
    : [`jumps ${round(height / size)} tiles high${across === undefined ? '' : ` and ${round(across / size)} across`}`];
}

function ofAttacker(game: Game, actor: ActorDef): string[] {
  const duel = enemyDuel(game, actor.id, FIGHT_SECONDS);
  if (duel.damage === 0) return [];
  const perSecond = enemyRate(game, actor.id);
  const rate = perSecond === Infinity ? 'kills in one hit' : `${round(perSecond)} damage a second`;
  return duel.killed ? [rate, `kills a hero who stands still in ${round(duel.seconds)} s`] : [rate];
}

function ofWeapon(game: Game, weapon: EffectDef): string[] {
  const enemy = typicalEnemy(game);
  if (!enemy) return [];
  const { perSecond, perPool } = weaponRate(game, weapon, enemy.id);
  if (perSecond === Infinity) return ['kills in one hit'];
  const hits = hitsToKill(game, weapon, enemy.id);
  return [
    `${round(perSecond)} damage a second`,
    ...Object.entries(perPool).map(([pool, damage]) => `${round(damage)} per ${pool}`),
    ...(hits === undefined ? [] : [`${counted(hits, 'hit')} to kill ${enemy.id}`]),
  ];
}

function ofActor(game: Game, actor: ActorDef, pointer: string): string[] {
  const isHero = actor.id === game.settings.hero;
  if (/^\/stats\/(life|maxLife|defense)$/.test(pointer)) return isHero ? [] : ofLife(game, actor);
  if (pointer === '/stats/speed') return [...ofSpeed(game, actor), ...(isHero ? ofJump(game) : [])];
  if (isHero) return /^\/(stats\/(jump|gravity)|move\/)/.test(pointer) ? ofJump(game) : [];
  return /^\/(attacks|contact|phases)\//.test(pointer) ? ofAttacker(game, actor) : [];
}

/** What the number at a JSON Pointer of a definition implies now, measured in short duels. It may be nothing. */
export function implications(game: Game, kind: Kind | 'game', id: string, pointer: string): string[] {
  const actor = game.actors.get(id);
  const effect = game.effects.get(id);
  try {
    if (actor?.kind === kind && kind !== 'projectiles') return ofActor(game, actor, pointer);
    return effect?.kind === kind && effect.attack ? ofWeapon(game, effect) : [];
  } catch (error) {
    if (error instanceof ContentError) return [];
    throw error;
  }
}
