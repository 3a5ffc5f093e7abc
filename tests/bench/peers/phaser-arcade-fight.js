/** The scene in Phaser's Arcade physics: a tilemap layer, pooled images in a group, and pooled bitmap text. */
import { centre, damageNumbers, fight, Phaser, setUp, start } from './phaser-set-up.js';

const { enemy, shot, ring } = fight;

function create() {
  const walls = setUp(this).setCollision(1);
  const enemies = this.physics.add.group({ bounceX: 1, bounceY: 1 });
  const shots = this.physics.add.group({ classType: Phaser.Physics.Arcade.Image, defaultKey: 'shot' });
  for (const [column, row] of fight.enemies)
    Object.assign(enemies.create(centre(column), centre(row), 'enemy'), { life: enemy.life, turnsAt: 0, hurtAt: 0 });
  const turrets = fight.turrets.map(([column, row]) => this.add.image(centre(column), centre(row), 'enemy'));
  const numbers = damageNumbers(this);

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
    numbers.show(target.x, target.y);
  });

  this.events.on('update', (now, elapsed) => {
    for (const fired of shots.getChildren()) if (fired.active && now >= fired.endsAt) fired.disableBody(true, true);
    for (const target of enemies.getChildren()) {
      target.setTint(now - target.hurtAt < enemy.flashMs ? 0xff8888 : 0xffffff);
      if (now < target.turnsAt) continue;
      target.turnsAt = now + enemy.turnMs * (0.5 + Math.random());
      this.physics.velocityFromAngle(Math.random() * 360, enemy.speed, target.body.velocity);
    }
    numbers.rise(elapsed);
  });
  window.census = () => ({ shots: shots.countActive(), hits: numbers.hits });
}

start({ physics: { default: 'arcade' }, scene: { create } });
