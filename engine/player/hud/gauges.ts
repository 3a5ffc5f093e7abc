/** The parts of the HUD that show a number. */
import type { HudPart } from '../../../schemas/hud-and-screens.ts';
import { blankPicture, draw, type Picture } from '../../picture/pixel-buffer.ts';
import { framePicture, portrait } from '../../picture/sprite-frame-pictures.ts';
import { toMs, type World } from '../../sim/index.ts';
import { fillWith, make, onChange, pixels } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import { clock } from '../words/localise.ts';
import { EMPTY_HEART, FULL_HEART } from './built-in-icons.ts';
import { thingShown } from './whose-stat.ts';

export interface Gauge {
  element: HTMLElement;
  update(world: World): void;
}

export type PartOf<Show extends HudPart['show']> = Extract<HudPart, { show: Show }>;

/** With more, life shows as a number beside one heart. */
const MOST_HEARTS = 30;

/** A heart empties anticlockwise from its top right, so that a half is its left side. */
function heartWith(quarters: number, full: Picture, empty: Picture): Picture {
  const picture = blankPicture(full.width, full.height);
  const [width, height] = [Math.ceil(full.width / 2), Math.round(full.height * 0.45)];
  const corners = [
    { x: 0, y: 0, width, height },
    { x: 0, y: height, width, height: full.height },
    { x: width, y: height, width, height: full.height },
    { x: width, y: 0, width, height },
  ];
  corners.forEach((corner, i) => draw(picture, i < quarters ? full : empty, 0, 0, corner));
  return picture;
}

function statName({ game, words }: Presentation, stat: string): string {
  return words.term(stat, Object.hasOwn(game.settings.stats, stat) ? game.settings.stats[stat] : undefined);
}

/** Describes an element as a pool's meter, and calls back when the pool changes. */
function meter(
  look: Presentation,
  element: HTMLElement,
  { stat, tagged }: PartOf<'hearts' | 'bar'>,
  show: (now: number, most: number) => void,
): Gauge {
  element.role = 'meter';
  element.ariaLabel = statName(look, stat);
  let [now, most] = [NaN, NaN];
  return {
    element,
    update(world): void {
      const stats = thingShown(look.game, world, tagged)?.stats ?? {};
      const [value, limit] = [Math.max(0, stats[stat] ?? 0), stats[look.game.pools.get(stat) ?? ''] ?? 0];
      if (value === now && limit === most) return;
      [now, most] = [value, limit];
      element.ariaValueNow = String(now);
      element.ariaValueMax = String(most);
      show(now, most);
    },
  };
}

export function hearts(look: Presentation, part: PartOf<'hearts'>): Gauge {
  const { each, sprite = '' } = part;
  const full = framePicture(look.game, sprite, 'full') ?? FULL_HEART;
  const empty = framePicture(look.game, sprite, 'empty') ?? EMPTY_HEART;
  const element = make('div', 'hearts');
  return meter(look, element, part, (now, most) => {
    const count = Math.ceil(most / each);
    if (count > MOST_HEARTS) return fillWith(element, pixels(full), look.words.number(now));
    const quarters = Math.ceil((now / each) * 4 - 1e-9);
    fillWith(element, ...Array.from({ length: count }, (_, i) => pixels(heartWith(quarters - i * 4, full, empty))));
  });
}

export function bar(look: Presentation, part: PartOf<'bar'>): Gauge {
  const amount = make('span', 'amount');
  const track = make('span', 'bar');
  track.style.setProperty('--rw-colour', part.colour);
  return meter(look, make('div', 'gauge', track, amount), part, (now, most) => {
    track.style.setProperty('--rw-share', String(most > 0 ? Math.min(1, now / most) : 0));
    amount.textContent = look.words.number(Math.floor(now));
  });
}

export function counter(look: Presentation, { stat, sprite, tagged }: PartOf<'counter'>): Gauge {
  const amount = make('span', 'amount');
  const label = statName(look, stat);
  const element = make('div', 'gauge', sprite ? pixels(portrait(look.game, sprite, stat)) : label, amount);
  element.role = 'group';
  element.ariaLabel = label;
  const show = onChange((value: number) => (amount.textContent = look.words.number(value)));
  return { element, update: (world) => show(thingShown(look.game, world, tagged)?.stats[stat] ?? 0) };
}

export function timer(look: Presentation): Gauge {
  const element = make('div', 'gauge timer');
  element.role = 'timer';
  element.ariaLabel = look.words.word('time');
  const show = onChange((text: string) => (element.textContent = text));
  return { element, update: (world) => show(clock(toMs(world.tick - world.floorSince))) };
}
