/** `playtest --rerecord`, for one file. */
import { setValue } from '../../engine/content/edit-json-text.ts';
import { decodeText, encodeLike } from '../../engine/content/text-encoding.ts';
import type { Game } from '../../engine/game/game.ts';
import { isStale } from '../../engine/playtest/inputs-to-recording.ts';
import { rerecord } from '../../engine/playtest/rerecord.ts';
import type { Leg } from '../../engine/route-search/play-legs.ts';
import { recordLegs } from '../../engine/route-search/record-legs.ts';
import { renewedInputsOf } from '../../engine/route-search/replacement-recording-inputs.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import type { Rewrite } from '../files/transaction.ts';

interface Rerecorded {
  file: string;
  renewed: boolean;
  reason: string;
  rewrite?: Rewrite;
}

interface Recording {
  file: string;
  /** The file as it was read. */
  bytes: Uint8Array;
  playtest: Playtest;
  /** Directions to make it from, stale or not. */
  legs?: readonly Leg[];
}

/** Works out the renewed file. It gives nothing for a playtest that needs no renewing. */
export function renew(game: Game, recording: Recording, onProgress: () => void): Rerecorded[] {
  const { file, bytes, playtest, legs } = recording;
  if (!legs && !isStale(game, playtest)) return [];
  const renewal = legs
    ? recordLegs(game, playtest, legs)
    : rerecord(game, playtest, { findWays: renewedInputsOf, onProgress });
  if (!renewal.changes) return [{ file, renewed: false, reason: renewal.why }];
  const text = decodeText(bytes);
  const renewed = Object.entries(renewal.changes).reduce((soFar, [key, value]) => setValue(soFar, [key], value), text);
  const rewrite = { path: file, before: bytes, after: encodeLike(bytes, renewed) };
  return [{ file, renewed: true, reason: renewal.how, rewrite }];
}
