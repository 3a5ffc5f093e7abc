import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { phaserLibrary } from './peers/peers.js';
import { exported, SPELL_KEEPER } from './product.js';

const gzipped = (path) => gzipSync(readFileSync(path)).length;

export function measure() {
  const [exportBytes, phaserBytes] = [exported(SPELL_KEEPER), phaserLibrary()].map(gzipped);
  return { ratio: phaserBytes / exportBytes, target: 1, exportBytes, phaserBytes };
}
