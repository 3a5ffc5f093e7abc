import { isKind, type Definition } from '../build-definition.ts';
import { quote } from '../message-wording.ts';
import type { ValueProblem } from '../problem.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';

const HEAD_BYTES = 8192;
/** The formats of WAV that browsers decode: whole numbers, floats, A-law, µ-law, MP3, and the extensible header. */
const WAV_FORMATS = new Set([1, 3, 6, 7, 0x55, 0xfffe]);
const ID3_HEADER_BYTES = 10;

/** An audio file holds something that browsers play. They go by its first bytes, whatever its name says. */
export function* checkAudio(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  if (!isKind(definition, 'sounds', 'music')) return;
  const { file } = definition.value;
  const bytes = file === undefined ? undefined : lookup.asset(`${definition.kind}/${file}`);
  const cause = bytes && whyUndecodable(bytes);
  if (!cause) return;
  const message = `${quote(file ?? '')} will be silent, because ${cause}. Save it again as MP3, OGG or 16-bit WAV.`;
  yield { severity: 'warning', path: ['file'], message };
}

function textOf(bytes: Uint8Array, from: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(from, from + length));
}

function whyUndecodable(bytes: Uint8Array): string | undefined {
  const head = textOf(bytes, 0, HEAD_BYTES);
  if (head === '') return 'it is empty';
  if (head.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer and not the audio itself';
  if (/^(RIFF|RF64)....WAVE/s.test(head)) return whyNotWav(bytes);
  if (/^FORM....AIF/s.test(head)) return 'it is an AIFF, which most browsers cannot decode';
  if (head.startsWith('OggS'))
    return /vorbis|OpusHead|FLAC/.test(head.slice(0, 512)) ? undefined : 'it is an OGG of a kind that browsers lack';
  const isOtherContainer = /^(fLaC|....ftyp|.E\xdf\xa3)/s.test(head);
  return isOtherContainer || hasMpegFrames(bytes) ? undefined : 'it is not audio that browsers can decode';
}

function whyNotWav(bytes: Uint8Array): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 12; at + 10 <= bytes.length;) {
    const [chunk, size] = [textOf(bytes, at, 4), view.getUint32(at + 4, true)];
    if (chunk === 'data') return undefined;
    if (chunk === 'fmt ' && !WAV_FORMATS.has(view.getUint16(at + 8, true)))
      return 'it is a compressed WAV, which browsers cannot decode';
    at += 8 + size + (size % 2);
  }
  return 'it is a WAV that is cut short or holds no samples';
}

/** Whether a frame comes first, after any tag, or else the start of one repeats, as in a stream that was cut. */
function hasMpegFrames(bytes: Uint8Array): boolean {
  const tagged = textOf(bytes, 0, 3) === 'ID3';
  const start = tagged ? ID3_HEADER_BYTES + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
  const head = textOf(bytes, start, HEAD_BYTES);
  const starts = Array.from(head.matchAll(/\xff[\xe2\xe3\xf2\xf3\xfa\xfb]/g), ([found]) => found);
  const repeats = (found: string): boolean => starts.filter((other) => other === found).length >= 4;
  return /^\xff[\xe2\xe3\xf0-\xf3\xf8-\xfb]/.test(head) || [...new Set(starts)].some(repeats);
}
