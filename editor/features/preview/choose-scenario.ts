import type { Game } from '../../../engine/game/game.ts';
import { arenaRoom, placement, type Setup } from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Playtest } from '../../../schemas/playtest.ts';
import type { Placement } from '../../../schemas/room.ts';
import type { Subject } from '../../base/store/editor-state.ts';

/** What the preview plays, and what it calls that. Without a set-up it starts from the title screen. */
export interface Scenario {
  title: string;
  setup?: Setup;
  /** The playtest that has the controls. Its set-up is played as it is, without the designer's loadout. */
  playtest?: Playtest;
}

export function playtestScenario(title: string, playtest: Playtest): Scenario {
  const { seed, room, floor, hero, things } = playtest;
  return { title, setup: { seed, room, floor, hero, things }, playtest };
}

function arena(game: Game, title: string, things: Partial<Placement>[], items: string[] = []): Scenario {
  const room = arenaRoom(game);
  const width = room.terrain[0].length;
  const row = game.side ? room.terrain.findLastIndex((line) => line[width >> 1] === '.') : room.terrain.length >> 1;
  const at = (share: number): Place => [Math.round((width - 1) * share), row];
  const placed = things.map((thing) => placement({ ...thing, at: at(0.68) }));
  return { title, setup: { room, hero: { at: at(0.32), items }, things: placed } };
}

/** Something to try an item on: the ordinary enemy with the most life. */
function targetEnemy(game: Game): Partial<Placement>[] {
  const enemies = [...game.actors.values()].filter(
    ({ kind, boss, stats }) => kind === 'enemies' && !boss && stats.life,
  );
  const toughest = enemies.toSorted((a, b) => b.stats.life - a.stats.life).at(0);
  return toughest ? [{ is: toughest.id }] : [];
}

function shooterOf(game: Game, projectile: string): Subject | undefined {
  const enemies = [...game.actors.values()].filter(({ kind }) => kind === 'enemies');
  return (
    [...game.effects.values()].find(({ attack }) => attack?.shoot?.projectile === projectile) ??
    enemies.find(({ attacks }) => Object.values(attacks).some(({ shoot }) => shoot?.projectile === projectile))
  );
}

/** Whether a scenario is set up with a definition that the game does not have. */
export function needsMissingDefinition(game: Game, { setup }: Scenario): boolean {
  const { room, floor, panel, hero, things = [] } = setup ?? {};
  const lacks = (known: ReadonlyMap<string, unknown>, id: unknown): boolean => typeof id === 'string' && !known.has(id);
  return (
    lacks(game.rooms, room) ||
    lacks(game.floors, floor) ||
    lacks(game.panels, panel) ||
    lacks(game.actors, hero?.is) ||
    (hero?.items ?? []).some((id) => lacks(game.effects, id)) ||
    things.some(({ is, item, loot }) => lacks(game.actors, is) || lacks(game.effects, item) || lacks(game.loot, loot))
  );
}

/** Null for a subject with nothing to play, such as a sound: the preview then carries on with what it has. */
export function scenarioOf(game: Game, { kind, id }: Subject): Scenario | null {
  if (kind === 'game') return { title: 'the whole game' };
  if (!Object.hasOwn(game.content[kind], id)) return null;
  switch (kind) {
    case 'rooms':
      return { title: id, setup: { room: id } };
    case 'floors':
      return { title: id, setup: { floor: id } };
    case 'enemies':
    case 'props':
      return arena(game, id, [{ is: id }]);
    case 'loot':
      return arena(game, id, [{ loot: id }]);
    case 'panels': {
      const { setup } = arena(game, id, []);
      return { title: id, setup: { ...setup, panel: id } };
    }
    case 'heroes': {
      const { setup } = arena(game, id, targetEnemy(game));
      return { title: id, setup: { ...setup, hero: { ...setup?.hero, ...(id !== game.settings.hero && { is: id }) } } };
    }
    case 'weapons':
    case 'relics':
    case 'equipment':
    case 'statuses':
      return arena(game, id, targetEnemy(game), [id]);
    case 'projectiles': {
      const shooter = shooterOf(game, id);
      return shooter ? scenarioOf(game, shooter) : null;
    }
    case 'playtests':
      return playtestScenario(id, game.content.playtests[id]);
    case 'targets': {
      const { measure } = game.content.targets[id];
      if ('room' in measure) return scenarioOf(game, { kind: 'rooms', id: measure.room });
      return 'enemy' in measure ? scenarioOf(game, { kind: 'enemies', id: measure.enemy }) : null;
    }
    case 'tilesets': {
      const room = [...game.rooms.values()].find(({ tileset }) => tileset === id);
      return room ? scenarioOf(game, { kind: 'rooms', id: room.id }) : null;
    }
    case 'sprites': {
      const wearer = [...game.actors.values(), ...game.effects.values()].find(({ sprite }) => sprite === id);
      return wearer ? scenarioOf(game, wearer) : null;
    }
    case 'sounds':
    case 'music':
      return null;
  }
}
