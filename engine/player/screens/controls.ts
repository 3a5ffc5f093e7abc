import { aimsAtPointer, ItemTrial, workingEffects, type World } from '../../sim/index.ts';
import { controlOf, controlsInUse, DIRECTIONS } from '../control-bindings.ts';
import { make, type Child } from '../make-elements.ts';
import { touchCap, type Presentation } from '../apply-player-options.ts';
import { FINGER, STICK } from '../touch/control-pictures.ts';
import { shownWhen } from '../touch/useful-controls.ts';
import { secondsOf } from '../words/format-card-numbers.ts';
import type { ScreenHost } from './screen-host-type.ts';
import { button, choices, type Screen } from './menu-stack.ts';

/** How to play by touch, beyond what the buttons show for themselves. */
function fingerHints({ game, words }: Presentation): Child[][] {
  const aims = aimsAtPointer(game) && Object.values(game.settings.slots).some(({ control }) => control !== undefined);
  return [
    [touchCap(words.word('stick'), STICK), words.word('touchToMove')],
    ...(aims ? [[touchCap(words.word('finger'), FINGER), words.word('touchToAim')]] : []),
  ];
}

/** A reminder of every control. */
export function controlsLegend(look: Presentation): HTMLElement {
  const { game, words, device } = look;
  if (device === 'touch') return make('ul', 'legend', ...fingerHints(look).map((hint) => make('li', '', ...hint)));
  const names = controlsInUse(game);
  const entry = (label: string, ...keys: Child[]): HTMLElement => make('li', '', ...keys, label);
  const moves = DIRECTIONS.filter((name) => names.includes(name)).map((name) => look.keyCap(name));
  const others = names.filter((name) => !DIRECTIONS.includes(name) && look.keyOf(name) !== undefined);
  const legend = make(
    'ul',
    'legend',
    entry(words.word('move'), ...(device === 'pad' ? [make('kbd', 'key', words.word('stick'))] : moves)),
    ...others.map((name) => entry(words.term(name, game.controls.get(name)), look.keyCap(name))),
    entry(words.word('pause'), ...look.pauseKeys().map((key) => make('kbd', 'key', key))),
  );
  legend.ariaLabel = words.word('controls');
  return legend;
}

/** The items that the hero has for a control, each with its cooldown. */
function abilitiesOn({ game, words }: Presentation, world: World, control: string): string {
  return workingEffects(game, world.things[0])
    .filter(({ effect }) => controlOf(effect) === control)
    .map(({ effect }) => {
      const name = words.name(effect.id, effect);
      const cooldown = new ItemTrial(game, world, effect).cooldownMs();
      return cooldown.most > 0 ? `${name} ${secondsOf(words, cooldown)}` : name;
    })
    .join(', ');
}

/** A touch screen has nothing to rebind, so this only says what each button is. */
function touchControlsScreen({ look, menu, run }: ScreenHost): Screen {
  const { game, words } = look;
  const names = controlsInUse(game).filter((name) => !DIRECTIONS.includes(name) && shownWhen(game, name) !== 'never');
  const rows = names.map((name) => {
    const abilities = abilitiesOn(look, run.world, name);
    const label = make('span', '', look.keyOf(name), abilities && make('small', 'abilities', ` ${abilities}`));
    return make('div', 'row', label, look.keyCap(name));
  });
  return {
    name: 'controls',
    label: words.word('controls'),
    children: [
      make('h2', 'heading', words.word('controls')),
      controlsLegend(look),
      rows.length > 0 && make('div', 'panel rows columns scrolls', ...rows),
      choices(button(words.word('back'), () => menu.close())),
    ],
  };
}

export function controlsScreen(host: ScreenHost): Screen {
  if (host.look.device === 'touch') return touchControlsScreen(host);
  const { look, menu } = host;
  const { game, words } = look;
  const refusal = host.rebinding?.refusal;
  const rows = controlsInUse(game).map((name) => {
    const key = host.rebinding?.control === name ? make('em', 'value', words.word('pressAKey')) : look.keyCap(name);
    const listen = (): void => {
      host.rebinding = { control: name };
      menu.refresh();
    };
    const label = words.term(name, game.controls.get(name));
    const abilities = abilitiesOn(look, host.run.world, name);
    return button(
      [make('span', '', label, abilities && make('small', 'abilities', ` ${abilities}`)), ' ', key],
      listen,
      'row',
    );
  });
  return {
    name: 'controls',
    label: words.word('controls'),
    children: [
      make('h2', 'heading', words.word('controls')),
      make('div', 'panel rows columns scrolls', ...rows),
      refusal && Object.assign(make('p', 'warning', words.word(refusal)), { role: 'alert' }),
      make(
        'div',
        'choices across',
        button(words.word('resetControls'), () => host.setOptions({ keys: [], pad: [] })),
        button(words.word('back'), () => menu.close()),
      ),
    ],
  };
}
