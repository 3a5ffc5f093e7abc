/** Gives the hero a document's first weapons, and makes its enemies drop all its weapons and items. */
import { pathOf } from '../../content/classify-file-paths.ts';
import { formatValue } from '../../content/format-json-text.ts';
import { own, valueAt } from '../../content/json-paths.ts';
import { freshId } from '../../content/valid-names.ts';
import type { Game } from '../../game/game.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import { ADJECTIVES } from '../read/vocabulary/word-lists.ts';
import type { MadeThing } from './add-findings.ts';
import type { GameDraft } from './game-draft.ts';

/** How often a kill drops one of the document's things. */
const DROP_CHANCE = 0.25;
/** The same where every enemy drops something, as in a game of hordes. */
const DROP_CHANCE_IN_HORDES = 0.02;

/** Returns the starter's weapons that were replaced. */
export function armHero(game: GameDraft, starter: Game, made: readonly MadeThing[]): string[] {
  const isFirst = ({ choice }: MadeThing): number =>
    Number(ADJECTIVES.starting.in(wordsIn(`${choice.name} ${choice.about.slice(0, 120)}`)));
  const weapons = made
    .filter(({ choice }) => choice.kind === 'weapon')
    .toSorted((a, b) => isFirst(b) - isFirst(a))
    .flatMap(({ file }) => game.read(file) ?? []);
  const successors = new Map<string, string>();
  for (const id of starter.actors.get(starter.settings.hero)?.items ?? []) {
    const old = game.read(game.fileOf(['weapons'], id));
    const { slot, attack } = old ? game.merged(old) : {};
    const alike = weapons.filter(({ value }) => value.slot === slot && value.attack !== undefined);
    const heir = alike.find((weapon) => ![...successors.values()].includes(weapon.id));
    if (!old || !heir) continue;
    successors.set(old.file, heir.id);
    // The starter's other weapons may live on the mana that this one wins back, and its hero may have no control to attack.
    for (const field of ['gain', 'auto'].filter((name) => own(attack, name) !== undefined))
      for (const { file } of alike) game.set(file, ['attack', field], own(attack, field));
  }
  game.redirect((named, holder, path) =>
    successors.has(holder.file) || path[0] === 'extends' ? undefined : successors.get(named),
  );
  return [...successors.keys()];
}

/** Enemies drop what the starter's did, and now and then one of the document's things. A boss always drops one. */
export function fillLoot(game: GameDraft, starter: Game, made: readonly MadeThing[]): void {
  const idsOf = (isEnemy: boolean): string[] =>
    made.filter(({ choice }) => (choice.kind === 'enemy') === isEnemy).flatMap(({ file }) => game.read(file)?.id ?? []);
  const addTable = (stem: string, entries: object[]): string => {
    const id = freshId(game.files, 'loot', stem);
    game.write(pathOf('loot', id), formatValue({ entries }));
    return id;
  };
  const usual = [...starter.actors.values()].find(({ kind, boss, loot }) => kind === 'enemies' && !boss && loot)?.loot;
  const items = idsOf(false);
  const treasure =
    items.length > 0
      ? addTable(
          'treasure',
          items.map((item) => ({ item })),
        )
      : undefined;
  let loot = usual;
  if (treasure) {
    const share = usual?.chance === 1 ? DROP_CHANCE_IN_HORDES : DROP_CHANCE;
    const entries = usual
      ? [
          { table: usual.table, weight: usual.chance },
          { table: treasure, weight: share },
        ]
      : undefined;
    const chance = Math.min(1, Number(((usual?.chance ?? 0) + share).toFixed(2)));
    loot = entries ? { table: addTable('enemyDrops', entries), chance } : { table: treasure, chance: DROP_CHANCE * 2 };
  }
  const enemies = idsOf(true);
  for (const { id, file, value } of game.all(['enemies'])) {
    const isStarters = starter.actors.has(id) && !enemies.includes(id);
    const keepsLoot = isStarters
      ? enemies.length > 0 || value.boss === true || valueAt(value, ['loot', 'table']) !== usual?.table
      : !enemies.includes(id) || value.loot;
    if (!keepsLoot && loot) game.set(file, ['loot'], value.boss && treasure ? { table: treasure } : loot);
  }
}
