/** What a control looks like on its button, and in a text that names it. */
import type { Game } from '../../game/game.ts';
import type { Picture } from '../../picture/pixel-buffer.ts';
import { pictureOfRows, portrait } from '../../picture/sprite-frame-pictures.ts';
import type { Thing } from '../../sim/index.ts';
import { heroControls, type UsefulControl } from './useful-controls.ts';

const drawn = (rows: string): Picture =>
  pictureOfRows(rows.split(' '), { '#': '#f4efe4', '+': '#ffd166', '-': '#8d86a3' });
const mirrored = (rows: string): string => rows.replaceAll(/\S+/g, (row) => Array.from(row).reverse().join(''));
const flipped = (rows: string): string => rows.split(' ').reverse().join(' ');

const STICK_LEFT =
  '...-----... ..-.....-.. .-.......-. .+++......- +++++.....- +++++.....- +++++.....- .+++......- .-.......-. ..-.....-.. ...-----...';
const STICK_UP =
  '....+++.... ..-+++++-.. .-.+++++.-. -..+++++..- -...+++...- -.........- -.........- -.........- .-.......-. ..-.....-.. ...-----...';
const NEXT =
  '.......#... .......##.. ..########. .##....##.. .#.....#... .#......... .#......... .##.....-.. ..------...';

export const PAUSE = drawn('......... .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .###.###. .........');
export const STICK = drawn(
  '...-----... ..-.....-.. .-.......-. -...+++...- -..+++++..- -..+++++..- -..+++++..- -...+++...- .-.......-. ..-.....-.. ...-----...',
);
export const FINGER = drawn(
  '..+...+.... ....#...... .+.###.+... ...###..... ...###-#... ...###-#-#. .#-#######. .#########. ..########. ...######.. ...######..',
);

const OF_ENGINE_CONTROLS = new Map(
  Object.entries({
    left: STICK_LEFT,
    right: mirrored(STICK_LEFT),
    up: STICK_UP,
    down: flipped(STICK_UP),
    jump: '.....#..... ....###.... ...#####... ..#######.. .#########. ....###.... ....###.... ....###.... ........... ..-------..',
    interact:
      '.....#..... ...#.#.#... ...#.#.#.#. ...#.#.#.#. ...#######. #..#######. ##.#######. .#########. ..#######.. ...#####... ...+++++...',
    nextWeapon: NEXT,
    prevWeapon: mirrored(NEXT),
    inventory:
      '...#####... ...#...#... .#########. ########### ########### ----+++---- ####+++#### ########### ########### .#########.',
    map: '##......##. ####-..-### ####----### #+##----### ##+#-+--### ####+-+-#+# ####---+### ####----### ..##----..# ....-..-...',
  }).map(([control, rows]) => [control, drawn(rows)]),
);

/** Undefined for a control that is shown by its name. */
export function pictureOf(game: Game, { control, does, effect = '' }: UsefulControl): Picture | undefined {
  const chosen = game.settings.touchControls?.buttons.find((button) => button.control === control)?.sprite;
  const sprite = chosen ?? game.effects.get(effect)?.sprite;
  const own = chosen === undefined ? OF_ENGINE_CONTROLS.get(control) : undefined;
  const isItem = (game.effects.get(effect)?.kind ?? 'statuses') !== 'statuses';
  if (own || sprite !== undefined || isItem) return own ?? portrait(game, sprite, effect, true);
  return does === 'drag' ? FINGER : undefined;
}

/** The picture that a control's button has for this hero, or will have once he finds what it is for. */
export function pictureForHero(game: Game, hero: Thing, control: string): Picture | undefined {
  const drags = [...game.actors.values()].some(({ draggable }) => draggable?.control === control);
  const items = [...game.effects.values()].filter(({ use }) => use?.control === control);
  const later: UsefulControl = {
    control,
    does: drags ? 'drag' : 'press',
    effect: items.length === 1 ? items[0].id : undefined,
  };
  return pictureOf(game, [...heroControls(game, hero)].find((useful) => useful.control === control) ?? later);
}
