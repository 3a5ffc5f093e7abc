/** The fight that every engine plays: turrets fire rings of shots, which walls stop and which hurt wandering enemies. */

const [COLUMNS, ROWS] = [60, 34];
/** The shots alive in the steady state for each one in a ring, as measured. Each run reports its real count. */
const LIVE_PER_RING_SHOT = 41;

const isWall = (column, row) =>
  column % (COLUMNS - 1) === 0 || row % (ROWS - 1) === 0 || (column % 12 === 6 && row % 11 >= 5 && row % 11 <= 6);
const grid = (across, down, place) =>
  Array.from({ length: across * down }, (_, at) => place(at % across, Math.floor(at / across)));

export function sceneOf(shots) {
  return {
    tile: 16,
    terrain: grid(1, ROWS, (_, row) => grid(COLUMNS, 1, (column) => (isWall(column, row) ? '#' : '.')).join('')),
    enemies: grid(10, 10, (across, down) => [3 + across * 6, 3 + down * 3]),
    turrets: grid(5, 2, (across, down) => [7 + across * 12, 10 + down * 13]),
    enemy: { size: 12, speed: 30, turnMs: 700, life: 1e9, flashMs: 90 },
    shot: { size: 4, speed: 120, lastsMs: 3000 },
    ring: { count: Math.round(shots / LIVE_PER_RING_SHOT), everyMs: 250 },
    numbers: { most: 24, lastsMs: 600 },
  };
}

/** The scene as a Roomwright game. */
export function gameOf({ terrain, enemies, turrets, enemy, shot, ring, tile, lure }) {
  const square = (size, colour) => ({ palette: { x: colour }, frames: { idle: Array(size).fill('x'.repeat(size)) } });
  const body = ({ size }) => ({ width: size, height: size });
  const shoot = { projectile: 'shot', count: ring.count, spreadDeg: 360, scatter: 0.2 };
  return {
    'game.json': {
      format: 1,
      title: 'Frame',
      hero: 'watcher',
      firstFloor: 'arena',
      viewSize: [COLUMNS * tile, ROWS * tile],
    },
    'floors/arena.json': { rooms: [{ room: 'arena' }] },
    'rooms/arena.json': {
      terrain,
      start: [1, 1],
      things: [
        ...enemies.map((at) => ({ is: 'target', at })),
        ...turrets.map((at) => ({ is: 'turret', at })),
        ...(lure ? [{ is: 'lure', at: lure.path[0], path: lure.path.slice(1) }] : []),
      ],
    },
    'heroes/watcher.json': { stats: { life: 3 }, ...(lure && { faction: 'neutral' }) },
    'enemies/target.json': {
      sprite: 'target',
      faction: 'foes',
      body: body(enemy),
      stats: { life: enemy.life, speed: enemy.speed },
      move: lure ? { by: 'chase' } : { by: 'wander', radius: 1000, turnMs: enemy.turnMs },
    },
    ...(lure && {
      'props/lure.json': {
        sprite: 'target',
        faction: 'hero',
        stats: { life: 1, speed: lure.speed },
        move: { by: 'path', loops: true },
      },
    }),
    'props/turret.json': {
      sprite: 'target',
      faction: 'hero',
      rules: { fire: { on: 'every', everyMs: ring.everyMs, then: [{ do: 'attack', knockback: 0, shoot }] } },
    },
    'projectiles/shot.json': {
      sprite: 'shot',
      body: body(shot),
      stats: { speed: shot.speed },
      lastsMs: shot.lastsMs,
      homingDeg: shot.homingDeg,
    },
    'sprites/target.json': square(enemy.size, '#55cc66'),
    'sprites/shot.json': square(shot.size, '#ffdd55'),
  };
}

/** The shots alive in the steady state for each one in a ring, in the horde. */
const LIVE_PER_HOMING_SHOT = 48;

/** So many enemies chase a lure round the pillars and keep apart, and as many shots home on the nearest in sight. */
export function hordeOf(count) {
  const scene = sceneOf(count);
  const free = grid(COLUMNS, ROWS, (column, row) => [column, row]).filter((at) => !isWall(...at));
  return {
    ...scene,
    enemies: Array.from({ length: count }, (_, at) => free[Math.floor(((at + 0.5) * free.length) / count)]),
    turrets: grid(5, 2, (across, down) => [3 + across * 13, 2 + down * 29]),
    enemy: { ...scene.enemy, speed: 45 },
    lure: {
      speed: 60,
      path: [
        [20, 10],
        [39, 10],
        [39, 23],
        [20, 23],
      ],
    },
    shot: { ...scene.shot, homingDeg: 360 },
    ring: { count: Math.round(count / LIVE_PER_HOMING_SHOT), everyMs: 250 },
  };
}
