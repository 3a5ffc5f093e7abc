/** The scene in Phaser's Arcade physics: a tilemap layer, pooled images in a group, and pooled bitmap text. */
// The library is a classic script, which sets a global.
await new Promise((onload) =>
  document.head.append(Object.assign(document.createElement('script'), { src: '/library.js', onload })),
);

const { Phaser, scene: fight } = window;
const { tile, terrain, enemy, shot, ring, numbers } = fight;
const centre = (cell) => (cell + 0.5) * tile;

function paint(scene, key, width, height, draw) {
  const texture = scene.textures.createCanvas(key, width, height);
  draw(texture.context);
  texture.refresh();
}

function makeArt(scene) {
  const square = (context, colour, left, size) => ((context.fillStyle = colour), context.fillRect(left, 0, size, size));
  paint(scene, 'enemy', enemy.size, enemy.size, (context) => square(context, '#55cc66', 0, enemy.size));
  paint(scene, 'shot', shot.size, shot.size, (context) => square(context, '#ffdd55', 0, shot.size));
  paint(scene, 'tiles', tile * 2, tile, (context) =>
    ['#222233', '#666677'].forEach((colour, at) => square(context, colour, at * tile, tile)),
  );
  paint(scene, 'digits', 80, 12, (context) => {
    context.fillStyle = '#fff';
    for (let digit = 0; digit < 10; digit++) context.fillText(String(digit), digit * 8, 10);
  });
  const font = { image: 'digits', width: 8, height: 12, chars: '0123456789', charsPerRow: 10 };
  scene.cache.bitmapFont.add('digits', Phaser.GameObjects.RetroFont.Parse(scene, font));
}

function create() {
  makeArt(this);
  const data = terrain.map((row) => [...row].map((cell) => Number(cell === '#')));
  const map = this.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
  const walls = map.createLayer(0, map.addTilesetImage('tiles'), 0, 0, true).setCollision(1);
  const enemies = this.physics.add.group({ bounceX: 1, bounceY: 1 });
  const shots = this.physics.add.group({ classType: Phaser.Physics.Arcade.Image, defaultKey: 'shot' });
  for (const [column, row] of fight.enemies)
    Object.assign(enemies.create(centre(column), centre(row), 'enemy'), { life: enemy.life, turnsAt: 0, hurtAt: 0 });
  const turrets = fight.turrets.map(([column, row]) => this.add.image(centre(column), centre(row), 'enemy'));
  const labels = Array.from({ length: numbers.most }, () => this.add.bitmapText(0, 0, 'digits', '1').setDepth(1));
  let hits = 0;

  const fire = ({ x, y }) => {
    for (let at = 0; at < ring.count; at++) {
      const fired = shots.get(x, y).enableBody(true, x, y, true, true);
      this.physics.velocityFromAngle((360 * (at + Math.random() * 0.2)) / ring.count, shot.speed, fired.body.velocity);
      fired.endsAt = this.time.now + shot.lastsMs;
    }
  };
  this.time.addEvent({ delay: ring.everyMs, loop: true, callback: () => turrets.forEach(fire) });
  this.physics.add.collider(enemies, walls);
  this.physics.add.collider(shots, walls, (fired) => fired.disableBody(true, true));
  this.physics.add.overlap(enemies, shots, (target, fired) => {
    fired.disableBody(true, true);
    target.life -= 1;
    target.hurtAt = this.time.now;
    labels[hits++ % labels.length].setPosition(target.x, target.y - 12).setAlpha(1);
  });

  this.events.on('update', (now, elapsed) => {
    for (const fired of shots.getChildren()) if (fired.active && now >= fired.endsAt) fired.disableBody(true, true);
    for (const target of enemies.getChildren()) {
      target.setTint(now - target.hurtAt < enemy.flashMs ? 0xff8888 : 0xffffff);
      if (now < target.turnsAt) continue;
      target.turnsAt = now + enemy.turnMs * (0.5 + Math.random());
      this.physics.velocityFromAngle(Math.random() * 360, enemy.speed, target.body.velocity);
    }
    for (const label of labels) label.setY(label.y - elapsed / 40).setAlpha(label.alpha - elapsed / numbers.lastsMs);
  });
  window.census = () => ({ shots: shots.countActive(), hits });
}

const size = { width: terrain[0].length * tile, height: terrain.length * tile };
const quiet = { banner: false, audio: { noAudio: true } };
window.game = new Phaser.Game({
  type: Phaser.WEBGL,
  ...size,
  ...quiet,
  pixelArt: true,
  physics: { default: 'arcade' },
  scene: { create },
});
