import { describe, expect, it } from 'vitest';
import { setValue } from '../../engine/content/edit-json-text.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { FROM_THE_SIDE, imported, layer, tileset, tmx } from './maps.ts';

const objects = (inside: string, name = 'Things') => `<objectgroup name="${name}">${inside}</objectgroup>`;
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

describe('the guess', () => {
  it.each([
    ['Walls', '#', '#'],
    ['collision_layer', '#', '#'],
    ['Colisión', '#', '#'],
    ['Ground', '.', '#'],
    ['BackgroundWalls', '.', '.'],
    ['No collision', '.', '.'],
    ['OneWay', '.', '='],
    ['Water', '_', '.'],
    ['Spikes 2', '^', '^'],
    ['Secret walls', '%', '%'],
    ['Wallpaper', '.', '.'],
  ])('takes a layer called %s for "%s" from above and "%s" from the side', (name, top, side) => {
    const map = { 'a.tmx': tmx(2, 1, layer(name, '1,0')) };
    expect([imported(map), imported(map, FROM_THE_SIDE)].map((result) => result.room().terrain[0][0])).toEqual([
      top,
      side,
    ]);
  });

  it("reads tiles' collision shapes, properties and classes", () => {
    const shape = (id: number, height: number) =>
      `<tile id="${id}">${objects(`<object width="16" height="${height}"/>`)}</tile>`;
    const described = `${shape(0, 16)}${shape(1, 4)}<tile id="2">${property('collides', 'true')}</tile><tile id="3">${property('collides', 'false')}</tile><tile id="4" class="Lava"/>`;
    const map = tmx(6, 1, layer('A', '1,2,3,4,5,1') + layer('Spikes', '0,0,0,0,0,1'), tileset(described));
    expect(imported({ 'a.tmx': map }, FROM_THE_SIDE).room().terrain).toEqual(['#=#.!^']);
  });

  it('fills the cells under collision objects, however thin or slanted', () => {
    const shapes =
      '<object x="0" y="0" width="32" height="3"/><object x="0" y="48"><polygon points="0,0 64,0 64,-32"/></object>';
    const map = tmx(
      4,
      3,
      objects(shapes, 'Collisions') + objects('<object type="WallTorch" y="16" width="16" height="16"/>'),
    );
    expect(imported({ 'a.tmx': map }).room().terrain).toEqual(['##..', '...#', '.###']);
  });

  it('matches objects by class, type, name or the name that players see, and keeps the rest as markers', () => {
    const inside = [
      `<object class="SLIME" name="boss" x="8" y="8">${property('angry', 'true')}</object>`,
      '<object type="Enemy" name="Green Ooze 2" x="24" y="8"/>',
      '<object type="Boots" gid="1" x="32" y="16"/>',
      '<object name="PlayerStart" x="48" y="0" width="16" height="16"/>',
      `<object type="Dragon" x="8" y="8">${property('__proto__', 'fire')}</object>`,
      '<object type="chest" x="-99" y="8"/>',
    ];
    const result = imported({ 'a.tmx': tmx(4, 1, objects(inside.join('')).replace('>', ' draworder="index">')) });
    expect(result.room()).toMatchObject({
      start: [3, 0],
      layers: [],
      things: [
        { is: 'slime', at: [0, 0], name: 'boss', vars: { angry: 1 } },
        { is: 'slime', at: [1, 0] },
        { item: 'boots', at: [2, 0] },
      ],
      markers: [{ label: 'Dragon', at: [0, 0] }, { label: 'chest' }],
    });
    expect(result.said).toContain('"chest" is outside the room');
    expect(result.said).toContain('kept as markers: "Dragon"');
  });

  it('gives a room that plays: the hero stands on its ground, and its wall stops him', () => {
    const map = tmx(
      5,
      3,
      layer('Ground', '0,0,0,1,0,0,0,0,1,0,1,1,1,1,1') + objects('<object name="player" x="8" y="32"/>'),
    );
    const walk = { room: 'a', inputs: [{ atMs: 0, move: [1, 0] }], forMs: 1500 };
    const { files } = imported({ 'a.tmx': map }, FROM_THE_SIDE);
    const game = imported({ 'a.tmx': map }, { ...files, 'playtests/walk.json': walk }).game();
    const { at } = runPlaytest(game, game.content.playtests.walk, 'playtests/walk.json').things.hero;
    expect(at.map(Math.round)).toEqual([2, 1]);
  });
});

describe('importing again', () => {
  const map = (csv: string, x: number) =>
    tmx(3, 1, layer('Trees', csv) + objects(`<object type="Dragon" x="${x}" y="8"/>`));
  const corrections = {
    terrain: { 'layer:Trees': 'solid', 'tile:cave/1': 'pit' },
    objects: { Dragon: 'slime' },
  } as const;
  const first = imported({ 'a.tmx': map('1,2,0', 40) }, {}, corrections);

  it('changes nothing if the map is the same', () => {
    expect(first.room().terrain).toEqual(['#_.']);
    expect(imported({ 'a.tmx': map('1,2,0', 40) }, first.files).files).toEqual(first.files);
  });

  it('updates the room with the remembered corrections, and keeps what the designer added', () => {
    const added = setValue(String(first.files['rooms/a.json']), ['things', 1], { is: 'chest', at: [1, 0] });
    const { 'rooms/a.json': _renamed, ...rest } = first.files;
    const again = imported(
      { 'a.tmx': map('0,0,1', 8) },
      { ...rest, 'rooms/den.json': `// mine\n${setValue(added, ['role'], 'boss')}` },
    );
    expect(again.rooms).toMatchObject([{ id: 'den', updated: true }]);
    expect(again.room()).toMatchObject({
      role: 'boss',
      terrain: ['..#'],
      things: [{ is: 'slime', at: [0, 0] }, { is: 'chest' }],
    });
    expect(again.room().layers).toHaveLength(1);
    expect(again.files['rooms/den.json']).toMatch(/^\/\/ mine/);
  });

  it('is refused whole if it would cut off a thing that the designer placed', () => {
    const added = setValue(String(first.files['rooms/a.json']), ['things', 1], { is: 'chest', at: [2, 0] });
    const again = imported({ 'a.tmx': tmx(1, 1, '') }, { ...first.files, 'rooms/a.json': added });
    expect(again.clashes).toContainEqual(expect.objectContaining({ inRoom: 'changed', inMap: 'cut off' }));
    expect(again.changes.size).toBe(0);
  });

  it('is refused whole if it would leave the game with an error', () => {
    const named = (name: string) => tmx(3, 1, objects(`<object id="1" name="${name}" type="slime" x="8" y="8"/>`));
    const { files } = imported({ 'a.tmx': named('boss') });
    const watching = { room: 'a', forMs: 100, expect: ['boss.life > 0'] };
    const again = imported({ 'a.tmx': named('chief') }, { ...files, 'playtests/boss.json': watching });
    expect(again.said).toContain('boss');
    expect(again.changes.size).toBe(0);
  });

  it('never takes the place of another room, and lends its corrections to other maps', () => {
    const others = ['other/a.tmx', 'HALL.tmx'].map((file) => imported({ [file]: map('1,0,0', 40) }, first.files));
    expect(others.map(({ rooms }) => rooms[0].id)).toEqual(['a-2', 'HALL-2']);
    expect(others[1].room()).toMatchObject({ terrain: ['#..'], things: [{ is: 'slime' }] });
  });
});
