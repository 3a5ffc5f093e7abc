/** The exits of a floor: every `goto` and `win` that something on it can do, and where the game takes each. */
import { valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { schemaOf, sitesIn } from '../../../engine/content/walk-schema.ts';
import type { Game } from '../../../engine/game/game.ts';
import { levelAfter } from '../../../engine/game/level-order.ts';
import { destinationOf, entranceOf, keyedPlacements, poolOf, type ExitAction } from '../../../engine/sim/index.ts';
import { EFFECT_KINDS, THING_KINDS, type Kind } from '../../../schemas/kinds.ts';
import type { Placement } from '../../../schemas/room.ts';

export interface FloorExit {
  /** Names the exit among those of its floor, through any change that keeps it. */
  key: string;
  label: string;
  /** Without it, the exit wins the game. */
  to: string | undefined;
  /** The named thing that it puts the hero at. */
  entrance: string | undefined;
  /** The floor that "Next level" opens after that win. */
  nextLevel: string | undefined;
  action: ExitAction;
  /** Where the action is defined. */
  file: string;
  path: Path;
  /** The placed thing that does it. A room's own rule and a thing that is made in play have none. */
  thing?: { room: string; index: number; leadsTo: string | undefined; entrance: string | undefined };
}

const ACTING_KINDS: readonly Kind[] = [...THING_KINDS, ...EFFECT_KINDS, 'projectiles', 'loot'];

interface Contents {
  actions: { action: ExitAction; path: Path }[];
  /** What it can bring into play. `carried` is one of its starting items, whose rules run as its own. */
  brings: { id: string; kinds: readonly Kind[]; carried: boolean }[];
}

const knownContents = new WeakMap<object, Contents>();

function contentsOf(kind: Kind, definition: object): Contents {
  const known = knownContents.get(definition);
  if (known) return known;
  const contents: Contents = { actions: [], brings: [] };
  for (const { path, value, declared, schema } of sitesIn(schemaOf(kind), { ...definition, things: [] })) {
    const does = declared.field?.is === 'variants' && valueAt(value, ['do']);
    if (does === 'goto' || does === 'win') contents.actions.push({ action: value as ExitAction, path });
    if (schema.field?.is !== 'reference' || typeof value !== 'string') continue;
    if (valueAt(definition, [...path.slice(0, -1), 'do']) !== 'take')
      contents.brings.push({ id: value, kinds: schema.field.kinds, carried: path[0] === 'items' });
  }
  knownContents.set(definition, contents);
  return contents;
}

export function exitsOf(game: Game, floor: string): FloorExit[] {
  const { rooms = [], generate, enemies = {} } = game.floors.get(floor) ?? {};
  const exits: FloorExit[] = [];
  const visited = new Set<string>();

  function visit(kind: Kind, id: string, placed?: { key: string; label: string; thing: FloorExit['thing'] }): void {
    const file = pathOf(kind, id);
    const owner = `${placed?.key ?? ''} ${file}`;
    if (!Object.hasOwn(game.content[kind], id) || visited.has(owner)) return;
    visited.add(owner);
    const { actions, brings } = contentsOf(kind, game.content[kind][id]);
    for (const { action, path } of actions) {
      const to = destinationOf(game, floor, action, placed?.thing ?? null);
      const entrance = entranceOf(action, placed?.thing ?? null);
      const nextLevel = to === undefined ? levelAfter(game, floor) : undefined;
      const label = placed?.label ?? (kind === 'rooms' ? String(path[1]) : id);
      exits.push({
        key: `${owner} ${path.join('/')}`,
        label,
        to,
        entrance,
        nextLevel,
        action,
        file,
        path,
        thing: placed?.thing,
      });
    }
    for (const { id: other, kinds, carried } of brings)
      for (const its of kinds) if (ACTING_KINDS.includes(its)) visit(its, other, carried ? placed : undefined);
  }

  function actorsOf({ is, any }: Placement): string[] {
    if (any === undefined) return is === undefined ? [] : [is];
    return Object.keys(enemies).filter((id) => any === 'enemy' || game.actors.get(id)?.tags.includes(any));
  }

  for (const room of new Set(generate ? poolOf(game, floor).map(({ id }) => id) : rooms.map((on) => on.room))) {
    [...keyedPlacements(game.rooms.get(room)?.things ?? [])].forEach(([key, placement], index) => {
      const { name, item, loot, leadsTo, entrance } = placement;
      for (const id of actorsOf(placement)) {
        const kind = game.actors.get(id)?.kind;
        if (kind)
          visit(kind, id, { key: `${room}/${key}`, label: name ?? id, thing: { room, index, leadsTo, entrance } });
      }
      const effect = game.effects.get(item ?? '');
      if (effect) visit(effect.kind, effect.id);
      if (loot !== undefined) visit('loot', loot);
    });
    visit('rooms', room);
  }
  visit('heroes', game.settings.hero);
  return exits;
}

export function allExits(game: Game): Map<string, FloorExit[]> {
  return new Map([...game.floors.keys()].map((id) => [id, exitsOf(game, id)]));
}

/** The floors in columns, by how many exits they are from the first. Those that it never leads to start new rows. */
export function columnsOf(game: Game, exits: ReadonlyMap<string, readonly FloorExit[]>): string[][] {
  const depths = new Map<string, number>();
  const ledTo = new Set([...exits.values()].flat().map(({ to, nextLevel }) => to ?? nextLevel));
  const ids = [...game.floors.keys()];
  for (const root of [game.settings.firstFloor, ...ids.filter((id) => !ledTo.has(id)), ...ids]) {
    if (depths.has(root) || !game.floors.has(root)) continue;
    const found = new Map([[root, 0]]);
    for (const [id, depth] of found)
      for (const to of (exits.get(id) ?? []).map((exit) => exit.to ?? exit.nextLevel ?? ''))
        if (game.floors.has(to) && !found.has(to) && !depths.has(to)) found.set(to, depth + 1);
    for (const [id, depth] of found) depths.set(id, depth);
  }
  const columns: string[][] = [];
  for (const [id, depth] of depths) (columns[depth] ??= []).push(id);
  return columns;
}
