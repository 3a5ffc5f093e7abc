/** Gives the hero a document's first weapons, and makes its enemies drop all its weapons and items. */
import { GAME_FILE, pathOf } from '../../content/classify-file-paths.ts';
import { formatValue } from '../../content/format-json-text.ts';
import { entriesOf, own, valueAt } from '../../content/json-paths.ts';
import { freshId } from '../../content/valid-names.ts';
import type { Game } from '../../game/game.ts';
import { outsideNames } from '../../parts/find-outside-names.ts';
import { wordsIn } from '../read/outline/phrase.ts';
import { ADJECTIVES } from '../read/vocabulary/word-lists.ts';
import type { MadeThing } from './add-findings.ts';
import type { GameDraft } from './game-draft.ts';

/** How often a kill drops one of the document's things. */
const DROP_CHANCE = 0.25;
/** The same where every enemy drops something, as in a game of hordes. */
const DROP_CHANCE_IN_HORDES = 0.02;

/** Where the hero's weapons have no slots and all attack by themselves, the document's do too. */
function makeAutomatic(game: GameDraft, { settings }: Game, files: readonly string[]): void {
  for (const file of files.filter((one) => game.fieldsOf(one).attack !== undefined)) {
    game.set(file, ['slot'], undefined);
    game.set(file, ['attack', 'auto'], true);
  }
  const definitions = game.definitions();
  const names = new Set(
    definitions.flatMap(outsideNames).flatMap((usage) => (usage.is === 'word' ? `${usage.of} ${usage.name}` : [])),
  );
  for (const [slot] of entriesOf(game.fieldsOf(GAME_FILE).slots))
    if (!Object.hasOwn(settings.slots, slot) && !names.has(`slot ${slot}`))
      game.set(GAME_FILE, ['slots', slot], undefined);
  const ofSlots = entriesOf(game.fieldsOf(GAME_FILE).slots).map(([, slot]) => own(slot, 'control'));
  for (const [control] of entriesOf(game.fieldsOf(GAME_FILE).controls))
    if (!Object.hasOwn(settings.controls, control) && !names.has(`control ${control}`) && !ofSlots.includes(control))
      game.set(GAME_FILE, ['controls', control], undefined);
}

/** The starter's weapon of a slot may win back mana, cut bushes or break walls. The way on may depend on that. */
function inheritDuties(game: GameDraft, starter: Game, file: string): void {
  const { slot, attack } = game.fieldsOf(file);
  const old = [...starter.effects.values()].find(
    (effect) => effect.kind === 'weapons' && effect.slot && effect.slot === slot,
  );
  if (!old || !attack) return;
  const changesTerrain = (action: unknown): boolean => own(action, 'do') === 'changeTerrain';
  const listed = (list: unknown): unknown[] => entriesOf(list).map(([, action]) => action);
  const oldAttack = game.field('weapons', old.id, 'attack');
  const actions = listed(own(oldAttack, 'then')).filter(changesTerrain);
  // A side view's fights and bounces are timed for the starter's attack, which may land at once.
  if (starter.side && !own(oldAttack, 'windUpMs')) game.set(file, ['attack', 'windUpMs'], undefined);
  if (own(oldAttack, 'gain')) game.set(file, ['attack', 'gain'], own(oldAttack, 'gain'));
  if (actions.length > 0) game.set(file, ['attack', 'then'], [...listed(own(attack, 'then')), ...actions]);
  for (const [name, rule] of entriesOf(game.field('weapons', old.id, 'rules')))
    if (listed(own(rule, 'then')).some(changesTerrain)) game.set(file, ['rules', name], rule);
}

/** Returns the starter's weapons that the hero no longer starts with. */
export function armHero(game: GameDraft, starter: Game, made: readonly MadeThing[]): string[] {
  const isFirst = ({ choice }: MadeThing): number =>
    Number(ADJECTIVES.starting.in(wordsIn(`${choice.name} ${choice.about.slice(0, 120)}`)));
  const files = made
    .filter(({ choice }) => choice.kind === 'weapon')
    .toSorted((a, b) => isFirst(b) - isFirst(a))
    .map(({ file }) => file);
  const carried = (starter.actors.get(starter.settings.hero)?.items ?? []).flatMap((id) => {
    const effect = starter.effects.get(id);
    return effect?.kind === 'weapons' && effect.attack ? [effect] : [];
  });
  if (carried.length > 0 && carried.every(({ slot, attack }) => !slot && attack?.auto))
    makeAutomatic(game, starter, files);
  for (const file of files) inheritDuties(game, starter, file);
  const successors = new Map<string, string>();
  for (const { id, slot } of carried) {
    const alike = files
      .flatMap((file) => game.read(file) ?? [])
      .filter(({ value }) => value.slot === slot && value.attack);
    const heir = alike.find((weapon) => ![...successors.values()].includes(weapon.id));
    if (!heir) continue;
    successors.set(pathOf('weapons', id), heir.id);
  }
  game.redirect((named, { kind }, [field]) =>
    kind === 'heroes' && field === 'items' ? successors.get(named) : undefined,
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
