import { describe, expect, it } from 'vitest';
import { frameAt, framePicture } from '../../engine/picture/sprite-frame-pictures.ts';
import { placesOf } from '../content/game-files.ts';
import { asepriteSheet, imported, pixelOf, png } from './maps.ts';

const TAGS = [
  { name: 'Walk', from: 0, to: 2, direction: 'pingpong' },
  { name: 'bite', from: 0, to: 1, direction: 'reverse', repeat: '1' },
];

describe("Aseprite's export", () => {
  it.each(['hash', 'array'] as const)('gives frames, tags, durations and trimming from the %s layout', (layout) => {
    const game = imported({ 'bat.json': asepriteSheet(layout, TAGS), 'bat.png': png(24, 8) }).game();
    const { move, bite } = game.sprites.get('bat')!.animations;
    expect([0, 99, 100, 349, 350, 400, 650].map((ms) => frameAt(move, ms)).join(' ')).toBe('f1 f1 f2 f2 f3 f2 f1');
    expect([0, 250, 9999].map((ms) => frameAt(bite, ms))).toEqual(['f2', 'f1', 'f1']);
    const trimmed = framePicture(game, 'bat', 'f2')!;
    expect([trimmed.width, trimmed.height, pixelOf(trimmed, 2, 2), pixelOf(trimmed, 3, 2)]).toEqual([
      8,
      8,
      [0, 0, 0],
      [8, 0, 200],
    ]);
    expect(pixelOf(framePicture(game, 'bat', 'f3')!, 0, 0)).toEqual([16, 0, 200]);
  });

  it('replaces its earlier export, and never a sprite that was drawn here', () => {
    const drawn = { 'sprites/bat.json': { frames: { a: ['.'] } } };
    const first = imported({ 'bat.json': asepriteSheet('hash'), 'bat.png': png(24, 8) }, drawn);
    const again = imported({ 'bat.json': asepriteSheet('array'), 'bat.png': png(24, 8, 9) }, first.files);
    expect([first.sprites, again.sprites]).toEqual([['bat-2'], ['bat-2']]);
    expect(pixelOf(framePicture(again.game(), 'bat-2', 'f1')!, 0, 0)).toEqual([0, 0, 9]);
  });

  it('is refused with its cause', () => {
    expect(imported({ 'bat.json': asepriteSheet('hash') }).said).toContain('bat.png is missing');
    expect(placesOf({ 'sprites/bat.json': asepriteSheet('array', [{ name: 'a', from: 0, to: 3 }]) })).toEqual([
      expect.stringMatching(/^sprites\/bat.json:2:.* runs to frame 4, and the sprite sheet has 3/),
    ]);
  });
});
