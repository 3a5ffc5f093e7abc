/** The scene in plain Excalibur: a TileMap, and an Actor with a collider for each enemy and each shot. */
import * as ex from '/library.js';

const { scene: fight } = window;
const { tile, terrain, enemy, shot, ring, numbers } = fight;
const centre = ([column, row]) => ex.vec((column + 0.5) * tile, (row + 0.5) * tile);
const square = (size, colour) => new ex.Rectangle({ width: size, height: size, color: ex.Color.fromHex(colour) });
const [floorArt, wallArt] = ['#222233', '#666677'].map((colour) => square(tile, colour));
const [enemyArt, hurtArt] = ['#55cc66', '#ffffff'].map((colour) => square(enemy.size, colour));
const shotArt = square(shot.size, '#ffdd55');
// Members of one group don't collide with each other.
const [enemyGroup, shotGroup] = [new ex.CollisionGroup('enemies', 2, ~2), new ex.CollisionGroup('shots', 4, ~4)];

const [columns, rows] = [terrain[0].length, terrain.length];
const engine = new ex.Engine({
  width: columns * tile,
  height: rows * tile,
  antialiasing: false,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
  configurePerformanceCanvas2DFallback: { allow: false },
});
const font = new ex.Font({ size: 10, color: ex.Color.White });
const labels = Array.from({ length: numbers.most }, () => new ex.Label({ text: '1', font, z: 1, vel: ex.vec(0, -25) }));
const counts = { shots: 0, hits: 0 };

class Enemy extends ex.Actor {
  life = enemy.life;
  turnsInMs = 0;
  flashMs = 0;

  onPreUpdate(_engine, elapsed) {
    this.graphics.use((this.flashMs -= elapsed) > 0 ? hurtArt : enemyArt);
    if ((this.turnsInMs -= elapsed) > 0) return;
    this.turnsInMs = enemy.turnMs * (0.5 + Math.random());
    this.vel = ex.Vector.fromAngle(Math.random() * 2 * Math.PI).scale(enemy.speed);
  }
}

class Shot extends ex.Actor {
  leftMs = shot.lastsMs;

  onInitialize() {
    this.graphics.use(shotArt);
    counts.shots += 1;
  }

  onPreUpdate(_engine, elapsed) {
    if ((this.leftMs -= elapsed) <= 0) this.end();
  }

  onCollisionStart(_self, { owner }) {
    if (!this.isActive) return;
    this.end();
    if (!(owner instanceof Enemy)) return;
    owner.life -= 1;
    owner.flashMs = enemy.flashMs;
    labels[counts.hits++ % labels.length].pos = owner.pos.add(ex.vec(0, -12));
  }

  end() {
    counts.shots -= 1;
    this.kill();
  }
}

function fire(from) {
  for (let at = 0; at < ring.count; at++) {
    const vel = ex.Vector.fromAngle((2 * Math.PI * (at + Math.random() * 0.2)) / ring.count).scale(shot.speed);
    engine.add(new Shot({ pos: centre(from), vel, width: shot.size, height: shot.size, collisionGroup: shotGroup }));
  }
}

const map = new ex.TileMap({ tileWidth: tile, tileHeight: tile, columns, rows });
for (const cell of map.tiles) {
  cell.isSolid = terrain[cell.y][cell.x] === '#';
  cell.addGraphic(cell.isSolid ? wallArt : floorArt);
}
engine.add(map);
const body = { width: enemy.size, height: enemy.size, collisionType: ex.CollisionType.Active };
for (const at of fight.enemies) engine.add(new Enemy({ pos: centre(at), ...body, collisionGroup: enemyGroup }));
for (const at of fight.turrets) engine.add(new ex.Actor({ pos: centre(at), graphic: enemyArt }));
for (const label of labels) engine.add(label);
const timer = new ex.Timer({ interval: ring.everyMs, repeats: true, action: () => fight.turrets.forEach(fire) });
engine.add(timer);
timer.start();
void engine.start().then(() => (window.census = () => counts));
