import { expect, test } from 'vitest';
import { linkGame } from '../../engine/game/game.ts';
import { trialsOf, type StudyPlan } from '../../engine/balance/list-study-trials.ts';
import { reportOf, type Report } from '../../engine/balance/build-report.ts';
import { checkTargets } from '../../engine/balance/check-targets.ts';
import { playtestOf, type TrialResult } from '../../engine/balance/trial-types-and-setup.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { problemsOf } from '../content/game-files.ts';
import { DEADLY_OGRE, ENDLESS_OGRE, BALANCE_GAME, balanceGame, poolOf, STRONG_AXE } from '../support/balance-game.ts';

async function study(changes: Record<string, object>, job: Partial<StudyPlan> = {}, before: TrialResult[] = []) {
  const { content } = balanceGame(changes);
  const game = linkGame(content);
  const trials = trialsOf(game, {
    studies: ['runs', 'rooms'],
    skills: ['average'],
    seed: 1,
    runs: 2,
    tries: 2,
    ...job,
  });
  return { game, ...reportOf(game, await poolOf(3)(content, trials), before) };
}

function cell({ tables }: Report, topic: string, row: string, column = 'average') {
  const table = tables.find((one) => one.topic === topic)!;
  return table.rows.find(({ id }) => id === row)!.cells[table.columns.indexOf(column)]!;
}

const flagged = ({ findings }: Report) => findings.map(({ type, about }) => `${type} ${about?.id}`);

test('the clean twin has no finding, and a weapon ten times too strong is the only one in its game', async () => {
  expect(await study({})).toMatchObject({ runs: 2, wins: 2, findings: [] });
  expect(flagged(await study(STRONG_AXE))).toEqual(['strongWeapon axe']);
});

test("a room that can't be cleared is found, and its stuck runs are no losses", async () => {
  const report = await study(ENDLESS_OGRE, { runs: 1, tries: 1 });
  expect(flagged(report)).toEqual(['unclearedRoom den', 'stuck den']);
  expect(report).toMatchObject({ runs: 1, wins: 0, losses: 0, stuck: 1, deaths: [] });
  expect(cell(report, 'wins', 'cellar')).toMatchObject({ estimate: null, leftOut: { stuck: 1 } });
  expect(cell(report, 'roomDeaths', 'den').estimate).toBeNull();
  expect(cell(report, 'roomDeaths', 'hall').estimate?.value).toBe(0);
});

test('a death has its killer, room and place, and its playtest dies there at the same moment', async () => {
  const report = await study(DEADLY_OGRE, { studies: ['runs'], runs: 5 });
  expect(flagged(report)).toEqual(['unclearedRoom den']);
  expect(cell(report, 'killers', 'ogre').estimate).toMatchObject({ value: 1, samples: 5 });
  expect(report.tables.find(({ topic }) => topic === 'roomDamage')?.rows.map(({ id }) => id)).toEqual(['den', 'hall']);
  const [{ room, places }] = report.deaths;
  const replayed = runPlaytest(report.game, playtestOf(report.game, places[3].watch), '');
  expect([room, replayed.outcome, replayed.ms]).toEqual(['den', 'lost', places[3].watch.ms]);
  expect(replayed.things.hero.at[0]).toBeCloseTo(places[3].at[0], 0);
});

test('a duel is fought with its one weapon, and an edit shows as a change only where it makes one', async () => {
  const job = { studies: ['duels'], tries: 5 } as const;
  const before = await study({}, job);
  const after = await study({ 'enemies/ogre.json': { extends: 'rat', stats: { life: 40 } } }, job, before.played);
  expect(cell(after, 'duelMs', 'axe', 'rat').change).toMatchObject({ value: 0, tie: true });
  expect(cell(after, 'duelMs', 'axe', 'ogre').change).toMatchObject({ tie: false });
  expect(cell(after, 'duelMs', 'axe', 'ogre').change?.value).toBeGreaterThan(2000);
  const replayed = runPlaytest(after.game, playtestOf(after.game, cell(after, 'duelMs', 'axe', 'rat').watch!), '');
  expect(replayed.things.hero.items).toEqual(['axe']);
  expect(replayed.events.filter(({ type }) => type === 'death')).toMatchObject([{ to: expect.stringMatching(/^rat/) }]);
});

test('an item that wins the game stands out on equal seeds, and one that does nothing is a tie', async () => {
  const relics = { 'relics/ward.json': { immune: true }, 'relics/pebble.json': {} };
  const report = await study({ ...DEADLY_OGRE, ...relics }, { studies: ['items'], tries: 5 });
  expect(cell(report, 'itemWins', 'ward')).toMatchObject({ estimate: { value: 1 }, tie: false });
  expect(cell(report, 'itemWins', 'pebble')).toMatchObject({ estimate: { value: 0 }, tie: true });
  expect(report.runs).toBe(5);
});

test('content that crashes in play is a finding, and loses no other try', async () => {
  const swarm = { on: 'start', then: Array.from({ length: 60 }, () => ({ do: 'spawn', what: 'mite', count: 100 })) };
  const breed = { on: 'start', then: [{ do: 'spawn', what: 'speck', count: 100 }] };
  const crowd = { 'props/mite.json': { rules: { breed } }, 'props/speck.json': {} };
  const report = await study(
    { ...crowd, 'enemies/ogre.json': { extends: 'rat', rules: { swarm } } },
    { studies: ['rooms'], tries: 1 },
  );
  expect(report.findings).toMatchObject([{ type: 'crash', watch: { trial: { room: 'den' } } }]);
  expect(cell(report, 'aloneDeaths', 'den')).toMatchObject({ estimate: null, leftOut: { crashed: 1 } });
  expect(cell(report, 'aloneDeaths', 'hall').estimate?.samples).toBe(1);
});

test.each([
  [{ by: 'hits', enemy: 'rat', weapon: 'sword' }, 3, 3],
  [{ by: 'approachMs', enemy: 'rat' }, 4000, 5500],
  [{ by: 'duelMs', enemy: 'rat', weapon: 'mace' }, 500, 5000],
  [{ by: 'roomWins', room: 'den' }, 1, 1],
  [{ by: 'roomMs', room: 'den' }, 1500, 8000],
  [{ by: 'weaponGap', rarity: 'common' }, 1, 2],
  [{ by: 'floorWins', floor: 'cellar' }, 1, 1],
])('a target on %o holds in its range, and is missed outside it', async (measure, min, max) => {
  const { content } = balanceGame({
    'targets/inside.json': { measure, min, max, tries: 2 },
    'targets/outside.json': { measure, max: min * 0.9, tries: 2 },
  });
  const verdicts = await checkTargets(content, content.targets, { first: 1 }, poolOf());
  expect(verdicts.map(({ holds }) => holds)).toEqual([true, false]);
});

test('a target that makes no sense is refused with its cause', () => {
  const problemsWith = (target: object) => problemsOf({ ...BALANCE_GAME, 'targets/it.json': target });
  expect(problemsWith({ measure: { by: 'wins' }, min: 25 })).toEqual([
    'targets/it.json#/min "wins" is a share from 0 to 1. For 25%, write 0.25.',
  ]);
  expect(problemsWith({ measure: { by: 'duelMs', enemy: 'rat' }, min: 9, max: 8 })[0]).toContain('is more than "max"');
  expect(problemsWith({ measure: { by: 'wins' } })[0]).toContain('can never fail');
  expect(problemsWith({ measure: { by: 'duelMs', enemy: 'ratt' }, min: 1 })[0]).toContain('"rat"');
});
