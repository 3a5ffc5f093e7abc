/** The parts of the HUD that say how the run stands: the time left, the level, the place and a line of text. */
import { portrait } from '../../picture/sprite-frame-pictures.ts';
import { levelProgressOf, ownScope, terrainOf, toMs, type World } from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import { fillWith, make, onChange, pixels } from '../make-elements.ts';
import { clock } from '../words/localise.ts';
import type { Gauge, PartOf } from './gauges.ts';

/** With less, a countdown turns red. */
const URGENT_MS = 10_000;

export function countdown({ game, words }: Presentation, { fromMs, since, gameVar }: PartOf<'countdown'>): Gauge {
  const element = Object.assign(make('div', 'gauge countdown'), { role: 'timer', ariaLabel: words.word('timeLeft') });
  const show = onChange((seconds: number) => {
    element.textContent = Number.isFinite(seconds) ? clock(seconds * 1000) : '∞';
    element.dataset.urgent = String(seconds * 1000 <= URGENT_MS);
  });
  const leftMs = (world: World): number => {
    const scope = ownScope(game, world, world.things[0]);
    if (gameVar !== undefined) return Number(scope.member('game', gameVar)) * 1000;
    return scope.number(fromMs) - toMs(world.tick - (since === 'floor' ? world.floorSince : 0));
  };
  return { element, update: (world) => show(Math.max(0, Math.ceil(leftMs(world) / 1000))) };
}

export function experience({ game, words }: Presentation, { colour }: { colour: string }): Gauge {
  const [track, label] = [make('span', 'bar'), make('span', 'amount')];
  const element = Object.assign(make('div', 'gauge experience', track, label), { role: 'meter' });
  track.style.setProperty('--rw-colour', colour);
  const showLevel = onChange((count: number | undefined) => {
    element.hidden = count === undefined;
    element.ariaLabel = label.textContent = words.word('heroLevel', { count: count ?? 0 });
  });
  const showShare = onChange((share: number) => {
    track.style.setProperty('--rw-share', String(share));
    element.ariaValueNow = String(Math.floor(share * 100));
  });
  return {
    element,
    update(world) {
      const progress = levelProgressOf(game, world);
      const { stats } = world.things[0];
      showLevel(progress && stats[progress.level]);
      showShare((progress && Math.max(0, Math.min(1, stats[progress.experience] / progress.needs))) || 0);
    },
  };
}

export function placeName({ game, words }: Presentation): Gauge {
  const [floor, room] = [make('span', ''), make('span', 'quiet')];
  const [showFloor, showRoom] = [floor, room].map((part) => onChange((name?: string) => fillWith(part, name)));
  return {
    element: make('div', 'place-name', floor, room),
    update(world) {
      const definition = terrainOf(game, world).room;
      showFloor(words.text(game.floors.get(world.floor ?? '')?.name));
      showRoom(words.own(definition.name, definition));
    },
  };
}

export function textLine(look: Presentation, { text, sprite }: PartOf<'text'>): Gauge {
  const line = make('span', '');
  const element = make('div', 'gauge text-line', sprite && pixels(portrait(look.game, sprite, sprite)), line);
  const show = onChange((words: string) => fillWith(line, ...look.withKeys(words)));
  return { element, update: () => show(look.words.text(text) ?? '') };
}
