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

/** Flight alone: each turret fires once, and its shots drift through the enemies, whose side it is on. */
export function driftOf(shots) {
  const scene = sceneOf(shots);
  const ring = { count: shots / scene.turrets.length };
  return { ...scene, shot: { ...scene.shot, speed: 3, lastsMs: 60_000 }, ring, harmless: true };
}

/** The scene as a Roomwright game. */
export function gameOf({ terrain, enemies, turrets, enemy, shot, ring, tile, harmless }) {
  const when = ring.everyMs ? { on: 'every', everyMs: ring.everyMs } : { on: 'start' };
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
      things: [...enemies.map((at) => ({ is: 'target', at })), ...turrets.map((at) => ({ is: 'turret', at }))],
    },
    'heroes/watcher.json': { stats: { life: 3 } },
    'enemies/target.json': {
      sprite: 'target',
      faction: 'foes',
      body: body(enemy),
      stats: { life: enemy.life, speed: enemy.speed },
      move: { by: 'wander', radius: 1000, turnMs: enemy.turnMs },
    },
    'props/turret.json': {
      sprite: 'target',
      faction: harmless ? 'foes' : 'hero',
      rules: { fire: { ...when, then: [{ do: 'attack', knockback: 0, shoot }] } },
    },
    'projectiles/shot.json': { sprite: 'shot', body: body(shot), stats: { speed: shot.speed }, lastsMs: shot.lastsMs },
    'sprites/target.json': square(enemy.size, '#55cc66'),
    'sprites/shot.json': square(shot.size, '#ffdd55'),
  };
}
