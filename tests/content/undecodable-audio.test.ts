import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { topDown } from '../player/small-games.ts';

function problemsWith(file: string, content: string) {
  const files = Object.entries(topDown({}, { 'sounds/bell.json': { file } }));
  const { problems } = loadGame(
    new Map<string, string | Uint8Array>([
      ...files.map(([path, value]) => [path, JSON.stringify(value)] as const),
      [`sounds/${file}`, Buffer.from(content, 'latin1')],
    ]),
  );
  return problems.filter((problem) => problem.file === 'sounds/bell.json');
}

const wav = (format: string) =>
  `RIFF\0\0\0\0WAVEJUNK\x01\0\0\0x\0fmt \x10\0\0\0${format}${'\0'.repeat(14)}data\x04\0\0\0abcd`;
const FRAMES = `\xff\xfb\x90\0${'\0'.repeat(413)}`.repeat(5);

test.each([
  ['bell.wav', '', 'it is empty'],
  ['bell.wav', wav('\x11\0'), 'a compressed WAV'],
  ['bell.wav', wav('\x01\0').slice(0, 30), 'cut short'],
  ['bell.wav', 'FORM\0\0\0\0AIFFCOMM', 'an AIFF'],
  ['bell.mp3', '<!doctype html><title>Not found</title>', 'not audio that browsers can decode'],
  ['bell.ogg', 'version https://git-lfs.github.com/spec/v1', 'Git LFS'],
  ['bell.ogg', `OggS${'\0'.repeat(24)}Speex`, 'a kind that browsers lack'],
])('a %s that would be silent gets a warning (%#)', (file, content, cause) => {
  expect(problemsWith(file, content)).toMatchObject([
    { severity: 'warning', pointer: '/file', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['bell.wav', wav('\x01\0')],
  ['bell.mp3', `ID3\x04\0\0\0\0\x01\0${'x'.repeat(128)}${FRAMES}`],
  ['bell.mp3', FRAMES.slice(100)],
  ['bell.wav', FRAMES],
  ['bell.ogg', `OggS${'\0'.repeat(24)}\x01vorbis`],
])('a %s that browsers play gets none (%#)', (file, content) => {
  expect(problemsWith(file, content)).toEqual([]);
});
