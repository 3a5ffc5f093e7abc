/** The screens that a run ends on. */
import { levelAfter } from '../../game/level-order.ts';
import { portrait } from '../../picture/sprite-frame-pictures.ts';
import { toMs } from '../../sim/index.ts';
import { framedItem, make, pixels, type Child } from '../make-elements.ts';
import { isItem } from '../autosave.ts';
import { earnedEnding } from '../earned-ending.ts';
import { TROPHY } from '../hud/built-in-icons.ts';
import { floorAfterSkip } from '../storage/progress.ts';
import { clock } from '../words/localise.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { isOpen } from './level-selector.ts';
import { button, choices, type Screen } from './menu-stack.ts';
import { confetti } from './confetti.ts';
import { savingWarning } from './saving-warning.ts';
import { creditsScreen, showStory } from './story-and-credits.ts';
import { backdropOf } from './backdrop.ts';

/** Under a winning time or score: that it is the best yet, or else what is. */
function record(host: ScreenHost, beaten: boolean, best: string): Child {
  const { words } = host.look;
  if (host.run.bestBefore === undefined) return undefined;
  return beaten
    ? make('dd', 'new-best', words.word('newBest'))
    : make('dd', 'best', `${words.word('bestTime')} ${best}`);
}

export function summary(host: ScreenHost): HTMLElement {
  const { game, words } = host.look;
  const { world, bestBefore } = host.run;
  const { title, levels } = game.settings.screens;
  const floor = world.outcome === 'lost' && words.text(game.floors.get(world.floor ?? '')?.name);
  const stat = levels?.score;
  const [ms, score] = [Math.round(toMs(world.tick)), world.things[0].stats[stat ?? '']];
  const [bestMs, bestScore] = [bestBefore?.bestMs ?? Infinity, bestBefore?.bestScore ?? 0];
  const fact = (label: string, value: string, note?: Child): Child =>
    make('div', '', make('dt', '', label), make('dd', '', value), note);
  return make(
    'dl',
    'facts',
    floor && fact(words.word('reached'), floor),
    fact(
      words.word('time'),
      clock(ms, world.outcome === 'won', words.decimalMark),
      record(host, ms < bestMs, clock(bestMs, true, words.decimalMark)),
    ),
    stat &&
      fact(
        words.term(stat, game.settings.stats[stat]),
        words.number(score),
        record(host, score > bestScore, words.number(bestScore)),
      ),
    title.seeds && fact(words.word('seed'), String(world.seed)),
  );
}

/** What the hero had found by the end. */
function haul(host: ScreenHost): Child {
  const { game, words } = host.look;
  const [hero] = host.run.world.things;
  const own = game.actors.get(hero.is)?.items ?? [];
  const frames = hero.carried
    .filter(({ id }) => isItem(game, id) && !own.includes(id))
    .map(({ id }) => Object.assign(framedItem(game, id), { role: 'img', title: words.name(id, game.effects.get(id)) }));
  return frames.length > 0 && make('div', 'haul', ...frames);
}

function causeOfDeath(host: ScreenHost): Child {
  const { game, words } = host.look;
  const { deathCause: cause, world } = host.run;
  if (world.lostBecause) return undefined;
  if (cause?.by === 'fall') return make('p', 'killer', words.word('fell'));
  if (cause?.by === 'terrain') {
    const name = words.text(cause.name);
    return name && make('p', 'killer', words.word('killedBy', { name }));
  }
  const killer = cause && (game.actors.get(cause.id) ?? game.effects.get(cause.id));
  if (!killer) return undefined;
  const picture = pixels(portrait(game, killer.sprite, killer.id, game.effects.has(killer.id)));
  return make('p', 'killer', picture, words.word('killedBy', { name: words.name(killer.id, killer) }));
}

function deathHeading({ look: { game, words }, run: { deathCause: cause, world } }: ScreenHost): string {
  const { title, titleAfter } = game.settings.screens.death;
  const killers = new Map(Object.entries(titleAfter?.killers ?? {}));
  const fitting = cause?.by === 'killer' ? killers.get(cause.id) : cause && titleAfter?.[cause.by];
  return words.text(world.lostBecause ?? fitting ?? title) ?? words.word('youDied');
}

export function deathScreen(host: ScreenHost): Screen {
  const { words } = host.look;
  const heading = deathHeading(host);
  return {
    name: 'lost',
    label: heading,
    backdrop: backdropOf(host.look, 'death'),
    children: [
      make('h2', 'heading', heading),
      causeOfDeath(host),
      summary(host),
      haul(host),
      choices(
        button(words.word('restart'), () => host.restart()),
        button(words.word('backToMenu'), () => host.toTitle()),
      ),
      savingWarning(host),
    ],
    back: () => host.toTitle(),
  };
}

/** The level after this one in the selector, where levels do not lead to one another by doors. */
function nextLevel(host: ScreenHost): string | undefined {
  const { game } = host.look;
  const next = host.run.beginning.trial ? undefined : levelAfter(game, host.run.world.floor);
  return next !== undefined && isOpen(game, host.saves.progress.read(), next) ? next : undefined;
}

function victoryScreen(host: ScreenHost): Screen {
  const { menu, run } = host;
  const { game, words } = host.look;
  const { credits } = game.settings.screens;
  const heading = words.text(earnedEnding(game, run.world).title) ?? words.word('youWon');
  const floor = nextLevel(host);
  const { setup, trial } = run.beginning;
  const from = setup.floor ?? (setup.room ? undefined : floorAfterSkip(game, host.saves.progress.read()));
  const again = (): void => (trial ? host.restart() : host.begin({ ...setup, floor: from }));
  return {
    name: 'won',
    label: heading,
    backdrop: backdropOf(host.look, 'victory'),
    children: [
      host.look.comfort.flashes && confetti(),
      make('div', 'trophy', pixels(TROPHY)),
      make('h2', 'heading', heading),
      summary(host),
      haul(host),
      choices(
        floor && button(words.word('nextLevel'), () => host.begin({ floor })),
        button(words.word('playAgain'), again),
        credits.length > 0 &&
          button(words.word('credits'), () => menu.open(() => creditsScreen(host, () => menu.close(), 'back'))),
        button(words.word('backToMenu'), () => host.toTitle()),
      ),
      savingWarning(host),
    ],
    back: () => host.toTitle(),
  };
}

/** The ending, if there is one, with the credits after it; and then the victory screen. */
export function showVictory(host: ScreenHost): void {
  const { credits } = host.look.game.settings.screens;
  const { pages } = earnedEnding(host.look.game, host.run.world);
  const finish = (): void => host.menu.show(() => victoryScreen(host));
  if (pages.length === 0 || host.run.beginning.trial) return finish();
  const roll = (): void => host.menu.show(() => creditsScreen(host, finish, 'next'));
  showStory(host, 'ending', pages, credits.length > 0 ? roll : finish);
}

export function errorScreen(host: ScreenHost, message: string): Screen {
  const { words } = host.look;
  return {
    name: 'fault',
    label: words.word('fault'),
    children: [
      make('h2', 'heading', words.word('fault')),
      Object.assign(make('p', 'warning', message), { role: 'alert' }),
      choices(
        button(words.word('restart'), () => host.restart()),
        button(words.word('backToMenu'), () => host.toTitle()),
      ),
    ],
  };
}
