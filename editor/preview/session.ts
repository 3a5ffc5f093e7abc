import { mountPlayer, type Player } from '../../engine/player/player.ts';
import { editor } from '../store/editor.ts';
import type { EditorState } from '../store/state.ts';
import { drawBoxes } from './boxes.ts';
import { PreviewDirector } from './director.ts';
import { showOf, type Show } from './setup.ts';
import { playback } from './state.ts';

const { store } = editor;

/** The game lives in this element for the page's life, whichever panel holds it: an engine cannot be freed. */
export const stage = document.createElement('div');
stage.className = 'preview-stage';
stage.setAttribute('role', 'application');
stage.setAttribute('aria-label', 'Preview');

export const director = new PreviewDirector(drawBoxes);

let player: Player | undefined;
let show: Show = { title: 'the whole game' };
/** The subject that the running game was set up for. */
let shownFor: EditorState['subject'] = null;
/** Whether the show is the subject's own, and so follows edits of it at a restart. */
let ownShow = true;
let cameFrom: Element | null = null;

function update(change: Partial<EditorState['preview']>): void {
  store.setState({ preview: { ...store.getState().preview, ...change } });
}

function seeded(): Show['setup'] {
  const { setup, exact } = show;
  if (!setup || exact) return setup;
  const loadout = playback.getState().loadout.filter((id) => player?.game.effects.has(id));
  const items = [...loadout.filter((id) => !setup.hero?.items?.includes(id)), ...(setup.hero?.items ?? [])];
  return { seed: store.getState().preview.seed, ...setup, hero: { ...setup.hero, items } };
}

function handKeysBack(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
}

/** The page's one Player, once there has been content without an error. */
export function previewPlayer(): Player | undefined {
  return player;
}

function boardPilot(): void {
  if (player && director.tape) director.tape.pilot = show.pilot?.(player.game) ?? null;
}

function begin(next: Show): void {
  show = next;
  update({ title: show.title, fault: null, paused: false });
  playback.setState({ recording: false });
  director.forget();
  player?.play(seeded());
  boardPilot();
  player?.setPaused(false);
  director.publish();
}

/** Plays something other than the subject, until another subject is shown. */
export function playShow(next: Show): void {
  shownFor = store.getState().subject;
  ownShow = false;
  begin(next);
}

export function restart(): void {
  begin((ownShow && player && shownFor && showOf(player.game, shownFor)) || show);
}

/** Pauses, and goes to a tick of the timeline. */
export function seek(tick: number, onArrival?: () => void): void {
  setPaused(true);
  update({ fault: null });
  director.seek(tick, onArrival);
}

/** Pauses, and plays one tick. */
export function stepOnce(): void {
  setPaused(true);
  player?.step();
  director.publish();
}

export function setLoadout(loadout: readonly string[]): void {
  playback.setState({ loadout });
  restart();
}

export function setPaused(paused: boolean): void {
  director.stopSeeking();
  player?.setPaused(paused);
  update({ paused });
}

/** Goes on with what is on the timeline, or else with the designer playing. */
export function togglePause(): void {
  if (!store.getState().preview.paused) setPaused(true);
  else if (director.unattended) setPaused(false);
  else play();
}

export function toggle(option: 'boxes' | 'invulnerable'): void {
  playback.setState((state) => ({ [option]: !state[option] }));
  player?.redraw();
}

export function pick(id: number | null): void {
  playback.setState({ picked: id });
  player?.redraw();
}

export function togglePicking(): void {
  const picking = !playback.getState().picking;
  playback.setState({ picking });
  pick(picking ? (player?.world.things[0].id ?? null) : null);
}

export function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : stage.closest('section')?.requestFullscreen();
  change?.catch(() => editor.notify('This browser did not allow full screen.'));
}

export function setSeed(seed: number): void {
  update({ seed });
  restart();
}

/** Gives the game the keys, and the designer the controls. A run that is over starts again. */
export function play(): void {
  if (store.getState().preview.fault || (show.setup && player?.world.outcome !== 'running')) restart();
  director.takeOver();
  playback.setState({ picking: false });
  setPaused(false);
  if (!stage.contains(document.activeElement)) player?.focus();
}

function follow(game: Player): void {
  const { subject } = store.getState();
  const next = subject && subject !== shownFor && showOf(game.game, subject);
  if (!next) return;
  shownFor = subject;
  ownShow = true;
  begin(next);
}

/** Mounts the player, if the stage is on the page and there is something to play. */
export function startPreview(): void {
  const { playable, game, subject } = store.getState();
  if (player || !playable || !game || !stage.isConnected) return;
  const first = subject && game.content === playable && showOf(game, subject);
  if (first) [show, shownFor] = [first, subject];
  player = mountPlayer(stage, {
    content: playable,
    preview: true,
    setup: seeded(),
    onFault(fault) {
      director.stopSeeking();
      update({ fault });
    },
    onEscape: handKeysBack,
    director,
    onTick: (world) => director.hear(world),
  });
  director.player = player;
  boardPilot();
  update({ title: show.title });
}

stage.addEventListener('focusin', ({ relatedTarget }) => {
  if (!stage.contains(relatedTarget as Node | null)) cameFrom = relatedTarget as Element | null;
  update({ focused: true });
});
stage.addEventListener('focusout', ({ relatedTarget }) => {
  if (!stage.contains(relatedTarget as Node | null)) update({ focused: false });
});

store.subscribe((now, before) => {
  if (now.playable === before.playable && now.subject === before.subject) return;
  // After the update, so that a failure in the game cannot interrupt an edit on its way to the history and the disk.
  queueMicrotask(() => {
    const { playable, preview } = store.getState();
    if (!player || !playable) return startPreview();
    if (player.game.content !== playable) {
      if (preview.fault) update({ fault: null });
      player.setContent(playable);
      director.contentChanged();
    }
    follow(player);
  });
});
