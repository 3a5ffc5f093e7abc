import type { Game } from '../../game/game.ts';
import { make, pixels } from '../make-elements.ts';
import { isItem } from '../autosave.ts';
import { finishOf, hasPath, type Progress } from '../storage/progress.ts';
import { clock } from '../words/localise.ts';
import { floorThumbnail } from './floor-thumbnail.ts';
import { confirmNewRun } from './confirm-new-run.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices, type Screen } from './menu-stack.ts';

/** The map is laid out in em, with the card's size as in the stylesheet. */
const [CARD_WIDTH, CARD_HEIGHT, GAP_X, GAP_Y] = [11, 8.4, 2.4, 0.9];
const MOST_ACROSS = 3;
const SVG = 'http://www.w3.org/2000/svg';

export function isOpen(game: Game, progress: Progress, floor: string): boolean {
  const { floors = [], open } = game.settings.screens.levels ?? {};
  return open === 'all' || floor === floors[0] || progress.reached.includes(floor);
}

/** Each floor's place on the map: a column for each stage of a branching game, and otherwise rows in order. */
function placesOf(game: Game, floors: readonly string[]): Map<string, [column: number, row: number]> {
  const stages = new Map<string, number>();
  for (const floor of floors) {
    const before = [...stages].filter(([earlier]) => game.floors.get(earlier)?.next.includes(floor));
    stages.set(floor, Math.max(-1, ...before.map(([, stage]) => stage)) + 1);
  }
  const columns = Array.from({ length: Math.max(...stages.values()) + 1 }, (_, stage) =>
    floors.filter((floor) => stages.get(floor) === stage),
  );
  if (columns.length === 1 || columns.length > MOST_ACROSS)
    return new Map(floors.map((floor, i) => [floor, [i % MOST_ACROSS, Math.floor(i / MOST_ACROSS)]]));
  const tallest = Math.max(...columns.map((column) => column.length));
  return new Map(
    columns.flatMap((column, x) => column.map((floor, y) => [floor, [x, y + (tallest - column.length) / 2]] as const)),
  ) as Map<string, [number, number]>;
}

function card(host: ScreenHost, progress: Progress, floor: string): HTMLButtonElement {
  const { game, words } = host.look;
  const open = isOpen(game, progress, floor);
  const finish = finishOf(progress, floor);
  const stat = game.settings.screens.levels?.score;
  const lines = !finish
    ? [words.word(open ? 'unfinished' : 'locked')]
    : [`${words.word('bestTime')} ${clock(finish.bestMs, true, words.decimalMark)}`];
  if (stat !== undefined && finish && finish.bestScore !== null)
    lines.push(`${words.term(stat, game.settings.stats[stat])} ${words.number(finish.bestScore)}`);
  const name = make('strong', '', open ? words.name(floor, game.floors.get(floor)) : '? ? ?');
  const glimpse = open ? floorThumbnail(game, floor) : undefined;
  const picture = make('span', 'glimpse', glimpse && pixels(glimpse));
  const details = lines.flatMap((line) => [' ', make('small', '', line)]);
  const element = button(
    [picture, name, ...details],
    () => confirmNewRun(host, 'askNewRun', () => host.begin({ floor })),
    finish ? 'level panel done' : 'level panel',
  );
  element.disabled = !open;
  return element;
}

function map(host: ScreenHost, progress: Progress, floors: readonly string[]): HTMLElement {
  const { game } = host.look;
  const corners = new Map(
    [...placesOf(game, floors)].map(([floor, [x, y]]) => [
      floor,
      { x: x * (CARD_WIDTH + GAP_X), y: y * (CARD_HEIGHT + GAP_Y) },
    ]),
  );
  const width = Math.max(...[...corners.values()].map(({ x }) => x)) + CARD_WIDTH;
  const height = Math.max(...[...corners.values()].map(({ y }) => y)) + CARD_HEIGHT;
  const paths = document.createElementNS(SVG, 'svg');
  paths.setAttribute('viewBox', `0 0 ${width} ${height}`);
  paths.ariaHidden = 'true';
  const element = make('div', 'map', paths);
  Object.assign(element.style, { width: `${width}em`, height: `${height}em` });
  for (const [floor, from] of corners) {
    const level = card(host, progress, floor);
    Object.assign(level.style, { left: `${from.x}em`, top: `${from.y}em` });
    element.append(level);
    for (const [next, to] of corners) {
      const found = hasPath(progress, floor, next);
      if (!found && !game.floors.get(floor)?.next.includes(next)) continue;
      const line = document.createElementNS(SVG, 'path');
      line.setAttribute('d', `M${from.x + CARD_WIDTH} ${from.y + CARD_HEIGHT / 2}L${to.x} ${to.y + CARD_HEIGHT / 2}`);
      line.classList.toggle('rw-found', found);
      paths.append(line);
    }
  }
  return element;
}

export function levelsScreen(host: ScreenHost): Screen {
  const { game, words } = host.look;
  const progress = host.saves.progress.read();
  const items = [...game.effects.keys()].filter((id) => isItem(game, id));
  const found = items.filter((id) => progress.items.includes(id)).length;
  const floors = game.settings.screens.levels?.floors ?? [game.settings.firstFloor];
  return {
    name: 'levels',
    label: words.word('levels'),
    children: [
      make('h2', 'heading', words.word('levels')),
      make('div', 'scrolls', map(host, progress, floors)),
      items.length > 0 && make('p', 'quiet', words.word('discovered', { found, all: items.length })),
      choices(button(words.word('back'), () => host.menu.close())),
    ],
  };
}
