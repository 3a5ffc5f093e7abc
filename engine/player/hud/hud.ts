import type { HudPart } from '../../../schemas/hud-and-screens.ts';
import type { Game } from '../../game/game.ts';
import { actorOf, ownScope, type Thing, type World } from '../../sim/index.ts';
import { fillWith, make, onChange } from '../make-elements.ts';
import type { Presentation } from '../apply-player-options.ts';
import { otherAbilities, relics, slot, statuses, uses, weapons } from './item-and-status-badges.ts';
import { bar, counter, hearts, timer, type Gauge } from './gauges.ts';
import { countdown, experience, placeName, textLine } from './progress-gauges.ts';
import { minimap } from './minimap.ts';
import { bossesWithBars, thingShown } from './whose-stat.ts';

const CORNERS = ['topLeft', 'top', 'topRight', 'bottomLeft', 'bottom', 'bottomRight'] as const;
const MOST_BOSS_BARS = 3;
const EXPERIENCE_COLOUR = '#7ee0a0';

function gaugeOf(look: Presentation, part: HudPart, world: World): Gauge {
  switch (part.show) {
    case 'hearts':
      return hearts(look, part);
    case 'bar':
      return bar(look, part);
    case 'counter':
      return counter(look, part);
    case 'slot':
      return slot(look, part);
    case 'uses':
      return uses(look, world);
    case 'relics':
      return relics(look);
    case 'weapons':
      return weapons(look);
    case 'statuses':
      return statuses(look);
    case 'minimap':
      return minimap(look);
    case 'timer':
      return timer(look);
    case 'countdown':
      return countdown(look, part);
    case 'experience':
      return experience(look, part);
    case 'placeName':
      return placeName(look);
    case 'text':
      return textLine(look, part);
  }
}

/** Another thing's gauge has its name over it, and shows only while that thing is there. */
function withName({ game, words }: Presentation, part: HudPart, gauge: Gauge): Gauge {
  const tagged = 'stat' in part ? part.tagged : undefined;
  if (tagged === undefined) return gauge;
  const label = make('span', '');
  const element = make('div', 'named-gauge', label, gauge.element);
  const show = onChange((name: string | undefined) => {
    element.hidden = name === undefined;
    label.textContent = name ?? '';
  });
  return {
    element,
    update(world) {
      const thing = thingShown(game, world, tagged);
      show(thing && words.name(thing.is, actorOf(game, thing)));
      gauge.update(world);
    },
  };
}

function shownIf({ game }: Presentation, { if: condition }: HudPart, gauge: Gauge): Gauge {
  if (condition === undefined) return gauge;
  const show = onChange((shows: boolean) => (gauge.element.style.display = shows ? '' : 'none'));
  return {
    element: gauge.element,
    update(world) {
      show(ownScope(game, world, world.things[0]).holds(condition));
      gauge.update(world);
    },
  };
}

function bossBar({ game, words }: Presentation, boss: Thing): Gauge {
  const name = words.name(boss.is, actorOf(game, boss));
  const track = make('span', 'bar');
  const element = make('div', 'boss', name, track);
  element.role = 'meter';
  element.ariaLabel = name;
  const show = onChange((share: number) => {
    track.style.setProperty('--rw-share', String(share));
    element.ariaValueNow = String(Math.ceil(share * 100));
  });
  return { element, update: () => show(Math.max(0, boss.stats.life / boss.stats.maxLife) || 0) };
}

function bossBars(look: Presentation): Gauge {
  const element = make('div', 'bosses');
  let shown: Thing[] = [];
  let bars: Gauge[] = [];
  return {
    element,
    update(world: World): void {
      const bosses = bossesWithBars(look.game, world).slice(0, MOST_BOSS_BARS);
      if (bosses.length !== shown.length || bosses.some((boss, i) => boss !== shown[i])) {
        shown = bosses;
        bars = bosses.map((boss) => bossBar(look, boss));
        fillWith(element, ...bars.map((each) => each.element));
      }
      for (const each of bars) each.update(world);
    },
  };
}

function hasLevelling({ actors, effects }: Game): boolean {
  return [...actors.values(), ...effects.values()].some(({ levelling }) => levelling);
}

/** The HUD that `game.json` asks for, with the abilities and the experience that it leaves out, and a bar for each boss. */
export function makeHud(look: Presentation, world: World): Gauge {
  const { hud } = look.game.settings;
  const parts = hud.map((part) => ({
    corner: part.corner,
    gauge: shownIf(look, part, withName(look, part, gaugeOf(look, part, world))),
  }));
  const ownUses = hud.find(({ show }) => show === 'uses');
  // A game that asks for no HUD at all gets none.
  if (hud.length > 0 && !ownUses) parts.push({ corner: 'bottomLeft', gauge: uses(look, world) });
  if (hud.length > 0) parts.push({ corner: ownUses?.corner ?? 'bottomLeft', gauge: otherAbilities(look) });
  if (hud.length > 0 && !hud.some(({ show }) => show === 'experience') && hasLevelling(look.game))
    parts.push({ corner: 'topLeft', gauge: experience(look, { colour: EXPERIENCE_COLOUR }) });
  const showsLives = hud.some((part) => 'stat' in part && part.stat === 'lives');
  if (hud.length > 0 && look.game.settings.respawn?.lives !== undefined && !showsLives) {
    parts.push({
      corner: 'topLeft',
      gauge: counter(look, { show: 'counter', stat: 'lives', corner: 'topLeft' }),
    });
  }
  // The buttons of a touch screen are at the bottom right.
  for (const part of parts) if (look.device === 'touch' && part.corner === 'bottomRight') part.corner = 'bottomLeft';
  const bosses = bossBars(look);
  const corners = CORNERS.map((corner) =>
    make(
      'div',
      `corner ${corner}`,
      ...parts.filter((part) => part.corner === corner).map(({ gauge }) => gauge.element),
    ),
  );
  const gauges = [...parts.map(({ gauge }) => gauge), bosses];
  return {
    element: make('div', 'hud', ...corners, bosses.element),
    update: (now) => gauges.forEach((gauge) => gauge.update(now)),
  };
}
