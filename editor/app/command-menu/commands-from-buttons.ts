/** The buttons on screen are commands too, so that no page has to list its own a second time. */
import type { MenuCommand } from './list-commands.ts';

function labelOf(button: HTMLElement): string {
  return (button.getAttribute('aria-label') ?? button.textContent).trim();
}

function buttons(): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>('.shell button.button:enabled, .status-bar > button');
  // A button that opens a menu listens for `pointerdown`, so `click()` would do nothing.
  return [...all].filter((button) => button.offsetParent && button.getAttribute('aria-haspopup') !== 'menu');
}

export function pressButton(label: string): void {
  buttons()
    .find((button) => labelOf(button) === label)
    ?.click();
}

/** A label that several buttons share, such as "Remove", would not say which is meant, and is left out. */
export function buttonCommands(): MenuCommand[] {
  const counts = new Map<string, number>();
  for (const label of buttons().map(labelOf)) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts]
    .filter(([title, count]) => title !== '' && count === 1)
    .map(([title]) => ({ title, run: () => pressButton(title) }));
}
