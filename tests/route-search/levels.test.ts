import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { playtest } from '../../cli/commands/playtest.ts';
import { validate } from '../../cli/commands/validate.ts';
import type { Leg } from '../../engine/route-search/play-legs.ts';
import { makeInput } from '../../engine/sim/index.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, writeFiles } from '../support/game-folder.ts';
import { frog, gapRoom, sideGame } from '../support/side-game.ts';

afterAll(removeScratchFolders);

const WINS = ["outcome == 'won'"];

function check(files: Record<string, unknown>) {
  const { ok, json } = validate([gameFolder(files)], { strict: true });
  return { ok, ...json };
}

const exits = (...said: object[]) => ({ levels: [{ level: 'marsh', exits: said }] });

/** A wall that only a half-charged shout brings down, which the search never tries. After it comes a gap. */
function shoutGame(gap: number) {
  const wall = { is: 'wall', at: [3, 4] };
  return sideGame(gapRoom(gap, [wall]), {
    'game.json': {
      ...(sideGame({})['game.json'] as object),
      controls: { left: {}, right: {}, jump: {}, shout: { keys: ['KeyX'] } },
    },
    'heroes/frog.json': { ...frog(300), items: ['horn'] },
    'relics/horn.json': {
      use: { control: 'shout', chargeMs: 50, then: [{ do: 'give', what: 'loud', if: 'event.charge < 0.5' }] },
    },
    'statuses/loud.json': { rules: { blow: { on: 'start', then: [{ do: 'remove', to: 'all', tagged: 'wall' }] } } },
    'props/wall.json': { solid: true, flies: true, body: { width: 16, height: 112 } },
  });
}

const SHOUT_AND_JUMP = {
  madeOn: 'older',
  inputs: [{ press: 'shout' }, { atMs: 100, hold: 'right' }, { atMs: 650, hold: 'jump', forMs: 600 }],
  forMs: 3000,
  expect: WINS,
};

describe('validate', () => {
  it('finds a gap one tile too wide, and passes its twin', () => {
    expect(check(sideGame(gapRoom(5)))).toMatchObject({
      ok: true,
      problems: [],
      ...exits({ name: 'flag', verdict: 'proved', by: 'search' }),
    });
    expect(check(sideGame(gapRoom(6)))).toMatchObject({
      ok: false,
      problems: [{ severity: 'warning', file: 'rooms/bank.json' }],
      ...exits({ verdict: 'no way found', nearest: [expect.toBeOneOf([4, 5]), 7] }),
    });
  });

  it('fails with --strict, and names the level, once a lower jump breaks it', async () => {
    const folder = gameFolder(sideGame(gapRoom(5)));
    const before = await roomwright(['validate', folder, '--strict']);
    expect(before).toMatchObject({ status: 0, stdout: expect.stringContaining('exit "flag": proved by the search') });
    writeFiles(folder, { 'heroes/frog.json': frog(240) });
    const { status, json } = await roomwright(['validate', folder, '--strict', '--json']);
    const lines = readFileSync(join(folder, 'rooms/bank.json'), 'utf8').split('\n');
    expect(status).toBe(1);
    expect(json().problems).toMatchObject([
      {
        severity: 'warning',
        game: folder,
        file: 'rooms/bank.json',
        line: lines.findIndex((line) => line.includes('"flag"')),
        column: 5,
        message: expect.stringContaining('no way found to the exit "flag" of the level "marsh"'),
      },
    ]);
    expect(validate([folder], { strict: true, routes: false }).ok).toBe(true);
  });

  it('proves a pick-up that takes another to reach, and only lists one with no way found', () => {
    const pearl = { item: 'pearl', at: [1, 2] };
    const pickUps = (...verdicts: string[]) => ({
      ok: true,
      levels: [{ pickUps: verdicts.map((verdict) => ({ verdict })) }],
    });
    expect(check(sideGame(gapRoom(4, [pearl])))).toMatchObject(pickUps('no way found'));
    expect(check(sideGame(gapRoom(4, [pearl, { item: 'wing', at: [10, 5] }])))).toMatchObject(
      pickUps('proved', 'proved'),
    );
  });

  it('fetches the key to a door', () => {
    const things = [
      { is: 'door', at: [4, 4] },
      { item: 'pearl', at: [0, 5] },
    ];
    const door = {
      solid: true,
      flies: true,
      body: { width: 16, height: 112 },
      interact: { if: "has(other, 'pearl')" },
      rules: { open: { on: 'interact', then: [{ do: 'remove' }] } },
    };
    const game = (placed: object[]) => sideGame(gapRoom(2, placed), { 'props/door.json': door });
    expect(check(game(things))).toMatchObject(exits({ verdict: 'proved' }));
    expect(check(game(things.slice(0, 1)))).toMatchObject(exits({ verdict: 'no way found' }));
  });

  it('takes a winning recording as proof where the search finds none, but not one with help', () => {
    const withRecording = (recording: object) => check({ ...shoutGame(3), 'playtests/win.json': recording });
    expect(withRecording(SHOUT_AND_JUMP)).toMatchObject({ ok: true, ...exits({ by: 'recording', recording: 'win' }) });
    for (const hero of [{ items: ['wing'] }, { at: [10, 7] }, { stats: { jump: 400 } }])
      expect(withRecording({ ...SHOUT_AND_JUMP, hero })).toMatchObject(exits({ verdict: 'no way found' }));
  });

  it('says which recording no longer finishes a level', () => {
    expect(check({ ...shoutGame(6), 'playtests/win.json': SHOUT_AND_JUMP })).toMatchObject({
      problems: [{ message: expect.stringMatching(/as far as \[[45], 7\]\. The recording "win" no longer finishes/) }],
    });
  });
});

describe('--rerecord', () => {
  it("leaves a person's recording that stops short as it is, though the search could finish it", () => {
    const tooSoon = { ...SHOUT_AND_JUMP, inputs: SHOUT_AND_JUMP.inputs.slice(0, 2) };
    const folder = gameFolder({ ...shoutGame(5), 'playtests/win.json': tooSoon });
    expect(playtest(folder, [], { rerecord: true }).ok).toBe(false);
    expect(JSON.parse(readFileSync(join(folder, 'playtests/win.json'), 'utf8'))).toEqual(tooSoon);
  });

  it('takes the exit that a recording expects, and goes on through the next level', () => {
    const gate = (floor: string) => ({ rules: { go: { on: 'touch', then: [{ do: 'goto', floor }] } } });
    const gates = [
      { is: 'toPond', at: [0, 7] },
      { is: 'toHill', at: [11, 7] },
    ];
    const folder = gameFolder(
      sideGame(
        { ...gapRoom(3), start: [3, 7], things: gates },
        {
          'props/toPond.json': gate('pond'),
          'props/toHill.json': gate('hill'),
          'floors/pond.json': { rooms: [{ room: 'shore' }] },
          'floors/hill.json': { rooms: [{ room: 'shore' }] },
          'rooms/shore.json': gapRoom(2),
          'playtests/win.json': { madeOn: '', forMs: 100, expect: [...WINS, "floor == 'hill'"] },
        },
      ),
    );
    expect(playtest(folder, [], { rerecord: true }).json).toMatchObject({ playtests: [{ passed: true }] });
  });

  it('plays the legs that it is given, and leaves the file alone if they fail', () => {
    const folder = gameFolder({ ...shoutGame(3), 'playtests/win.json': { forMs: 100, expect: WINS } });
    const renew = (...legs: Leg[]) => playtest(folder, [], { rerecord: true, legs: new Map([['win', legs]]) });
    expect(renew({ to: [2, 7] })).toMatchObject({ ok: false, json: { rerecorded: [{ renewed: false }] } });
    expect(readFileSync(join(folder, 'playtests/win.json'), 'utf8')).not.toContain('inputs');
    expect(renew({ script: () => [makeInput(['shout']), makeInput([])] }, { to: 'flag' }).ok).toBe(true);
  });
});
