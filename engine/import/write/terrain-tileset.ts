/** The tileset that an imported map's rooms share. It says what their terrain does, and their layers show it. */
import type { Mapping, Meaning } from '../../../schemas/import-metadata.ts';
import { isObject, own, valueAt, type JsonObject } from '../../content/json-paths.ts';
import { PLAIN_TILESET, type Game } from '../../game/game.ts';
import type { Colour } from '../../picture/pixel-buffer.ts';
import type { Decide } from '../merge/clashes.ts';
import { mergeValue } from '../merge/merge-fields.ts';

type Entry = { name: string; is: string; damage?: number; kills?: true; colour: string };

export const TERRAINS: Readonly<Record<Exclude<Meaning, 'none'>, { character: string; entry: Entry }>> = {
  open: { character: '.', entry: { name: 'Open', is: 'open', colour: '#2a2838' } },
  solid: { character: '#', entry: { name: 'Solid', is: 'solid', colour: '#6f7bf7' } },
  pit: { character: '_', entry: { name: 'Pit', is: 'pit', colour: '#22c3d6' } },
  platform: { character: '=', entry: { name: 'One-way platform', is: 'platform', colour: '#58d67c' } },
  hurts: { character: '^', entry: { name: 'Hurts', is: 'open', damage: 1, colour: '#f5a623' } },
  kills: { character: '!', entry: { name: 'Kills', is: 'open', kills: true, colour: '#f04a4a' } },
  falseWall: { character: '%', entry: { name: 'False wall', is: 'falseWall', colour: '#d06df0' } },
};

/** Nothing falls onto a platform in a top-down game, or into a pit in a side view, so there each is open terrain. */
function entryIn({ side }: Game, entry: Entry): Entry {
  return entry.is === (side ? 'pit' : 'platform') ? { ...entry, is: 'open' } : entry;
}

/** Laid over the usual background, if it is not opaque. */
export function backgroundOf(colour: Colour | undefined): string {
  if (!colour) return PLAIN_TILESET.background;
  const channel = (index: number): string => {
    const behind = Number.parseInt(PLAIN_TILESET.background.slice(1 + index * 2, 3 + index * 2), 16);
    return Math.round(behind + ((colour[index] - behind) * colour[3]) / 255)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}

/** The fields to set. What the designer has since changed in `earlier`, such as the damage of spikes, is kept. */
export function tilesetFields(
  game: Game,
  earlier: unknown,
  map: { name: string; background?: Colour; hasArt: boolean; imported: Mapping & { from: string } },
  decide: Decide,
): JsonObject {
  const legend = Object.fromEntries(
    Object.values(TERRAINS).map(({ character, entry }) => [character, entryIn(game, entry)]),
  );
  const { name, background, hasArt, imported } = map;
  const [inMap, inGame] = [background && backgroundOf(background), own(earlier, 'background')];
  const base = valueAt(earlier, ['imported', 'background']);
  const isNew = inGame === undefined && base === undefined;
  const always = {
    background: isNew
      ? inMap
      : inMap === undefined
        ? inGame
        : mergeValue(base, inGame, inMap, 'the background', decide),
    imported: { ...imported, background: inMap },
  };
  const kept = own(earlier, 'legend');
  if (earlier !== undefined) return { legend: { ...legend, ...(isObject(kept) && kept) }, ...always };
  const door = game.tilesets.get(game.settings.tileset ?? '')?.door;
  return { name, ...(hasArt && { unseen: true }), ...(door && { door }), legend, ...always };
}
