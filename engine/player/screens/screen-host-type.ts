import type { Choice, Setup } from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import type { Run } from '../current-run.ts';
import type { Options } from '../storage/options.ts';
import type { Saves } from '../storage/open-saves.ts';
import type { Word } from '../words/english.ts';
import type { Menu } from './menu-stack.ts';

/** What screens may know of the player, and ask of it. */
export interface ScreenHost {
  readonly element: HTMLElement;
  readonly look: Presentation;
  readonly run: Run;
  readonly saves: Saves;
  readonly menu: Menu;
  /** The control that the next key or button is for, and why it could not have the last one. */
  rebinding: { control: string; refusal?: Word } | null;
  begin(setup: Setup): void;
  /** Picks something on a panel's page, or in the inventory. */
  choose(choice: Choice): void;
  continueRun(): void;
  restart(): void;
  resume(): void;
  toTitle(): void;
  /** The screen is made again unless `quietly`, as while a slider is dragged. */
  setOptions(change: Partial<Options>, quietly?: boolean): void;
}
