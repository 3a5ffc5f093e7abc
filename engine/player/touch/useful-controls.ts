/** Which controls get a button on a touch screen, and what each of them would do now. */
import type { Use } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { actorOf, workingEffects, type Thing, type World } from '../../sim/index.ts';
import { inSight, type Sight } from '../../view/frame-context.ts';
import { controlOf, controlsInUse, DIRECTIONS, opensScreen } from '../control-bindings.ts';

export interface UsefulControl {
  control: string;
  does: 'attack' | 'press' | 'drag';
  /** The item or status whose picture it shows. */
  effect?: string;
  /** What has its cooldown: a slot, or a use under the name that the hero keeps it by. */
  slot?: string;
  ability?: { name: string; use: Use; vars: Record<string, number> };
}

const NO_RULES = new Set(['assets', 'sprites', 'sounds', 'music', 'playtests', 'targets']);
const EFFECTS = new Set(['weapons', 'relics', 'equipment', 'statuses']);

function remembered<Key extends object, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, find(key)).get(key) as Value);
}

/** The controls that a definition's expressions ask about. */
const askedBy = remembered((definition: object) =>
  Array.from(JSON.stringify(definition).matchAll(/\bheld\(\s*\\?['"]([^'"\\]+)/g), ([, control]) => control),
);

/** Those that are asked about whatever the hero carries. */
const alwaysAsked = remembered(({ content }: Game) =>
  Object.keys(content)
    .filter((kind) => !NO_RULES.has(kind) && !EFFECTS.has(kind))
    .flatMap((kind) => askedBy(Reflect.get(content, kind) as object)),
);

/** The controls that open a screen, which get small buttons beside Pause. */
export const screenControls = remembered((game: Game) =>
  controlsInUse(game).filter((control) => opensScreen(game, control) && shownWhen(game, control) !== 'never'),
);

export function shownWhen({ settings }: Game, control: string): 'useful' | 'always' | 'never' {
  return settings.touchControls?.buttons.find((button) => button.control === control)?.shown ?? 'useful';
}

export function draggablesInSight(game: Game, world: World, sight: Sight): Thing[] {
  return world.things.filter(
    (thing) => !thing.idle && actorOf(game, thing).draggable && inSight(sight, thing.x, thing.y, 0),
  );
}

/** What the hero's body, slots and items offer. Of two for one control, the first gives the button its look. */
export function* heroControls(game: Game, hero: Thing): Iterable<UsefulControl> {
  const actor = actorOf(game, hero);
  const ofUse = (name: string, use: Use, vars: Record<string, number>, effect?: string): UsefulControl => ({
    control: use.control,
    does: use.attack ? 'attack' : 'press',
    effect,
    ability: { name, use, vars },
  });
  if (game.side && hero.stats.jump > 0) yield { control: 'jump', does: 'press' };
  const working = workingEffects(game, hero).map(({ effect }) => effect);
  if (!actor.harmless) {
    for (const [slot, { control }] of Object.entries(game.settings.slots)) {
      const effect = hero.chosen.get(slot);
      if (control && game.effects.get(effect ?? '')?.attack) yield { control, does: 'attack', effect, slot };
    }
    for (const control in actor.attacks) yield { control, does: 'attack' };
  }
  for (const [name, use] of Object.entries(actor.uses)) yield ofUse(name, use, actor.vars, use.status);
  for (const { id, use, vars } of working) if (use) yield ofUse(id, use, vars, id);
  for (const effect of working) {
    const controls = [controlOf(effect), effect.moves?.glide?.control, ...askedBy(effect)];
    for (const control of controls) if (control) yield { control, does: 'press', effect: effect.id };
  }
  for (const move of [actor.moves?.glide, actor.moves?.jetpack])
    if (move) yield { control: move.control, does: 'press' };
}

function switchingControls(game: Game, hero: Thing): string[] {
  return Object.entries(game.settings.slots).flatMap(([slot, { switchedBy }]) => {
    if (hero.carried.filter(({ id }) => game.effects.get(id)?.slot === slot).length < 2) return [];
    return switchedBy ?? (slot === hero.lastSlot ? ['prevWeapon', 'nextWeapon'] : []);
  });
}

function* everyUse(game: Game, world: World, sight: Sight): Iterable<UsefulControl> {
  const [hero] = world.things;
  yield* heroControls(game, hero);
  for (const thing of draggablesInSight(game, world, sight))
    yield { control: actorOf(game, thing).draggable?.control ?? '', does: 'drag' };
  const plain = [
    ...(world.usable === 0 ? [] : ['interact']),
    ...switchingControls(game, hero),
    ...alwaysAsked(game),
    ...(game.settings.touchControls?.buttons ?? []).flatMap(({ control, shown }) =>
      shown === 'always' ? control : [],
    ),
  ];
  for (const control of plain) yield { control, does: 'press' };
}

/** The controls that have a use now, the stick's among them. */
export function usefulControls(game: Game, world: World, sight: Sight): Map<string, UsefulControl> {
  const found = new Map<string, UsefulControl>();
  for (const useful of everyUse(game, world, sight))
    if (!found.has(useful.control) && game.controls.has(useful.control)) found.set(useful.control, useful);
  return found;
}

/** Whether a control goes among the buttons under the right thumb. */
export function hasThumbButton(game: Game, control: string): boolean {
  const when = shownWhen(game, control);
  return !opensScreen(game, control) && when !== 'never' && (when === 'always' || !DIRECTIONS.includes(control));
}

/** The controls that get the best places, whether or not they have a use yet. Others take the next as they come. */
export function firstButtons(game: Game, hero: Thing): string[] {
  const { touchControls, slots } = game.settings;
  const wanted = [
    ...(touchControls?.buttons ?? []).map(({ control }) => control),
    ...(game.side ? ['jump'] : []),
    ...Object.values(slots).flatMap(({ control }) => control ?? []),
    ...Array.from(heroControls(game, hero), ({ control }) => control),
    ...[...game.actors.values()].flatMap(({ draggable }) => draggable?.control ?? []),
    ...controlsInUse(game).filter((control) => control === 'interact'),
  ];
  return [...new Set(wanted)].filter((control) => game.controls.has(control) && hasThumbButton(game, control));
}
