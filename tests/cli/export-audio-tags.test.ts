import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playedContent } from '../../engine/export/strip-designer-content.ts';
import { contentOf } from '../content/game-files.ts';

const SECRET = 'ARTIST=/home/ana/Zq7Private/theme.aup3';
const bytes = (...parts: (string | Uint8Array)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));
const number = (value: number) => Buffer.from(Uint32Array.of(value).buffer);

function exported(name: string, file: Uint8Array) {
  const { assets } = playedContent(contentOf({ 'music/theme.json': { file: name }, [`music/${name}`]: file }));
  return Buffer.from(assets[`music/${name}`].split(',')[1], 'base64');
}

test('an MP3 keeps its frames, and none of the tags before or after them', () => {
  const frames = bytes('\xff\xfb\x90\x00', 'sound'.repeat(80));
  const id3 = bytes('ID3\x03\0\0\0\0\x01\x02', SECRET.padEnd(130));
  const apeFrame = bytes(
    'APETAGEX',
    number(2000),
    number(32 + SECRET.length),
    number(1),
    number(2 ** 31),
    '\0'.repeat(8),
  );
  const tagged = bytes(id3, id3, frames, apeFrame, SECRET, apeFrame, `TAG${SECRET}`.padEnd(128));
  expect(exported('a.mp3', tagged)).toEqual(frames);
});

test('a WAV keeps its format and its samples, and no other chunk', () => {
  const chunk = (name: string, body: string) => bytes(name, number(body.length), body, '\0'.repeat(body.length % 2));
  const wav = (...chunks: Buffer[]) => bytes('RIFF', number(4 + bytes(...chunks).length), 'WAVE', ...chunks);
  const [format, samples] = [chunk('fmt ', '\x01\0'.padEnd(16, '\x01')), chunk('data', 'TAG'.padEnd(127))];
  const tagged = wav(chunk('bext', `${SECRET}!`), format, chunk('LIST', SECRET), samples, chunk('id3 ', SECRET));
  expect(exported('a.wav', tagged)).toEqual(wav(format, samples));
});

/** `ends` is whether its last packet ends on it. */
function oggPage(index: number, packets: Buffer[], ends = true) {
  const sizes = packets.flatMap(({ length }) => [...Array<number>(Math.floor(length / 255)).fill(255), length % 255]);
  if (!ends) sizes.pop();
  const header = bytes(
    'OggS\0',
    Uint8Array.of(index === 0 ? 2 : 0),
    '\0'.repeat(8),
    number(7),
    number(index),
    number(0),
  );
  const page = bytes(header, Uint8Array.of(sizes.length, ...sizes), ...packets);
  let crc = 0;
  for (const byte of page) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  page.writeInt32LE(crc, 22);
  return page;
}

test.each([
  ['\x01vorbis', '\x03vorbis', '\x01'],
  ['OpusHead', 'OpusTags', ''],
])('an OGG of %j keeps every packet but its comments, over several pages too', (head, start, end) => {
  const ogg = (comments: Buffer) =>
    bytes(
      oggPage(0, [bytes(head)]),
      oggPage(1, [comments.subarray(0, 510)], false),
      oggPage(2, [comments.subarray(510), bytes('codebooks')]),
      oggPage(3, [bytes('sound'), bytes('more sound')]),
    );
  const long = SECRET.repeat(20);
  const comments = bytes(start, number(3), 'lib', number(1), number(long.length), long, end);
  const blank = bytes(`${start}${'\0'.repeat(8)}${end}`.padEnd(comments.length, '\0'));
  expect(exported('a.ogg', ogg(comments))).toEqual(ogg(blank));
});

test('a damaged audio file never stops an export', () => {
  const starts = fc.constantFrom('ID3', 'RIFF....WAVE', 'OggS', 'APETAGEX');
  const files = fc.tuple(starts, fc.uint8Array({ maxLength: 64, size: 'max' })).map((parts) => bytes(...parts));
  fc.assert(
    fc.property(files, (file) => exported('a.ogg', file).length <= file.length),
    { seed: 1 },
  );
});
