/** What both Phaser peers start with: the library, the art, the terrain and the damage numbers. */
// The library is a classic script, which sets a global.
await new Promise((onload) =>
  document.head.append(Object.assign(document.createElement('script'), { src: '/library.js', onload })),
);

export const { Phaser, scene: fight } = window;
const { tile, terrain, enemy, shot, numbers } = fight;
export const centre = (cell) => (cell + 0.5) * tile;

function paint(scene, key, width, height, draw) {
  const texture = scene.textures.createCanvas(key, width, height);
  draw(texture.context);
  texture.refresh();
}

function makeArt(scene) {
  const square = (context, colour, left, size) => ((context.fillStyle = colour), context.fillRect(left, 0, size, size));
  paint(scene, 'enemy', enemy.size, enemy.size, (context) => square(context, '#55cc66', 0, enemy.size));
  paint(scene, 'shot', shot.size, shot.size, (context) => square(context, '#ffdd55', 0, shot.size));
  paint(scene, 'shadow', enemy.size, 4, (context) => square(context, '#05030f4c', 0, enemy.size));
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

/** Returns the terrain's layer. */
export function setUp(scene) {
  makeArt(scene);
  const data = terrain.map((row) => [...row].map((cell) => Number(cell === '#')));
  const map = scene.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
  return map.createLayer(0, map.addTilesetImage('tiles'), 0, 0, true);
}

export function damageNumbers(scene) {
  const labels = Array.from({ length: numbers.most }, () => scene.add.bitmapText(0, 0, 'digits', '1').setDepth(1));
  return {
    hits: 0,
    show(x, y) {
      labels[this.hits++ % labels.length].setPosition(x, y - 12).setAlpha(1);
    },
    rise(elapsed) {
      for (const label of labels) label.setY(label.y - elapsed / 40).setAlpha(label.alpha - elapsed / numbers.lastsMs);
    },
  };
}

export function start(options) {
  const size = { width: terrain[0].length * tile, height: terrain.length * tile };
  const quiet = { banner: false, audio: { noAudio: true } };
  window.game = new Phaser.Game({ type: Phaser.WEBGL, ...size, ...quiet, pixelArt: true, ...options });
}
