import type { Content } from '../../schemas/content.ts';
import type { Room } from '../../schemas/room.ts';
import type { Game } from '../game/game.ts';
import type { Input, Point, Setup, World } from '../sim/index.ts';
import { PlayerSession } from './player-session.ts';

/** How an editor runs its preview. */
export interface PreviewHooks {
  /** Seconds of the game to a real second. */
  readonly speed: number;
  /** Whether the game runs without the focus, as it does while a run is replayed. */
  readonly unattended: boolean;
  /** A run has begun. `setup` would start this same world again, and is null if no setup would. */
  began(game: Game, world: World, setup: Setup | null): void;
  /** There is no run: the title shows. */
  forget(): void;
  /** Chooses the coming tick's input, given what the devices say. */
  input(game: Game, world: World, live: Input): Input;
  /** A frame has been laid out, so `toClient` is up to date. */
  drawn(): void;
}

export interface PlayerOptions {
  content: Content;
  /** For an editor: the game runs, sounds and takes keys only while it has the focus, and keeps its own progress. */
  preview?: boolean;
  /** Where to start, in place of the title. */
  setup?: Setup;
  hooks?: PreviewHooks;
  onTick?(world: World, input: Input): void;
  /** The game has stopped, and says why. New content starts it again. */
  onError?(message: string): void;
  /** The game plays on, but its designer should hear of this. Without it, the browser's console is told. */
  onWarning?(message: string): void;
  /** The language is known or may have changed. The title is in that language. */
  onLanguage?(language: string, title: string): void;
  /** Esc was pressed in a preview. */
  onEscape?(): void;
}

/** Other content, which a preview plays silently in place of its own run. */
export interface Demo extends Pick<PlayerOptions, 'content' | 'hooks' | 'onTick' | 'onError'> {
  setup: Setup;
  /** How much of the room shows, in pixels. Unlike the game's own `viewSize`, it has no effect on play. */
  viewSize: readonly [number, number];
}

/** A room's cells in the middle of a stroke. They have the size that the room has. */
export interface Painting extends Pick<Room, 'terrain' | 'layers'> {
  room: string;
}

export interface Player {
  readonly game: Game;
  readonly world: World;
  readonly paused: boolean;
  /** The world on screen while a demo plays. `game` and `world` stay those of the run that waits. */
  readonly demoWorld: World | undefined;
  /** Fits the running game to new content, with no restart. */
  setContent(content: Content): void;
  /** Shows a stroke that is under way, or none. Play is unchanged, so a stroke that is given up leaves no trace. */
  showPainting(painting: Painting | null): void;
  /** Starts again: from a setup, or else from the title. */
  play(setup?: Setup): void;
  /** Sets the run aside, and plays a demo. Until `endDemo`, nothing else may be asked of the player but another demo. */
  playDemo(demo: Demo): void;
  /** Takes up the run where it was set aside. */
  endDemo(): void;
  /** A preview holds still; a game shows its pause menu. */
  setPaused(paused: boolean): void;
  /** Shows the touch controls whatever is used, takes the mouse for a finger, and lays out for a phone's screen. */
  actAsPhone(acts: boolean): void;
  /** Plays one tick, even while paused. */
  step(): void;
  /** Draws a frame soon, even while paused. */
  redraw(): void;
  /** Carries on from another moment of the run. */
  changeWorld(change: (game: Game, world: World) => World): void;
  /** Where a point of the room is in the window, in the coordinates of mouse events. */
  toClient(point: Point): Point;
  focus(): void;
  dispose(): void;
}

/** Fills an element with a playable game. The element gets `data-screen`, and the Player as its `roomwright`. */
export function mountPlayer(element: HTMLElement, options: PlayerOptions): Player {
  const session = new PlayerSession(element, options);
  const player: Player = {
    get game() {
      return (session.waiting ?? session).game;
    },
    get world() {
      return (session.waiting ?? session.flow).run.world;
    },
    get demoWorld() {
      return session.waiting ? session.flow.run.world : undefined;
    },
    get paused() {
      return session.held || element.dataset.screen === 'paused';
    },
    setContent: (content) => session.setContent(content),
    showPainting: (painting) => session.showPainting(painting),
    play: (setup) => session.flow.play(setup),
    playDemo: (demo) => session.playDemo(demo),
    endDemo: () => session.endDemo(),
    setPaused(paused: boolean): void {
      if (options.preview) session.hold(paused);
      else if (paused) session.flow.pause();
      else session.flow.resume();
    },
    actAsPhone: (acts) => session.actAsPhone(acts),
    step: () => session.step(),
    redraw: () => session.stage.wake(),
    changeWorld: (change) => session.flow.changeWorld(change),
    toClient({ x, y }: Point): Point {
      const box = session.stage.canvas.getBoundingClientRect();
      const { left, top, width } = session.view.sight;
      return { x: box.left + ((x - left) * box.width) / width, y: box.top + ((y - top) * box.width) / width };
    },
    focus: () => session.focus(),
    dispose(): void {
      session.dispose();
      Reflect.deleteProperty(element, 'roomwright');
    },
  };
  Object.assign(element, { roomwright: player });
  return player;
}
