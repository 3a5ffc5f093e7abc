import type { Game } from '../game/game.ts';
import { messageOf } from '../game/error-message.ts';
import { heroOf, NO_INPUT, startWorld, step, toMs, toTicks, type RoomState, type World } from '../sim/index.ts';
import { DeathWatch } from './watch-deaths.ts';
import { playWithBot } from '../bots/play-with-bot.ts';
import { weaponRate } from '../playtest/measure-damage-rate.ts';
import { ENDLESS_LIFE, weaponDuel } from '../playtest/simulate-duel.ts';
import { playPickUpDrill } from './harmful-pick-ups.ts';
import { playWaveFight } from './relics/play-wave-fight.ts';
import { watchPrices } from './unaffordable-shops.ts';
import {
  setupOf,
  type BotTrial,
  type Drill,
  type Fight,
  type TrialResult,
  type Trial,
} from './trial-types-and-setup.ts';

/** A trial that has not ended by then is stuck. A whole run has the bot's own limit. */
export const LIMIT_MS = { run: undefined, room: 300_000, duel: 120_000, hits: 60_000, power: 6000, approach: 60_000 };

/** Plays a trial. Whatever is thrown on the way is its outcome, so one crash doesn't lose a thousand runs. */
export function playTrial(game: Game, trial: Trial): TrialResult {
  const played: TrialResult = { trial, outcome: 'stuck', ms: 0, damage: 0, floors: [], fights: [] };
  try {
    if (trial.of === 'waves') playWaveFight(game, trial, played);
    else if (trial.of === 'pickUp') playPickUpDrill(game, trial, played);
    else if ('skill' in trial) playBot(game, trial, played);
    else playDrill(game, trial, played);
  } catch (error) {
    const cause = messageOf(error);
    played.outcome = 'crashed';
    played.end = { room: '', at: [0, 0], ...played.end, cause };
    // The tick that threw was never counted, and a replay has to reach it.
    played.ms = toMs(toTicks(played.ms) + 1);
  }
  return played;
}

function playDrill(game: Game, drill: Drill, played: TrialResult): void {
  if (drill.of === 'approach') {
    const world = startWorld(game, setupOf(game, drill));
    const hurt = (): boolean =>
      world.events.some((event) => (event.type === 'damage' || event.type === 'death') && event.to === heroOf(world));
    while (!hurt() && world.outcome === 'running' && world.tick < toTicks(LIMIT_MS.approach))
      step(game, world, NO_INPUT);
    played.ms = toMs(world.tick);
    if (hurt()) Object.assign(played, { outcome: 'won', amount: played.ms });
    return;
  }
  const weapon = game.effects.get(drill.weapon)!;
  if (drill.of === 'power') {
    const { perSecond } = weaponRate(game, weapon, drill.enemy, drill.seed);
    Object.assign(played, { outcome: 'won', ms: LIMIT_MS.power, amount: Math.min(ENDLESS_LIFE, perSecond) });
    return;
  }
  const duel = weaponDuel(game, weapon, drill.enemy, LIMIT_MS[drill.of] / 1000, drill.seed);
  played.ms = Math.round(duel.seconds * 1000);
  if (duel.killed) Object.assign(played, { outcome: 'won', amount: duel.attacks });
}

function playBot(game: Game, trial: BotTrial, played: TrialResult): void {
  const fights = new Map<RoomState, Fight>();
  const deaths = new DeathWatch(game);
  let first: RoomState | undefined;

  const notePrices = trial.of === 'run' ? watchPrices(game, played) : undefined;
  const through = trial.of === 'run' ? trial.through : undefined;
  const isThrough = ({ floor }: World): boolean =>
    through!.every((one) => one !== floor && played.floors.includes(one));

  function note(world: World): void {
    notePrices?.(world);
    deaths.note(world);
    const room = world.rooms[world.room];
    first ??= room;
    played.ms = toMs(world.tick);
    if (world.floor !== null && world.floor !== played.floors.at(-1)) played.floors.push(world.floor);
    let fight = fights.get(room);
    if (!fight && !room.cleared) {
      fights.set(room, (fight = { room: room.template, atMs: played.ms, damage: 0, cleared: false }));
      played.fights.push(fight);
    }
    if (fight) fight.cleared = room.cleared || world.outcome === 'won';
    for (const event of world.events) {
      if (event.type !== 'damage' || event.to !== world.things[0]) continue;
      played.damage += event.amount;
      if (fight) fight.damage += event.amount;
    }
  }

  // A room of an authored floor is played in its place there, and a way on may be open before its enemies are dead.
  const isOver = (world: World): boolean => {
    const room = world.rooms[world.room];
    return room.cleared || room !== (first ?? room) || deaths.respawns.length > 0;
  };
  const { outcome, world, usage } = playWithBot(game, setupOf(game, trial), {
    skill: trial.skill,
    limitMs: LIMIT_MS[trial.of],
    onTick: note,
    until: trial.of === 'run' ? through && isThrough : isOver,
  });
  played.usage = usage;
  played.outcome = outcome === 'reached' ? 'won' : outcome;
  if (played.outcome !== 'won') played.end = deaths.endOf(world);
  if (deaths.respawns.length === 0) return;
  const [{ room, at, cause }] = deaths.respawns;
  if (trial.of === 'run') played.respawns = deaths.respawns;
  // A death loses a room or a duel, even in a game that would bring the hero back.
  else Object.assign(played, { outcome: 'lost', end: { room, at, cause } });
}
