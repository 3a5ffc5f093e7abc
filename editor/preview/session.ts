import { mountPlayer, type Player } from '../../engine/player/player.ts';
import { editor } from '../store/editor.ts';
import type { EditorState } from '../store/state.ts';
import { drawBoxes } from './boxes.ts';
import { PreviewDirector } from './director.ts';
import { pickedThing } from './picked-thing.ts';
import { pilotOf } from './pilot.ts';
import { showOf, type Show } from './setup.ts';
import { playback } from './state.ts';

const { store } = editor;

/** The game lives in this element for the page's life, whichever panel holds it: an engine cannot be freed. */
export const stage = document.createElement('div');
stage.className = 'preview-stage';
stage.setAttribute('role', 'application');
stage.setAttribute('aria-label', 'Preview');

export const director = new PreviewDirector(editor, drawBoxes);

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
  const { setup, playtest } = show;
  if (!setup || playtest) return setup;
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
  if (player && director.tape) director.tape.pilot = show.playtest ? pilotOf(player.game, show.playtest) : null;
}

function begin(next: Show): void {
  director.finishRecording();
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
  const world = player?.world;
  const thing = world && [...world.things, ...world.fallen].find((other) => other.id === id);
  playback.setState({ picked: thing ? pickedThing(world, thing) : null });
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

/** Gives the game the keys. What is on the timeline plays on until the designer uses a control. A run that is over starts again. */
export function play(): void {
  if (store.getState().preview.fault || (show.setup && player?.world.outcome !== 'running')) restart();
  playback.setState({ picking: false });
  setPaused(false);
  if (!stage.contains(document.activeElement)) player?.focus();
}

/** Gives the designer the controls at once, and sets the rest of the timeline aside. */
export function takeOver(): void {
  play();
  director.takeOver();
}

/** Brings back the part of the run that taking over set aside, and sets aside what was played instead. */
export function restoreTimeline(): void {
  setPaused(true);
  const tick = director.tape?.restore();
  if (tick !== undefined) director.seek(tick, undefined, true);
}

/** A run that has not begun is set up again, since only that shows an edit of a start position or a "start" rule. */
function followEdit(edited: Player): void {
  const { tape } = director;
  const next = ownShow && shownFor && showOf(edited.game, shownFor);
  const isOutdated = next && JSON.stringify(next) !== JSON.stringify(show);
  // What the designer has played is not thrown away for a different arena.
  if (isOutdated && !playback.getState().recording && (tape?.pilot || !tape?.played.length)) {
    const { paused } = store.getState().preview;
    begin(next);
    setPaused(paused);
  } else if (tape?.setup && edited.world.tick === 0) director.seek(0);
}

/** Starts the subject's own run if the subject has changed, and returns whether it did. */
function follow(game: Player): boolean {
  const { subject } = store.getState();
  const next = subject && subject !== shownFor && showOf(game.game, subject);
  if (!next) return false;
  shownFor = subject;
  ownShow = true;
  begin(next);
  return true;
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

// These come before the editor's own listeners, which then save the new playtest with everything else.
addEventListener('beforeunload', () => director.finishRecording(), true);
addEventListener('pagehide', () => director.finishRecording(), true);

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
      if (!follow(player)) followEdit(player);
    } else follow(player);
  });
});
