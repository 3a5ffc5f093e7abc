import {
  Color,
  DisplayMode,
  Engine,
  PointerScope,
  ScrollPreventionMode,
  type ExcaliburGraphicsContext,
} from 'excalibur';
import { layOutScreen, type ScreenLayout } from './screen-scaling.ts';
import { RoomScene } from './excalibur-scene.ts';

export interface EngineHooks {
  /** Runs at the start of each frame. Returns whether anything moves: if not, frames become rare. */
  frame(elapsedMs: number): boolean;
  /** Whether something may change with no event to say so, as a gamepad does. If not, the rare frames are left out. */
  needsPolling(): boolean;
  /** Runs once Excalibur has moved the camera, and before it draws. */
  updated(): void;
  resized(layout: ScreenLayout): void;
  /** WebGL is gone, with its textures and shaders. There are no frames until it is back. */
  lost(): void;
  failed(error: unknown): void;
}

/** A frame longer than this slows the game down rather than skipping more of it. */
const LONGEST_FRAME_MS = 250;
const RESTING_FRAME_MS = 500;

function rendersInSoftware(context: ExcaliburGraphicsContext, canvas: HTMLCanvasElement): boolean {
  const gl = context.asWebGL('detail') && canvas.getContext('webgl2');
  if (!gl) return true;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software/i.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
}

/** One Excalibur Engine and its one Scene, fitted to an element. */
export class EngineHost {
  readonly canvas = document.createElement('canvas');
  readonly scene = new RoomScene();
  readonly engine: Engine;
  layout: ScreenLayout;
  /** Screen pixels to a CSS pixel that the view is laid out for, in place of this screen's. */
  density: number | undefined;
  private readonly element: HTMLElement;
  private readonly hooks: EngineHooks;
  private readonly software: boolean;
  private readonly observer = new ResizeObserver(() => this.wake());
  private viewSize: readonly [number, number];
  /** What the view was last laid out for. */
  private fitted: number[] = [];
  /** Reading it has the browser lay the page out, so it is read again only after a `wake`, which a resize causes. */
  private size: { width: number; height: number } | undefined;
  private lastFrameAt: number | null = null;
  private moving = true;
  private lost = false;
  private restTimer = 0;
  private waking = 0;

  /** `keys` is what hears the keyboard: the window, or an element while it has the focus. */
  constructor(
    element: HTMLElement,
    keys: GlobalEventHandlers,
    viewSize: readonly [number, number],
    hooks: EngineHooks,
  ) {
    this.element = element;
    this.viewSize = viewSize;
    this.hooks = hooks;
    this.engine = new Engine({
      canvasElement: this.canvas,
      width: 16,
      height: 16,
      displayMode: DisplayMode.Fixed,
      pixelRatio: 1,
      antialiasing: false,
      enableCanvasTransparency: false,
      backgroundColor: Color.Black,
      // The Scene draws back to front, so Excalibur need not copy and sort every call.
      useDrawSorting: false,
      physics: false,
      scenes: { room: this.scene },
      global: keys,
      grabWindowFocus: false,
      pointerScope: PointerScope.Canvas,
      scrollPreventionMode: ScrollPreventionMode.None,
      suppressConsoleBootMessage: true,
      suppressPlayButton: true,
      handleContextLost: (event) => this.loseContext(event),
      handleContextRestored: () => {
        this.lost = false;
        this.fitted = [];
        this.wake();
      },
    });
    this.software = rendersInSoftware(this.engine.graphicsContext, this.canvas);
    this.layout = layOutScreen(viewSize, {
      width: viewSize[0],
      height: viewSize[1],
      density: 1,
      software: this.software,
    });
    this.engine.onPreUpdate = () => this.beginFrame();
    this.engine.onPostUpdate = () => hooks.updated();
    this.engine.on('postframe', () => this.endFrame());
    this.engine.clock.setFatalExceptionHandler((error) => hooks.failed(error));
  }

  start(): void {
    this.fit();
    this.observer.observe(this.element);
    this.engine.start('room').catch((error: unknown) => {
      if (!this.engine.isDisposed) this.hooks.failed(error);
    });
  }

  setViewSize(viewSize: readonly [number, number]): void {
    this.viewSize = viewSize;
  }

  /** Draws in the next frame, if frames had become rare. */
  wake(): void {
    this.moving = true;
    this.size = undefined;
    // After an input a browser puts timers off until it has drawn a frame, which would then show nothing new.
    this.waking ||= requestAnimationFrame(() => this.resume());
  }

  dispose(): void {
    this.cancelResuming();
    this.observer.disconnect();
    const gl = this.canvas.getContext('webgl2');
    this.engine.dispose();
    // A page has few contexts, and a disposed Engine keeps its own.
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private loseContext(event: Event): void {
    if (this.engine.isDisposed) return;
    // This asks the browser to give it back.
    event.preventDefault();
    this.lost = true;
    this.engine.clock.stop();
    this.hooks.lost();
  }

  private resume(): void {
    this.cancelResuming();
    if (this.lost || this.engine.isDisposed || this.engine.clock.isRunning) return;
    this.lastFrameAt = null;
    this.engine.clock.start();
  }

  private cancelResuming(): void {
    clearTimeout(this.restTimer);
    cancelAnimationFrame(this.waking);
    this.waking = 0;
  }

  private beginFrame(): void {
    // Excalibur's clock reports a slow frame as 1 ms, which would all but stop the game on a slow machine.
    const now = Number(document.timeline.currentTime ?? performance.now());
    const elapsed = Math.max(0, Math.min(LONGEST_FRAME_MS, now - (this.lastFrameAt ?? now)));
    this.lastFrameAt = now;
    this.fit();
    this.moving = this.hooks.frame(elapsed);
  }

  private endFrame(): void {
    if (this.moving) return;
    this.engine.clock.stop();
    this.cancelResuming();
    this.rest(window.devicePixelRatio);
  }

  private rest(pixelRatio: number): void {
    const isFrameDue = (): boolean => this.hooks.needsPolling() || window.devicePixelRatio !== pixelRatio;
    this.restTimer = window.setTimeout(() => (isFrameDue() ? this.resume() : this.rest(pixelRatio)), RESTING_FRAME_MS);
  }

  /** Has the next frame lay the view out again, as when a notch has moved though the size has not. */
  refit(): void {
    this.fitted = [];
    this.wake();
  }

  private fit(): void {
    const { width, height } = (this.size ??= { width: this.element.clientWidth, height: this.element.clientHeight });
    const density = this.density ?? (window.devicePixelRatio || 1);
    const fitted = [width, height, density, this.viewSize[0], this.viewSize[1]];
    if (fitted.every((value, at) => value === this.fitted[at])) return;
    this.fitted = fitted;
    const layout = (this.layout = layOutScreen(this.viewSize, { width, height, density, software: this.software }));
    const { screen } = this.engine;
    screen.resolution = { width: layout.width, height: layout.height };
    screen.viewport = { width: layout.width * layout.scale, height: layout.height * layout.scale };
    screen.pixelRatioOverride = layout.detail;
    screen.applyResolutionAndViewport();
    this.canvas.style.imageRendering = layout.blended ? 'auto' : 'pixelated';
    this.hooks.resized(layout);
  }
}
