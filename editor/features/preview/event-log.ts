import type { Game } from '../../../engine/game/game.ts';
import { carriedBy, type Credit, type World, type WorldEvent } from '../../../engine/sim/index.ts';
import type { Subject } from '../../base/store/editor-state.ts';

const MOST_TICKS = 2000;
const MOST_A_TICK = 40;

/** The definition that an event comes from, and the rule of it, if a rule did it. */
export interface Cause {
  owner: string;
  rule?: string;
}

export interface LogEntry {
  tick: number;
  type: WorldEvent['type'];
  text: string;
  cause?: Cause;
}

export function rounded(value: number): string {
  return String(Number.isFinite(value) ? Number(value.toFixed(2)) : value);
}

function credit(source: Credit | null): Cause | undefined {
  return source ? { owner: source.item ?? source.is } : undefined;
}

function describe(event: WorldEvent, world: World): [text: string, cause?: Cause] | undefined {
  const room = world.rooms[world.room].template;
  const carried = event.type === 'attack' && carriedBy(event.from, event.what);
  switch (event.type) {
    case 'attack':
      return [`${event.from.name} attacks with ${event.what}`, { owner: carried ? event.what : event.from.is }];
    case 'spawn':
      return [`${event.to.name} appears`, credit(event.from)];
    case 'volley':
      return [`${event.from.name} shoots ${event.count} × ${event.what}`, credit(event.from)];
    case 'damage':
      return [
        `${event.to.name} loses ${rounded(event.amount)} life to ${event.from?.name ?? 'the terrain'}`,
        credit(event.from),
      ];
    case 'heal':
      return [`${event.to.name} regains ${rounded(event.amount)} life`];
    case 'death':
      return [`${event.to.name} dies`, credit(event.by)];
    case 'gain':
    case 'lose':
      return [`${event.to.name} ${event.type}s ${event.what}`];
    case 'collect':
      return [`hero picks up ${event.thing.name}`, { owner: event.thing.item ?? event.thing.is }];
    case 'say':
      return [`${event.from.name} speaks`];
    case 'roomEnter':
      return [`hero enters ${room}`];
    case 'roomClear':
      return [`${room} is cleared`];
    case 'floorEnter':
      return [`${event.floor} begins`];
    default:
      return undefined;
  }
}

/** The events of the tick that has just run, in words. */
export function logEntriesOf(world: World): LogEntry[] {
  const { tick } = world;
  const entries: LogEntry[] = [];
  let rule: { cause: Cause; last: number } | undefined;
  world.events.forEach((event, index) => {
    if (entries.length >= MOST_A_TICK) return;
    if (event.type === 'rule') {
      rule = { cause: { owner: event.owner, rule: event.rule }, last: index + event.made };
      const told = world.events.slice(index + 1, rule.last + 1).some((made) => describe(made, world));
      if (!told) entries.push({ tick, type: 'rule', text: `A rule of ${event.self.name} fires`, cause: rule.cause });
      return;
    }
    const [text, cause] = describe(event, world) ?? [];
    if (text) entries.push({ tick, type: event.type, text, cause: rule && index <= rule.last ? rule.cause : cause });
  });
  return entries;
}

/** The file that an id in an event stands for. */
export function subjectOfId(game: Game, id: string): Subject | null {
  const kind = (game.actors.get(id) ?? game.effects.get(id))?.kind;
  if (kind && Object.hasOwn(game.content[kind], id)) return { kind, id };
  return game.projectiles.has(id) ? { kind: 'projectiles', id } : game.rooms.has(id) ? { kind: 'rooms', id } : null;
}

/** What happened, by tick. A tick that is played again replaces its entries. */
export class EventLog {
  private readonly byTick = new Map<number, LogEntry[]>();

  hear(world: World): void {
    const entries = logEntriesOf(world);
    this.byTick.delete(world.tick);
    if (entries.length > 0) this.byTick.set(world.tick, entries);
    for (const tick of this.byTick.keys()) {
      if (this.byTick.size <= MOST_TICKS) break;
      this.byTick.delete(tick);
    }
  }

  /** Up to a tick, the latest first. */
  upTo(tick: number): LogEntry[] {
    return [...this.byTick]
      .filter(([at]) => at <= tick)
      .sort(([a], [b]) => b - a)
      .flatMap(([, entries]) => entries.toReversed());
  }
}
