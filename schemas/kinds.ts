/** The folders of a game. Each holds one kind of definition, a file to each. */
export const ACTOR_KINDS = ['heroes', 'enemies', 'props', 'projectiles'] as const;
export const ITEM_KINDS = ['weapons', 'relics', 'equipment'] as const;
export const EFFECT_KINDS = [...ITEM_KINDS, 'statuses'] as const;
/** The actors that can be placed in a room or spawned. Projectiles are only ever shot. */
export const THING_KINDS = ['heroes', 'enemies', 'props'] as const;
export const KINDS = [
  ...ACTOR_KINDS,
  ...EFFECT_KINDS,
  'rooms',
  'floors',
  'loot',
  'panels',
  'tilesets',
  'sprites',
  'sounds',
  'music',
  'playtests',
  'targets',
] as const;

export type Kind = (typeof KINDS)[number];
export type ThingKind = (typeof THING_KINDS)[number];
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** Past these, content is refused with the limit's name. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** All of a game's files, which are in memory together. */
  gameBytes: 256 * 1024 * 1024,
  /** In one file. Each costs far more memory than the two characters that it can be written in. */
  values: 600_000,
  objects: 100_000,
  /** In all files together, with what a file inherits counted again. */
  gameValues: 4_000_000,
  gameObjects: 600_000,
  nesting: 64,
  roomSide: 1024,
  files: 20_000,
  expressionLength: 1000,
  /** Of a design document, not counting the addresses of its links to the game. */
  designCharacters: 300_000,
  liveThings: 50_000,
  /** In a side-view level that the route search takes on. It copies the whole world for every move that it tries. */
  searchedThings: 5000,
} as const;
