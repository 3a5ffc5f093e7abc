import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { setValue } from '../../engine/content/edit-json-text.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { CHECKOUT, snapshot } from '../support/game-folder.ts';

const CONTENT = join(CHECKOUT, 'content');
const GAMES = readdirSync(CONTENT, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(^|[\\/])game\.json$/.test(path))
  .map((path) => path.slice(0, -'/game.json'.length));

function filesOf(game: string) {
  return new Map<string, Uint8Array | string>(
    Object.entries(snapshot(join(CONTENT, game))).map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1')]),
  );
}

function failures(files: Map<string, Uint8Array | string>, wanted: (id: string) => boolean = () => true) {
  const { content, problems } = loadGame(files);
  if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  const game = linkGame(content);
  return Object.entries(content.playtests).flatMap(([id, playtest]) =>
    wanted(id) ? runPlaytest(game, playtest, id).failures.map((failure) => `${id}: ${failure}`) : [],
  );
}

it.each(GAMES)('every playtest of %s passes', { timeout: 120_000 }, (game) => {
  expect(failures(filesOf(game))).toEqual([]);
});

describe('Spell Keeper', () => {
  const files = filesOf('spell-keeper');
  const { blanks, content } = loadGame(files);
  const pinned = [
    ...Object.keys(content?.weapons ?? {}),
    ...blanks.filter(({ kind }) => kind === 'enemies').map(({ id }) => id),
  ];

  it('leaves 35 numbers open, and has a playtest for each weapon and each enemy with one', () => {
    expect([blanks.length, new Set(pinned).size]).toEqual([35, 26]);
    expect(Object.keys(content?.playtests ?? {})).toEqual(expect.arrayContaining(pinned));
  });

  it.each(['min', 'max'] as const)('keeps those playtests true with every draft at its %s', (end) => {
    const moved = new Map(files);
    for (const blank of blanks) {
      const data = moved.get(blank.file) ?? '';
      const path = [...blank.pointer.split('/').slice(1), 'draft'];
      moved.set(
        blank.file,
        setValue(typeof data === 'string' ? data : new TextDecoder().decode(data), path, blank[end]),
      );
    }
    // That the Drain Sword loses to three knights is a claim about the drafts themselves.
    expect(
      failures(moved, (id) => pinned.some((name) => id.startsWith(name)) && id !== 'drainSwordAgainstKnights'),
    ).toEqual([]);
  });
});
