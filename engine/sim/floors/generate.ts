import type { Generate } from '../../../schemas/floor.ts';
import { SIDES, type Side } from '../../../schemas/vocabulary.ts';
import type { Game, RoomDef } from '../../game/game.ts';
import { ContentError } from '../content-error.ts';
import { happens, pick, pickWeighted, type Random } from '../random.ts';
import { OPPOSITE, OUTWARD, templateSide } from '../terrain-grid.ts';
import type { RoomPlan } from '../world.ts';

const ATTEMPTS = 200;

type Special = { role: string; farthest: boolean; hidden: boolean };
/** A room of the growing floor, and how many doors it is from the start. */
type Plot = RoomPlan & { depth: number };

/** Grows a tree of rooms on a grid, adds the special rooms as dead ends, and picks a template for each. */
export function generateFloor(game: Game, id: string, rules: Generate, random: Random): RoomPlan[] {
  const pool = poolOf(game, id);
  const shortage = findShortage(pool, rules);
  if (shortage) throw new ContentError(`The floor "${id}" ${shortage}`);
  const count = rules.minRooms + Math.floor(random() * (rules.maxRooms - rules.minRooms + 1));
  const specials = specialsOf(rules, (chance) => happens(random, chance));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plots = growTree(count - specials.length, random);
    if (hangSpecials(plots, specials, random) && furnish(plots, pool, rules, random))
      return plots.map(({ depth: _depth, ...plan }) => plan);
  }
  throw new ContentError(
    `The floor "${id}" could not be laid out with ${count} rooms. Allow more doors in its templates, add templates, or raise minRooms so that its ${specials.length} special rooms find dead ends.`,
  );
}

export function poolOf(game: Game, floor: string): RoomDef[] {
  return [...game.rooms.values()].filter((room) => room.pools.includes(floor) && room.weight > 0);
}

/** The special rooms that pass their roll of chance. Those marked `farthest` come first. */
function specialsOf({ roles }: Generate, comesUp: (chance: number) => boolean): Special[] {
  return Object.entries(roles)
    .flatMap(([role, { count, chance, farthest, hidden }]) =>
      comesUp(chance) ? Array.from({ length: count }, () => ({ role, farthest, hidden })) : [],
    )
    .sort((a, b) => Number(b.farthest) - Number(a.farthest));
}

/** The most templates of each role that a seed can ask for. */
export function templatesNeeded(rules: Generate): Map<string, number> {
  const certain = specialsOf(rules, (chance) => chance >= 1);
  const roles = [
    'start',
    ...Array<string>(Math.max(0, rules.maxRooms - 1 - certain.length)).fill('fight'),
    ...specialsOf(rules, (chance) => chance > 0).map(({ role }) => role),
  ];
  return new Map(roles.map((role) => [role, rules.repeats ? 1 : roles.filter((other) => other === role).length]));
}

/** Why some seed would find the pool too small, if any would. */
function findShortage(pool: readonly RoomDef[], rules: Generate): string | undefined {
  const possible = specialsOf(rules, (chance) => chance > 0);
  if (rules.minRooms <= possible.length)
    return `has ${possible.length} special rooms and a start, which is more than its minRooms of ${rules.minRooms}.`;
  for (const [role, needs] of templatesNeeded(rules)) {
    const has = pool.filter((room) => room.role === role).length;
    if (has < needs)
      return `needs ${needs} ${needs === 1 ? 'template' : 'templates'} with the role "${role}", and its pool has ${has}. List the floor in the "pools" of more such rooms.`;
  }
  return undefined;
}

/** The sides of a room where a new one would touch no other. */
function openSides(plots: readonly Plot[], from: Plot): Side[] {
  return SIDES.filter((side) => {
    const [x, y] = [from.x + OUTWARD[side].x, from.y + OUTWARD[side].y];
    return plots.every((plot) => plot === from || Math.abs(plot.x - x) + Math.abs(plot.y - y) > 1);
  });
}

function attach(plots: Plot[], parents: readonly Plot[], role: string, hidden: boolean, random: Random): boolean {
  const spot = pick(
    random,
    parents.flatMap((from) => openSides(plots, from).map((side) => ({ from, side }))),
  );
  if (!spot) return false;
  const { from, side } = spot;
  from.doors.push({ side, to: plots.length, hidden });
  const doors = [{ side: OPPOSITE[side], to: plots.indexOf(from), hidden: false }];
  plots.push({
    template: '',
    role,
    x: from.x + OUTWARD[side].x,
    y: from.y + OUTWARD[side].y,
    mirrored: false,
    hidden,
    doors,
    depth: from.depth + 1,
  });
  return true;
}

function growTree(count: number, random: Random): Plot[] {
  const plots: Plot[] = [
    { template: '', role: 'start', x: 0, y: 0, mirrored: false, hidden: false, doors: [], depth: 0 },
  ];
  while (plots.length < count) {
    // Growing from the newest room half of the time makes long branches, not a clump round the start.
    if (random() < 0.5 || !attach(plots, plots.slice(-1), 'fight', false, random))
      attach(plots, plots, 'fight', false, random);
  }
  return plots;
}

function hangSpecials(plots: Plot[], specials: readonly Special[], random: Random): boolean {
  const trunk = plots.slice();
  const deepest = Math.max(...trunk.map((plot) => plot.depth));
  const reserved = deepest > 0 && specials.some((special) => special.farthest);
  return specials.every(({ role, farthest, hidden }) => {
    const parents = trunk.filter((plot) => (farthest ? plot.depth === deepest : !reserved || plot.depth < deepest));
    // A reward is better found at the end of a branch than beside the start.
    const tips = parents.filter((plot) => plot.depth > 0 && plot.doors.length === 1);
    return attach(plots, tips, role, hidden, random) || attach(plots, parents, role, hidden, random);
  });
}

/** Gives each room a template that allows its doors, with harder ones likelier farther in. */
function furnish(plots: readonly Plot[], pool: readonly RoomDef[], { repeats }: Generate, random: Random): boolean {
  const unused = new Set(pool);
  const deepest = Math.max(1, ...plots.map((plot) => plot.depth));
  // Rooms with many doors are the hardest to suit, so they choose first.
  for (const plot of plots.toSorted((a, b) => b.doors.length - a.doors.length)) {
    const ofRole = [...unused].filter((room) => room.role === plot.role);
    const difficulties = ofRole.map((room) => room.difficulty);
    const wanted =
      Math.min(...difficulties) + ((Math.max(...difficulties) - Math.min(...difficulties)) * plot.depth) / deepest;
    const ways = (room: RoomDef): boolean[] =>
      (room.mirrors ? [false, true] : [false]).filter((mirrored) =>
        plot.doors.every(({ side }) => room.doors.includes(templateSide(side, mirrored))),
      );
    const suited = ofRole.filter((room) => ways(room).length > 0);
    const room = pickWeighted(
      random,
      suited,
      ({ weight, difficulty }) => weight / (1 + 2 * (difficulty - wanted) * (difficulty - wanted)),
    );
    if (!room) return false;
    if (!repeats) unused.delete(room);
    plot.template = room.id;
    plot.mirrored = pick(random, ways(room)) ?? false;
  }
  return true;
}
