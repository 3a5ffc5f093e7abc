/** A page of a panel: the picture, what is said, and the choices as replies, rows or cards. */
import { portrait } from '../../picture/sprite-frame-pictures.ts';
import { canLeave, LEAVE, shownPanel, type Choice, type ShownPanel, type World } from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import { make, type Child } from '../make-elements.ts';
import { button, type Screen } from '../screens/menu-stack.ts';
import { enlarged } from './enlarge-picture.ts';
import { offerCard, offerDetails, offerReply, offerRow, purses } from './offer-elements.ts';

export interface PanelHost {
  read(): void;
  choose(choice: Choice): void;
  /** Esc. */
  back(): void;
}

const PORTRAIT_SIZE = 48;
const PICTURE_SIZE = 132;

export function panelScreen(host: PanelHost, look: Presentation, world: World): Screen {
  const shown = shownPanel(look.game, world);
  const back = (): void => host.back();
  // An edit has taken the panel away, and the next frame closes its screen.
  if (!shown) return { name: 'dialogue', label: '', children: [], back };
  const { open, page, scope } = shown;
  const layout = open.waitsFor === 'reading' ? 'dialogue' : page.layout;
  const title = look.words.text(page.title, scope);
  const picture = page.lines.slice(0, open.line + 1).findLast((line) => line.picture)?.picture ?? page.picture;
  const body = { dialogue: conversation, list, cards }[layout](host, look, shown);
  return {
    name: layout,
    label: title ?? speakerOf(look, shown)?.name ?? look.words.word('dialogue'),
    children: [
      picture && make('div', 'illustration', enlarged(portrait(look.game, picture, picture), PICTURE_SIZE)),
      title && layout !== 'list' && make('h2', 'heading', title),
      ...body,
    ],
    back,
    ...(open.waitsFor === 'reading' && { steer: (_across, down) => scroll(body, down) }),
  };
}

/** A line may be too long for the screen. */
function scroll([said]: Child[], down: number): void {
  const screen = said instanceof HTMLElement ? said.parentElement : null;
  screen?.scrollBy(0, (down * screen.clientHeight) / 3);
}

/** A button that takes no press while it is marked as disabled, yet can still be looked at. */
function pressable(label: Child[], press: () => void, classes: string): HTMLButtonElement {
  const element = button(label, () => element.ariaDisabled !== 'true' && press(), classes);
  return element;
}

function offerButtons(
  host: PanelHost,
  look: Presentation,
  shown: ShownPanel,
  labelOf: typeof offerRow,
  classes: string,
): HTMLButtonElement[] {
  return shown.open.offers.map((offer) => {
    const { children, colour } = labelOf(look, shown, offer);
    const element = pressable(children, () => host.choose({ do: 'choose', what: offer.name }), classes);
    if (offer.refusal) Object.assign(element, { ariaDisabled: 'true' }).dataset.refused = offer.refusal;
    if (colour) element.style.setProperty('--rw-rarity', colour);
    return element;
  });
}

function leaveButton(host: PanelHost, { words }: Presentation, shown: ShownPanel, classes: string): Child {
  const label = words.text(shown.page.leave, shown.scope) ?? words.word('leave');
  return canLeave(shown) && pressable([label], () => host.choose({ do: 'choose', what: LEAVE }), classes);
}

/** A room, an item or the hero himself may show a panel, and then nobody speaks unless the panel says who. */
function speakerOf(
  { game, words }: Presentation,
  { open, panel, page, scope }: ShownPanel,
): { name: string; face?: HTMLElement } | undefined {
  const line = open.line < 0 ? undefined : page.lines.at(open.line);
  const opener = open.opener === scope.self.id || open.openerIs.startsWith('(') ? undefined : open.openerIs;
  const named = game.actors.get(line?.speaker ?? panel.speaker ?? opener ?? '');
  const actor = named?.kind === 'heroes' && named.id === game.settings.hero ? game.actors.get(scope.self.is) : named;
  const sprite = line?.portrait ?? actor?.portrait ?? actor?.sprite;
  if (line?.narration || (!actor && !sprite)) return undefined;
  const face = sprite === undefined ? undefined : enlarged(portrait(game, sprite, sprite), PORTRAIT_SIZE);
  return { name: actor ? words.name(actor.id, actor) : '', face };
}

function speech(look: Presentation, shown: ShownPanel): Child[] {
  const { open, page, scope } = shown;
  const text = open.line < 0 ? undefined : look.words.text(page.lines.at(open.line)?.text, scope);
  if (text === undefined) return [];
  const speaker = speakerOf(look, shown);
  const words = make('span', 'said', ...look.withKeys(text));
  return [
    speaker?.face && make('span', 'portrait', speaker.face),
    make('span', 'speech-text', speaker?.name && make('strong', 'speaker', speaker.name), words),
  ];
}

function speechBox(look: Presentation, shown: ShownPanel): Child {
  const said = speech(look, shown);
  return said.length > 0 && Object.assign(make('div', 'speech panel', ...said), { role: 'status' });
}

function conversation(host: PanelHost, look: Presentation, shown: ShownPanel): Child[] {
  if (shown.open.waitsFor === 'reading') {
    const more = Object.assign(make('span', 'more'), { role: 'img', ariaLabel: look.words.word('next') });
    return [pressable([...speech(look, shown), more], () => host.read(), 'speech panel')];
  }
  const replies = [...offerButtons(host, look, shown, offerReply, 'row'), leaveButton(host, look, shown, 'row')];
  return [make('div', 'replies panel scrolls', purses(look, shown), ...replies), speechBox(look, shown)];
}

function list(host: PanelHost, look: Presentation, shown: ShownPanel): Child[] {
  const details = Object.assign(make('div', 'details'), { id: 'rw-details', role: 'tooltip' });
  const rows = offerButtons(host, look, shown, offerRow, 'row');
  rows.forEach((row, at) => {
    const describe = (): void => details.replaceChildren(offerDetails(look, shown, shown.open.offers[at]));
    row.setAttribute('aria-describedby', details.id);
    row.addEventListener('focus', describe);
    if (at === 0) describe();
  });
  const title = look.words.text(shown.page.title, shown.scope);
  return [
    make('div', 'list-heading', make('h2', 'heading', title), purses(look, shown)),
    make(
      'div',
      'belongings',
      make('div', 'panel rows scrolls', ...rows, leaveButton(host, look, shown, 'row leave')),
      details,
    ),
    speechBox(look, shown),
  ];
}

function cards(host: PanelHost, look: Presentation, shown: ShownPanel): Child[] {
  return [
    purses(look, shown),
    make('div', 'card-row scrolls', ...offerButtons(host, look, shown, offerCard, 'panel offer-card')),
    make('div', 'choices', leaveButton(host, look, shown, '')),
    speechBox(look, shown),
  ];
}
