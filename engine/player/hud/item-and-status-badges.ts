/** The parts of the HUD that show items, abilities and statuses as icons. */
import type { EffectDef } from '../../game/game.ts';
import { actorOf, carriedBy, type Carried, type Thing, type World } from '../../sim/index.ts';
import { controlOf } from '../control-bindings.ts';
import { fillWith, framedItem, make, onChange, pixels } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import { countdown, READY, timingDisplay, timingOfUse, type Timing } from './ability-timing.ts';
import type { Gauge, PartOf } from './gauges.ts';
import { MICE } from './built-in-icons.ts';

function timingOfCarried(look: Presentation, world: World, effect: EffectDef): Timing {
  if (effect.use) return timingOfUse(look, world, effect.id, effect.use, effect.vars);
  const carried = carriedBy(world.things[0], effect.id);
  if (!carried || !Number.isFinite(carried.until)) return READY;
  return countdown('active', world, carried.until - carried.lasts, carried.until);
}

/** A mouse button's name is too long for a badge, so it shows as a mouse. */
function shortKeyCap(look: Presentation, control: string | undefined): HTMLElement | undefined {
  const mouse = look.device !== 'keys' ? undefined : MICE.get(look.bindings.get(control ?? '')?.keys[0] ?? '');
  return mouse ? make('kbd', 'key', pixels(mouse)) : look.keyCap(control);
}

function badge(frame: HTMLElement, label: string, key: Node | undefined, timing: (world: World) => Timing): Gauge {
  const element = make('div', 'badge', frame, key);
  element.role = 'img';
  element.ariaLabel = label;
  const show = timingDisplay(element, frame);
  return { element, update: (world) => show(timing(world)) };
}

/** A row of the hero's effects that pass a test, made again when they change. */
function row(look: Presentation, wanted: (effect: EffectDef, hero: Thing) => boolean): Gauge {
  const { game, words } = look;
  const element = make('div', 'badges');
  let badges: Gauge[] = [];
  let shown = '';
  const badgeOf = ({ id, stacks }: Carried, hero: Thing): Gauge[] => {
    const effect = game.effects.get(id);
    if (!effect || !wanted(effect, hero)) return [];
    const frame = framedItem(game, id);
    if (stacks > 1) frame.append(make('span', 'stacks', `×${stacks}`));
    const key = shortKeyCap(look, controlOf(effect));
    return [badge(frame, words.name(id, effect), key, (world) => timingOfCarried(look, world, effect))];
  };
  return {
    element,
    update(world: World): void {
      const [hero] = world.things;
      const { carried, chosen } = hero;
      const now = carried.map(({ id, stacks }) => `${id} ${stacks}`).join() + [...chosen.values()].join();
      if (now !== shown) {
        shown = now;
        badges = carried.flatMap((each) => badgeOf(each, hero));
        fillWith(element, ...badges.map((each) => each.element));
      }
      for (const each of badges) each.update(world);
    },
  };
}

export function relics(look: Presentation): Gauge {
  return row(look, (effect) => effect.kind === 'relics');
}

export function weapons(look: Presentation): Gauge {
  return row(look, (effect) => effect.kind === 'weapons' && effect.slot === undefined);
}

/** A status that one of the hero's own abilities gives already shows on that ability's badge. */
export function statuses(look: Presentation): Gauge {
  const isAbility = (id: string, hero: Thing): boolean =>
    Object.values(actorOf(look.game, hero).uses).some(({ status }) => status === id);
  const gauge = row(
    look,
    ({ id, kind, sprite }, hero) => kind === 'statuses' && sprite !== undefined && !isAbility(id, hero),
  );
  gauge.element.classList.add('rw-statuses');
  return gauge;
}

/** The working items that a control sets off, and that no part of the game's own HUD shows. */
export function otherAbilities(look: Presentation): Gauge {
  const { hud } = look.game.settings;
  const isShown = ({ kind, slot: its, sprite }: EffectDef): boolean =>
    hud.some((part) =>
      part.show === 'slot'
        ? part.slot === its
        : part.show === kind && (kind === 'weapons' ? its === undefined : kind === 'relics' || sprite !== undefined),
    );
  const gauge = row(
    look,
    (effect, { chosen }) =>
      controlOf(effect) !== undefined &&
      !isShown(effect) &&
      (effect.slot === undefined || chosen.get(effect.slot) === effect.id),
  );
  gauge.element.classList.add('rw-uses');
  return gauge;
}

export function uses(look: Presentation, world: World): Gauge {
  const { game, words } = look;
  const hero = actorOf(game, world.things[0]);
  const badges = Object.entries(hero.uses).map(([name, use]) => {
    const label = words.term(name, game.controls.get(use.control));
    const pictured = use.status !== undefined && game.effects.get(use.status)?.sprite !== undefined;
    const frame = pictured ? framedItem(game, use.status ?? '') : make('span', 'frame', label.charAt(0));
    return badge(frame, label, shortKeyCap(look, use.control), (now) => timingOfUse(look, now, name, use, hero.vars));
  });
  return {
    element: make('div', 'badges uses', ...badges.map((each) => each.element)),
    update: (now) => badges.forEach((each) => each.update(now)),
  };
}

export function slot(look: Presentation, part: PartOf<'slot'>): Gauge {
  const { game, words } = look;
  const definition = game.settings.slots[part.slot];
  const element = make('div', 'badge slot');
  element.role = 'img';
  const showItem = onChange((id: string | undefined) => {
    fillWith(element, id ? framedItem(game, id) : make('span', 'frame empty'), shortKeyCap(look, definition.control));
    element.ariaLabel = `${words.name(part.slot, definition)}: ${id ? words.name(id, game.effects.get(id)) : '—'}`;
  });
  return { element, update: (world) => showItem(world.things[0].chosen.get(part.slot)) };
}
