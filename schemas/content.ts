import type { TSchema } from 'typebox';
import { Enemy, Hero, Projectile, Prop, type Actor } from './actor.ts';
import { Equipment, Relic, Status, Weapon, type Effect } from './effect.ts';
import { Floor } from './floor.ts';
import { Settings } from './game.ts';
import type { Kind } from './kinds.ts';
import { Loot } from './loot.ts';
import { Panel } from './panel.ts';
import { Playtest } from './playtest.ts';
import { Room } from './room.ts';
import { Music, Sound } from './sound.ts';
import { Sprite } from './sprite.ts';
import { Target } from './target.ts';
import { Tileset } from './tileset.ts';

/** The schema of each folder's files, and of `game.json`. A file may also have `$schema` and, in a folder, `extends`. */
export const SCHEMAS: Readonly<Record<Kind | 'game', TSchema>> = {
  game: Settings,
  heroes: Hero,
  enemies: Enemy,
  props: Prop,
  projectiles: Projectile,
  weapons: Weapon,
  relics: Relic,
  equipment: Equipment,
  statuses: Status,
  rooms: Room,
  floors: Floor,
  loot: Loot,
  panels: Panel,
  tilesets: Tileset,
  sprites: Sprite,
  sounds: Sound,
  music: Music,
  playtests: Playtest,
  targets: Target,
};

/** What a file of each folder resolves to. */
export interface Definitions {
  heroes: Actor;
  enemies: Actor;
  props: Actor;
  projectiles: Projectile;
  weapons: Effect;
  relics: Effect;
  equipment: Effect;
  statuses: Effect;
  rooms: Room;
  floors: Floor;
  loot: Loot;
  panels: Panel;
  tilesets: Tileset;
  sprites: Sprite;
  sounds: Sound;
  music: Music;
  playtests: Playtest;
  targets: Target;
}

/**
 * A whole game, resolved: parents merged in, drafts and blanks replaced by numbers, defaults filled in, and notes
 * gone. It is plain JSON, and is what exports and workers get.
 */
export type Content = { [K in Kind]: Record<string, Definitions[K]> } & {
  game: Settings;
  /** Pictures and audio as `data:` URLs, by their path in the game's folder, such as `sprites/hero.png`. */
  assets: Record<string, string>;
};
