import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './deterministic-math.ts';
import type { World } from './world.ts';

/** Gives a number from 0 up to, not including, 1. */
export type Random = () => number;

/** Nearby seeds would give related draws, so the whole state is a hash of the seed and the stream's name. */
function firstState(seed: number, name: string): number[] {
  return [0, 1, 2, 3].map((salt) => hashText(`${seed}/${name}`, salt));
}

/** A stream that starts afresh each time it is asked for: layout must not depend on how the game was played. */
export function freshStream(seed: number, name: string): Random {
  const generator = xoroshiro128plusFromState(firstState(seed, name));
  return () => uniformFloat32(generator);
}

/** A stream whose state lives in the world. */
export function stream(world: World, name: 'loot' | 'combat' | 'movement' | 'expressions'): Random {
  return () => {
    const generator = xoroshiro128plusFromState(world.random.get(name) ?? firstState(world.seed, name));
    const value = uniformFloat32(generator);
    world.random.set(name, generator.getState());
    return value;
  };
}

/** Draws nothing for a sure thing, so that adding one doesn't shift later draws. */
export function happens(random: Random, chance: number): boolean {
  return chance >= 1 || (chance > 0 && random() < chance);
}

export function pick<T>(random: Random, options: readonly T[]): T | undefined {
  return options[Math.floor(random() * options.length)];
}

/** One option, each as likely as its weight; undefined if none has any. */
export function pickWeighted<T>(random: Random, options: readonly T[], weightOf: (option: T) => number): T | undefined {
  const weights = options.map((option) => Math.max(0, weightOf(option)));
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return options.find((_option, at) => (left -= weights[at]) < 0);
}
