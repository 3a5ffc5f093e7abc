/** The answers to the questions that expressions ask about the world. */
import type { Value } from '../../game/compile-expression.ts';
import type { Game } from '../../game/game.ts';
import type { QuestionName } from '../../game/expression-questions.ts';
import { carriedBy, hasTag } from '../query-carried-effects.ts';
import { currentInput } from '../current-tick-input.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { angleOf, cosDeg, distance, sinDeg } from '../deterministic-math.ts';
import { distanceToEdge, overlaps } from '../physics/fit-and-overlap.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { stream } from '../random.ts';
import { cellUnder, pointOf, SOLID, terrainOf } from '../terrain-grid.ts';
import { actorOf, isLiving } from '../thing-accessors.ts';
import { toMs } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';

/** Who asks: a rule, or a playtest's expectation. */
export interface Asker {
  game: Game;
  world: World;
  self: Thing;
  causes: readonly string[];
  thing(name: string): Thing | undefined;
}

type Answer = (asker: Asker, values: readonly Value[]) => Value;

/** An answer about two things, or `otherwise` if one is not there. */
function ofTwo(otherwise: Value, ask: (a: Thing, b: Thing, asker: Asker) => Value): Answer {
  return (asker, [first, second]) => {
    const [a, b] = [asker.thing(String(first)), asker.thing(String(second))];
    return a && b ? ask(a, b, asker) : otherwise;
  };
}

/** Between ticks it gives the middle value, so that bots and displays neither use up draws nor learn them. */
function draw(world: World): number {
  return currentInput() ? stream(world, 'expressions')() : 0.5;
}

const ANSWERS: Record<QuestionName, Answer> = {
  random({ world }, values) {
    const [from, to] = values.length === 2 ? values.map(Number) : [0, Number(values.at(0) ?? 1)];
    return from + (to - from) * draw(world) || 0;
  },
  chance: ({ world }, [share]) => draw(world) < Number(share),
  distance: ofTwo(Infinity, distance),
  direction: ofTwo(0, (a, b) => angleOf(b.x - a.x, b.y - a.y)),
  faces: ofTwo(false, (a, b) => (b.x - a.x) * a.faceX + (b.y - a.y) * a.faceY > 0),
  sees: ofTwo(false, (a, b, { game, world }) => canSee(terrainOf(game, world), a, b)),
  touches: ofTwo(
    false,
    (a, b) => a.alive && b.alive && overlaps(a, { width: b.width + 1, height: b.height + 1 }, b.x, b.y),
  ),
  solidAt({ game, world }, [column, row]) {
    const terrain = terrainOf(game, world);
    const { x, y } = pointOf(terrain, [Number(column) || 0, Number(row) || 0]);
    return (cellUnder(terrain, x, y) & SOLID) !== 0;
  },
  standsOn: ofTwo(false, (a, b) => a.riding === b.id),
  count({ game, world, self, causes }, [tag, within = Infinity]) {
    countWork(world.things.length, 0, causes);
    const counts = (thing: Thing): boolean =>
      isLiving(thing) && hasTag(game, thing, String(tag)) && distanceToEdge(self, thing) <= Number(within);
    return world.things.filter(counts).length;
  },
  stacks(asker, [name, id]) {
    const thing = asker.thing(String(name));
    return (thing && carriedBy(thing, String(id))?.stacks) ?? 0;
  },
  variable(asker, [name, variable]) {
    const thing = asker.thing(String(name));
    return thing ? variableOf(asker.game, thing, String(variable)) : 0;
  },
  held: ({ world }, [control]) => (currentInput() ?? world).held.includes(String(control)),
  timeMs: ({ world }) => toMs(world.tick),
  floorMs: ({ world }) => toMs(world.tick - world.floorSince),
  sin: (_asker, [degrees]) => sinDeg(Number(degrees)),
  cos: (_asker, [degrees]) => cosDeg(Number(degrees)),
};

/** A thing's own variable, or else that of the first item or status that it carries with one of that name. */
function variableOf(game: Game, thing: Thing, name: string): number {
  for (const [memory, { vars } = { vars: {} }] of [
    [thing, actorOf(game, thing)] as const,
    ...thing.carried.map((carried) => [carried, game.effects.get(carried.id)] as const),
  ]) {
    const value =
      memory.vars.get(name) ?? (Object.hasOwn(vars, name) ? (vars as Record<string, number>)[name] : undefined);
    if (value !== undefined) return value;
  }
  return 0;
}

export function answer(asker: Asker, question: QuestionName, values: readonly Value[]): Value {
  return ANSWERS[question](asker, values);
}
