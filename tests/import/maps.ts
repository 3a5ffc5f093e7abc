/** Small maps written for these tests, and importing them into a tiny game in memory. */
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { NO_CORRECTIONS } from '../../engine/import/guess/designer-corrections.ts';
import { planImport, type ImportRequest } from '../../engine/import/plan-import.ts';
import { readImport } from '../../engine/import/read/read-map-or-sprite-sheet.ts';
import { blankPicture, type Picture } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { roomPicture } from '../../engine/picture/draw-room.ts';
import type { Mapping } from '../../schemas/import-metadata.ts';
import { filesOf, SETTINGS, type Written } from '../content/game-files.ts';

/** Each pixel's red and green are its own x and y, so a drawn pixel tells where it came from. Blue tells the image. */
export function png(width: number, height: number, blue = 200) {
  const picture = blankPicture(width, height);
  for (let at = 0; at < width * height; at++) picture.data.set([at % width, Math.floor(at / width), blue, 255], at * 4);
  return encodePng(picture);
}

export function pixelOf({ data, width }: Picture, x: number, y: number) {
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

export function tileset(inside = '', attributes = 'firstgid="1"') {
  return `<tileset ${attributes} name="cave" tilewidth="16" tileheight="16"><image source="cave.png"/>${inside}</tileset>`;
}

export function layer(name: string, csv: string, attributes = '') {
  return `<layer name="${name}" ${attributes}><data encoding="csv">${csv}</data></layer>`;
}

export function tmx(width: number, height: number, inside: string, tilesets = tileset(), attributes = '') {
  const size = `width="${width}" height="${height}" tilewidth="16" tileheight="16"`;
  return `<?xml version="1.0"?>\n<map orientation="orthogonal" ${size} ${attributes}>\n${tilesets}\n${inside}\n</map>\n`;
}

/** Frames of 8 × 8, the second trimmed, under names that an object would put in another order. */
export function asepriteSheet(layout: 'hash' | 'array', tags: object[] = []) {
  const frames = [10, 2, 1].map((name, index) => ({
    filename: String(name),
    frame: { x: index * 8, y: 0, w: index === 1 ? 4 : 8, h: index === 1 ? 5 : 8 },
    trimmed: index === 1,
    spriteSourceSize: index === 1 ? { x: 3, y: 2, w: 4, h: 5 } : { x: 0, y: 0, w: 8, h: 8 },
    sourceSize: { w: 8, h: 8 },
    duration: [100, 250, 50][index],
  }));
  const byName = frames.map(({ filename, ...frame }) => `"${filename}": ${JSON.stringify(frame)}`);
  const written = layout === 'array' ? JSON.stringify(frames) : `{ ${byName.join(',\n')} }`;
  return `{ "frames": ${written},\n"meta": ${JSON.stringify({ image: 'C:\\art\\bat.png', frameTags: tags })} }`;
}

const CAST: Written = {
  'enemies/slime.json': { name: { en: 'Green ooze' }, stats: { life: 3 }, vars: { angry: 0 } },
  'props/chest.json': {},
  'relics/boots.json': {},
};
export const FROM_THE_SIDE: Written = {
  'game.json': { ...SETTINGS, view: 'side' },
  'heroes/onin.json': { stats: { life: 10, speed: 96, jump: 300, gravity: 900 } },
};
const CAVE = png(64, 32);

/** Imports the first of `sources`. `cave.png` is there unless they say otherwise. */
export function imported(
  sources: Written,
  game: Written = {},
  corrections: Partial<Mapping> = {},
  more: Partial<ImportRequest> = {},
) {
  const [file] = Object.keys(sources);
  const all: Written = { 'cave.png': CAVE, ...sources };
  const asked: string[] = [];
  const readFile = (path: string) => {
    const data = Object.hasOwn(all, path) ? all[path] : undefined;
    asked.push(path);
    if (data === undefined || data instanceof Uint8Array) return data;
    return new TextEncoder().encode(typeof data === 'string' ? data : JSON.stringify(data));
  };
  const listFolder = (folder: string) =>
    Object.keys(all).flatMap((path) =>
      path.split('/').slice(0, -1).join('/') === folder ? path.split('/').slice(-1) : [],
    );
  const before = filesOf({ ...CAST, ...game });
  const plan = planImport(before, {
    read: () => readImport(file, readFile, listFolder),
    origin: { from: `./${file}` },
    ...more,
    correct: () => ({ ...NO_CORRECTIONS, ...corrections }),
  });
  const files = new Map([...before, ...plan.changes]);
  const problems = [...plan.sourceProblems, ...plan.gameProblems];
  const linked = () => linkGame(loadGame(files).content!);
  return {
    ...plan,
    asked,
    problems,
    said: problems.map(({ message }) => message).join('\n'),
    files: Object.fromEntries(files),
    game: linked,
    room: (index = 0) => linked().rooms.get(plan.rooms[index].id)!,
    /** Gives the colour at a pixel of the room. */
    drawn(index = 0) {
      const made = linked();
      const picture = roomPicture(made, made.rooms.get(plan.rooms[index].id)!);
      return (x: number, y: number) => pixelOf(picture, x, y);
    },
  };
}

export function ldtkLayer(name: string, type: string, more: object) {
  return { __identifier: name, __type: type, __gridSize: 16, __cWid: 3, __cHei: 2, layerDefUid: 1, ...more };
}

export function ldtkLevel(name: string, layerInstances: object[] | null, more: object = {}) {
  return { identifier: name, iid: `iid-${name}`, pxWid: 48, pxHei: 32, layerInstances, ...more };
}

export function ldtk(more: object) {
  const intGridValues = [
    { value: 1, identifier: null, color: '#102030' },
    { value: 2, identifier: 'lava', color: '#ff0000' },
  ];
  const tilesets = [
    { uid: 7, identifier: 'Cave', relPath: 'cave.png', tileGridSize: 16 },
    { uid: 8, identifier: 'Icons', relPath: null, tileGridSize: 16 },
  ];
  return { jsonVersion: '1.5.3', defs: { layers: [{ uid: 1, intGridValues }], tilesets }, levels: [], ...more };
}
