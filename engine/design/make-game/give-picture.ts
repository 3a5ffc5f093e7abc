/** Gives a thing the picture of another part, and a colour of its own where two would look the same. */
import { definitionAt, pathOf } from '../../content/classify-file-paths.ts';
import { formatValue } from '../../content/format-json-text.ts';
import { entriesOf, own, valueAt } from '../../content/json-paths.ts';
import { freshId } from '../../content/valid-names.ts';
import type { GameDraft } from './game-draft.ts';
import { pathsCalled } from './number-fields.ts';

/** Red, green and blue, as shares of a grey of the same brightness. None is the magenta of hostile shots. */
const TINTS = [
  [0.55, 0.95, 1.6],
  [1.6, 0.8, 0.45],
  [0.6, 1.3, 0.55],
  [1.05, 0.8, 1.6],
  [1.35, 1.1, 0.3],
  [0.4, 1.25, 1.2],
];
const TINT_SHARE = 0.6;

/** `sprite` is in the game already. An animation that it lacks gives way to "idle". */
export function givePicture(game: GameDraft, file: string, sprite: string, body: unknown): void {
  game.set(file, ['sprite'], sprite);
  if (!file.startsWith('enemies/')) return;
  game.set(file, ['body'], body);
  const animations = game.field('sprites', sprite, 'animations');
  const definition = game.fieldsOf(file);
  for (const path of pathsCalled('animation', definition))
    if (own(animations, String(valueAt(definition, path))) === undefined) game.set(file, path, 'idle');
}

function tinted(colour: string, tint: number[]): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const grey = channels[0] * 0.3 + channels[1] * 0.55 + channels[2] * 0.15;
  const mixed = channels.map((channel, at) =>
    Math.min(255, Math.round(channel + (grey * tint[at] - channel) * TINT_SHARE)),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The second, third and later things with one picture each get a sprite that extends it with other colours. */
export function recolourRepeats(game: GameDraft, files: readonly string[]): void {
  const counts = new Map<string, number>();
  for (const file of files) {
    const sprite = String(game.fieldsOf(file).sprite);
    const count = counts.get(sprite) ?? 0;
    counts.set(sprite, count + 1);
    const drawn = JSON.stringify(entriesOf(game.field('sprites', sprite, 'frames')).map(([, rows]) => rows));
    const colours = entriesOf(game.field('sprites', sprite, 'palette')).filter(([key]) => drawn.includes(String(key)));
    if (count === 0 || colours.length === 0) continue;
    const palette = colours.map(([key, colour]) => [key, tinted(String(colour), TINTS[(count - 1) % TINTS.length])]);
    const id = freshId(game.files, 'sprites', definitionAt(file)?.id ?? sprite);
    game.write(pathOf('sprites', id), formatValue({ extends: sprite, palette: Object.fromEntries(palette) }));
    game.set(file, ['sprite'], id);
  }
}
