/** Where the hero dies in a trial and what kills him, whether or not the game then brings him back. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { heroOf, placeOf, terrainOf, toMs, type Point, type RoomTerrain, type World } from '../sim/index.ts';
import type { TrialResult } from './trial-types-and-setup.ts';

/** What kills a hero when nobody is to blame: spikes or acid, or a fall out of a side view. No id can look like these. */
const [TERRAIN, FALL] = ['(terrain)', '(fall)'];

interface Whereabouts extends Point {
  room: string;
  terrain: RoomTerrain;
}

export class DeathWatch {
  readonly respawns: NonNullable<TrialResult['respawns']> = [];
  private readonly game: Game;
  private killer?: string;
  /** Where he was a tick ago. One who respawns is elsewhere by the end of the tick. */
  private last?: Whereabouts;

  constructor(game: Game) {
    this.game = game;
  }

  /** Call it after each tick. */
  note(world: World): void {
    const hero = heroOf(world);
    const now = this.whereaboutsIn(world);
    const last = this.last ?? now;
    let [attacker, isHealed, isPutBack]: [string | undefined, boolean, boolean] = [undefined, false, false];
    for (const event of world.events) {
      if (event.type === 'death' && event.to === hero) this.killer = event.by?.is ?? this.causeAt(now);
      if (event.type === 'damage' && event.to === hero) attacker = event.from?.is;
      isHealed ||= event.type === 'heal' && event.to === hero;
      isPutBack ||= event.type === 'respawn';
    }
    // One who is put back after a fall that he survived gets no life back.
    if (isPutBack && isHealed)
      this.respawns.push({ ...this.placeOf(last), cause: attacker ?? this.causeAt(last), ms: toMs(world.tick) });
    this.last = now;
  }

  endOf(world: World): NonNullable<TrialResult['end']> {
    return { ...this.placeOf(this.whereaboutsIn(world)), ...(this.killer !== undefined && { cause: this.killer }) };
  }

  private whereaboutsIn(world: World): Whereabouts {
    const { x, y } = heroOf(world);
    return { x, y, room: world.rooms[world.room].template, terrain: terrainOf(this.game, world) };
  }

  private causeAt({ y, terrain }: Whereabouts): string {
    return y >= terrain.height * terrain.tileSize ? FALL : TERRAIN;
  }

  /** As a place of the room's file. A fall is put in the bottom row. */
  private placeOf({ x, y, room, terrain }: Whereabouts): { room: string; at: Place } {
    const round = (cell: number): number => Math.round(cell * 10) / 10;
    const [column, row] = placeOf(this.game, { x, y }).map(round);
    return {
      room,
      at: [terrain.mirrored ? round(terrain.width - 1 - column) : column, Math.min(row, terrain.height - 1)],
    };
  }
}

/** Every death of a trial, in order. */
export function deathsIn({ outcome, end, ms, respawns = [] }: TrialResult): NonNullable<TrialResult['respawns']> {
  return outcome === 'lost' && end ? [...respawns, { ...end, cause: end.cause ?? '', ms }] : respawns;
}
