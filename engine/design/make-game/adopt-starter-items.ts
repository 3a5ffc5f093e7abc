/**
 * A starter may hand out an item in one place, and build its ways on it: a dash that crosses a gap, or the first sword.
 * A document's item of the same part becomes that one, rather than a second that any enemy may drop.
 */
import { definitionAt } from '../../content/classify-file-paths.ts';
import { valueAt } from '../../content/json-paths.ts';
import type { Game } from '../../game/game.ts';
import { outsideNames } from '../../parts/find-outside-names.ts';
import { STATS } from '../read/finding.ts';
import type { MadeThing } from './add-findings.ts';
import type { GameDraft } from './game-draft.ts';
import { fieldOf } from './number-fields.ts';

function isHandedOutOnce(game: GameDraft, starter: Game, id: string, isWeapon: boolean): boolean {
  const carried = starter.actors.get(starter.settings.hero)?.items ?? [];
  // An armed hero starts with the document's weapons.
  if (isWeapon && carried.some((one) => starter.effects.get(one)?.kind === 'weapons')) return false;
  const givers = game
    .definitions()
    .filter(({ kind }) => kind !== 'playtests')
    .filter((holder) =>
      outsideNames(holder).some(({ name, path }) => name === id && /^(item|what)$/.test(String(path.at(-1)))),
    );
  return givers.length === 1 && (isWeapon || givers[0].kind === 'rooms');
}

/** Gives the starter's file the thing's name and numbers, unless it lacks a field for one of them. */
function adopt(game: GameDraft, thing: MadeThing, file: string): MadeThing | undefined {
  const [made, kept] = [game.fieldsOf(thing.file), game.fieldsOf(file)];
  const moves = STATS.flatMap((stat) => {
    const from = thing.choice.numbers[stat] && fieldOf(made, stat);
    return from ? [{ from, to: fieldOf(kept, stat) ?? [] }] : [];
  });
  if (moves.some(({ to }) => to.length === 0)) return undefined;
  game.set(file, ['name'], made.name);
  for (const { from, to } of moves) game.set(file, to, valueAt(made, from));
  const numbers = thing.numbers.flatMap((link) =>
    moves.filter(({ from }) => String(from) === String(link.path)).map(({ to }) => ({ ...link, path: to })),
  );
  return { ...thing, file, numbers };
}

/** Returns what each adopted thing has become. The files that were made for those are left to the caller to remove. */
export function adoptStarterItems(
  game: GameDraft,
  starter: Game,
  made: readonly MadeThing[],
): Map<MadeThing, MadeThing> {
  const adopted = new Map<MadeThing, MadeThing>();
  for (const thing of made) {
    const { part, kind } = thing.choice;
    const folder = definitionAt(thing.file)?.kind;
    const file = folder && starter.effects.has(part) ? game.fileOf([folder], part) : undefined;
    if (!file || [...adopted.values()].some((one) => one.file === file)) continue;
    const result = isHandedOutOnce(game, starter, part, kind === 'weapon') && adopt(game, thing, file);
    if (result) adopted.set(thing, result);
  }
  return adopted;
}
