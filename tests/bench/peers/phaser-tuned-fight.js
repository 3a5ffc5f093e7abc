/**
 * Both scenes in Phaser as an expert would write them: no physics engine, state in typed arrays, Blitters whose Bobs
 * are used again, and a grid. A shot is tested where it ends its move, and not along it.
 */
import { centre, damageNumbers, fight, setUp, start } from './phaser-set-up.js';
import {
  buildGrid,
  COUNT,
  enemyAt,
  flashUntil,
  moveEnemies,
  nearestInSight,
  isWall,
  lure,
  xs,
  ys,
} from './tuned-enemies.js';

const { enemy, shot, ring, turrets } = fight;
const MOST_SHOTS = 16_384;
const [x, y, vx, vy, endsAt] = Array.from({ length: 5 }, () => new Float64Array(MOST_SHOTS));
const life = new Float64Array(COUNT).fill(enemy.life);
const turn = ((shot.homingDeg ?? 0) * Math.PI) / 180 / 60;
const [turnCos, turnSin] = [Math.cos(turn), Math.sin(turn)];
/** Live shots are packed at the front, so the free list is the rest. */
let live = 0;

function fire(now) {
  for (const [column, row] of turrets) {
    for (let at = 0; at < ring.count; at++, live++) {
      const angle = (2 * Math.PI * (at + Math.random() * 0.2)) / ring.count;
      x[live] = centre(column);
      y[live] = centre(row);
      vx[live] = (Math.cos(angle) * shot.speed) / 60;
      vy[live] = (Math.sin(angle) * shot.speed) / 60;
      endsAt[live] = now + shot.lastsMs;
    }
  }
}

function homeIn(at) {
  const target = nearestInSight(x[at], y[at]);
  if (target < 0) return;
  const dx = xs[target] - x[at];
  const dy = ys[target] - y[at];
  const away = Math.sqrt(dx * dx + dy * dy) || 1;
  const stride = shot.speed / 60;
  const oldX = vx[at];
  const oldY = vy[at];
  const sin = oldX * dy - oldY * dx < 0 ? -turnSin : turnSin;
  const isWithinTurn = oldX * dx + oldY * dy >= turnCos * stride * away;
  vx[at] = isWithinTurn ? (dx / away) * stride : oldX * turnCos - oldY * sin;
  vy[at] = isWithinTurn ? (dy / away) * stride : oldX * sin + oldY * turnCos;
}

function moveShots(now, numbers) {
  for (let at = live - 1; at >= 0; at--) {
    if (turn > 0) homeIn(at);
    x[at] += vx[at];
    y[at] += vy[at];
    const hit = enemyAt(x[at], y[at], (shot.size + enemy.size) / 2);
    if (hit >= 0) {
      life[hit] -= 1;
      flashUntil[hit] = now + enemy.flashMs;
      numbers.show(xs[hit], ys[hit]);
    } else if (now < endsAt[at] && !isWall(x[at], y[at])) continue;
    live -= 1;
    x[at] = x[live];
    y[at] = y[live];
    vx[at] = vx[live];
    vy[at] = vy[live];
    endsAt[at] = endsAt[live];
  }
}

/** From back to front. The order changes little between frames, which suits an insertion sort. */
const order = Int32Array.from({ length: COUNT }, (_, at) => at);

function showEnemies(now, bodies, shadows) {
  for (let at = 1; at < COUNT; at++) {
    const moved = order[at];
    let to = at;
    for (; to > 0 && ys[order[to - 1]] > ys[moved]; to--) order[to] = order[to - 1];
    order[to] = moved;
  }
  for (let at = 0; at < COUNT; at++) {
    const shown = order[at];
    bodies[at].x = shadows[at].x = xs[shown] - enemy.size / 2;
    bodies[at].y = ys[shown] - enemy.size / 2;
    shadows[at].y = ys[shown] + 3;
    bodies[at].tint = now < flashUntil[shown] ? 0xff8888 : 0xffffff;
  }
}

function create() {
  setUp(this);
  const [shadows, bodies] = ['shadow', 'enemy'].map((key) => this.add.blitter(0, 0, key).createMultiple(COUNT));
  for (const [column, row] of turrets) this.add.image(centre(column), centre(row), 'enemy');
  const lureImage = fight.lure && this.add.image(0, 0, 'enemy');
  const blitter = this.add.blitter(0, 0, 'shot');
  const numbers = damageNumbers(this);
  const bobs = [];
  let shown = 0;
  this.time.addEvent({ delay: ring.everyMs, loop: true, callback: () => fire(this.time.now) });
  this.events.on('update', (now, elapsed) => {
    moveEnemies(now);
    buildGrid();
    moveShots(now, numbers);
    showEnemies(now, bodies, shadows);
    lureImage?.setPosition(lure.x, lure.y);
    for (; shown < live; shown++) (bobs[shown] ??= blitter.create(0, 0)).visible = true;
    while (shown > live) bobs[--shown].visible = false;
    for (let at = 0; at < live; at++) {
      bobs[at].x = x[at] - shot.size / 2;
      bobs[at].y = y[at] - shot.size / 2;
    }
    numbers.rise(elapsed);
  });
  window.census = () => ({ shots: live, hits: numbers.hits });
}

start({ scene: { create } });
