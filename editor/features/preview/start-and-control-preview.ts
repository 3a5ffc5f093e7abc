import { mountPlayer, type Player } from '../../../engine/player/mount-player.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { EditorState } from '../../base/store/editor-state.ts';
import { drawBoxes } from './draw-hit-boxes.ts';
import { PreviewController } from './record-and-replay-controller.ts';
import { pickedThing } from './picked-thing.ts';
import { autoPlayerOf } from './playtest-input.ts';
import { needsMissingDefinition, scenarioOf, type Scenario } from './choose-scenario.ts';
import { playback } from './playback-state.ts';

const { store } = editor;

/** The game lives in this element for the page's life, whichever panel holds it: an Excalibur engine's memory cannot be freed. */
export const stage = document.createElement('div');
stage.className = 'preview-stage';
stage.setAttribute('role', 'application');
stage.setAttribute('aria-label', 'Preview');

export const controller = new PreviewController(editor, drawBoxes);

let player: Player | undefined;
let scenario: Scenario = { title: 'the whole game' };
/** The subject that the running game was set up for. */
let shownFor: EditorState['subject'] = null;
/** Whether the scenario was made for the subject, and so is made again when that is edited. */
let followsSubject = true;
let cameFrom: Element | null = null;

function update(change: Partial<EditorState['preview']>): void {
  store.setState({ preview: { ...store.getState().preview, ...change } });
}

function seeded(): Scenario['setup'] {
  const { setup, playtest } = scenario;
  if (!setup || playtest) return setup;
  const loadout = playback.getState().loadout.filter((id) => player?.game.effects.has(id));
  const items = [...loadout.filter((id) => !setup.hero?.items?.includes(id)), ...(setup.hero?.items ?? [])];
  return { seed: store.getState().preview.seed, ...setup, hero: { ...setup.hero, items } };
}

function returnFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
}

/** The page's one Player, once there has been content without an error. */
export function previewPlayer(): Player | undefined {
  return player;
}

function attachAutoPlayer(): void {
  if (player && controller.timeline)
    controller.timeline.autoPlayer = scenario.playtest ? autoPlayerOf(player.game, scenario.playtest) : null;
}

function begin(next: Scenario): void {
  controller.finishRecording();
  scenario = next;
  update({ title: scenario.title, error: null, paused: false });
  playback.setState({ recording: false });
  controller.forget();
  player?.play(seeded());
  attachAutoPlayer();
  player?.setPaused(false);
  controller.publish();
}

/** Plays something other than the subject, until another subject is shown. */
export function playScenario(next: Scenario): void {
  shownFor = store.getState().subject;
  followsSubject = false;
  begin(next);
}

export function restart(): void {
  begin((followsSubject && player && shownFor && scenarioOf(player.game, shownFor)) || scenario);
}

/** Pauses, and goes to a tick of the timeline. */
export function seek(tick: number, onArrival?: () => void): void {
  setPaused(true);
  update({ error: null });
  controller.seek(tick, onArrival);
}

/** Pauses, and plays one tick. */
export function stepOnce(): void {
  setPaused(true);
  player?.step();
  controller.publish();
}

export function setLoadout(loadout: readonly string[]): void {
  playback.setState({ loadout });
  restart();
}

export function setPaused(paused: boolean): void {
  controller.stopSeeking();
  player?.setPaused(paused);
  update({ paused });
}

/** Goes on with what is on the timeline, or else with the designer playing. */
export function togglePause(): void {
  if (!store.getState().preview.paused) setPaused(true);
  else if (controller.unattended) setPaused(false);
  else play();
}

export function toggle(option: 'boxes' | 'invulnerable'): void {
  playback.setState((state) => ({ [option]: !state[option] }));
  player?.redraw();
}

export function pickLiveThing(id: number | null): void {
  const world = player?.world;
  const thing = world && [...world.things, ...world.fallen].find((other) => other.id === id);
  playback.setState({ picked: thing ? pickedThing(world, thing) : null });
  player?.redraw();
}

export function togglePicking(): void {
  const picking = !playback.getState().picking;
  playback.setState({ picking });
  pickLiveThing(picking ? (player?.world.things[0].id ?? null) : null);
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
  if (store.getState().preview.error || (scenario.setup && player?.world.outcome !== 'running')) restart();
  playback.setState({ picking: false });
  setPaused(false);
  if (!stage.contains(document.activeElement)) player?.focus();
}

/** Gives the designer the controls at once, and sets the rest of the timeline aside. */
export function takeOver(): void {
  play();
  controller.takeOver();
}

/** Brings back the part of the run that taking over set aside, and sets aside what was played instead. */
export function restoreTimeline(): void {
  setPaused(true);
  const tick = controller.timeline?.restore();
  if (tick !== undefined) controller.seek(tick, undefined, true);
}

/** A run that has not begun is set up again, since only that shows an edit of a start position or a "start" rule. */
function followEdit(edited: Player): void {
  const { timeline } = controller;
  const next = followsSubject && shownFor && scenarioOf(edited.game, shownFor);
  const isOutdated = next && JSON.stringify(next) !== JSON.stringify(scenario);
  if (needsMissingDefinition(edited.game, scenario)) {
    const { paused } = store.getState().preview;
    if (!next) shownFor = null;
    begin(next || { title: 'the whole game' });
    return setPaused(paused);
  }
  // What the designer has played is not thrown away for a different arena.
  if (isOutdated && !playback.getState().recording && (timeline?.autoPlayer || !timeline?.played.length)) {
    const { paused } = store.getState().preview;
    begin(next);
    setPaused(paused);
  } else if (timeline?.setup && edited.world.tick === 0) controller.seek(0);
}

/** Starts the subject's own run if the subject has changed, and returns whether it did. */
function follow(game: Player): boolean {
  const { subject } = store.getState();
  const next = subject && subject !== shownFor && scenarioOf(game.game, subject);
  if (!next) return false;
  shownFor = subject;
  followsSubject = true;
  begin(next);
  return true;
}

/** Mounts the player, if the stage is on the page and there is something to play. */
export function startPreview(): void {
  const { playable, game, subject } = store.getState();
  if (player || !playable || !game || !stage.isConnected) return;
  const first = subject && game.content === playable && scenarioOf(game, subject);
  if (first) [scenario, shownFor] = [first, subject];
  player = mountPlayer(stage, {
    content: playable,
    preview: true,
    setup: seeded(),
    onError(error) {
      controller.stopSeeking();
      update({ error });
    },
    onWarning: (message) => editor.notify(message),
    onEscape: returnFocus,
    hooks: controller,
    onTick: (world) => controller.hear(world),
  });
  controller.player = player;
  if (playback.getState().phone !== 'off') player.actAsPhone(true);
  attachAutoPlayer();
  update({ title: scenario.title });
}

/** Brings the running game up to date with the files and the subject. */
function catchUp(): void {
  const { playable, preview } = store.getState();
  if (!player || !playable) return startPreview();
  if (player.demoWorld) return;
  if (player.game.content !== playable) {
    if (preview.error) update({ error: null });
    player.setContent(playable);
    controller.contentChanged();
    if (!follow(player)) followEdit(player);
  } else follow(player);
}

/** Moves the stage to another element, for demos. Returns what puts it back, with the run and any recording as they were. */
export function lendStage(holder: HTMLElement): () => void {
  const home = stage.parentElement;
  controller.stopSeeking();
  holder.append(stage);
  return () => {
    home?.prepend(stage);
    player?.endDemo();
    catchUp();
  };
}

stage.addEventListener('focusin', ({ relatedTarget }) => {
  if (!stage.contains(relatedTarget as Node | null)) cameFrom = relatedTarget as Element | null;
  update({ focused: true });
});
stage.addEventListener('focusout', ({ relatedTarget }) => {
  if (!stage.contains(relatedTarget as Node | null)) update({ focused: false });
});

// These come before the editor's own listeners, which then save the new playtest with everything else.
addEventListener('beforeunload', () => controller.finishRecording(), true);
addEventListener('pagehide', () => controller.finishRecording(), true);

store.subscribe((now, before) => {
  // After the update, so that a failure in the game cannot interrupt an edit on its way to the history and the disk.
  if (now.playable !== before.playable || now.subject !== before.subject) queueMicrotask(catchUp);
});
