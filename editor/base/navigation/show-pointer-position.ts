export const POSITION_ID = 'position';

/** Writes to the right of the status bar. It is called on every pointer move, so it writes to the DOM directly. */
export function showPosition(text: string): void {
  const element = document.getElementById(POSITION_ID);
  if (element && element.textContent !== text) element.textContent = text;
}
