/** The tuned peer's enemies: they wander, or follow a flow field and keep apart, and a grid finds them. */
import { centre, fight } from './phaser-set-up.js';

const { tile, terrain, enemy } = fight;
const [COLUMNS, ROWS] = [terrain[0].length, terrain.length];
const walls = Uint8Array.from(terrain.join(''), (mark) => Number(mark === '#'));
const STRIDE = enemy.speed / 60;

export const COUNT = fight.enemies.length;
export const xs = Float64Array.from(fight.enemies, ([column]) => centre(column));
export const ys = Float64Array.from(fight.enemies, ([, row]) => centre(row));
export const flashUntil = new Float64Array(COUNT);
const [vx, vy, turnsAt] = Array.from({ length: 3 }, () => new Float64Array(COUNT));
const path = fight.lure?.path.map(([column, row]) => ({ x: centre(column), y: centre(row) }));
export const lure = { ...path?.[0], next: 1 };

const cellAt = (x, y) => ((y / tile) | 0) * COLUMNS + ((x / tile) | 0);
export const isWall = (x, y) => walls[cellAt(x, y)] === 1;

/** The grid has a square for each cell. A square's enemies run from its start to the next one's, so a row's do too. */
const starts = new Int32Array(COLUMNS * ROWS + 1);
const members = new Int32Array(COUNT);
const [gridX, gridY] = [new Float64Array(COUNT), new Float64Array(COUNT)];

export function buildGrid() {
  starts.fill(0);
  for (let at = 0; at < COUNT; at++) starts[cellAt(xs[at], ys[at])]++;
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  for (let at = 0; at < COUNT; at++) {
    const to = --starts[cellAt(xs[at], ys[at])];
    members[to] = at;
    gridX[to] = xs[at];
    gridY[to] = ys[at];
  }
}

const columnOf = (x) => Math.max(0, Math.min(COLUMNS - 1, (x / tile) | 0));
const rowOf = (y) => Math.max(0, Math.min(ROWS - 1, (y / tile) | 0));

export function enemyAt(x, y, reach) {
  const first = columnOf(x - reach);
  const last = columnOf(x + reach);
  for (let row = rowOf(y - reach), lastRow = rowOf(y + reach); row <= lastRow; row++)
    for (let at = starts[row * COLUMNS + first], end = starts[row * COLUMNS + last + 1]; at < end; at++)
      if (Math.abs(gridX[at] - x) < reach && Math.abs(gridY[at] - y) < reach) return members[at];
  return -1;
}

function sees(x, y, toX, toY) {
  const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / tile);
  for (let step = 1; step < steps; step++)
    if (isWall(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps)) return false;
  return true;
}

/** Rows are searched outwards, each only as widely as could still hold a nearer one. */
function nearest(x, y, needsSight) {
  const row = rowOf(y);
  let best = -1;
  let least = 1e7;
  for (let out = 0; out < 2 * ROWS; out++) {
    const apart = (out + 1) >> 1;
    const gap = Math.max(0, apart - 1) * tile;
    if (gap * gap >= least) break;
    const searched = out & 1 ? row - apart : row + apart;
    if (searched < 0 || searched >= ROWS) continue;
    const reach = Math.sqrt(least - gap * gap);
    const end = starts[searched * COLUMNS + columnOf(x + reach) + 1];
    for (let at = starts[searched * COLUMNS + columnOf(x - reach)]; at < end; at++) {
      const away = (gridX[at] - x) ** 2 + (gridY[at] - y) ** 2;
      if (away >= least || (needsSight && !sees(x, y, gridX[at], gridY[at]))) continue;
      best = members[at];
      least = away;
    }
  }
  return best;
}

export function nearestInSight(x, y) {
  const best = nearest(x, y, false);
  return best < 0 || sees(x, y, xs[best], ys[best]) ? best : nearest(x, y, true);
}

/** For each cell, the next on the way to the lure, or -1 where the way is straight. */
const flow = new Int32Array(COLUMNS * ROWS);
let flowsTo = -1;

function makeFlow(goal) {
  flow.fill(-2);
  flow[(flowsTo = goal)] = -1;
  const queue = [goal];
  for (const cell of queue) {
    for (const next of [cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS]) {
      if (walls[next] || flow[next] !== -2) continue;
      flow[next] = sees(centre(next % COLUMNS), centre((next / COLUMNS) | 0), lure.x, lure.y) ? -1 : cell;
      queue.push(next);
    }
  }
}

function moveLure() {
  const goal = path[lure.next];
  const away = Math.hypot(goal.x - lure.x, goal.y - lure.y);
  const share = Math.min(1, fight.lure.speed / 60 / away);
  lure.x += (goal.x - lure.x) * share;
  lure.y += (goal.y - lure.y) * share;
  if (share === 1) lure.next = (lure.next + 1) % path.length;
  if (cellAt(lure.x, lure.y) !== flowsTo) makeFlow(cellAt(lure.x, lure.y));
}

function chase(chaser) {
  const x = xs[chaser];
  const y = ys[chaser];
  const next = flow[cellAt(x, y)];
  let wayX = (next < 0 ? lure.x : centre(next % COLUMNS)) - x;
  let wayY = (next < 0 ? lure.y : centre((next / COLUMNS) | 0)) - y;
  const far = Math.sqrt(wayX * wayX + wayY * wayY) || 1;
  wayX /= far;
  wayY /= far;
  const room = enemy.size + 2;
  const first = columnOf(x - room);
  const last = columnOf(x + room);
  for (let row = rowOf(y - room), lastRow = rowOf(y + room); row <= lastRow; row++) {
    for (let at = starts[row * COLUMNS + first], end = starts[row * COLUMNS + last + 1]; at < end; at++) {
      const dx = x - gridX[at];
      const dy = y - gridY[at];
      const squared = dx * dx + dy * dy;
      if (squared >= room * room || squared === 0) continue;
      const push = 1.5 / Math.sqrt(squared) - 1.5 / room;
      wayX += dx * push;
      wayY += dy * push;
    }
  }
  const share = STRIDE / Math.max(1, Math.sqrt(wayX * wayX + wayY * wayY));
  vx[chaser] = wayX * share;
  vy[chaser] = wayY * share;
}

function wander(at, now) {
  if (now < turnsAt[at]) return;
  const angle = Math.random() * 2 * Math.PI;
  turnsAt[at] = now + enemy.turnMs * (0.5 + Math.random());
  vx[at] = Math.cos(angle) * STRIDE;
  vy[at] = Math.sin(angle) * STRIDE;
}

export function moveEnemies(now) {
  const half = enemy.size / 2 - 0.01;
  if (path) moveLure();
  for (let at = 0; at < COUNT; at++) {
    if (path) chase(at);
    else wander(at, now);
    const frontX = xs[at] + vx[at] + Math.sign(vx[at]) * half;
    if (isWall(frontX, ys[at] - half) || isWall(frontX, ys[at] + half)) vx[at] *= -1;
    else xs[at] += vx[at];
    const frontY = ys[at] + vy[at] + Math.sign(vy[at]) * half;
    if (isWall(xs[at] - half, frontY) || isWall(xs[at] + half, frontY)) vy[at] *= -1;
    else ys[at] += vy[at];
  }
}
