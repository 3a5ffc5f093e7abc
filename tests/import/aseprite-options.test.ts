import { describe, expect, it } from 'vitest';
import { setValue } from '../../engine/content/edit-json-text.ts';
import { linkGame } from '../../engine/game/game.ts';
import { framePicture } from '../../engine/picture/sprite-frame-pictures.ts';
import { contentOf, problemsOf } from '../content/game-files.ts';
import { imported, pixelOf, png } from './maps.ts';

const IMAGE = png(64, 16);
const frame = (filename: string, index: number, more = {}) => ({
  filename,
  frame: { x: index * 8, y: 0, w: 8, h: 8 },
  trimmed: false,
  spriteSourceSize: { x: 0, y: 0, w: 8, h: 8 },
  sourceSize: { w: 8, h: 8 },
  ...more,
});
const tag = (name: string, from: number, to: number) => ({ name, from, to });
const exported = (frames: object[], meta = {}) => JSON.stringify({ frames, meta: { image: 'bat.png', ...meta } });
const named = (...names: string[]) => names.map((name, index) => frame(name, index));

/** For each frame of an animation, the x in the image of one of its pixels. */
function shown(text: string, animation: string, [x, y] = [0, 0]) {
  const game = linkGame(contentOf({ 'sprites/bat.json': text, 'sprites/bat.png': IMAGE }));
  const { frames } = game.sprites.get('bat')!.animations[animation];
  return frames.map((name) => pixelOf(framePicture(game, 'bat', name)!, x, y)[0]);
}

describe("Aseprite's export", () => {
  it.each([
    ['its own names', ['bat (Wing) 0.ase', 'bat (Wing) 1.ase', 'bat (Eye) 0.ase', 'bat (Eye) 1.ase'], []],
    ['other names', ['Wing/0', 'Wing/1', 'Eye/0', 'Eye/1'], [{ name: 'Wing' }, { name: 'Eye' }]],
  ])('composes split layers under %s, lowest first', (_names, names, layers) => {
    const dot = { frame: { x: 24, y: 0, w: 2, h: 2 }, trimmed: true, spriteSourceSize: { x: 4, y: 4, w: 2, h: 2 } };
    const text = exported(named(...names).with(3, frame(names[3], 3, dot)), { layers });
    expect([shown(text, 'idle'), shown(text, 'idle', [5, 5])]).toEqual([
      [16, 8],
      [21, 25],
    ]);
  });

  it('keeps frames in order when the lowest layer lacks its empty ones', () => {
    const text = exported(named('a (Low) 1.ase', 'a (Top) 0.ase', 'a (Top) 1.ase'), { frameTags: [tag('Walk', 0, 1)] });
    expect(shown(text, 'move')).toEqual([8, 16]);
  });

  it.each([
    [
      'nested tags',
      ['a #Fly 0.ase', 'a #Fly 1.ase', 'a #Flap.ase', 'a #Idle.ase'],
      [tag('Fly', 0, 1), tag('Flap', 1, 1), tag('Idle', 2, 2)],
      [24],
    ],
    ['untagged frames', ['Idle_0', 'Idle_1'], [tag('Idle', 3, 4)], [0, 8]],
    ['a tag left out', ['a #Idle 0.ase', 'a #Idle 1.ase'], [tag('Fly', 0, 0), tag('Idle', 1, 2)], [0, 8]],
    [
      'split layers too',
      ['a (A) #Fly.ase', 'a (A) #Idle.ase', 'a (B) #Fly.ase', 'a (B) #Idle.ase'],
      [tag('Fly', 1, 1), tag('Idle', 2, 2)],
      [24],
    ],
    [
      'names that only look split',
      ['#Idle 0', '#Flap 0', '#Idle 2'],
      [tag('Idle', 0, 2), tag('Flap', 1, 1)],
      [0, 8, 16],
    ],
  ])('gives a split tag its own frames, with %s', (_with, names, frameTags, expected) => {
    expect(shown(exported(named(...names), { frameTags }), 'idle')).toEqual(expected);
  });

  it.each([
    ['inner padding', { frame: { x: 8, y: 0, w: 14, h: 14 } }, [11, 18]],
    ['a cell of a split grid', { trimmed: true, spriteSourceSize: { x: 16, y: 8, w: 8, h: 8 } }, [8, 15]],
  ])('shows the whole picture of a frame with %s', (_with, more, corners) => {
    const text = exported([frame('a', 1, more)], { frameTags: [tag('Idle', 0, 0)] });
    expect([...shown(text, 'idle'), ...shown(text, 'idle', [7, 7])]).toEqual(corners);
  });

  it('loads and imports with repeated names, and with line breaks in its user data', () => {
    const frames = named('', '').map(({ filename: _name, ...rest }) => `"Idle": ${JSON.stringify(rest)}`);
    const tags = '[{ "name": "Idle", "from": 0, "to": 1, "data": "one\r\n\t\\"two\\"" }]';
    const text = `{ "frames": { ${frames.join()} }, "meta": { "image": "bat.png", "frameTags": ${tags} } }`;
    expect(shown(text, 'idle')).toEqual([0, 8]);
    expect(
      shown(
        String(imported({ 'owl.json': text, 'bat.png': IMAGE }).files['sprites/owl.json']).replace(
          'owl.png',
          'bat.png',
        ),
        'idle',
      ),
    ).toEqual([0, 8]);
  });

  it('warns of an image that is cut short, which would be drawn as nothing', () => {
    expect(problemsOf({ 'sprites/bat.json': exported(named('a')), 'sprites/bat.png': IMAGE.slice(0, -20) })).toEqual([
      expect.stringContaining('"bat.png" is cut short'),
    ]);
  });

  it('keeps the origin that the designer gave it when it is imported again', () => {
    const sources = { 'bat.json': exported(named('a')), 'bat.png': IMAGE };
    const { files } = imported(sources);
    files['sprites/bat.json'] = setValue(String(files['sprites/bat.json']), ['origin'], [1, 2]);
    expect(imported(sources, files).game().sprites.get('bat')!.origin).toEqual([1, 2]);
  });
});
