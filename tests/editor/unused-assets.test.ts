import { expect, test } from 'vitest';
import { assetsLeftUnused } from '../../editor/features/refactor/deletion/unused-assets.ts';

const FILES = {
  'sprites/bat.json': '{ "image": "bat.png" }',
  'sprites/bat.png': '',
  'sprites/cat.json': '{ "frames": [], "meta": { "image": "art/cat.png" } }',
  'sprites/cat.png': '',
  'sprites/spare.png': '',
  'sounds/hum.json': '{ "file": "hum.ogg" }',
  'sounds/hum.ogg': '',
  'music/hum.json': '{ "file": "hum.ogg" }',
  'music/hum.ogg': '',
};

const unusedAfter = (file: string, more = {}) =>
  assetsLeftUnused(new Map(Object.entries({ ...FILES, ...more })), new Map([[file, null]]));

test.each([
  ['sprites/bat.json', 'sprites/bat.png'],
  ['sprites/cat.json', 'sprites/cat.png'],
  ['sounds/hum.json', 'sounds/hum.ogg'],
  ['music/hum.json', 'music/hum.ogg'],
])('deleting %s leaves only %s unused', (file, asset) => {
  expect(unusedAfter(file)).toEqual([asset]);
});

test.each(['{ "image": "bat.png" }', '{ "image": "bat.png", '])('a picture stays while a sprite says %s', (text) => {
  expect(unusedAfter('sprites/bat.json', { 'sprites/moth.json': text })).toEqual([]);
});
