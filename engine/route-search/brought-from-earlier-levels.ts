/** What the hero has as he comes to a level, whichever way he came and whatever he walked past. */
import type { Place } from '../../schemas/fields.ts';
import { entrancesOf } from '../game/entrances.ts';
import type { Game } from '../game/game.ts';
import { buildTerrain, cellAt, PLATFORM, SOLID, startWorld, step, type Setup, type World } from '../sim/index.ts';
import { firstMoment, historyFrom, inputsOf, type Proof } from './explored-moments.ts';
import type { RouteTarget } from './list-exits-and-pick-ups.ts';
import { amountOf, gainsSince, type Gain } from './map/gains.ts';
import { destinationsOf, exitsFrom, floorsAfter } from './map/linked-rooms.ts';
import { seekExit } from './seek-exit-or-pick-up.ts';

export interface Brought {
  sure: Gain[];
  /** What he came with in one play, and without in another. */
  optional: string[];
  /** Whether some way into the level was not proved, so that what he brings by it is unknown. */
  isIncomplete: boolean;
}

/** The proofs of a floor's exits. */
export type ExitsOf = (floor: string) => { target: RouteTarget; proof: Proof | null }[];

/** The ticks for one try at an exit without something. */
const FOR_A_WAY_WITHOUT = 40_000;

/** The floors that lead to this one. Of two that lead to each other, the one nearer to the beginning is the earlier. */
export function floorsBefore(game: Game, floor: string): string[] {
  const [all, later] = [floorsAfter(game, game.settings.firstFloor), floorsAfter(game, floor)];
  return all.filter(
    (other, index) =>
      (index < all.indexOf(floor) || !later.includes(other)) &&
      exitsFrom(game, other).some((exit) => exit.floor === floor),
  );
}

/** Beside the entrance, if every way in has one: on it, he might be sent straight back. */
function entryOf(game: Game, floor: string): { room: string; at: Place } | undefined {
  const waysIn = floorsBefore(game, floor).flatMap((other) =>
    exitsFrom(game, other).filter((exit) => exit.floor === floor),
  );
  if (waysIn.some(({ entrance }) => entrance === undefined) || game.floors.get(floor)?.generate) return undefined;
  const entrance = entrancesOf(game, floor).find(({ name }) => name === waysIn.at(0)?.entrance);
  if (!entrance) return undefined;
  const { at, is } = entrance.room.things[entrance.index];
  const terrain = buildTerrain(game, entrance.room, floor, { mirrored: false, doors: [], locked: false });
  const widths = [is, game.settings.hero].map((id) => game.actors.get(id ?? '')?.body.width ?? 0);
  const aside = (widths[0] + widths[1] + 4) / 2 / terrain.tileSize;
  const isGround = (column: number): boolean =>
    !(cellAt(terrain, Math.round(column), Math.round(at[1])) & SOLID) &&
    (cellAt(terrain, Math.round(column), Math.round(at[1]) + 1) & (SOLID | PLATFORM)) !== 0;
  return { room: entrance.room.id, at: [[at[0] + aside, at[0] - aside].find(isGround) ?? at[0], at[1]] };
}

/** The level's beginning for a hero who comes from an earlier one with these. */
export function arrivalWith(game: Game, floor: string, gains: readonly Gain[]): Setup {
  const valuesOf = (wanted: Gain['kind']): Record<string, number> =>
    Object.fromEntries(gains.filter(({ kind }) => kind === wanted).map(({ name, value }) => [name, value]));
  const items = Object.entries(valuesOf('item')).flatMap(([name, value]) => Array<string>(value).fill(name));
  const entry = entryOf(game, floor);
  return {
    floor,
    room: entry?.room,
    gameVars: valuesOf('gameVar'),
    hero: { at: entry?.at, items, stats: valuesOf('stat') },
  };
}

function endOf(game: Game, proof: Proof): World {
  const world = startWorld(game, proof.trail.start);
  for (const input of inputsOf(proof)) step(game, world, input);
  return world;
}

const isSame = (a: Gain, b: Gain): boolean => a.kind === b.kind && a.name === b.name;

/** He is played through the earlier level again and again, each time keeping clear of one more thing, if he can. */
function leastBy(game: Game, floor: string, exit: RouteTarget, proof: Proof, before: Brought): Brought {
  const bare = startWorld(game, { floor });
  const [start, end] = [startWorld(game, proof.trail.start), endOf(game, proof)];
  const kept = before.sure.filter((gain) => amountOf(end, gain) >= amountOf(start, gain));
  const isNew = (gain: Gain): boolean => !kept.some((other) => isSame(gain, other) && other.value >= gain.value);
  const most = gainsSince(game, bare, end).filter(isNew);
  const first = firstMoment(game, arrivalWith(game, floor, before.sure));
  let gains = most;
  const without: Gain[] = [];
  for (const gain of most) {
    if (gains.some((other) => isSame(gain, other))) {
      const history = historyFrom(game, first);
      const target = history.targets.find(
        ({ roomIndex, placed }) => roomIndex === exit.roomIndex && placed === exit.placed,
      );
      const budget = { ticks: FOR_A_WAY_WITHOUT };
      const { world } = seekExit(history, first, target ?? null, budget, { without: [...without, gain] }).end;
      if (!target || !history.proofs.has(target)) continue;
      gains = gainsSince(game, bare, world).filter(isNew);
    }
    without.push(gain);
  }
  const sure = [...kept.filter((gain) => !gains.some((other) => isSame(gain, other))), ...gains];
  return { ...before, sure, optional: [...before.optional, ...without.map(({ name }) => name)] };
}

const known = new WeakMap<Game, Map<string, Brought>>();

export function broughtTo(game: Game, floor: string, exitsOf: ExitsOf): Brought {
  const floors = known.get(game) ?? new Map<string, Brought>();
  const cached = floors.get(floor);
  if (cached) return cached;
  const leadsHere = (earlier: string, { room, index }: RouteTarget): boolean => {
    const placement = game.rooms.get(room)?.things[index];
    return !!placement && destinationsOf(game, earlier, placement).some((to) => to.floor === floor);
  };
  const ways = floorsBefore(game, floor).flatMap((earlier) =>
    exitsOf(earlier)
      .filter(({ target }) => target.kind === 'exit' && leadsHere(earlier, target))
      .map(({ target, proof }) => proof && leastBy(game, earlier, target, proof, broughtTo(game, earlier, exitsOf))),
  );
  const proved = ways.filter((way) => way !== null);
  const sure = (proved.at(0)?.sure ?? []).flatMap((gain) => {
    const value = Math.min(...proved.map((way) => way.sure.find((other) => isSame(gain, other))?.value ?? 0));
    return value > 0 ? { ...gain, value } : [];
  });
  const names = new Set(proved.flatMap((way) => [...way.optional, ...way.sure.map(({ name }) => name)]));
  // A level that no placed exit leads to is come to by some other rule, with who knows what.
  const isUnknown = ways.length === 0 && floor !== game.settings.firstFloor;
  const brought = {
    sure,
    optional: [...names].filter((name) => !sure.some((gain) => gain.name === name)),
    isIncomplete: isUnknown || ways.some((way) => !way || way.isIncomplete),
  };
  known.set(game, floors.set(floor, brought));
  return brought;
}
