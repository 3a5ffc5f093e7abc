/** What in the results a designer should look at first. */
import type { Kind } from '../../schemas/kinds.ts';
import type { Game } from '../game/game.ts';
import { ENDLESS_LIFE } from '../playtest/simulate-duel.ts';
import { harmfulPickUps } from './harmful-pick-ups.ts';
import { unaffordableShops } from './unaffordable-shops.ts';
import { isWholeRun } from './trials-to-samples.ts';
import { groupBy, endingOf, type ReportTable } from './samples-to-tables.ts';
import type { TrialResult, Replay } from './trial-types-and-setup.ts';
import { trialText, valueText } from './figures-in-words.ts';

export interface BalanceFinding {
  type:
    | 'crash'
    | 'unclearedRoom'
    | 'strongWeapon'
    | 'stuck'
    | 'harmfulPickUp'
    | 'unaffordableShop'
    | 'strongPair'
    | 'strongRelic'
    | 'uselessPair'
    | 'uselessRelic';
  about: { kind: Kind; id: string } | null;
  /** The second of a pair. */
  also?: { kind: Kind; id: string };
  message: string;
  watch: Replay | null;
}

/** Weapons differ in reach, cost and effects, so two or three times the usual damage can still be fair. */
const FAR_STRONGER = 4;
/** Fewer losses than this in a row may be bad luck. */
const ENOUGH_LOSSES = 5;

function tries(count: number): string {
  return count === 1 ? '1 try' : `${count} tries`;
}

function crashes(played: readonly TrialResult[]): BalanceFinding[] {
  const crashed = played.filter(({ outcome }) => outcome === 'crashed');
  return [...groupBy(crashed, ({ end }) => end?.cause ?? '')].map(([cause, [first, ...more]]) => ({
    type: 'crash',
    about: null,
    message: `${tries(more.length + 1)} crashed, such as ${trialText(first.trial)}: ${cause}`,
    watch: endingOf(first),
  }));
}

function unclearedRooms(all: readonly TrialResult[]): BalanceFinding[] {
  const attempts = all.flatMap((played) => {
    const { trial, fights, outcome, end } = played;
    if (trial.of === 'room') return [{ room: trial.room, cleared: outcome === 'won', played }];
    // A room that the bot left without clearing it did not block the run.
    const over = (room: string): boolean => outcome === 'won' || end?.room !== room;
    return trial.of === 'run'
      ? fights.map(({ room, cleared }) => ({ room, cleared: cleared || over(room), played }))
      : [];
  });
  return [...groupBy(attempts, ({ room }) => room)].flatMap(([room, group]): BalanceFinding[] => {
    const [stuck, lost] = ['stuck', 'lost'].map((outcome) => group.filter(({ played }) => played.outcome === outcome));
    if (group.some(({ cleared }) => cleared) || (stuck.length === 0 && lost.length < ENOUGH_LOSSES)) return [];
    const message = `No bot cleared ${room} in ${tries(stuck.length + lost.length)}: ${stuck.length} stuck and ${lost.length} lost.`;
    const watch = endingOf([...stuck, ...lost][0].played);
    return [{ type: 'unclearedRoom', about: { kind: 'rooms', id: room }, message, watch }];
  });
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** A weapon's peers are those of its rarity, or all the others if it is the only one. */
function strongWeapons(game: Game, tables: readonly ReportTable[]): BalanceFinding[] {
  const rows = tables.find(({ topic }) => topic === 'power')?.rows ?? [];
  const weapons = rows.flatMap(({ id, cells: [figure] }) => {
    const weapon = game.effects.get(id);
    return weapon && figure?.estimate?.value ? [{ ...weapon, ...figure.estimate, watch: figure.watch }] : [];
  });
  return weapons.flatMap(({ id, kind, rarity, value, interval, watch }): BalanceFinding[] => {
    const others = weapons.filter((other) => other.id !== id);
    const alike = others.filter((other) => other.rarity === rarity);
    const usual = median((alike.length > 0 ? alike : others).map((peer) => peer.value));
    if (!((interval?.[0] ?? value) >= FAR_STRONGER * usual)) return [];
    const peers = alike.length > 0 && rarity !== undefined ? `the other ${rarity} weapons` : 'the other weapons';
    const how =
      value >= ENDLESS_LIFE
        ? 'it kills anything in one hit'
        : `${valueText(value, 'perSecond')} damage a second, which is ${valueText(value / usual, 'times')} their median`;
    return [
      { type: 'strongWeapon', about: { kind, id }, message: `${id} is far stronger than ${peers}: ${how}.`, watch },
    ];
  });
}

function stuckRuns(played: readonly TrialResult[]): BalanceFinding[] {
  const stuck = played.filter((one) => isWholeRun(one) && one.outcome === 'stuck');
  return [...groupBy(stuck, ({ end }) => end?.room ?? '')].map(([room, [first, ...more]]) => ({
    type: 'stuck',
    about: { kind: 'rooms', id: room },
    message: `${more.length === 0 ? '1 run was' : `${more.length + 1} runs were`} stuck in ${room}, such as ${trialText(first.trial)}.`,
    watch: endingOf(first),
  }));
}

export function findingsOf(
  game: Game,
  played: readonly TrialResult[],
  tables: readonly ReportTable[],
): BalanceFinding[] {
  return [
    ...crashes(played),
    ...unclearedRooms(played),
    ...strongWeapons(game, tables),
    ...stuckRuns(played),
    ...harmfulPickUps(game, played),
    ...unaffordableShops(played),
  ];
}
