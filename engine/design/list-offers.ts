/** The things that a game's design document names, and has not linked. */
import type { Content } from '../../schemas/content.ts';
import { ITEM_KINDS } from '../../schemas/kinds.ts';
import { pathOf } from '../content/classify-file-paths.ts';
import { linksIn } from '../content/design-document/link-format.ts';
import type { LinkedGame } from '../content/design-document/linked-numbers.ts';
import { fieldOf } from './make-game/number-fields.ts';
import { STATS, type Finding } from './read/finding.ts';
import type { NewLink } from './write-links.ts';

export interface Offer {
  finding: Finding;
  /** The definition of that name, if the game has one. Then only the links are missing. */
  file?: string;
}

/** Equal for "Cave Bats" and "caveBat". */
function keyOf(name: string): string {
  const letters = name.normalize('NFKD').replaceAll(/[^\p{L}\p{N}]/gu, '');
  return letters.toLowerCase().replace(/(?<=...)e?s?$/, '');
}

function fileCalled({ name, kind }: Finding, content: Content): string | undefined {
  const kinds = kind === 'enemy' ? (['enemies', 'props'] as const) : ([...ITEM_KINDS, 'props'] as const);
  for (const folder of kinds)
    for (const [id, { name: called }] of Object.entries(content[folder])) {
      const names = typeof called === 'string' ? [called] : Object.values<string>(called ?? {});
      if ([id, ...names].some((other) => keyOf(other) === keyOf(name))) return pathOf(folder, id);
    }
  return undefined;
}

export function offersIn(text: string, findings: readonly Finding[], content: Content): Offer[] {
  const links = linksIn(text).filter(({ path }) => !path);
  const linked = new Set(links.flatMap(({ file, label }) => [file, keyOf(label.text)]));
  return findings
    .filter(
      ({ name, span }) =>
        !linked.has(keyOf(name)) && !links.some(({ start, end }) => start < span.end && span.start < end),
    )
    .map((finding) => ({ finding, file: fileCalled(finding, content) }))
    .filter(({ file }) => !file || !linked.has(file));
}

/** Links a finding to a definition that the game has. No number is changed, so any that differ are then shown. */
export function linksTo(file: string, { span, numbers }: Finding, game: LinkedGame): NewLink[] {
  const linked = STATS.flatMap((stat) => {
    const found = numbers[stat];
    const path = fieldOf(game.merged(file) ?? {}, stat);
    return found?.unit && path ? [{ ...found.span, file, path, scale: found.unit }] : [];
  });
  return [{ ...span, file }, ...linked];
}
